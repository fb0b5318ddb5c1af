"""Describe what an edit changed, in lines short enough to post."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules.core.character import C
from rules.core.system import System
from rules.sheets.schema import NAME, STATE, ListOf, MapOf, Record, Shape, character_shape, shape_of_value
from rules.sheets.values import describe_value, filled_parts, parts_of, path_label, title_of
from rules.text.phrases import Name, Phrase, Secret, Value, say

Labels = tuple[Value, ...]  # the labels along the path to a value

_SECRET_ARGUMENTS = ("old", "new", "items")
_ITEMS_PER_LINE = 5


def describe_changes(system: System[C], before: C, after: C) -> tuple[Phrase, ...]:
    """List the differences between two sheets. An NPC's values are secret, and notes are left out."""
    lines: list[Phrase] = []
    after, checks = without_notes(after), system.checks(after)
    for slot, old in parts_of(character_shape(system, after), without_notes(before)):
        # «Сила» and «радиация» are clear without the name of their section.
        labels = () if slot.id in (*system.top_level_fields, STATE) else (slot.label,)
        lines += _differences(slot.shape, old, getattr(after, slot.attribute), labels, checks)
    return tuple(map(_hide_values, lines) if before.npc or after.npc else lines)


def describe_contents(system: System[C], character: C) -> tuple[Phrase, ...]:
    """List what a new sheet holds, other than its name and notes."""
    lines: list[Phrase] = []
    checks = system.checks(character)
    for slot, value in filled_parts(character_shape(system, character), without_notes(character)):
        if isinstance(slot.shape, ListOf):
            lines += _item_lines("sheet-items-given", slot.shape.item, value, (slot.label,), checks)
        elif slot.id not in (NAME, STATE):
            lines.append(say("sheet-value-given", label=slot.label, value=describe_value(slot.shape, value)))
    return tuple(lines)


def without_notes(character: C) -> C:
    return replace(character, notes=None, gm_notes=None)


def _hide_values(line: Phrase) -> Phrase:
    hidden = {key: Secret(arg) for key, arg in line.args.items() if key in _SECRET_ARGUMENTS}
    return Phrase(line.key, {**line.args, **hidden})


def _differences(
    shape: Shape, old: Any, new: Any, labels: Labels, checks: Sequence[Name]
) -> Iterator[Phrase]:
    if old == new:
        return
    actual = shape_of_value(shape, new)
    comparable = old is not None and new is not None and actual is shape_of_value(shape, old)
    if comparable and isinstance(actual, (Record, MapOf)):
        was, now = ({slot.id: (slot, part) for slot, part in parts_of(actual, side)} for side in (old, new))
        for key, (slot, _) in (was | now).items():
            before, after = (side[key][1] if key in side else None for side in (was, now))
            yield from _differences(slot.shape, before, after, (*labels, slot.label), checks)
    elif comparable and isinstance(actual, ListOf):
        yield from _list_differences(actual.item, old, new, labels, checks)
    else:
        old, new = describe_value(shape, old, checks), describe_value(shape, new, checks)
        yield say("sheet-value-changed", label=path_label(labels), old=old, new=new)


def _list_differences(
    item: Shape, old: tuple[Any, ...], new: tuple[Any, ...], labels: Labels, checks: Sequence[Name]
) -> Iterator[Phrase]:
    removed, added = _subtract(old, new), _subtract(new, old)
    if not removed and not added:
        yield say("sheet-items-reordered", label=path_label(labels))
    elif len(old) == len(new) and not any(title_of(item, element) for element in old):
        for number, (before, after) in enumerate(zip(old, new, strict=True), 1):
            yield from _differences(item, before, after, (*labels, number), checks)
        return
    was, now = _by_title(item, removed), _by_title(item, added)
    for title in (title for title in was if title in now):
        removed.remove(was[title])
        added.remove(now[title])
        yield from _differences(item, was[title], now[title], (title,), checks)
    for key, items in (("sheet-items-removed", removed), ("sheet-items-added", added)):
        yield from _item_lines(key, item, items, labels, checks)


def _item_lines(
    key: str, item: Shape, items: Sequence[Any], labels: Labels, checks: Sequence[Name]
) -> Iterator[Phrase]:
    for start in range(0, len(items), _ITEMS_PER_LINE):
        batch = tuple(describe_value(item, value, checks) for value in items[start : start + _ITEMS_PER_LINE])
        yield say(key, label=path_label(labels), items=batch)


def _subtract(items: tuple[Any, ...], others: tuple[Any, ...]) -> list[Any]:
    """Subtract `others` from `items`, counting repeats: a perk is listed twice for its second rank."""
    left = list(items)
    for other in others:
        if other in left:
            left.remove(other)
    return left


def _by_title(shape: Shape, items: list[Any]) -> dict[Name, Any]:
    titles = [title_of(shape, item) for item in items]
    counts = Counter(titles)
    return {title: item for title, item in zip(titles, items, strict=True) if title and counts[title] == 1}
