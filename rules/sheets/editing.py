"""Sets one place of a sheet, for `/gm set` and `/sheet edit`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic

from rules.core.annotations import Within
from rules.core.belongings import ITEMS
from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System
from rules.sheets.assembling import fault_of
from rules.sheets.converting import Converter, entries, is_blank
from rules.sheets.field_paths import HEALTH, Place, Places, Step, as_mapping, steps_from
from rules.sheets.lines.splitting import Entry, Typed, find_slot
from rules.sheets.problems import Problems, Spot
from rules.sheets.scalars import read_scalar
from rules.sheets.schema import COUNT, STATE, ListOf, MapOf, Number, Record, is_prose, option, sheet_shape
from rules.sheets.validation import vet
from rules.sheets.values import place_label, shown
from rules.text.names import fold
from rules.text.phrases import Refusal, Secret, Value

_HEALTH_RANGE = Number(Within(-1_000_000, 1_000_000))
_LONGEST_CHOICE = 100  # Discord's limit for a suggestion


@dataclass(frozen=True)
class Edit(Generic[C]):
    """An NPC's `old` and `new` are secret, and so are anyone's notes."""

    character: C
    root: str  # the top-level field that changed
    label: Value
    old: Value
    new: Value


def set_field(system: System[C], character: C, field: str, value: str, settings: Choices) -> Edit[C]:
    """`value` is typed as in a pasted sheet, or as flow YAML. A dash clears the place."""
    if (place := _place(system, character, field, settings)) is None:
        return _set_health(system, character, value.strip(), settings)
    problems = Problems()
    new = _read_value(place, Typed(value.strip(), 0), Spot(0, (field,)), problems, vars(character))
    problems.refuse_if_any()
    edited = vet(system, _put(character, place, new), settings)
    last = place[-1]
    # `vet` may have adjusted the value, and the announcement must tell what was kept.
    kept = new if new is None else _value_at(edited, place, new)
    old, now = (shown(last.slot.shape, side, system.checks(edited)) for side in (last.value, kept))
    if is_prose(last.slot.shape):
        return Edit(edited, last.slot.id, last.slot.label, Secret(old), Secret(now))
    return Edit(edited, place[0].slot.id, _label(system, place), character.secret(old), edited.secret(now))


def root_of(system: System[C], character: C, field: str, settings: Choices) -> str:
    """The top-level field that `set_field` would change."""
    place = _place(system, character, field, settings)
    return place[0].slot.id if place else STATE


def _place(system: System[C], character: C, field: str, settings: Choices) -> Place | None:
    """None for current health, which is no one value of a sheet."""
    if fold(field) in system.glossary.spellings(HEALTH):
        return None
    slot = find_slot(sheet_shape(system, settings), field)
    return Places(system, character).find("money" if slot and slot.id == "money" else field)


def _set_health(system: System[C], character: C, value: str, settings: Choices) -> Edit[C]:
    edited = system.with_health(character, int(read_scalar(_HEALTH_RANGE, value)), settings)
    old, new = (character.secret(system.health(side, settings).current) for side in (character, edited))
    return Edit(edited, STATE, HEALTH, old, new)


def _read_value(place: Place, typed: Typed, spot: Spot, problems: Problems, others: Mapping[str, Any]) -> Any:
    step, converter = place[-1], Converter(problems)
    if is_blank(typed):
        if step.slot.required:
            raise Refusal("sheet-field-required", field=step.slot.label)
        return step.slot.default
    if isinstance(step.within, ListOf) and (record := option(step.slot.shape, Record)) and record.title:
        return converter.value(record, _with_title(record, step.slot.id, typed), spot)
    value = converter.field(step.slot, typed, spot, others)
    if len(place) == 1 and (fault := fault_of(step.slot.id, value)):
        problems.add(spot, fault)
    return value


def _with_title(record: Record, title: str, typed: Typed) -> list[Entry]:
    """The item keeps the name by which it was addressed, unless the value gives another."""
    written = list(entries(typed, record, 0, first=False))
    if record.title and not any(find_slot(record, entry.key) is record.title for entry in written):
        return [Entry(record.title.id, title, 0), *written]
    return written


def _put(container: Any, place: Place, new: Any) -> Any:
    """A copy of `container` with `new` at `place`. None takes a key or an item out."""
    step, within = place[0], place[0].within
    if len(place) > 1:
        new = _put(step.value, place[1:], new)
    if isinstance(within, Record):
        return _put_in_record(within, container, step, new)
    changed: Any
    if isinstance(within, MapOf):
        key = read_scalar(within.key, step.slot.id)
        changed = {k: v for k, v in (as_mapping(within, container) | {key: new}).items() if v is not None}
    else:
        items = container or ()
        changed = (*items[: step.position], *([] if new is None else [new]), *items[step.position + 1 :])
    low, high = within.within.low, within.within.high
    if not low <= len(changed) <= high:
        raise Refusal("sheet-count", count=len(changed), low=low, high=high)
    return changed


def _put_in_record(shape: Record, record: Any, step: Step, new: Any) -> Any:
    if isinstance(record, shape.build):
        return replace(record, **{step.slot.attribute: new})  # type: ignore[type-var]
    # There was nothing here, or a bare name in place of the whole record.
    values = {shape.title.id: record} if shape.title and isinstance(record, str) else {}
    problems = Problems()
    built = Converter(problems).build(shape, values | {step.slot.id: new}, Spot())
    problems.refuse_if_any()
    return built


def _value_at(character: C, place: Place, otherwise: Any) -> Any:
    value: Any = character
    for wanted in place:
        same = [step for step in steps_from(wanted.within, value) if _is_same(step, wanted)]
        if not same:
            return otherwise
        value = same[0].value
    return value


def _is_same(step: Step, other: Step) -> bool:
    return (
        step.position == other.position if isinstance(step.within, ListOf) else step.slot.id == other.slot.id
    )


def _label(system: System[Any], place: Place) -> Value:
    obvious = len(place) > 1 and place[0].slot.id in (*system.loose_fields, STATE)
    return place_label(tuple(step.slot.label for step in place[obvious:]))


def field_suggestions(
    system: System[C], character: C, language: str, *, without: Collection[str] = ()
) -> list[str]:
    """Names for autocomplete, the commonest first: short where that is unambiguous, and otherwise dotted."""
    places = Places(system, character)
    names = [] if STATE in without else [system.glossary.name(HEALTH, language)]
    for place in places.all:
        if _is_worth_offering(place) and place[0].slot.id not in without:
            words = [_word(system, step, language) for step in place]
            if fold(words[-1]) in system.glossary.spellings(HEALTH):
                words[-1] = place[-1].slot.id  # that name is taken by current health
            names.append(words[-1] if places.is_short(words[-1], place) else ".".join(words))
    return [name for name in dict.fromkeys(names) if len(name) <= _LONGEST_CHOICE]


def _is_worth_offering(place: Place) -> bool:
    """A list of plain names is set whole, and a bag's thousands of fields would bury the others."""
    if place[0].slot.id == ITEMS and len(place) > 2:
        return place[-1].slot.id == COUNT
    return not any(isinstance(step.within, ListOf) and isinstance(step.value, (str, int)) for step in place)


def _word(system: System[Any], step: Step, language: str) -> str:
    if isinstance(step.within, ListOf) and not isinstance(step.slot.label, str):
        return str(step.position + 1)  # two wounds may share a location
    return system.glossary.name(step.slot.label, language)
