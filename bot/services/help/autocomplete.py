"""Autocomplete. It offers names only, and of an NPC nothing but the name to a player."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, TypeAlias

from bot.services.actions.crits import crit_action
from bot.services.actions.orders import named_action
from bot.services.campaigns.manage import reopenable
from bot.services.campaigns.settings import setting_named, settings_of
from bot.services.characters.conditions import condition_names
from bot.services.characters.overrides import FIGHT_FIELDS
from bot.services.characters.permissions import GM_FIELDS
from bot.services.characters.spawn import templates as spawn_templates
from bot.services.core import CallContext, CampaignDraft, Roster
from bot.services.core.replay import orders_of
from bot.services.core.roster import numbered
from bot.storage import servers
from bot.storage.records import Entry
from bot.text.terms import glossary
from bot.views.entries import headline, renderer_for
from rules.core.names import fold
from rules.core.options import Flag, Option, Text
from rules.core.orders import Verb
from rules.core.phrases import Name, Refusal, Term
from rules.core.system import Action
from rules.dice.table import starts_like_dice
from rules.sheets.editing import field_suggestions

MOST, LONGEST_CHOICE = 25, 100
_COMMON_DICE = ("1d100", "1d20", "1d10", "2d6")


@dataclass(frozen=True)
class Typing:
    """What has been typed so far: in the option that has the focus, and in the others."""

    text: str
    others: Mapping[str, Any]

    def other(self, *names: str) -> str | None:
        return next((str(self.others[name]) for name in names if self.others.get(name)), None)


# Labels and values.
Suggestions: TypeAlias = list[tuple[str, str | int]]
Suggester: TypeAlias = Callable[[CallContext, Typing], Suggestions]
ActionOf: TypeAlias = Callable[[CallContext, Typing], Action[Any]]


def matching(context: CallContext, text: str, names: Iterable[Name]) -> Suggestions:
    """The names that hold the typed text in any spelling; those that begin with it first."""
    terms, typed = glossary(context.system), fold(text)
    found = [(name, [one.find(typed) for one in terms.spellings(name)]) for name in names]
    ranked = sorted(
        ((name, places) for name, places in found if max(places) >= 0), key=lambda pair: 0 not in pair[1]
    )
    shown = dict.fromkeys(terms.name(name, context.caller.language) for name, _ in ranked)
    return [(name, name) for name in islice(shown, MOST)]


def targets(context: CallContext, typing: Typing) -> Suggestions:
    if (action := _named_action(context, typing)) and action.target == "none":
        return []
    everyone, actor = (
        [member.character for member in context.roster().members],
        _actor_or_none(context, typing),
    )
    if actor and not typing.other("treatment"):
        everyone.sort(key=lambda one: (one.npc == actor.npc, one is actor))
    return _characters(context, typing.text, everyone)


def hidden_characters(context: CallContext, typing: Typing) -> Suggestions:
    return _characters(
        context, typing.text, [one.character for one in context.roster().members if one.character.hidden]
    )


def party_checks(context: CallContext, typing: Typing) -> Suggestions:
    game, text = context.require_gm().game, typing.text.strip()
    party = [one.character for one in context.roster().members if not one.character.npc][:MOST]
    names = dict.fromkeys(check for character in party for check in game.checks(character))
    return matching(context, text, names or _COMMON_DICE) or [(text, text)]


def actors(context: CallContext, typing: Typing) -> Suggestions:
    roster = context.roster()
    return _characters(
        context, typing.text, [one.character for one in roster.members if roster.controls(one.character)]
    )


def one_character(context: CallContext, typing: Typing) -> Suggestions:
    return matching(context, typing.text, [member.character.name for member in context.roster().members])


def one_own(context: CallContext, typing: Typing) -> Suggestions:
    roster = context.roster(with_archived=bool(typing.others.get("restore")))
    return matching(
        context, typing.text, [one.character.name for one in roster.members if roster.controls(one.character)]
    )


def weapons(context: CallContext, typing: Typing) -> Suggestions:
    if (action := _named_action(context, typing)) and "weapon" not in action.takes:
        return []
    return matching(context, typing.text, context.require_campaign().game.weapons(_actor(context, typing)))


def rollable(context: CallContext, typing: Typing) -> Suggestions:
    """Whatever was typed stays first: on a phone it is hard to send text that is not offered."""
    text, caller = typing.text.strip(), context.caller
    if text and starts_like_dice(text):
        return [(text, text)]
    names: list[Name] = [
        *servers.usable_macros(context.store.connection, caller.guild, caller.user, context.campaign)
    ]
    if context.campaign and (actor := _actor_or_none(context, typing)):
        names += context.campaign.game.checks(actor)
    return matching(context, text, names or _COMMON_DICE) or [(text, text)]


def actions(verb: Verb) -> Suggester:
    return lambda context, typing: matching(
        context, typing.text, [action.term for action in context.require_campaign().game.actions_of(verb)]
    )


def chosen(verb: Verb, option: str) -> ActionOf:
    """The action that another option of the command names."""
    return lambda context, typing: named_action(context.require_campaign().game, verb, typing.other(option))


def amended(context: CallContext, typing: Typing) -> Action[Any]:
    """The action of the entry that `/gm amend` would take."""
    campaign, number = context.require_gm(), typing.other("entry") or ""
    journal = context.store.journal(campaign.id)
    entry = journal.get(int(number)) if number.isdecimal() else journal.latest_amendable()
    entry = journal.get(entry.command["root"]) if entry and "root" in entry.command else entry
    if not (orders := orders_of(entry.command) if entry else []):
        raise Refusal("nothing-to-amend")
    return campaign.game.action(orders[0].verb, orders[0].action)


def fixed(verb: Verb, name: str) -> ActionOf:
    return lambda context, _typing: context.require_campaign().game.action(verb, name)


def crit_table(*, typed: bool | None = None) -> ActionOf:
    def action_of(context: CallContext, typing: Typing) -> Action[Any]:
        context.system, action = crit_action(context.system, typed=typed or bool(typing.other("type")))
        return action

    return action_of


def locations(action_of: ActionOf) -> Suggester:
    return lambda context, typing: _terms(context, typing, "location", action_of(context, typing).locations)


def damage_types(action_of: ActionOf) -> Suggester:
    return lambda context, typing: _terms(context, typing, "damage", action_of(context, typing).damage_types)


def options(action_of: ActionOf) -> Suggester:
    """Completes the last word, and keeps the ones before it."""

    def suggest(context: CallContext, typing: Typing) -> Suggestions:
        declared = [one for one in action_of(context, typing).options if context.is_gm or not one.gm_only]
        terms = glossary(context.system)
        before, equals, value = typing.text.rpartition("=")
        for option in declared if equals and not value.endswith(" ") else ():
            if fold(before).endswith(tuple(terms.spellings(Term("option", option.id)))):
                values = matching(context, value, _values(context, typing, option))
                return [(f"{before}={name}",) * 2 for name, _ in values] or [(typing.text,) * 2]
        done, space, word = typing.text.rpartition(" ")
        by_name = {terms.name(Term("option", one.id), context.caller.language): one for one in declared}
        names = [name for name, _ in matching(context, word, [Term("option", one.id) for one in declared])]
        texts = [f"{done}{space}{name}{'' if isinstance(by_name[name], Flag) else '='}" for name in names]
        return [(text, text) for text in ([typing.text] if typing.text.strip() and not word else []) + texts]

    return suggest


def option_values(action_of: ActionOf, name: str) -> Suggester:
    """For an option that has a slash option of its own."""

    def suggest(context: CallContext, typing: Typing) -> Suggestions:
        actor, declared = _actor_or_none(context, typing), action_of(context, typing).options
        return matching(
            context, typing.text, [it for one in declared if one.id == name for it in one.suggestions(actor)]
        )

    return suggest


def conditions(context: CallContext, typing: Typing) -> Suggestions:
    return matching(context, typing.text, condition_names(context.require_gm()))


def defences(context: CallContext, typing: Typing) -> Suggestions:
    return _terms(context, typing, "defence", context.require_campaign().game.defences)


def sheet_fields(context: CallContext, typing: Typing) -> Suggestions:
    character = context.roster().actors(typing.other("target", "character"))[0]
    names: list[Name] = [
        *field_suggestions(
            context.require_campaign().game,
            character,
            context.caller.language,
            without=() if context.is_gm else GM_FIELDS,
        )
    ]
    return matching(context, typing.text, [*names, *(FIGHT_FIELDS if typing.other("target") else ())])


def templates(context: CallContext, typing: Typing) -> Suggestions:
    return matching(
        context,
        typing.text,
        sorted(spawn_templates(CampaignDraft.of_gm(context)), key=lambda it: isinstance(it, str)),
    )


def settings(context: CallContext, typing: Typing) -> Suggestions:
    return _terms(context, typing, "setting", settings_of(context.require_campaign()))


def setting_values(context: CallContext, typing: Typing) -> Suggestions:
    setting = setting_named(context.require_campaign(), typing.other("option") or "")
    return matching(context, typing.text, setting.suggestions(None))


def closed_campaigns(context: CallContext, typing: Typing) -> Suggestions:
    return matching(context, typing.text, [name for _, name in reopenable(context).values()])


def open_questions(context: CallContext, _typing: Typing) -> Suggestions:
    waiting = sorted(context.require_gm().questions.items())[:MOST]
    return [
        (f"{number} · {context.plain_renderer.say(one.question.prompt)}".replace("**", ""), number)
        for number, one in waiting
    ]


def entries(*, amendable: bool = False) -> Suggester:
    """The latest entries that still stand, or those up to the number that was typed."""

    def suggest(context: CallContext, typing: Typing) -> Suggestions:
        journal, typed = context.store.journal(context.require_gm().id), typing.text.strip()
        before = int(typed) + 1 if re.fullmatch("[0-9]{1,9}", typed) else None
        return [
            (_entry_label(context, entry), entry.number)
            for entry in journal.page(MOST, before=before)
            if not entry.undone_by and (not amendable or "orders" in entry.command)
        ]

    return suggest


def answer_choices(context: CallContext, typing: Typing) -> Suggestions:
    waiting = context.require_gm().questions
    number = typing.other("question") or ""
    asked = waiting.get(int(number) if number.isdecimal() else min(waiting, default=0))
    return (
        _terms(context, typing, "choice", asked.question.choices)
        if asked and asked.question.choices
        else targets(context, typing)
    )


def _named_action(context: CallContext, typing: Typing) -> Action[Any] | None:
    """Whichever the command's other options name so far."""
    named = {"action": Verb.ACT, "treatment": Verb.HEAL, "move": Verb.ATTACK}
    option = next(filter(typing.other, named), None)
    return chosen(named[option], option)(context, typing) if option else None


def _values(context: CallContext, typing: Typing, option: Option[Any]) -> list[Name]:
    found = [*option.suggestions(_actor_or_none(context, typing))]
    if isinstance(option, Text) and option.of_target:
        target = context.roster().named(typing.other("target") or "")
        found += option.suggestions(target) if target and (context.is_gm or not target.npc) else ()
    return found


def _entry_label(context: CallContext, entry: Entry) -> str:
    renderer = replace(renderer_for(entry, context.caller.language, sees_secrets=True), plain=True)
    return f"#{entry.number} {headline(entry, renderer)}".replace("**", "")


def _terms(context: CallContext, typing: Typing, kind: str, ids: Iterable[str]) -> Suggestions:
    return matching(context, typing.text, [Term(kind, name) for name in ids])


def _actor(context: CallContext, typing: Typing) -> Any:
    return context.roster().actors(typing.other("as", "character"))[0]


def _actor_or_none(context: CallContext, typing: Typing) -> Any | None:
    roster, name = context.roster(), typing.other("as", "character")
    return next(filter(roster.controls, roster.matching(name)), None) if name else roster.active()


def _characters(context: CallContext, text: str, characters: list[Any]) -> Suggestions:
    """Those who fight here first and the dead last, then a pattern for each numbered group."""
    here = context.caller.channel
    ordered = sorted(characters, key=lambda one: (one.dead, not (one.fighter and one.fighter.fight == here)))
    stems = Counter(member[0] for one in ordered if (member := numbered(one.name)))
    groups = [f"{stem}-*" for stem, size in stems.items() if size > 1]
    done, comma, last = text.rpartition(",")
    names = matching(context, last, [one.name for one in ordered])[: MOST - min(5, len(groups))]
    found = [*names, *matching(context, last, [*groups, *(["*"] if context.is_gm else [])])][:MOST]
    if any(len(f"{done}, {name}") > LONGEST_CHOICE for name, _ in found):
        done = _shortened(context.roster(), done)
    return [(f"{done}{comma} {name}".strip(),) * 2 for name, _ in found]


def _shortened(roster: Roster, names: str) -> str:
    """A choice has room for few names, so those already picked give way to their numbers."""
    picked = ((name.strip(), roster.named(name)) for name in names.split(","))
    return ",".join(f"#{character.id}" if character else name for name, character in picked)
