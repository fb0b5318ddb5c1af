"""A sheet as the boxes of a form, for `/sheet new` and `/sheet edit` on a phone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic

from rules.core.character import ENGINE_FIELDS, C
from rules.core.orders import Choices
from rules.core.system import System
from rules.core.things.belongings import ITEMS
from rules.core.things.catalogue import NO_CATALOGUE, Catalogue
from rules.sheets import schema
from rules.sheets.assembling import assemble_character, field_problem
from rules.sheets.boxes import read_box
from rules.sheets.converting import Converter
from rules.sheets.form_text import TOO_LONG, BoxFields, box_example, box_text, shorten
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.schema import Slot
from rules.sheets.values import parts_of
from rules.sheets.writing import Writer
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Refusal, say

MAIN_FORM, NOTES_FORM = "main", "notes"

_MAX_LABEL, _MAX_BOXES = 45, 4  # a form has five, and the first is the name
_BELONGINGS = (ITEMS, "money", "xp")


@dataclass(frozen=True)
class Box:
    label: str
    text: str
    placeholder: str


def form_boxes(system: System[C], character: C | None, language: str, *, npc: bool = False) -> list[Box]:
    """Build the boxes that follow the name, filled from `character`, or blank for a new one."""
    first, *rest = [_box(system, fields, character, language) for fields in _main_form(system)]
    if npc and character is None:
        labels = (system.glossary.name(slot.label, language) for slot in schema.character_numbers(system))
        first = replace(first, text="".join(f"{label.capitalize()}: \n" for label in labels) + first.text)
    return [first, *rest]


def notes_boxes(system: System[C], character: C, language: str, *, for_gm: bool) -> list[Box]:
    """Build the second form, with the fields for which the first has no room."""
    return [_box(system, fields, character, language) for fields in _notes_form(system, for_gm=for_gm)]


def read_form(
    system: System[C],
    name: str,
    texts: Sequence[str],
    base: C | None,
    settings: Choices,
    *,
    npc: bool = False,
    catalogue: Catalogue = NO_CATALOGUE,
) -> C:
    """Read the main form. A field removed from its box is reset, and one in no box stays as in `base`."""
    form = _FormReader(system, base, settings, catalogue, npc=npc or bool(base and base.npc))
    form.values |= {schema.NAME: form.name(name)} | ({"npc": True} if npc else {})
    return form.read(_main_form(system), texts)


def read_notes_form(
    system: System[C], texts: Sequence[str], base: C, settings: Choices, *, for_gm: bool
) -> C:
    return _FormReader(system, base, settings).read(_notes_form(system, for_gm=for_gm), texts)


def form_with_field(system: System[Any], field: str) -> str | None:
    forms = {MAIN_FORM: _main_form(system), NOTES_FORM: _notes_form(system, for_gm=True)}
    return next(
        (name for name, boxes in forms.items() for box in boxes for slot in box.all if slot.id == field), None
    )


def _main_form(system: System[Any]) -> list[BoxFields]:
    slots = schema.sheet_shape(system).slots
    boxes = [BoxFields([slots[key] for key in keys]) for keys in system.form]
    items, *amounts = (slots[key] for key in _BELONGINGS if key in slots)
    if len(boxes) < _MAX_BOXES:
        return [*boxes, BoxFields([items], amounts)]
    return [*boxes[:-1], BoxFields(boxes[-1].own, [items, *amounts])]


def _notes_form(system: System[Any], *, for_gm: bool) -> list[BoxFields]:
    keys = (schema.OWN_SKILLS, schema.NOTES, *([schema.GM_NOTES] if for_gm else []))
    return [BoxFields([schema.sheet_shape(system).slots[key]]) for key in keys]


def _box(system: System[C], fields: BoxFields, character: C | None, language: str) -> Box:
    writer = Writer(system.glossary, language)
    label = ", ".join(system.glossary.name(slot.label, language) for slot in fields.all)
    text, example = box_text(system, writer, fields, character), box_example(system, writer, fields)
    return Box(shorten(label[:1].upper() + label[1:], _MAX_LABEL), text, example)


class _FormReader(Generic[C]):
    """A sheet's values, updated from one box after another."""

    def __init__(
        self,
        system: System[C],
        base: C | None,
        settings: Choices,
        catalogue: Catalogue = NO_CATALOGUE,
        *,
        npc: bool = False,
    ) -> None:
        self._system: System[C] = system
        self._base, self._settings, self._catalogue = base, settings, catalogue
        self._sheet, self._problems = (
            (schema.npc_shape if npc else schema.sheet_shape)(system, settings),
            Problems(),
        )
        self.values = {slot.id: value for slot, value in parts_of(self._sheet, base)} if base else {}

    def name(self, text: str) -> Any:
        value = Converter(self._problems).value(self._sheet.slots[schema.NAME].shape, text, SourceLocation())
        if fault := field_problem(schema.NAME, value):
            self._problems.add(SourceLocation(), fault)
        if value is None:
            self._problems.faulty.add(schema.NAME)
        return value

    def read(self, boxes: list[BoxFields], texts: Sequence[str]) -> C:
        if len(boxes) != len(texts):
            raise Refusal("button-outdated")
        problems, added = self._problems, []
        for box, text in zip(boxes, texts, strict=True):
            problems.box = tuple(slot.label for slot in box.own)
            added += self._fill(box, text)
        problems.box = None
        for key, value in added if not problems.found else ():
            self._add(self._sheet.slots[key], value)
        character = assemble_character(self._system, self.values, self._settings, problems, SourceLocation())
        problems.refuse_if_any()
        assert character
        return replace(character, **{key: getattr(self._base, key) for key in ENGINE_FIELDS if self._base})

    def _add(self, slot: Slot, value: Any) -> None:
        """Apply a value that was typed outside its own box."""
        old = self.values.get(slot.id)
        if schema.is_prose(slot.shape):
            self.values[slot.id] = "\n".join(filter(None, (old, value))) or slot.default
        elif _clashes(getattr(self._base, slot.attribute, slot.default), old, value):
            self._problems.add(SourceLocation(), say("sheet-in-two-boxes", field=slot.label))
        else:
            self.values[slot.id] = combine(old, value)

    def _fill(self, box: BoxFields, text: str) -> list[tuple[str, Any]]:
        """Apply a box's text, and return the values typed in it for fields that it does not show."""
        system, shown = self._system, {slot.id for slot in box.all}
        prefilled = {
            box_text(system, Writer(system.glossary, language), box, self._base) for language in LANGUAGES
        }
        if self._base and text.strip() in prefilled:
            return []
        if TOO_LONG in prefilled:
            self._problems.add(SourceLocation(), say("sheet-box-too-long"))
            return []
        typed = read_box(self._sheet, box, text, self._problems, self._catalogue)
        others = {key: value for key, value in self.values.items() if key not in shown}
        self.values = others | {key: value for key, value in typed.items() if key in shown}
        return [(key, value) for key, value in typed.items() if key not in shown]


def _clashes(original: Any, typed: Any, added: Any) -> bool:
    """Tell whether two boxes each gave a field a new value, and not the same one."""
    if isinstance(typed, Mapping) and isinstance(added, Mapping):
        before = original if isinstance(original, Mapping) else {}
        return any(_clashes(before.get(key), typed.get(key), value) for key, value in added.items())
    return not isinstance(typed, tuple) and typed not in (None, original, added)


def combine(old: Any, new: Any) -> Any:
    """Add to a list or a mapping that the box did not show, so that it is not replaced unseen."""
    if isinstance(old, tuple) and isinstance(new, tuple):
        return old + new
    return {**old, **new} if isinstance(old, Mapping) and isinstance(new, Mapping) else new
