"""A sheet as the boxes of a form, for `/sheet new` and `/sheet edit` on a phone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.core.character import C
from rules.core.glossary import LANGUAGES
from rules.core.orders import Choices
from rules.core.phrases import say
from rules.core.system import System
from rules.sheets.assembling import fault_of
from rules.sheets.converting import Converter, entries
from rules.sheets.form_text import TOO_LONG, box_example, box_text
from rules.sheets.pasted import Arranger
from rules.sheets.problems import Problems, Spot
from rules.sheets.shapes import NAME, Record, Slot, compound, sheet_shape
from rules.sheets.tidying import heading_of, lines_of, plain
from rules.sheets.typed import find_slot, split_pair
from rules.sheets.writing import Writer

_MAX_LABEL, _MAX_PLACEHOLDER = 45, 100


@dataclass(frozen=True)
class Box:
    label: str
    text: str
    placeholder: str


def form_boxes(system: System[C], character: C | None, language: str) -> list[Box]:
    """The boxes after the name, filled from `character`, or ready for a new one."""
    writer, boxes = Writer(system.glossary, language), []
    for slots in _boxes(system):
        label = ", ".join(system.glossary.name(slot.label, language) for slot in slots)
        text, example = box_text(system, writer, slots, character), box_example(system, writer, slots)
        boxes.append(
            Box(_cut(label[:1].upper() + label[1:], _MAX_LABEL), text, _cut(example, _MAX_PLACEHOLDER))
        )
    return boxes


def _boxes(system: System[Any]) -> list[list[Slot]]:
    return [[sheet_shape(system).slots[key] for key in keys] for keys in system.form]


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip(", ") + "…"


def read_form(system: System[C], name: str, texts: Sequence[str], base: C | None, settings: Choices) -> C:
    """A field that its box no longer has goes back to its default. What no box shows stays as in `base`."""
    problems, sheet = Problems(), sheet_shape(system)
    values = {slot.id: getattr(base, slot.attribute) for slot in sheet.slots.values()} if base else {}
    values[NAME] = _read_name(sheet.slots[NAME], name, problems)
    typed: dict[str, Any] = {}
    for slots, text in zip(_boxes(system), texts, strict=True):
        problems.box = tuple(slot.label for slot in slots)
        prefilled = {box_text(system, Writer(system.glossary, lang), slots, base) for lang in LANGUAGES}
        if base and text.strip() in prefilled:
            continue
        if TOO_LONG in prefilled:
            problems.add(Spot(), say("sheet-box-too-long"))
            continue
        values = {key: value for key, value in values.items() if sheet.slots[key] not in slots}
        for key, value in _read_box(system, slots, text, problems).items():
            if key in typed:
                problems.add(Spot(), say("sheet-repeated"))
            typed[key] = value
    problems.box = None
    problems.refuse_if_any()
    character: C = Converter(problems).build(sheet, values | typed, Spot())
    problems.refuse_if_any()
    if base:
        character = replace(character, id=base.id, clock=base.clock, fighter=base.fighter)
    return system.vet(character, settings)


def _read_name(slot: Slot, name: str, problems: Problems) -> Any:
    value = Converter(problems).value(slot.shape, name, Spot())
    if fault := fault_of(NAME, value):
        problems.add(Spot(), fault)
    return value


def _read_box(system: System[Any], slots: list[Slot], text: str, problems: Problems) -> dict[str, Any]:
    """A box sets only its own fields: the GM's are not a player's to type in."""
    sheet, own = sheet_shape(system), {slot.id for slot in slots}
    keys = {spelling: slot for spelling, slot in sheet.keys.items() if (slot.parent or slot).id in own}
    shape = replace(sheet, slots={slot.id: slot for slot in slots}, keys=keys)
    every_line = lines_of(plain("\n".join(text.splitlines())), decorated=False)
    lines = [line for line in every_line if not _is_unfilled(line.text, shape)]
    inner = compound(slots[0].shape) if len(slots) == 1 else None
    if inner and lines and not _is_heading(lines[0].text, shape):
        return {slots[0].id: Converter(problems).value(inner, Arranger(inner).add_all(lines), Spot())}
    values = Converter(problems).fields(shape, entries(Arranger(shape).add_all(lines), shape, 0), Spot())
    for key, value in values.items():
        if fault := fault_of(key, value):
            problems.add(Spot(), fault)
    return values


def _is_heading(text: str, shape: Record) -> bool:
    """Whether the user has typed the box's own label, as in «Перки: Крутость»."""
    key, _, slot = split_pair(text, shape)
    labelled = find_slot(shape, heading_of(text)) or (slot if text[len(key) :].startswith(":") else None)
    return labelled is not None and labelled.parent is None


def _is_unfilled(text: str, shape: Record) -> bool:
    """A blank that the form offered and the user had no use for."""
    slot = find_slot(shape, text[:-1]) if text.endswith(":") else None
    return slot is not None and compound(slot.shape) is None
