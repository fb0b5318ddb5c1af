"""Split a typed line, such as `Орёл, навык: лёгкое оружие, патроны 44`, into entries or list items.

The line is cut into parts at its commas. The first part may be a title (`Орёл`), and each later one is a key
with its value, a value that implies its key, or more of the previous value. Nothing is validated here: a part
that is not understood becomes an unknown key.
"""

import re
from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from rules.core.things.catalogue import ARMOUR
from rules.sheets import schema
from rules.sheets.lines.splitting import (
    SEPARATOR,
    Entry,
    TypedText,
    find_slot,
    is_quoted,
    split_brackets,
    split_count,
    split_pair,
    split_parts,
    strip_brackets,
)
from rules.sheets.scalars import is_unit
from rules.sheets.schema import Keyed, ListOf, Number, Record, Shape, Slot, Switch, Text
from rules.text.names import fold

_NUMBER_THEN_MORE = re.compile(r"([-+−]?\d+%?)[\s/.·•]+(\D.*)")
_DICE = re.compile(r"\(?\d*[dкд][\d%](?:[\w!%<>=()*/+-]|\s(?=[-+*])|(?<=[-+*])\s)*", re.IGNORECASE)
_COUNT = re.compile(r"[×xх*]? ?(\d{1,18})(?: ?(?:шт|pcs)\.?)?", re.IGNORECASE)
_TRAILING_RATING = re.compile(r" ?\(.{1,10}\)$| \d+$")


def entries_of(typed: TypedText, shape: Keyed, *, titled: bool) -> Iterator[Entry]:
    """Yield the keys and values in a line. If `titled`, the line may begin with a name that has no key."""
    parts = split_parts(strip_brackets(typed.text))
    if titled and parts and isinstance(shape, Record) and shape.title:
        title, parts = _split_title(_join_name(parts, shape), shape, shape.title)
        title, count = split_count(title) if shape.counted else (title, "")
        for key, text in ((shape.title.id, title), (schema.COUNT, count)):
            if text:
                yield Entry(key, TypedText(text, typed.line), typed.line)
    remaining = deque(parts)
    while remaining:
        key, values = _take_entry(remaining, shape)
        yield Entry(
            key, TypedText(_join_value(values, typed.text), typed.line) if values else None, typed.line
        )


def items_of(typed: TypedText, shape: ListOf) -> list[TypedText]:
    """Split a line into list items. Parts that describe an item, such as a weapon's skill, stay with it."""
    text = typed.text if typed.text.startswith("{") else strip_brackets(typed.text)
    items: list[list[str]] = []
    for part in split_parts(text):
        if items and _continues_item(part, items[-1][-1], text, shape.item):
            items[-1].append(part)
        else:
            items.append([part])
    return [TypedText(", ".join(parts), typed.line) for parts in items]


def _continues_item(part: str, previous: str, text: str, item: Shape) -> bool:
    """Tell whether a part belongs to the item before it."""
    if (record := schema.option(item, Record)) is None:
        return False
    if record.freely_named and part.isdigit() and not _is_attached_number(part, previous, text):
        return False  # ammunition is named for its calibre
    if schema.spells_term(item, part) or (record.title and schema.spells_term(record.title.shape, part)):
        return False
    may_be_name = (
        record.freely_named or split_brackets(part)[1] is not None or schema.option(item, Text) is not None
    )
    return _sets_field(part, record) or not may_be_name


def _join_name(parts: list[str], shape: Record) -> list[str]:
    """Rejoin an item's name that has commas in it, such as «Фляга, пустая»."""
    if not shape.freely_named:
        return parts
    end = next((index for index in range(1, len(parts)) if _sets_field(parts[index], shape)), len(parts))
    return [", ".join(parts[:end]), *parts[end:]]


def _split_title(parts: list[str], shape: Record, title: Slot) -> tuple[str, list[str]]:
    """Return the title, which is empty if the line begins with a key, and the parts after it."""
    first, *rest = parts
    if is_quoted(first) or schema.spells_term(title.shape, first):
        return first, rest
    key, _, slot = split_pair(first, shape)
    if slot and (slot is title or SEPARATOR.match(first[len(key) :].lstrip())):
        return "", parts
    name, details = (
        _split_at_brackets(first, shape, is_whole_line=not rest)
        or _split_at_separator(first, shape)
        or (first, [])
    )
    return name, details + rest


def _split_at_brackets(part: str, shape: Record, *, is_whole_line: bool) -> tuple[str, list[str]] | None:
    """Split `Орёл (патроны 44)`. Brackets around a lone detail may be in the name, if more parts follow."""
    name, inside = split_brackets(part)
    details = split_parts(inside or "")
    if details and (is_whole_line or len(details) > 1) and _sets_field(details[0], shape):
        return name, details
    return None


def _split_at_separator(part: str, shape: Record) -> tuple[str, list[str]] | None:
    """Split `Орёл: патроны 44`."""
    if separator := SEPARATOR.search(part):
        details = split_parts(strip_brackets(part[separator.end() :].strip()))
        if not details or _sets_field(details[0], shape):
            return part[: separator.start()].strip(), details
    return None


def _take_entry(remaining: deque[str], shape: Keyed) -> tuple[str, list[str]]:
    """Remove the next entry from `remaining`, and return its key and the parts of its value."""
    part = remaining.popleft()
    if not find_slot(shape, part) and (implied := _implied_slot(part, shape)):
        count = _COUNT.fullmatch(part) if implied.id == schema.COUNT else None
        return implied.id, [count[1] if count else part]
    key, value, slot = split_pair(part, shape)
    if slot and isinstance(slot.shape, Switch) and not value:
        has_answer = remaining and fold(remaining[0]) in slot.shape.terms
        return key, [remaining.popleft() if has_answer else "on"]
    if not value and remaining:
        value = remaining.popleft()  # the next cell of a spreadsheet's row
    if slot and (number := schema.option(slot.shape, Number)):
        value = _take_number(value, number, remaining, shape)
    values = [value] if value else []
    if slot and strip_brackets(value) == value:  # a value in brackets is complete
        while remaining and _continues_value(remaining[0], slot, shape):
            values.append(remaining.popleft())
    return key, values


def _take_number(value: str, number: Number, remaining: deque[str], shape: Keyed) -> str:
    """Complete a number that has a decimal comma, or put back the key after it in `Сила 7 Ловкость 5`."""
    if value.isdigit() and remaining and remaining[0].isdigit():
        return f"{value},{remaining.popleft()}"
    found = _NUMBER_THEN_MORE.fullmatch(value)
    if found and not is_unit(number, found[2]) and _begins_with_key(found[2], shape):
        remaining.appendleft(found[2])
        return found[1]
    return value


def _continues_value(part: str, slot: Slot, shape: Keyed) -> bool:
    """Tell whether a part is more of the value before it, as in `качества: разрывное, точное`."""
    holds_several = schema.compound_option(slot.shape) is not None
    if isinstance(shape, Record) and shape.whole_sheet:
        if schema.option(slot.shape, Number) and _begins_with_key(part, shape):
            return False  # «Броня 3, судьба 2»
        return holds_several or (isinstance(slot.shape, Text) and slot.shape.open)
    if not holds_several:
        return False
    implied = _implied_slot(part, shape)
    return implied is slot if implied else not _begins_with_key(part, shape)


def _join_value(parts: list[str], text: str) -> str:
    """Join the parts of a value with commas, leaving no space before a fraction or a count."""
    joined = parts[0]
    for previous, part in pairwise(parts):
        joined += f",{part}" if _is_attached_number(part, previous, text) else f", {part}"
    return joined


def _is_attached_number(part: str, previous: str, text: str) -> bool:
    """Tell whether a part is digits that stood right after a comma, or in the next cell."""
    return part.isdigit() and not any(f"{previous}{gap}{part}" in text for gap in (", ", "; "))


def _sets_field(part: str, shape: Record) -> bool:
    slot = find_slot(shape, part.partition("×")[0].strip())
    if shape.freely_named and slot and slot.id == ARMOUR:
        return False  # with no number, «Броня» is a thing's name
    return _begins_with_key(part, shape) or _implied_slot(part, shape) is not None


def _begins_with_key(part: str, shape: Keyed) -> bool:
    return split_pair(part, shape)[2] is not None


def _implied_slot(value: str, shape: Keyed) -> Slot | None:
    """Find the only field of an item that can hold a value, such as the skill in `Шпага, фехтование`."""
    if not isinstance(shape, Record) or shape.whole_sheet:
        return None
    slots = [slot for slot in shape.slots.values() if slot is not shape.title and _accepts(slot.shape, value)]
    if not slots and _is_count(value, shape):
        return shape.slots[schema.COUNT]
    return slots[0] if len(slots) == 1 else None


def _is_count(value: str, shape: Record) -> bool:
    # On a weapon, digits alone could be any of several fields.
    return shape.counted and bool(_COUNT.fullmatch(value)) and (shape.freely_named or not value.isdigit())


def _accepts(shape: Shape, value: str) -> bool:
    """Tell whether a value is one of a field's terms, or dice in a field for dice."""
    if isinstance(shape, ListOf):
        takes_rating = (text := schema.option(shape.item, Text)) and text.open  # as in «взрыв (4)»
        return schema.spells_term(shape.item, _TRAILING_RATING.sub("", value) if takes_rating else value)
    text = schema.option(shape, Text)
    return schema.spells_term(shape, value) or bool(text and text.dice and _DICE.fullmatch(value))
