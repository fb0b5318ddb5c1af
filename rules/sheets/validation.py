"""The checks of a whole sheet that are the same in every game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System
from rules.core.things.belongings import MAX_COUNT, Item
from rules.sheets.additions import validate_additions
from rules.text.names import closest_match, fold
from rules.text.phrases import Phrase, Refusal, Term, say

# High enough that «Медитация» is not taken for a typo of «Медицина».
_TYPO_SCORE = 80


def validate_character(system: System[C], character: C, settings: Choices) -> C:
    """Make an imported or edited sheet consistent, or refuse it if it cannot be played."""
    if character.hidden and not character.npc:
        raise Refusal("sheet-hidden-player", name=character.name)
    character = validate_additions(system, system.validate_sheet(character, settings))
    return replace(character, items=_stack_items(character.items)) if character.items else character


def sheet_warnings(system: System[C], character: C, settings: Choices) -> list[Phrase]:
    return [*system.warnings(character, settings), *_typo_warnings(system, character)]


def _stack_items(items: tuple[Item, ...]) -> tuple[Item, ...]:
    stacks: list[Item] = []
    positions: dict[str, list[int]] = {}
    for item in items:
        namesakes = positions.setdefault(fold(item.name), [])
        for position in namesakes:
            if both := _merge_items(stacks[position], item):
                stacks[position] = both
                break
        else:
            namesakes.append(len(stacks))
            stacks.append(item)
    return tuple(stacks)


def _merge_items(old: Item, new: Item) -> Item | None:
    """Merge two items of one name, unless they differ. A weight or a note on only one is no difference."""
    old, new = (
        replace(item, weight=item.weight or other.weight, note=item.note or other.note)
        for item, other in ((old, new), (new, old))
    )
    if replace(new, name=old.name, count=old.count) != old:
        return None
    if old.count + new.count > MAX_COUNT:
        raise Refusal("sheet-stack-too-large", name=old.name, limit=MAX_COUNT)
    return replace(old, count=old.count + new.count)


def _typo_warnings(system: System[Any], character: Any) -> Iterator[Phrase]:
    if not character.own_skills:
        return
    built_in = system.glossary.index(name for name in system.checks(character) if isinstance(name, Term))
    for name in character.own_skills:
        if near := closest_match(fold(name), built_in, _TYPO_SCORE):
            yield say("sheet-own-skill-near", name=name, suggestion=built_in[near])
