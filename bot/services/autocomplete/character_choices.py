"""Suggest characters. A player is shown only the name of an NPC."""

from collections import Counter
from typing import Any

from bot.services.autocomplete import choices
from bot.services.autocomplete.choices import MAX_CHOICES, Suggestions, TypedOptions, suggest_matching
from bot.services.core import CallContext, Roster
from bot.services.core.roster import shorthand, split_numbered_name


def hidden_characters(context: CallContext, typing: TypedOptions) -> Suggestions:
    public = context.viewer.anyone_here
    hidden = [
        character
        for character in context.roster().characters
        if context.is_gm and not public.knows(character.id)
    ]
    return suggest_characters(context, typing.text, hidden)


def actors(context: CallContext, typing: TypedOptions) -> Suggestions:
    roster = context.roster()
    return suggest_characters(context, typing.text, list(filter(roster.controls, roster.characters)))


def one_character(context: CallContext, typing: TypedOptions) -> Suggestions:
    names = [character.name for character in context.roster().characters]
    return suggest_matching(context, typing.text, names)


def one_controlled_character(context: CallContext, typing: TypedOptions) -> Suggestions:
    roster = context.roster(with_archived=bool(typing.others.get("restore")))
    names = [character.name for character in roster.characters if roster.controls(character)]
    return suggest_matching(context, typing.text, names)


def actor_of(context: CallContext, typing: TypedOptions) -> Any:
    return context.roster().actors(typing.other("as", "character"))[0]


def actor_or_none(context: CallContext, typing: TypedOptions) -> Any | None:
    roster, name = context.roster(), typing.other("as", "character")
    return next(filter(roster.controls, roster.matching(name)), None) if name else roster.active()


def suggest_characters(context: CallContext, text: str, characters: list[Any]) -> Suggestions:
    """Suggest characters, those fighting here first and the dead last, then a pattern for each group."""
    here = context.caller.channel
    ordered = sorted(
        characters,
        key=lambda character: (character.dead, not (character.fighter and character.fighter.fight == here)),
    )
    stems = Counter(parts[0] for character in ordered if (parts := split_numbered_name(character.name)))
    groups = [f"{stem}-*" for stem, size in stems.items() if size > 1]
    earlier, comma, last = text.rpartition(",")
    names = suggest_matching(context, last, [character.name for character in ordered])
    patterns = suggest_matching(context, last, [*groups, "*"] if context.is_gm else groups)
    found = [*names[: MAX_CHOICES - min(5, len(groups))], *patterns][:MAX_CHOICES]
    if any(len(f"{earlier}, {name}") > choices.LONGEST_CHOICE for name, _ in found):
        earlier = _shortened(context.roster(), earlier)
    return [(f"{earlier}{comma} {name}".strip(),) * 2 for name, _ in found]


def _shortened(roster: Roster, names: str) -> str:
    """Replace the names already picked with their codes, since a choice's length is limited."""
    codes = ((name.strip(), shorthand(name)) for name in names.split(","))
    return ",".join(
        code if roster.named(name) is roster.named(code) is not None else name for name, code in codes
    )
