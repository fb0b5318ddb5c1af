"""Suggest a campaign's conditions, fields, templates, settings, questions and entries."""

from dataclasses import replace

from bot.services.autocomplete import choices
from bot.services.autocomplete.choices import (
    MAX_CHOICES,
    Suggester,
    Suggestions,
    TypedOptions,
    suggest_matching,
)
from bot.services.autocomplete.order_choices import targets
from bot.services.campaigns.manage import reopenable
from bot.services.campaigns.settings import find_setting, settings_of
from bot.services.characters.conditions import condition_names
from bot.services.characters.overrides import FIGHT_FIELDS
from bot.services.characters.permissions import GM_FIELDS
from bot.services.characters.spawn import templates as spawn_templates
from bot.services.core import CallContext, CampaignDraft
from bot.storage.model.records import Entry
from bot.views.entries import headline
from rules.sheets.editing import field_suggestions
from rules.text.phrases import Name, Term


def conditions(context: CallContext, typing: TypedOptions) -> Suggestions:
    return suggest_matching(context, typing.text, condition_names(context.require_gm()))


def defences(context: CallContext, typing: TypedOptions) -> Suggestions:
    return choices.suggest_terms(context, typing, "defence", context.require_campaign().game.defences)


def sheet_fields(context: CallContext, typing: TypedOptions) -> Suggestions:
    character = context.roster().actors(typing.other("target", "character"))[0]
    game, without = context.require_campaign().game, () if context.is_gm else GM_FIELDS
    names: list[Name] = [*field_suggestions(game, character, context.caller.language, without=without)]
    return suggest_matching(context, typing.text, [*names, *(FIGHT_FIELDS if typing.other("target") else ())])


def templates(context: CallContext, typing: TypedOptions) -> Suggestions:
    names = sorted(spawn_templates(CampaignDraft.of_gm(context)), key=lambda name: isinstance(name, str))
    return suggest_matching(context, typing.text, names)


def settings(context: CallContext, typing: TypedOptions) -> Suggestions:
    return choices.suggest_terms(context, typing, "setting", settings_of(context.require_campaign()))


def setting_values(context: CallContext, typing: TypedOptions) -> Suggestions:
    setting = find_setting(context.require_campaign(), typing.other("option") or "")
    return suggest_matching(context, typing.text, setting.suggestions(None))


def closed_campaigns(context: CallContext, typing: TypedOptions) -> Suggestions:
    return suggest_matching(context, typing.text, [name for _, name in reopenable(context).values()])


def open_questions(context: CallContext, _typing: TypedOptions) -> Suggestions:
    campaign = context.require_gm()
    waiting, label = sorted(campaign.questions.items())[:MAX_CHOICES], campaign.question_numbers.label
    return [
        (
            f"{label(number)} · {context.plain_renderer.say(asked.question.prompt)}".replace("**", ""),
            label(number),
        )
        for number, asked in waiting
    ]


def entries(*, amendable: bool = False) -> Suggester:
    """Suggest the latest entries that are not undone, or those up to the typed number."""

    def suggest(context: CallContext, typing: TypedOptions) -> Suggestions:
        campaign = context.require_gm()
        journal, typed = (
            context.store.journal(campaign.id),
            campaign.entry_numbers.find(typing.text, campaign.last_entry),
        )
        before = typed + 1 if typed else None
        return [
            (_entry_label(context, entry), context.entry_label(entry.number))
            for entry in journal.page(MAX_CHOICES, before=before)
            if not entry.undone_by and (not amendable or "orders" in entry.command)
        ]

    return suggest


def answer_choices(context: CallContext, typing: TypedOptions) -> Suggestions:
    campaign = context.require_gm()
    number = campaign.question_numbers.find(typing.other("question") or "", campaign.last_question)
    asked = campaign.questions.get(number or min(campaign.questions, default=0))
    if asked and (asked.question.choices or asked.question.amounts):
        labels = map(asked.question.label, asked.question.choices)
        names = (label if isinstance(label, Term) else context.plain_renderer.say(label) for label in labels)
        return choices.suggest_matching(context, typing.text, names)
    return targets(context, typing)


def _entry_label(context: CallContext, entry: Entry) -> str:
    renderer = replace(context.entry_renderer(entry), plain=True)
    return f"#{context.entry_label(entry.number)} {headline(entry, renderer)}".replace("**", "")
