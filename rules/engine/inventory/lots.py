"""Convert between a game's own lists of items and `Lot`, the form that all games share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from rules.core.annotations import Within
from rules.core.character import BaseWeapon, C, Character
from rules.core.system import System
from rules.core.things.belongings import MAX_ITEM_KINDS, WEAPONS, Lot
from rules.engine.weapons import with_dropped_weapons_named, with_weapon_state_pruned
from rules.text.phrases import Refusal, Term


def lots_of(system: System[Any], character: Character) -> list[Lot]:
    fields = (field for field in system.inventory_fields if getattr(character, field, ()))
    return [lot for field in fields for lot in lots_in(system, character, field)]


def lots_in(system: System[Any], character: Character, field: str) -> list[Lot]:
    """Return one of the sheet's lists as lots, in order. An entry that has run out has the count 0."""
    adapter, things = _list_type(system, field)[0], getattr(character, field)
    written = adapter.dump_python(things, mode="json", exclude_defaults=True)
    return [_to_lot(character, field, thing, details) for thing, details in zip(things, written, strict=True)]


def to_sheet_entries(system: System[Any], field: str, lots: Sequence[Lot]) -> tuple[Any, ...]:
    """Convert lots to the entries of a sheet's list."""
    written = [
        {**lot.details, "name": lot.name, **({"count": lot.count} if lot.stacks else {})} for lot in lots
    ]
    try:
        return tuple(_list_type(system, field)[0].validate_python(written))
    except ValidationError:
        # The pile outlives a change of the game's rules.
        raise Refusal("bag-no-place", place=Term("field", field)) from None


def with_lots(system: System[C], character: C, field: str, lots: Sequence[Lot]) -> C:
    changes: dict[str, Any] = {field: to_sheet_entries(system, field, lots)}
    if field != WEAPONS:
        return replace(character, **changes)
    return with_weapon_state_pruned(
        replace(with_dropped_weapons_named(character), **changes).with_state(
            fired={lot.name: lot.fired for lot in lots}, jammed=tuple(lot.name for lot in lots if lot.jammed)
        )
    )


def limit_of(system: System[Any], field: str) -> int:
    return _list_type(system, field)[1]


def weight_of(character: Character, fields: Sequence[str]) -> float:
    things = (thing for field in fields for thing in getattr(character, field, ()))
    total = sum(getattr(thing, "weight", 0) * _count(thing) for thing in things)
    return round(float(total), 3)


def _count(thing: Any) -> int:
    count: int | None = getattr(thing, "count", None)
    return 1 if count is None else count


def _to_lot(character: Character, field: str, thing: Any, details: dict[str, Any]) -> Lot:
    """Convert an entry. One with no count, such as a weapon or an unlimited supply, moves as a whole."""
    is_weapon, state = isinstance(thing, BaseWeapon), character.state
    stacks = thing.stacks if is_weapon else getattr(thing, "count", None) is not None
    own_keys = ("name", "count") if stacks else ("name",)
    return Lot(
        name=thing.name,
        count=_count(thing) if stacks else 1,
        place=field,
        details={key: value for key, value in details.items() if key not in own_keys},
        stacks=stacks,
        fired=state.fired.get(thing.name, 0) if is_weapon else 0,
        jammed=is_weapon and thing.name in state.jammed,
    )


def _list_type(system: System[Any], field: str) -> tuple[TypeAdapter[Any], int]:
    kind: type = system.character_type
    if field not in system.inventory_fields or not (found := _list_schema(kind, field)):
        raise Refusal("bag-no-place", place=Term("field", field))
    return found


@lru_cache(maxsize=256)
def _list_schema(kind: type, field: str) -> tuple[TypeAdapter[Any], int] | None:
    """Return the adapter and the maximum length of a sheet's list."""
    if (hint := get_type_hints(kind, include_extras=True).get(field)) is None:
        return None
    limits = (mark.high for mark in getattr(hint, "__metadata__", ()) if isinstance(mark, Within))
    return TypeAdapter(hint), next(limits, MAX_ITEM_KINDS)
