"""An edit kept apart from its sheet, so that it can be applied after play has gone on."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core.character import TABLE_FIELDS, C
from rules.core.orders import Choices
from rules.core.system import System
from rules.sheets.export import sheet_of
from rules.sheets.reading import read_mapping
from rules.sheets.schema import DERIVED, NAME, STATE
from rules.sheets.validation import vet
from rules.text.names import fold
from rules.text.phrases import Refusal, Term

Fields = dict[str, Any]


def difference(system: System[C], old: C | None, new: C, settings: Choices) -> tuple[Fields, Fields]:
    """The fields that differ, as they were and as they are to be. An empty one is left out."""
    before, after = _fields(system, old, settings) if old else {}, _fields(system, new, settings)
    return (
        {key: value for key, value in before.items() if after.get(key) != value},
        {key: value for key, value in after.items() if before.get(key) != value},
    )


def merged(system: System[C], character: C, before: Fields, after: Fields, settings: Choices) -> C:
    """Refused if a value that the edit changes has itself changed since."""
    fields = _fields(system, character, settings)
    for key in before.keys() | after.keys():
        conflict = Refusal("sheet-edit-overtaken", who=character.who, field=Term("field", key))
        sides = before.get(key), after.get(key), fields.get(key)
        # A file leaves out an empty list or mapping.
        empty = next((type(side)() for side in sides if isinstance(side, (list, dict))), None)
        was, wanted, now = (empty if side is None else side for side in sides)
        fields[key] = _merged(was, wanted, now, conflict)
    edited = read_mapping(
        system, {key: value for key, value in fields.items() if value is not None}, settings
    )
    return vet(
        system, replace(edited, **{key: getattr(character, key) for key in (STATE, *TABLE_FIELDS)}), settings
    )


def _fields(system: System[C], character: C, settings: Choices) -> Fields:
    return {
        key: value
        for key, value in sheet_of(system, character, settings).items()
        if key not in (STATE, DERIVED)
    }


def _merged(before: Any, after: Any, now: Any, conflict: Refusal) -> Any:
    if before == after:
        return now
    if now in (before, after):
        return after
    sides = [_by_name(side) for side in (before, after, now)]
    if None in sides:
        raise conflict
    was, wanted, present = (side or {} for side in sides)
    parts = {
        key: _merged(was.get(key), wanted.get(key), present.get(key), conflict)
        for key in {**present, **wanted, **was}
    }
    kept = {key: value for key, value in parts.items() if value is not None}
    return list(kept.values()) if isinstance(now, list) else kept


def _by_name(value: Any) -> Mapping[str, Any] | None:
    """A mapping, or a list of things with different names. Anything else changes only as a whole."""
    if not isinstance(value, list):
        return value if isinstance(value, Mapping) else None
    named = {
        fold(item[NAME]): item
        for item in value
        if isinstance(item, Mapping) and isinstance(item.get(NAME), str)
    }
    return named if len(named) == len(value) else None
