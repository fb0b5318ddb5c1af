"""Gather notes among pasted lines. A note keeps its punctuation, and continues up to the next field."""

import json
import re
from collections.abc import Iterator

from rules.sheets.lines import splitting
from rules.sheets.lines.cleaning import Line, heading_of
from rules.sheets.schema import Record, Slot, Text, is_prose

_YAML_BLOCK = re.compile(r"[|>][-+]?")
_KEY = re.compile(r"([^:]{1,30}):(?!//|\d)")


def join_notes(lines: list[Line], sheet: Record) -> Iterator[Line]:
    """Join each note into a single line, with its text in quotes."""
    start = 0
    while start < len(lines):
        first, end = lines[start], start + 1
        # Deeper than the sheet's first line, the key may be an item's.
        slot = _prose_slot(first.text, sheet) if first.indent <= lines[0].indent else None
        while slot and end < len(lines) and _continues_note(lines[end], first, slot, sheet):
            end += 1
        yield _join_note(lines[start:end], slot, sheet) if slot else first
        start = end


def _prose_slot(text: str, sheet: Record) -> Slot | None:
    slot = splitting.first_slot(text, sheet)
    return slot if slot and is_prose(slot.shape) else None


def _continues_note(line: Line, first: Line, slot: Slot, sheet: Record) -> bool:
    if line.indent > first.indent:
        return True
    if splitting.field_set_by(line.text, sheet):
        return False
    # A misspelt `gm_notes` must be refused, and not become a part of the notes above it.
    key = _KEY.match(line.text)
    under_heading = not slot.parent and splitting.find_slot(sheet, heading_of(first.text))
    return not key or bool(
        under_heading and key[1][0].isupper() and not splitting.misspelt_slot(sheet, key[1])
    )


def _join_note(lines: list[Line], slot: Slot, sheet: Record) -> Line:
    first, *others = lines
    key, opening = _split_first_line(first, sheet)
    if not others and (splitting.is_quoted(opening) or len(opening) < 2):
        return first
    parts = [opening, *("\n" * line.after_gap + line.written.strip() for line in others)]
    assert isinstance(slot.shape, Text)
    # One character past the limit is enough to cause the refusal.
    text = "\n".join(parts).strip()[: slot.shape.within.high + 1]
    return first._replace(text=f"{key}: {json.dumps(text, ensure_ascii=False)}", hashes=0)


def _split_first_line(line: Line, sheet: Record) -> tuple[str, str]:
    """Return a note's key as it was written, and the words after it on the same line."""
    if splitting.find_slot(sheet, heading := heading_of(line.text)):
        return heading, ""
    key = splitting.split_pair(splitting.split_parts(line.text)[0], sheet)[0]
    undecorated = re.fullmatch(rf"\s*{re.escape(key)}\s*:(.*)", line.written)
    words = undecorated[1].strip() if undecorated else line.text[len(key) :].lstrip(" \t:;,|=—–")
    return key, "" if _YAML_BLOCK.fullmatch(words) else words
