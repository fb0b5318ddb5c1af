"""The text of a form's box: a sheet's values, blanks for a new sheet, and an example."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from rules.core.character import C
from rules.core.system import System
from rules.sheets import schema
from rules.sheets.reading import read_sheets
from rules.sheets.schema import ListOf, MapOf, Record, Slot
from rules.sheets.values import is_empty, parts_of
from rules.sheets.writing import Writer
from rules.text.phrases import Term

MAX_TEXT, _MAX_EXAMPLE = 4000, 100
# Shown instead of values that do not fit. They stay unchanged as long as this is left in the box.
TOO_LONG = "…"


@dataclass(frozen=True)
class BoxFields:
    own: Sequence[Slot]
    below: Sequence[Slot] = ()  # each under its heading, and only if it has a value

    @property
    def all(self) -> list[Slot]:
        return [*self.own, *self.below]


def box_text(system: System[C], writer: Writer, box: BoxFields, character: C | None) -> str:
    sheet, slots = schema.sheet_shape(system), box.own
    lines: list[str] = []
    for slot in slots:
        bare = len(slots) == 1 or slot.id in system.top_level_fields
        if character and schema.is_prose(slot.shape):
            lines.append(getattr(character, slot.attribute) or "")
        elif character:
            lines += _field_lines(writer, sheet, slot, getattr(character, slot.attribute), bare=bare)
        elif slot.id in system.top_level_fields and (inner := schema.keyed_option(slot.shape)):
            parts = {part.id: part for part in inner.keys.values()}
            lines += [_blank_line(writer, inner, part) for part in parts.values()]
        elif slot.required or (len(slots) > 1 and not any(map(_needs_example, slots))):
            lines.append(_blank_line(writer, sheet, slot))
    for slot in box.below:
        if value := getattr(character, slot.attribute, None):
            lines += _field_lines(writer, sheet, slot, value, bare=False)
    text = "\n".join(lines).strip()
    return text if len(text.encode("utf-16-le")) // 2 <= MAX_TEXT else TOO_LONG


def _needs_example(slot: Slot) -> bool:
    """Tell whether the box must stay empty so that Discord shows its example, as for weapons."""
    return isinstance(slot.shape, ListOf) and isinstance(slot.shape.item, Record)


def _blank_line(writer: Writer, within: Record | MapOf, slot: Slot) -> str:
    if slot.default and isinstance(slot.default, (int, str)):
        return _capitalise(writer.pair(slot, within, slot.default))
    return _capitalise(writer.label(slot, within)) + ": "


def _field_lines(writer: Writer, sheet: Record, slot: Slot, value: Any, *, bare: bool) -> list[str]:
    """Write a field as lines, under its heading unless `bare`."""
    shape, heading = schema.shape_of_value(slot.shape, value), _capitalise(writer.label(slot, sheet)) + ":"
    if isinstance(shape, (Record, MapOf)):
        pairs = [(part, item) for part, item in parts_of(shape, value) if not is_empty(item)]
        lines = [_line_of_pair(writer, shape, part, item) for part, item in pairs]
    elif isinstance(shape, ListOf) and (bare or not all(isinstance(item, str) for item in value)):
        lines = [writer.inline(shape.item, item) for item in value]
    elif isinstance(shape, ListOf) or value is None:
        return [f"{heading} {writer.inline(shape, value)}" if value else heading]
    else:
        return [_capitalise(writer.pair(slot, sheet, value))]
    return lines if bare else [heading, *(f"- {line}" for line in lines)]


def _line_of_pair(writer: Writer, shape: Record | MapOf, slot: Slot, value: Any) -> str:
    line = writer.pair(slot, shape, value)
    return line if isinstance(slot.label, str) else _capitalise(line)


def _capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


def box_example(system: System[C], writer: Writer, box: BoxFields) -> str:
    """Write the box's placeholder from the game's sample party."""
    party = _sample_party(system, writer.language)
    texts = (box_text(system, writer, BoxFields(box.own), member) for member in party)
    own = "" if box.own[0].id in schema.SHARED_FIELDS else next(filter(None, texts), "")
    shared = next((slot.id for slot in box.all if slot.id in schema.SHARED_FIELDS), None)
    if shared is None:
        return shorten(own, _MAX_EXAMPLE)
    example = writer.glossary.name(Term("example", shared), writer.language)
    return f"{shorten(own, _MAX_EXAMPLE - len(example) - 1)}\n{example}".strip()


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip(", ") + "…"


_PARTIES: WeakKeyDictionary[System[Any], dict[str, list[Any]]] = WeakKeyDictionary()


def _sample_party(system: System[Any], language: str) -> list[Any]:
    parties = _PARTIES.setdefault(system, {})
    if language not in parties:
        sheets = read_sheets(system, system.sample_party(language), {})
        parties[language] = [sheet.character for sheet in sheets]
    return parties[language]
