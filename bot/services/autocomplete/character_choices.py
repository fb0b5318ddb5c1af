"""Suggests characters. Of an NPC, a player is offered nothing but the name."""

from collections import Counter
from typing import Any

from bot.services.autocomplete.choices import LONGEST_CHOICE, MOST, Suggestions, Typing, matching
from bot.services.core import CallContext, Roster
from bot.services.core.roster import numbered


def hidden_characters(context: CallContext, typing: Typing) -> Suggestions:
    return matching_characters(
        context, typing.text, [one.character for one in context.roster().members if one.character.hidden]
    )


def actors(context: CallContext, typing: Typing) -> Suggestions:
    roster = context.roster()
    return matching_characters(
        context, typing.text, [one.character for one in roster.members if roster.controls(one.character)]
    )


def one_character(context: CallContext, typing: Typing) -> Suggestions:
    return matching(context, typing.text, [member.character.name for member in context.roster().members])


def one_own(context: CallContext, typing: Typing) -> Suggestions:
    roster = context.roster(with_archived=bool(typing.others.get("restore")))
    return matching(
        context, typing.text, [one.character.name for one in roster.members if roster.controls(one.character)]
    )


def actor_of(context: CallContext, typing: Typing) -> Any:
    return context.roster().actors(typing.other("as", "character"))[0]


def actor_or_none(context: CallContext, typing: Typing) -> Any | None:
    roster, name = context.roster(), typing.other("as", "character")
    return next(filter(roster.controls, roster.matching(name)), None) if name else roster.active()


def matching_characters(context: CallContext, text: str, characters: list[Any]) -> Suggestions:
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
