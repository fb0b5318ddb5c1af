"""Split a typed line at its commas, brackets and quotes, and a key from its value."""

import json
import re
from itertools import islice
from typing import Any, NamedTuple

from rules.sheets.lines.cleaning import heading_of
from rules.sheets.schema import MAX_ABBREVIATION, Keyed, MapOf, Number, Record, Slot, option
from rules.text.names import closest_match, fold, shorten_input

_MAX_KEY_LENGTH = 80
_MAX_KEY_WORDS = 8
# Stricter than for names: an unknown key is often no typo, but a line such as «Возраст 30».
_TYPO_SCORE = 75
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_TOKEN = re.compile(rf"(?<!\w){_QUOTED}|[(\[{{]|[)\]}}]|[,;|\t]")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
SEPARATOR = re.compile(r":(?!//)|[=→…]|—|\.{2,}|(?<=\s)[-–−]+>?(?=\s|$)")
_LEADING_SEPARATOR = re.compile(r"(?:[\s:=→…—]|\.{2,}|\.\s|[-–−]+>?\s)*+")
_WORD_END = re.compile(r"(?<=\S)(?=\s|$|[-–−+(\[{])|(?<=[^\W\d])(?=\d|\.\s)")
_ABBREVIATED = re.compile(r"(.+?)\s*\((.+)\)")
# A number must follow, and then nothing or another pair: «В 1990 году» and «У костра» are plain words.
_ABBREVIATION = re.compile(
    rf"([^\W\d]{{1,{MAX_ABBREVIATION}}})\.?(?=[\s:=—–-]*\d{{1,3}}%?(?:\.?$|[,;]|[\s/]+[^\W\d]+\W*\d))"
)
_LAST_NUMBER = re.compile(r"\s(?=[-+−]?\d+%?$)")
# «2 верёвки» and «Доска 2x4» are names as they stand.
_COUNTED_NAMES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<name>.+?)(?:\s\(?[×xх*]|(?<!\d)×|\s?[:=—]|\s[-–]\s)\s?(?P<count>-?\d[\d ]{0,20})\)?",
        r"(?P<name>.+?)(?:\s?[:=—]|\s[-–])?\s\(?(?P<count>\d{1,18}) ?(?:шт|pcs)\.?\)?",
        r"(?P<count>\d{1,18}) ?(?:× ?|[xх*] )(?P<name>\D.*)",
    )
]


class TypedText(NamedTuple):
    """Text that is still to be split or unquoted."""

    text: str
    line: int


class Entry(NamedTuple):
    """A key as it was written, and its value."""

    key: str
    value: Any
    line: int


def split_parts(text: str) -> list[str]:
    """Split at commas, semicolons, bars and tabs that are outside quotes and brackets."""
    found, start, depth = [], 0, 0
    for token in _TOKEN.finditer(text):
        sign = token[0]
        depth = max(0, depth + (sign in _CLOSERS) - (sign in ")]}"))
        if depth == 0 and sign in ",;|\t":
            found.append(text[start : token.start()])
            start = token.end()
    return [piece.strip() for piece in (*found, text[start:]) if piece.strip()]


def strip_brackets(text: str) -> str:
    """Remove one pair of brackets from around the whole text, if it has them."""
    head, inside = split_brackets(text)
    return text if head or inside is None else inside


def split_brackets(text: str) -> tuple[str, str | None]:
    """Split `Орёл (патроны 44)` into the text before its final brackets and the text inside them."""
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


def unquote(text: str) -> str:
    if not is_quoted(text):
        return text
    try:
        return str(json.loads(text))
    except ValueError:
        return text[1:-1]


def split_pair(text: str, shape: Keyed) -> tuple[str, str, Slot | None]:
    """Return the key, the value, and the key's slot if it has one."""
    short = _ABBREVIATION.match(text)
    if short and not find_slot(shape, short[1]) and (slot := find_slot_or_abbreviation(shape, short[1])):
        return short[1], _strip_separator(text[short.end() :], slot), slot
    if quoted := re.match(_QUOTED, text):
        key, rest = unquote(quoted[0]), text[quoted.end() :]
    else:
        end = _key_end(text, shape)
        key, rest = text[:end].strip(), text[end:]
    slot = find_slot(shape, key)
    return key, _strip_separator(rest, slot), slot


def find_slot(shape: Keyed, key: str) -> Slot | None:
    """Look up a key, which may be followed by its own abbreviation, as in «Сила (С)»."""
    if len(key) > _MAX_KEY_LENGTH:
        return None
    slot = shape.keys.get(fold(key))
    if slot is None and (both := _ABBREVIATED.fullmatch(key)):
        slot = shape.keys.get(fold(both[1]))
        short = shape.keys.get(fold(both[2])) or shape.abbreviations.get(fold(both[2]))
        return slot if slot and short == slot else None
    return slot


def find_slot_or_abbreviation(shape: Keyed, key: str) -> Slot | None:
    """Look up what is known to be a key, so that it may be an attribute's first letters."""
    return find_slot(shape, key) or shape.abbreviations.get(fold(key).rstrip("."))


def misspelt_slot(shape: Keyed, key: str) -> Slot | None:
    near = closest_match(fold(shorten_input(key)), shape.keys, _TYPO_SCORE)
    return shape.keys[near] if near else None


def _key_end(text: str, shape: Keyed) -> int:
    head = text[:_MAX_KEY_LENGTH]
    separator = SEPARATOR.search(head)
    if separator and find_slot(shape, head[: separator.start()].strip()):
        return separator.start()
    any_key = isinstance(shape, MapOf) and shape.key.open
    among_names = any_key or (isinstance(shape, Record) and shape.freely_named)
    if not (any_key and separator):
        ends = [end.start() for end in islice(_WORD_END.finditer(head), _MAX_KEY_WORDS)]
        for end in reversed(ends):
            slot, rest = find_slot(shape, head[:end]), text[end:].strip()
            if any_key and re.match(r"\(\D", rest):
                continue  # «Запретные знания (Ересь) 10» has a longer key
            if slot and _can_be_value(slot, rest, separated=among_names or separator is not None):
                return end
    unknown_end = separator or _LAST_NUMBER.search(text)
    return unknown_end.start() if unknown_end else len(text)


def _can_be_value(slot: Slot, rest: str, *, separated: bool) -> bool:
    """Tell whether `rest` can be a value: «Имя игрока: Аня» is no name, nor «Сила воли 30» a strength."""
    if isinstance(slot.shape, Number) and rest[:1].isalpha():
        return not separated and not any(sign.isdigit() for sign in rest)
    return not (separated and rest[:1].isalpha())


def _strip_separator(rest: str, slot: Slot | None) -> str:
    number = option(slot.shape, Number) if slot else None
    # In «Сила-7» the dash separates, unless the number may be negative.
    if rest[:1] in "-–−" and not (number and number.within.low < 0):
        rest = rest[1:]
    return _LEADING_SEPARATOR.sub("", rest, count=1).strip()


def first_slot(text: str, shape: Keyed) -> Slot | None:
    """Find the slot of the key that a line begins with, or is the heading of."""
    first = split_parts(text)[:1]
    return find_slot(shape, heading_of(text)) or (split_pair(first[0], shape)[2] if first else None)


def field_set_by(text: str, sheet: Keyed) -> Slot | None:
    """Find the field that a line clearly sets. «Вещи оставил дома» only begins like one."""
    if slot := find_slot(sheet, heading_of(text)):
        return slot
    if not (first := next(iter(split_parts(text)), "")):
        return None
    key, _, slot = split_pair(first, sheet)
    return None if first[len(key) :].strip()[:1].isalpha() else slot


def split_count(title: str) -> tuple[str, str]:
    found = next(filter(None, (pattern.fullmatch(title) for pattern in _COUNTED_NAMES)), None)
    return (found["name"].strip(), found["count"]) if found and not is_quoted(title) else (title, "")
