"""Splits what people type, such as `Орёл, навык: лёгкое оружие, патроны 44`, by the shape that it must fill.

Nothing is judged here: a piece that is not understood comes out as an unknown key.
"""

import json
import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from rules.core.names import echo, fold
from rules.sheets.shapes import (
    COUNT,
    Keyed,
    ListOf,
    MapOf,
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
from rules.sheets.tidying import heading_of

_LONGEST_KEY = 80
_MOST_KEY_WORDS = 8
# Stricter than for names: an unknown key is often no slip at all, but a line such as «Возраст 30».
_A_SLIP = 75
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_TOKEN = re.compile(rf"(?<!\w){_QUOTED}|[(\[{{]|[)\]}}]|[,;|\t]")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_SEPARATOR = re.compile(r":(?!//)|[=→…]|—|\.{2,}|(?<=\s)[-–−]+>?(?=\s|$)")
_LEADING_SEPARATOR = re.compile(r"(?:[\s:=→…—]|\.{2,}|\.\s|[-–−]+>?\s)*+")
_WORD_END = re.compile(r"(?<=\S)(?=\s|$|[-–−+(\[{])|(?<=[^\W\d])(?=\d|\.\s)")
_ABBREVIATED = re.compile(r"(.+?)\s*\((.+)\)")
_LAST_NUMBER = re.compile(r"\s(?=[-+−]?\d+%?$)")
_NUMBER_THEN_MORE = re.compile(r"([-+−]?\d+%?)[\s/.·•]+(\D.*)")
_DICE = re.compile(r"\d*[dкд]\d[-+\s\ddкд]*", re.IGNORECASE)
_COUNT = re.compile(r"[×xх*]? ?(\d{1,18})(?: ?(?:шт|pcs)\.?)?", re.IGNORECASE)
# «2 верёвки» and «Доска 2x4» are names as they stand.
_COUNTED_NAMES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<name>.+?)(?:\s\(?[×xх*]|(?<!\d)×|\s?[:=—]|\s[-–]\s)\s?(?P<count>-?\d[\d ]{0,20})\)?",
        r"(?P<name>.+?)(?:\s?[:=—]|\s[-–])?\s\(?(?P<count>\d{1,18}) ?(?:шт|pcs)\.?\)?",
        r"(?P<count>\d{1,18}) ?(?:× ?|[xх*] )(?P<name>\D.*)",
    )
]
_WITH_A_NUMBER = re.compile(r" ?\(.{1,10}\)$| \d+$")


class Typed(NamedTuple):
    """Text that is still to be split or unquoted."""

    text: str
    line: int


class Entry(NamedTuple):
    """A key as it was written, and its value."""

    key: str
    value: Any
    line: int


def pieces(text: str) -> list[str]:
    """The parts between commas, semicolons, bars and tabs, outside quotes and brackets."""
    found, start, depth = [], 0, 0
    for token in _TOKEN.finditer(text):
        sign = token[0]
        depth = max(0, depth + (sign in _CLOSERS) - (sign in ")]}"))
        if depth == 0 and sign in ",;|\t":
            found.append(text[start : token.start()])
            start = token.end()
    return [piece.strip() for piece in (*found, text[start:]) if piece.strip()]


def unbracketed(text: str) -> str:
    """The inside of one pair of brackets around the whole text, or else the text."""
    head, inside = _split_brackets(text)
    return text if head or inside is None else inside


def _split_brackets(text: str) -> tuple[str, str | None]:
    """`Орёл (патроны 44)` as the part before its closing brackets and the part inside them."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        if token[0] in _CLOSERS:
            start = start if depth else token.start()
            depth += 1
        elif token[0] in ")]}" and depth:
            depth -= 1
            if depth == 0 and token.end() == len(text) and _CLOSERS[text[start]] == token[0]:
                return text[:start].strip(), text[start + 1 : -1].strip()
    return text, None


def is_quoted(text: str) -> bool:
    return re.fullmatch(rf"{_QUOTED}|'[^']*'", text) is not None


def unquoted(text: str) -> str:
    if not is_quoted(text):
        return text
    try:
        return str(json.loads(text))
    except ValueError:
        return text[1:-1]


def split_pair(text: str, shape: Keyed) -> tuple[str, str, Slot | None]:
    """The key, the value, and the key's slot if it has one."""
    if quoted := re.match(_QUOTED, text):
        key, rest = unquoted(quoted[0]), text[quoted.end() :]
    else:
        end = _key_end(text, shape)
        key, rest = text[:end].strip(), text[end:]
    slot = find_slot(shape, key)
    return key, _value(rest, slot), slot


def find_slot(shape: Keyed, key: str) -> Slot | None:
    """A key may be followed by its own abbreviation, as in «Сила (С)»."""
    if len(key) > _LONGEST_KEY:
        return None
    slot = shape.keys.get(fold(key))
    if slot is None and (both := _ABBREVIATED.fullmatch(key)):
        slot = shape.keys.get(fold(both[1]))
        return slot if slot and shape.keys.get(fold(both[2])) == slot else None
    return slot


def misspelt_slot(shape: Keyed, key: str) -> Slot | None:
    near = process.extractOne(fold(echo(key)), list(shape.keys), scorer=fuzz.ratio, score_cutoff=_A_SLIP)
    return shape.keys[near[0]] if near else None


def _key_end(text: str, shape: Keyed) -> int:
    head = text[:_LONGEST_KEY]
    separator = _SEPARATOR.search(head)
    if separator and find_slot(shape, head[: separator.start()].strip()):
        return separator.start()
    any_key = isinstance(shape, MapOf) and shape.key.open
    among_names = any_key or (isinstance(shape, Record) and shape.freely_named)
    if not (any_key and separator):
        ends = [end.start() for end in islice(_WORD_END.finditer(head), _MOST_KEY_WORDS)]
        for end in reversed(ends):
            slot, rest = find_slot(shape, head[:end]), text[end:].strip()
            if any_key and re.match(r"\(\D", rest):
                continue  # «Запретные знания (Ересь) 10» has a longer key
            if slot and _may_follow(slot, rest, separated=among_names or separator is not None):
                return end
    unknown_end = separator or _LAST_NUMBER.search(text)
    return unknown_end.start() if unknown_end else len(text)


def _may_follow(slot: Slot, rest: str, *, separated: bool) -> bool:
    """«Имя игрока: Аня» does not give a name, nor «Сила воли 30» a strength."""
    if isinstance(slot.shape, Number) and rest[:1].isalpha():
        return not separated and not any(sign.isdigit() for sign in rest)
    return not (separated and rest[:1].isalpha())


def _value(rest: str, slot: Slot | None) -> str:
    number = option(slot.shape, Number) if slot else None
    # In «Сила-7» the dash separates, unless the number may be negative.
    if rest[:1] in "-–−" and not (number and number.within.low < 0):
        rest = rest[1:]
    return _LEADING_SEPARATOR.sub("", rest, count=1).strip()


def first_slot(text: str, shape: Keyed) -> Slot | None:
    """Of the key that a line begins with, or is the heading of."""
    first = pieces(text)[:1]
    return find_slot(shape, heading_of(text)) or (split_pair(first[0], shape)[2] if first else None)


def opened_field(text: str, sheet: Record) -> Slot | None:
    """The field that a line clearly sets. «Вещи оставил дома» only begins like one."""
    if slot := find_slot(sheet, heading_of(text)):
        return slot
    key, _, slot = split_pair(first, sheet) if (first := next(iter(pieces(text)), "")) else ("", "", None)
    return None if first[len(key) :].strip()[:1].isalpha() else slot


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


def split_count(title: str) -> tuple[str, str]:
    found = next(filter(None, (pattern.fullmatch(title) for pattern in _COUNTED_NAMES)), None)
    return (found["name"].strip(), found["count"]) if found and not is_quoted(title) else (title, "")


def _take_title(parts: list[str], shape: Record, title: Slot) -> tuple[str, list[str]]:
    first = parts[0]
    if is_quoted(first) or spells_term(title.shape, first):
        return first, parts[1:]
    key, _, slot = split_pair(first, shape)
    if slot and (slot is title or _SEPARATOR.match(first[len(key) :].lstrip())):
        return "", parts
    head, inside = _split_brackets(first)
    if inside and (len(parts) == 1 or len(pieces(inside)) > 1) and _describes(pieces(inside)[:1], shape):
        return head, pieces(inside) + parts[1:]
    if separator := _SEPARATOR.search(first):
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
    return record.freely_named or _split_brackets(part)[1] is not None or option(item, Text) is not None
