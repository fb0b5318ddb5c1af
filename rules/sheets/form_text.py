"""What stands in a form's box: a sheet's values, blanks for a new one, and an example."""

from functools import cache
from typing import Any

from rules.core.character import C
from rules.core.system import System
from rules.sheets.reading import read_sheets
from rules.sheets.shapes import ListOf, MapOf, Record, Slot, keyed, shape_holding, sheet_shape
from rules.sheets.values import is_empty, parts_of
from rules.sheets.writing import Writer

MAX_TEXT = 4000
# Stands for values that do not fit. While it stays in the box, so do they.
TOO_LONG = "…"


def box_text(system: System[C], writer: Writer, slots: list[Slot], character: C | None) -> str:
    sheet = sheet_shape(system)
    lines: list[str] = []
    for slot in slots:
        bare = len(slots) == 1 or slot.id in system.loose_fields
        if character:
            lines += _field_lines(writer, sheet, slot, getattr(character, slot.attribute), bare=bare)
        elif slot.id in system.loose_fields and (inner := keyed(slot.shape)):
            lines += [_blank(writer, inner, part) for part in {s.id: s for s in inner.keys.values()}.values()]
        elif slot.required or (len(slots) > 1 and not any(map(_needs_example, slots))):
            lines.append(_blank(writer, sheet, slot))
    text = "\n".join(lines).strip()
    return text if len(text.encode("utf-16-le")) // 2 <= MAX_TEXT else TOO_LONG


def _needs_example(slot: Slot) -> bool:
    """Nobody would guess how to type a weapon, and Discord shows the example only in an empty box."""
    return isinstance(slot.shape, ListOf) and isinstance(slot.shape.item, Record)


def _blank(writer: Writer, within: Record | MapOf, slot: Slot) -> str:
    if slot.default and isinstance(slot.default, (int, str)):
        return _capital(writer.pair(slot, within, slot.default))
    return _capital(writer.label(slot, within)) + ": "


def _field_lines(writer: Writer, sheet: Record, slot: Slot, value: Any, *, bare: bool) -> list[str]:
    """With no heading if `bare`."""
    shape, heading = shape_holding(slot.shape, value), _capital(writer.label(slot, sheet)) + ":"
    if isinstance(shape, (Record, MapOf)):
        pairs = [(part, item) for part, item in parts_of(shape, value) if not is_empty(item)]
        lines = [_line_of_pair(writer, shape, part, item) for part, item in pairs]
    elif isinstance(shape, ListOf) and (bare or not all(isinstance(item, str) for item in value)):
        lines = [writer.inline(shape.item, item) for item in value]
    elif isinstance(shape, ListOf) or value is None:
        return [f"{heading} {writer.inline(shape, value)}" if value else heading]
    else:
        return [_capital(writer.pair(slot, sheet, value))]
    return lines if bare else [heading, *(f"- {line}" for line in lines)]


def _line_of_pair(writer: Writer, shape: Record | MapOf, slot: Slot, value: Any) -> str:
    line = writer.pair(slot, shape, value)
    return line if isinstance(slot.label, str) else _capital(line)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def box_example(system: System[C], writer: Writer, slots: list[Slot]) -> str:
    """The box as the game's sample party would fill it."""
    texts = (box_text(system, writer, slots, character) for character in _party(system, writer.language))
    return next((text for text in texts if text), "")


@cache
def _party(system: System[Any], language: str) -> list[Any]:
    path = system.folder / "data" / f"party-{language}.yaml"
    return [sheet.character for sheet in read_sheets(system, path.read_bytes(), {})] if path.exists() else []
