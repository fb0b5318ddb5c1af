"""The checks of a whole sheet that are the same in every game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.core.belongings import MAX_COUNT, Item
from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System
from rules.sheets.additions import vet_additions
from rules.text.names import fold, most_alike
from rules.text.phrases import Phrase, Refusal, Term, say

# «Медитация» is not a slip for «Медицина».
_A_SLIP = 80


def vet(system: System[C], character: C, settings: Choices) -> C:
    """An imported or edited sheet made consistent, or the refusal that it cannot be played."""
    if character.hidden and not character.npc:
        raise Refusal("sheet-hidden-player", name=character.name)
    character = vet_additions(system, system.vet(character, settings))
    return replace(character, items=_stacked(character.items)) if character.items else character


def warnings(system: System[C], character: C, settings: Choices) -> list[Phrase]:
    return [*system.warnings(character, settings), *_likely_slips(system, character)]


def _stacked(items: tuple[Item, ...]) -> tuple[Item, ...]:
    stacks: list[Item] = []
    places: dict[str, list[int]] = {}
    for item in items:
        namesakes = places.setdefault(fold(item.name), [])
        for at in namesakes:
            if both := _together(stacks[at], item):
                stacks[at] = both
                break
        else:
            namesakes.append(len(stacks))
            stacks.append(item)
    return tuple(stacks)


def _together(old: Item, new: Item) -> Item | None:
    """Two things of one name are still alike if only one of them gives a weight or a note."""
    old, new = (
        replace(one, weight=one.weight or other.weight, note=one.note or other.note)
        for one, other in ((old, new), (new, old))
    )
    if replace(new, name=old.name, count=old.count) != old:
        return None
    if old.count + new.count > MAX_COUNT:
        raise Refusal("sheet-stack-too-large", name=old.name, limit=MAX_COUNT)
    return replace(old, count=old.count + new.count)


def _likely_slips(system: System[Any], character: Any) -> Iterator[Phrase]:
    if not character.own_skills:
        return
    built_in = system.glossary.index(name for name in system.checks(character) if isinstance(name, Term))
    for name in character.own_skills:
        if near := most_alike(fold(name), built_in, _A_SLIP):
            yield say("sheet-own-skill-near", name=name, suggestion=built_in[near])
