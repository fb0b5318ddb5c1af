"""Splits what people type, such as `Орёл, навык: лёгкое оружие, патроны 44`, by the shape that it must fill.

Nothing is judged here: a piece that is not understood comes out as an unknown key.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules.sheets.lines.splitting import (
    SEPARATOR,
    Entry,
    Typed,
    find_slot,
    is_quoted,
    pieces,
    split_brackets,
    split_count,
    split_pair,
    unbracketed,
)
from rules.sheets.schema import (
    COUNT,
    Keyed,
    ListOf,
    Number,
    Record,
    Shape,
    Slot,
    Switch,
    Text,
    compound,
    option,
    spells_term,
)
from rules.text.names import fold

_NUMBER_THEN_MORE = re.compile(r"([-+−]?\d+%?)[\s/.·•]+(\D.*)")
_DICE = re.compile(r"\(?\d*[dкд][\d%](?:[\w!%<>=()*/+-]|\s(?=[-+*])|(?<=[-+*])\s)*", re.IGNORECASE)
_COUNT = re.compile(r"[×xх*]? ?(\d{1,18})(?: ?(?:шт|pcs)\.?)?", re.IGNORECASE)
_WITH_A_NUMBER = re.compile(r" ?\(.{1,10}\)$| \d+$")


def entries_of(typed: Typed, shape: Keyed, *, titled: bool) -> Iterator[Entry]:
    """The keys and values in a line. If `titled`, it may begin with a bare name."""
    parts = pieces(unbracketed(typed.text))
    if titled and isinstance(shape, Record) and shape.freely_named:
        parts = _with_name_whole(parts, shape)
    if titled and parts and isinstance(shape, Record) and shape.title:
        title, parts = _take_title(parts, shape, shape.title)
        title, count = split_count(title) if shape.counted else (title, "")
        for key, text in ((shape.title.id, title), (COUNT, count)):
            if text:
                yield Entry(key, Typed(text, typed.line), typed.line)
    parts.reverse()
    while parts:
        key, values = _take_entry(parts, shape)
        yield Entry(key, Typed(_rejoined(values, typed.text), typed.line) if values else None, typed.line)


def _rejoined(parts: list[str], text: str) -> str:
    """Digits that stood right after a comma or in the next cell stay so: they are a fraction or a count."""
    gaps = ("," if _is_attached(part, before, text) else ", " for before, part in pairwise(parts))
    return parts[0] + "".join(gap + part for gap, part in zip(gaps, parts[1:], strict=True))


def _is_attached(part: str, before: str, text: str) -> bool:
    return part.isdigit() and not any(f"{before}{gap}{part}" in text for gap in (", ", "; "))


def _with_name_whole(parts: list[str], shape: Record) -> list[str]:
    """«Фляга, пустая» is a name with a comma in it."""
    end = next((n for n, part in enumerate(parts) if n and _describes([part], shape)), len(parts))
    return [", ".join(parts[:end]), *parts[end:]] if parts else parts


def _take_title(parts: list[str], shape: Record, title: Slot) -> tuple[str, list[str]]:
    first = parts[0]
    if is_quoted(first) or spells_term(title.shape, first):
        return first, parts[1:]
    key, _, slot = split_pair(first, shape)
    if slot and (slot is title or SEPARATOR.match(first[len(key) :].lstrip())):
        return "", parts
    head, inside = split_brackets(first)
    if inside and (len(parts) == 1 or len(pieces(inside)) > 1) and _describes(pieces(inside)[:1], shape):
        return head, pieces(inside) + parts[1:]
    if separator := SEPARATOR.search(first):
        rest = pieces(unbracketed(first[separator.end() :].strip()))
        if not rest or _describes(rest[:1], shape):
            return first[: separator.start()].strip(), rest + parts[1:]
    return first, parts[1:]


def _describes(parts: list[str], shape: Record) -> bool:
    return any(split_pair(part, shape)[2] or _slot_for_bare(part, shape) for part in parts)


def _slot_for_bare(text: str, shape: Keyed) -> Slot | None:
    """The one field of an item that can hold this value, as with the skill in `Шпага, фехтование`."""
    if not isinstance(shape, Record) or shape.whole_sheet:
        return None
    slots = [slot for slot in shape.slots.values() if slot is not shape.title and _suits(slot.shape, text)]
    if not slots and _is_count(text, shape):
        return shape.slots[COUNT]
    return slots[0] if len(slots) == 1 else None


def _is_count(text: str, shape: Record) -> bool:
    """A bare number could be any of a weapon's."""
    return shape.counted and bool(_COUNT.fullmatch(text)) and (shape.freely_named or not text.isdigit())


def _suits(shape: Shape, text: str) -> bool:
    if isinstance(shape, ListOf):
        takes_more = (words := option(shape.item, Text)) and words.open  # as in «взрыв (4)»
        return spells_term(shape.item, _WITH_A_NUMBER.sub("", text) if takes_more else text)
    words = option(shape, Text)
    return spells_term(shape, text) or bool(words and words.dice and _DICE.fullmatch(text))


def _take_entry(stack: list[str], shape: Keyed) -> tuple[str, list[str]]:
    """Take one key and its value off the pieces, whose first is on top."""
    part = stack.pop()
    if not find_slot(shape, part) and (bare := _slot_for_bare(part, shape)):
        count = _COUNT.fullmatch(part) if bare.id == COUNT else None
        return bare.id, [count[1] if count else part]
    key, value, slot = split_pair(part, shape)
    if slot and isinstance(slot.shape, Switch) and not value:
        return key, [stack.pop() if stack and fold(stack[-1]) in slot.shape.terms else "on"]
    if not value and stack:
        value = stack.pop()  # the next cell of a spreadsheet's row
    if slot and option(slot.shape, Number):
        value = _take_number(value, stack, shape)
    values = [value] if value else []
    while stack and slot and unbracketed(value) == value and _continues(stack[-1], slot, shape):
        values.append(stack.pop())
    return key, values


def _take_number(value: str, stack: list[str], shape: Keyed) -> str:
    """It may have a decimal comma, or be followed by the next key, as in `Сила 7 Ловкость 5`."""
    if value.isdigit() and stack and stack[-1].isdigit():
        return f"{value},{stack.pop()}"
    more = _NUMBER_THEN_MORE.fullmatch(value)
    if more and split_pair(more[2], shape)[2]:
        stack.append(more[2])
        return more[1]
    return value


def _continues(part: str, slot: Slot, shape: Keyed) -> bool:
    """Whether a piece is more of the value before it, as in `качества: разрывное, точное`."""
    if isinstance(shape, Record) and shape.whole_sheet:
        if option(slot.shape, Number) and split_pair(part, shape)[2]:
            return False  # «Броня 3, судьба 2»
        return compound(slot.shape) is not None or (isinstance(slot.shape, Text) and slot.shape.open)
    if compound(slot.shape) is None:
        return False
    bare = _slot_for_bare(part, shape)
    return bare is slot if bare else split_pair(part, shape)[2] is None


def items_of(typed: Typed, shape: ListOf) -> list[Typed]:
    """The items in a line. The pieces that describe one, such as a weapon's skill, stay with it."""
    inside = typed.text if typed.text.startswith("{") else unbracketed(typed.text)
    record = option(shape.item, Record)
    items: list[list[str]] = []
    for part in pieces(inside):
        # After a space, a number is an item: ammunition is named for its calibre.
        is_name = (
            items
            and record
            and record.freely_named
            and part.isdigit()
            and not _is_attached(part, items[-1][-1], inside)
        )
        if items and record and not is_name and not _begins_item(part, shape.item, record):
            items[-1].append(part)
        else:
            items.append([part])
    return [Typed(", ".join(parts), typed.line) for parts in items]


def _begins_item(part: str, item: Shape, record: Record) -> bool:
    if spells_term(item, part) or (record.title and spells_term(record.title.shape, part)):
        return True
    if _describes([part], record):
        return False
    return record.freely_named or split_brackets(part)[1] is not None or option(item, Text) is not None
