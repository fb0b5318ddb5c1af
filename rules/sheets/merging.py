"""Store an edit as a difference, so that it can be applied after the sheet has changed in play."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core.character import ENGINE_FIELDS, C
from rules.core.orders import Choices
from rules.core.system import System
from rules.sheets.export import sheet_of
from rules.sheets.reading import read_mapping
from rules.sheets.schema import DERIVED, NAME, STATE
from rules.sheets.validation import validate_character
from rules.text.names import fold
from rules.text.phrases import Refusal, Term

Fields = dict[str, Any]


def diff_sheets(system: System[C], old: C | None, new: C, settings: Choices) -> tuple[Fields, Fields]:
    """Return the old and the new values of the fields that differ, leaving out empty ones."""
    before = _editable_fields(system, old, settings) if old else {}
    after = _editable_fields(system, new, settings)
    return (
        {key: value for key, value in before.items() if after.get(key) != value},
        {key: value for key, value in after.items() if before.get(key) != value},
    )


def apply_diff(system: System[C], character: C, before: Fields, after: Fields, settings: Choices) -> C:
    """Apply a stored edit, or refuse if a value that it changes has itself changed since."""
    fields = _editable_fields(system, character, settings)
    for key in before.keys() | after.keys():
        conflict = Refusal("sheet-edit-overtaken", who=character.who, field=Term("field", key))
        sides = before.get(key), after.get(key), fields.get(key)
        # A file leaves out an empty list or mapping.
        empty = next((type(side)() for side in sides if isinstance(side, (list, dict))), None)
        was, wanted, now = (empty if side is None else side for side in sides)
        fields[key] = _merge_value(was, wanted, now, conflict)
    filled = {key: value for key, value in fields.items() if value is not None}
    edited = read_mapping(system, filled, settings)
    unchanged = {key: getattr(character, key) for key in (STATE, *ENGINE_FIELDS)}
    return validate_character(system, replace(edited, **unchanged), settings)


def _editable_fields(system: System[C], character: C, settings: Choices) -> Fields:
    sheet = sheet_of(system, character, settings)
    return {key: value for key, value in sheet.items() if key not in (STATE, DERIVED)}


def _merge_value(before: Any, after: Any, now: Any, conflict: Refusal) -> Any:
    if before == after:
        return now
    if now in (before, after):
        return after
    sides = [_by_name(side) for side in (before, after, now)]
    if None in sides:
        raise conflict
    was, wanted, present = (side or {} for side in sides)
    parts = {
        key: _merge_value(was.get(key), wanted.get(key), present.get(key), conflict)
        for key in {**present, **wanted, **was}
    }
    remaining = {key: value for key, value in parts.items() if value is not None}
    return list(remaining.values()) if isinstance(now, list) else remaining


def _by_name(value: Any) -> Mapping[str, Any] | None:
    """Index a mapping or a list of uniquely named items. Return None for what changes only as a whole."""
    if not isinstance(value, list):
        return value if isinstance(value, Mapping) else None
    items = (item for item in value if isinstance(item, Mapping) and isinstance(item.get(NAME), str))
    named = {fold(item[NAME]): item for item in items}
    return named if len(named) == len(value) else None
