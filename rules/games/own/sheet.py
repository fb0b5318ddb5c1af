"""A character of any uploaded game. One class serves them all, so a sheet outlives a change of rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeAlias

from rules.core.annotations import Within
from rules.core.character import MAX_WEAPONS, BaseWeapon, Character, State
from rules.core.system import Scene
from rules.engine.weapons import Armoury

# No id can begin with it, so no field of a weapon hides one of the class's own.
FIELD = "."


@dataclass(frozen=True, kw_only=True, init=False)
class Weapon(BaseWeapon):
    """`values` has only what its sheet gave. Forms and edits reach each as the attribute `FIELD + id`."""

    values: Mapping[str, int | str] = field(default_factory=dict, hash=False)

    def __init__(self, *, name: str, values: Mapping[str, int | str] | None = None, **fields: Any) -> None:
        merged = {**(values or {}), **{key.removeprefix(FIELD): value for key, value in fields.items()}}
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "values", {key: value for key, value in merged.items() if value is not None})

    def __getattr__(self, attribute: str) -> int | str | None:
        if not attribute.startswith(FIELD):
            raise AttributeError(attribute)
        return self.values.get(attribute.removeprefix(FIELD))


@dataclass(frozen=True, kw_only=True)
class Pools(State):
    pools: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Hero(Character):
    stats: Mapping[str, int] = field(default_factory=dict)
    weapons: Annotated[tuple[Weapon, ...], Within(0, MAX_WEAPONS)] = ()
    state: Pools = field(default_factory=Pools)


OwnScene: TypeAlias = Scene[Hero]

# It has the game's defaults.
UNARMED = Weapon(name="fists")
ARMOURY = Armoury(UNARMED)
