"""Between a game's own lists of things and `Lot`, the form that they all share."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from rules.core.annotations import Within
from rules.core.belongings import MAX_KINDS, WEAPONS, Lot
from rules.core.character import BaseWeapon, C, Character
from rules.core.system import System
from rules.engine.weapons import naming_dropped, tidied
from rules.text.phrases import Refusal, Term


def lots_of(system: System[Any], character: Character) -> list[Lot]:
    places = (place for place in system.goods if getattr(character, place, ()))
    return [lot for place in places for lot in lots_in(system, character, place)]


def lots_in(system: System[Any], character: Character, place: str) -> list[Lot]:
    """One of the sheet's lists, in its order. An entry that has run out has the count 0."""
    adapter, things = _list_type(system, place)[0], getattr(character, place)
    written = adapter.dump_python(things, mode="json", exclude_defaults=True)
    return [_lot(character, place, thing, details) for thing, details in zip(things, written, strict=True)]


def things_of(system: System[Any], place: str, lots: Sequence[Lot]) -> tuple[Any, ...]:
    """The lots as entries of a sheet's list."""
    written = [
        {**lot.details, "name": lot.name, **({"count": lot.count} if lot.stacks else {})} for lot in lots
    ]
    try:
        return tuple(_list_type(system, place)[0].validate_python(written))
    except ValidationError:
        # The pile outlives a change of the game's rules.
        raise Refusal("bag-no-place", place=Term("field", place)) from None


def with_lots(system: System[C], character: C, place: str, lots: Sequence[Lot]) -> C:
    changes: dict[str, Any] = {place: things_of(system, place, lots)}
    if place != WEAPONS:
        return replace(character, **changes)
    return tidied(
        replace(naming_dropped(character), **changes).with_state(
            fired={lot.name: lot.fired for lot in lots}, jammed=tuple(lot.name for lot in lots if lot.jammed)
        )
    )


def limit_of(system: System[Any], place: str) -> int:
    return _list_type(system, place)[1]


def weight_of(character: Character, places: Sequence[str]) -> float:
    things = (thing for place in places for thing in getattr(character, place, ()))
    total = sum(getattr(thing, "weight", 0) * _count(thing) for thing in things)
    return round(float(total), 3)


def _count(thing: Any) -> int:
    count: int | None = getattr(thing, "count", None)
    return 1 if count is None else count


def _lot(character: Character, place: str, thing: Any, details: dict[str, Any]) -> Lot:
    """What has no count, such as a weapon or an endless supply, is one thing and moves whole."""
    is_weapon, state = isinstance(thing, BaseWeapon), character.state
    stacks = thing.stacks if is_weapon else getattr(thing, "count", None) is not None
    return Lot(
        name=thing.name,
        count=_count(thing) if stacks else 1,
        place=place,
        details={key: it for key, it in details.items() if key != "name" and not (stacks and key == "count")},
        stacks=stacks,
        fired=state.fired.get(thing.name, 0) if is_weapon else 0,
        jammed=is_weapon and thing.name in state.jammed,
    )


def _list_type(system: System[Any], place: str) -> tuple[TypeAdapter[Any], int]:
    kind: type = system.character_type
    if place not in system.goods or not (found := _declared(kind, place)):
        raise Refusal("bag-no-place", place=Term("field", place))
    return found


@lru_cache(maxsize=256)
def _declared(kind: type, place: str) -> tuple[TypeAdapter[Any], int] | None:
    """How a sheet's list is read and written, and how long it may be."""
    if (hint := get_type_hints(kind, include_extras=True).get(place)) is None:
        return None
    limits = (mark.high for mark in getattr(hint, "__metadata__", ()) if isinstance(mark, Within))
    return TypeAdapter(hint), next(limits, MAX_KINDS)
