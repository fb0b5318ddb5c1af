"""Set one field of a sheet, for `/gm set` and `/sheet edit`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic

from rules.core.annotations import Within
from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System
from rules.core.things.belongings import ITEMS
from rules.core.things.catalogue import ARMOUR, NO_CATALOGUE, Catalogue
from rules.sheets.assembling import field_problem
from rules.sheets.converting import Converter, entries, is_blank
from rules.sheets.field_paths import HEALTH, FieldIndex, FieldPath, Step, as_mapping, paths_in, steps_from
from rules.sheets.lines.splitting import Entry, TypedText, find_slot
from rules.sheets.named_things import with_named_things_placed
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.scalars import read_scalar
from rules.sheets.schema import COUNT, STATE, ListOf, MapOf, Number, Record, is_prose, option, sheet_shape
from rules.sheets.validation import validate_character
from rules.sheets.values import describe_value, path_label
from rules.text.names import fold
from rules.text.phrases import Refusal, Secret, Value

_HEALTH_RANGE = Number(Within(-1_000_000, 1_000_000))
_LONGEST_CHOICE = 100  # Discord's limit for a suggestion


@dataclass(frozen=True)
class Edit(Generic[C]):
    """The result of setting a field. An NPC's `old` and `new` are secret, and so are anyone's notes."""

    character: C
    root: str  # the top-level field that changed
    label: Value
    old: Value
    new: Value


def set_field(
    system: System[C],
    character: C,
    field: str,
    value: str,
    settings: Choices,
    catalogue: Catalogue = NO_CATALOGUE,
) -> Edit[C]:
    """Set a field to a value typed as in a pasted sheet, or as flow YAML. A dash clears the field."""
    if (path := _find_path(system, character, field, settings)) is None:
        return _set_health(system, character, value.strip(), settings)
    problems = Problems()
    sheet, typed, spot = sheet_shape(system), TypedText(value.strip(), 0), SourceLocation(0, (field,))
    if len(path) == 1 and path[0].slot.id in (*sheet.inventory, ARMOUR) and not is_blank(typed):
        new = Converter(problems, catalogue).field_of(sheet, path[0].slot, typed, spot, vars(character))
    else:
        new = _read_value(path, typed, spot, problems, vars(character))
    problems.refuse_if_any()
    placed = with_named_things_placed(sheet, _replace_at(character, path, new))
    edited = validate_character(system, placed, settings)
    last = path[-1]
    # Validation may have adjusted the value, and the post must show what was stored.
    stored = new if new is None else _value_at(edited, path, new)
    old, now = (describe_value(last.slot.shape, side, system.checks(edited)) for side in (last.value, stored))
    if is_prose(last.slot.shape):
        return Edit(edited, last.slot.id, last.slot.label, Secret(old), Secret(now))
    return Edit(
        edited, path[0].slot.id, _label(system, path), character.secret_if_npc(old), edited.secret_if_npc(now)
    )


def top_level_field(system: System[C], character: C, field: str, settings: Choices) -> str:
    """Return the top-level field that `set_field` would change."""
    path = _find_path(system, character, field, settings)
    return path[0].slot.id if path else STATE


def _find_path(system: System[C], character: C, field: str, settings: Choices) -> FieldPath | None:
    """Find a field's path. Return None for current health, which is not a single stored value."""
    if fold(field) in system.glossary.spellings(HEALTH):
        return None
    slot = find_slot(sheet_shape(system, settings), field)
    return FieldIndex(system, character).find("money" if slot and slot.id == "money" else field)


def _set_health(system: System[C], character: C, value: str, settings: Choices) -> Edit[C]:
    edited = system.with_health(character, int(read_scalar(_HEALTH_RANGE, value)), settings)
    old, new = (
        character.secret_if_npc(system.health(side, settings).current) for side in (character, edited)
    )
    return Edit(edited, STATE, HEALTH, old, new)


def _read_value(
    path: FieldPath, typed: TypedText, spot: SourceLocation, problems: Problems, others: Mapping[str, Any]
) -> Any:
    step, converter = path[-1], Converter(problems)
    if is_blank(typed):
        if step.slot.required:
            raise Refusal("sheet-field-required", field=step.slot.label)
        return step.slot.default
    if isinstance(step.within, ListOf) and (record := option(step.slot.shape, Record)) and record.title:
        return converter.value(record, _with_title(record, step.slot.id, typed), spot)
    value = converter.field(step.slot, typed, spot, others)
    if len(path) == 1 and (fault := field_problem(step.slot.id, value)):
        problems.add(spot, fault)
    return value


def _with_title(record: Record, title: str, typed: TypedText) -> list[Entry]:
    """Read an item's entries. It keeps the name by which it was addressed, unless they give another."""
    written = list(entries(typed, record, 0, first=False))
    if record.title and not any(find_slot(record, entry.key) is record.title for entry in written):
        return [Entry(record.title.id, title, 0), *written]
    return written


def _replace_at(container: Any, path: FieldPath, new: Any) -> Any:
    """Copy `container` with `new` at `path`. None removes a key or an item."""
    step, within = path[0], path[0].within
    if len(path) > 1:
        new = _replace_at(step.value, path[1:], new)
    if isinstance(within, Record):
        return _replace_in_record(within, container, step, new)
    changed: Any
    if isinstance(within, MapOf):
        key = read_scalar(within.key, step.slot.id)
        mapping = as_mapping(within, container) | {key: new}
        changed = {name: value for name, value in mapping.items() if value is not None}
    else:
        items = container or ()
        changed = (*items[: step.position], *([] if new is None else [new]), *items[step.position + 1 :])
    low, high = within.within.low, within.within.high
    if not low <= len(changed) <= high:
        raise Refusal("sheet-count", count=len(changed), low=low, high=high)
    return changed


def _replace_in_record(shape: Record, record: Any, step: Step, new: Any) -> Any:
    if isinstance(record, shape.build):
        return replace(record, **{step.slot.attribute: new})  # type: ignore[type-var]
    # The record was absent, or was only a name.
    values = {shape.title.id: record} if shape.title and isinstance(record, str) else {}
    problems = Problems()
    built = Converter(problems).build(shape, values | {step.slot.id: new}, SourceLocation())
    problems.refuse_if_any()
    return built


def _value_at(character: C, path: FieldPath, otherwise: Any) -> Any:
    value: Any = character
    for wanted in path:
        same = [step for step in steps_from(wanted.within, value) if step.key == wanted.key]
        if not same:
            return otherwise
        value = same[0].value
    return value


def _label(system: System[Any], path: FieldPath) -> Value:
    obvious = len(path) > 1 and path[0].slot.id in (*system.top_level_fields, STATE)
    return path_label(tuple(step.slot.label for step in path[obvious:]))


def field_suggestions(
    system: System[C], character: C, language: str, *, without: Collection[str] = ()
) -> list[str]:
    """List field names for autocomplete, commonest first. An ambiguous name becomes a dotted path."""
    paths = FieldIndex(system, character)
    names = [] if STATE in without else [system.glossary.name(HEALTH, language)]
    for path in paths_in(system, character, _holds_offers):
        if _is_worth_offering(path) and path[0].slot.id not in without:
            words = [_step_name(system, step, language) for step in path]
            if fold(words[-1]) in system.glossary.spellings(HEALTH):
                words[-1] = path[-1].slot.id  # that name is taken by current health
            names.append(words[-1] if paths.is_short(words[-1], path) else ".".join(words))
    return [name for name in dict.fromkeys(names) if len(name) <= _LONGEST_CHOICE]


def _holds_offers(path: FieldPath) -> bool:
    return path[0].slot.id != ITEMS or len(path) <= 2


def _is_worth_offering(path: FieldPath) -> bool:
    """Leave out the items of a list of plain names, and an inventory item's fields but its count."""
    if path[0].slot.id == ITEMS and len(path) > 2:
        return path[-1].slot.id == COUNT
    return not any(isinstance(step.within, ListOf) and isinstance(step.value, (str, int)) for step in path)


def _step_name(system: System[Any], step: Step, language: str) -> str:
    if isinstance(step.within, ListOf) and not isinstance(step.slot.label, str):
        return str(step.position + 1)  # two wounds may share a location
    return system.glossary.name(step.slot.label, language)
