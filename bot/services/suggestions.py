"""Autocomplete. It offers names only, and of an NPC nothing but the name to a player."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, TypeAlias

from bot.services.campaign_settings import setting_named, settings_of
from bot.services.campaigns import reopenable
from bot.services.crits import crit_action
from bot.services.orders import named_action
from bot.services.overrides import FIGHT_FIELDS
from bot.services.roster import Roster
from bot.services.sitting import Sitting
from bot.services.spawning import templates as spawn_templates
from bot.services.visit import Visit
from bot.storage import servers
from bot.storage.records import Entry
from bot.text.terms import glossary
from bot.views.entries import headline, voice_for
from rules.core.names import fold
from rules.core.options import Flag
from rules.core.orders import Verb
from rules.core.phrases import Name, Term
from rules.core.system import Action
from rules.dice.table import starts_like_dice
from rules.sheets.editing import field_suggestions

MOST = 25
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
Suggester: TypeAlias = Callable[[Visit, Typing], Suggestions]
ActionOf: TypeAlias = Callable[[Visit, Typing], Action[Any]]


def matching(visit: Visit, text: str, names: Iterable[Name]) -> Suggestions:
    """The names that hold the typed text in any spelling; those that begin with it first."""
    terms, typed = glossary(visit.system), fold(text)
    found = [(name, [one.find(typed) for one in terms.spellings(name)]) for name in names]
    ranked = sorted(
        ((name, places) for name, places in found if max(places) >= 0), key=lambda pair: 0 not in pair[1]
    )
    shown = dict.fromkeys(terms.name(name, visit.caller.language) for name, _ in ranked)
    return [(name, name) for name in islice(shown, MOST)]


def targets(visit: Visit, typing: Typing) -> Suggestions:
    return _characters(visit, typing.text, [member.character for member in _roster(visit).members])


def actors(visit: Visit, typing: Typing) -> Suggestions:
    roster = _roster(visit)
    return _characters(
        visit, typing.text, [one.character for one in roster.members if roster.controls(one.character)]
    )


def one_character(visit: Visit, typing: Typing) -> Suggestions:
    return matching(visit, typing.text, [member.character.name for member in _roster(visit).members])


def one_own(visit: Visit, typing: Typing) -> Suggestions:
    roster = _roster(visit, with_archived=bool(typing.others.get("restore")))
    return matching(
        visit, typing.text, [one.character.name for one in roster.members if roster.controls(one.character)]
    )


def weapons(visit: Visit, typing: Typing) -> Suggestions:
    return matching(visit, typing.text, visit.require_campaign().game.weapons(_actor(visit, typing)))


def rollable(visit: Visit, typing: Typing) -> Suggestions:
    """Whatever was typed stays first: on a phone it is hard to send text that is not offered."""
    text, caller = typing.text.strip(), visit.caller
    if text and starts_like_dice(text):
        return [(text, text)]
    names: list[Name] = [*servers.macros_of(visit.store.connection, caller.guild, caller.user)]
    if visit.campaign and (actor := _actor_or_none(visit, typing)):
        names += visit.campaign.game.checks(actor)
    return matching(visit, text, names or _COMMON_DICE) or [(text, text)]


def actions(verb: Verb) -> Suggester:
    return lambda visit, typing: matching(
        visit, typing.text, [action.term for action in visit.require_campaign().game.actions_of(verb)]
    )


def chosen(verb: Verb, option: str) -> ActionOf:
    """The action that another option of the command names."""
    return lambda visit, typing: named_action(visit.require_campaign().game, verb, typing.other(option))


def fixed(verb: Verb, name: str) -> ActionOf:
    return lambda visit, _typing: visit.require_campaign().game.action(verb, name)


def crit_table(*, typed: bool | None = None) -> ActionOf:
    def action_of(visit: Visit, typing: Typing) -> Action[Any]:
        visit.system, action = crit_action(visit.system, typed=typed or bool(typing.other("type")))
        return action

    return action_of


def locations(action_of: ActionOf) -> Suggester:
    return lambda visit, typing: _terms(visit, typing, "location", action_of(visit, typing).locations)


def damage_types(action_of: ActionOf) -> Suggester:
    return lambda visit, typing: _terms(visit, typing, "damage", action_of(visit, typing).damage_types)


def options(action_of: ActionOf) -> Suggester:
    """Completes the last word, and keeps the ones before it."""

    def suggest(visit: Visit, typing: Typing) -> Suggestions:
        declared, terms = action_of(visit, typing).options, glossary(visit.system)
        before, equals, value = typing.text.rpartition("=")
        for option in declared if equals and not value.endswith(" ") else ():
            if fold(before).endswith(tuple(terms.spellings(Term("option", option.id)))):
                values = matching(visit, value, option.suggestions(_actor_or_none(visit, typing)))
                return [(f"{before}={name}",) * 2 for name, _ in values] or [(typing.text,) * 2]
        done, space, word = typing.text.rpartition(" ")
        by_name = {terms.name(Term("option", one.id), visit.caller.language): one for one in declared}
        names = [name for name, _ in matching(visit, word, [Term("option", one.id) for one in declared])]
        texts = [f"{done}{space}{name}{'' if isinstance(by_name[name], Flag) else '='}" for name in names]
        return [(text, text) for text in ([typing.text] if typing.text.strip() and not word else []) + texts]

    return suggest


def option_values(action_of: ActionOf, name: str) -> Suggester:
    """For an option that has a slash option of its own."""

    def suggest(visit: Visit, typing: Typing) -> Suggestions:
        actor, declared = _actor_or_none(visit, typing), action_of(visit, typing).options
        return matching(
            visit, typing.text, [it for one in declared if one.id == name for it in one.suggestions(actor)]
        )

    return suggest


def conditions(visit: Visit, typing: Typing) -> Suggestions:
    return _terms(visit, typing, "condition", visit.require_gm().game.glossary.ids("condition"))


def defences(visit: Visit, typing: Typing) -> Suggestions:
    return _terms(visit, typing, "defence", visit.require_campaign().game.defences)


def sheet_fields(visit: Visit, typing: Typing) -> Suggestions:
    character = _roster(visit).actors(typing.other("target", "character"))[0]
    names: list[Name] = [*field_suggestions(visit.require_campaign().game, character, visit.caller.language)]
    return matching(visit, typing.text, [*names, *(FIGHT_FIELDS if typing.other("target") else ())])


def templates(visit: Visit, typing: Typing) -> Suggestions:
    return matching(
        visit, typing.text, sorted(spawn_templates(Sitting.of_gm(visit)), key=lambda it: isinstance(it, str))
    )


def settings(visit: Visit, typing: Typing) -> Suggestions:
    return _terms(visit, typing, "setting", settings_of(visit.require_campaign()))


def setting_values(visit: Visit, typing: Typing) -> Suggestions:
    setting = setting_named(visit.require_campaign(), typing.other("option") or "")
    return matching(visit, typing.text, setting.suggestions(None))


def closed_campaigns(visit: Visit, typing: Typing) -> Suggestions:
    return matching(visit, typing.text, [name for _, name in reopenable(visit).values()])


def open_questions(visit: Visit, _typing: Typing) -> Suggestions:
    waiting = sorted(visit.require_gm().questions.items())[:MOST]
    return [
        (f"{number} · {visit.plain_voice.say(one.question.prompt)}".replace("**", ""), number)
        for number, one in waiting
    ]


def entries(*, amendable: bool = False) -> Suggester:
    """The latest entries that still stand, or those up to the number that was typed."""

    def suggest(visit: Visit, typing: Typing) -> Suggestions:
        journal, typed = visit.store.journal(visit.require_gm().id), typing.text.strip()
        before = int(typed) + 1 if re.fullmatch("[0-9]{1,9}", typed) else None
        return [
            (_entry_label(visit, entry), entry.number)
            for entry in journal.page(MOST, before=before)
            if not entry.undone_by and (not amendable or "orders" in entry.command)
        ]

    return suggest


def answer_choices(visit: Visit, typing: Typing) -> Suggestions:
    waiting = visit.require_gm().questions
    number = typing.other("question") or ""
    asked = waiting.get(int(number) if number.isdecimal() else min(waiting, default=0))
    return (
        _terms(visit, typing, "choice", asked.question.choices)
        if asked and asked.question.choices
        else targets(visit, typing)
    )


def _entry_label(visit: Visit, entry: Entry) -> str:
    voice = replace(voice_for(entry, visit.caller.language, sees_secrets=True), plain=True)
    return f"#{entry.number} {headline(entry, voice)}".replace("**", "")


def _terms(visit: Visit, typing: Typing, kind: str, ids: Iterable[str]) -> Suggestions:
    return matching(visit, typing.text, [Term(kind, name) for name in ids])


def _roster(visit: Visit, *, with_archived: bool = False) -> Roster:
    return Roster(visit.require_campaign(), visit.caller.user, is_gm=visit.is_gm, with_archived=with_archived)


def _actor(visit: Visit, typing: Typing) -> Any:
    return _roster(visit).actors(typing.other("as", "character"))[0]


def _actor_or_none(visit: Visit, typing: Typing) -> Any | None:
    roster, name = _roster(visit), typing.other("as", "character")
    return next(filter(roster.controls, roster.matching(name)), None) if name else roster.active()


def _characters(visit: Visit, text: str, characters: list[Any]) -> Suggestions:
    """Those who fight here first and the dead last, then a pattern for each numbered group."""
    here = visit.caller.channel
    ordered = sorted(characters, key=lambda one: (one.dead, not (one.fighter and one.fighter.fight == here)))
    stems = [one.name.rpartition("-")[0] for one in ordered if one.name.rpartition("-")[2].isdigit()]
    groups = [f"{stem}-*" for stem in dict.fromkeys(stems) if stem and stems.count(stem) > 1]
    done, comma, last = text.rpartition(",")
    names = matching(visit, last, [one.name for one in ordered])[: MOST - min(5, len(groups))]
    found = [*names, *matching(visit, last, [*groups, *(["*"] if visit.is_gm else [])])]
    return [(f"{done}{comma} {name}".strip(),) * 2 for name, _ in found[:MOST]]
