"""Build the sheet schema from a game file's stats, pools and weapon fields."""

from collections.abc import Mapping
from dataclasses import replace

from rules.core.annotations import Within
from rules.core.character import CUSTOM_CONDITION
from rules.games.own.file.checking import CheckedFile
from rules.games.own.limits import MAX_NUMBERS, MAX_VALUE
from rules.games.own.sheet import FIELD, Hero, Pools, Weapon
from rules.games.own.terms import ATTRIBUTE, POOL, WEAPON_FIELD
from rules.sheets import schema
from rules.sheets.schema import Slot
from rules.text.glossary import Glossary
from rules.text.phrases import Term

_ANY = schema.Number(Within(-MAX_VALUE, MAX_VALUE))
_DICE = schema.Text(Within(1, 100), dice=True)
# Uploaded games do not use these shared fields, and may want the names for their own.
UNUSED = frozenset({"defence", "fired", "jammed"})


def sheet_slots(file: CheckedFile, glossary: Glossary, slots: list[Slot]) -> list[Slot]:
    rules, by_id = file.rules, {slot.id: slot for slot in slots if slot.id not in UNUSED}
    stats = {
        name: Slot(name, Term(ATTRIBUTE, name), schema.Number(Within(stat.min, stat.max)))
        for name, stat in rules.stats.items()
    }
    pools = {name: Slot(name, Term(POOL, name), _ANY) for name in rules.pools}
    state, weapons = by_id[schema.STATE].shape, by_id["weapons"].shape
    assert isinstance(state, schema.Record)
    assert isinstance(weapons, schema.ListOf)
    assert isinstance(weapons.item, schema.Record)
    inner = {**state.slots, "pools": replace(state.slots["pools"], shape=_mapping(POOL, pools, glossary))}
    state_slots = [slot for slot in inner.values() if slot.id not in UNUSED]
    fields = [weapons.item.slots[schema.NAME], *(_field(file, name) for name in rules.weapon_fields)]
    shapes: dict[str, schema.Shape] = {
        "stats": _mapping(ATTRIBUTE, stats, glossary),
        schema.STATE: schema.record_of(Pools, state_slots, glossary),
        "weapons": replace(weapons, item=schema.record_of(Weapon, fields, glossary)),
    }
    return [replace(slot, shape=shapes.get(slot.id, slot.shape)) for slot in by_id.values()]


def _mapping(kind: str, slots: Mapping[str, Slot], glossary: Glossary) -> schema.MapOf:
    keys = schema.Text(kind=kind, terms=glossary.index(slot.label for slot in slots.values()), open=False)
    return schema.MapOf(keys, _ANY, Within(0, MAX_NUMBERS), own=slots)


def _field(file: CheckedFile, name: str) -> Slot:
    shape: schema.Shape = schema.Either((_ANY, _DICE)) if name in file.dice_fields else _ANY
    if name == file.rules.range_field:
        shape = schema.Number(Within(0, MAX_VALUE))
    return Slot(name, Term(WEAPON_FIELD, name), shape, FIELD + name)


def find_invalid_values(file: CheckedFile, hero: Hero) -> tuple[str, ...]:
    """Return the ids of the sheet's values that this game does not allow."""
    rules = file.rules
    stats = (
        name
        for name, value in hero.stats.items()
        if name not in rules.stats or rules.stats[name].within(value) != value
    )
    pools = (name for name in hero.state.pools if name not in rules.pools)
    allowed = (*rules.condition_ids, CUSTOM_CONDITION)
    conditions = (held.id for held in hero.state.conditions if held.id not in allowed)
    fields = (
        f"{weapon.name}.{name}"
        for weapon in hero.weapons
        for name in find_invalid_fields(file, weapon.values)
    )
    return (*stats, *pools, *conditions, *fields)


def find_invalid_fields(file: CheckedFile, values: Mapping[str, object]) -> list[str]:
    return [
        name
        for name, value in values.items()
        if name not in (file.dice_fields if isinstance(value, str) else file.rules.weapon_fields)
    ]
