"""The character of every uploaded game. It is one class, so that sheets survive a change of rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeAlias

from rules.core.annotations import Within
from rules.core.character import MAX_WEAPONS, BaseWeapon, Character, State
from rules.core.system import Scene
from rules.engine.weapons import Armoury

# A prefix that no id can have, so that a weapon's fields never hide the class's attributes.
FIELD = "."


@dataclass(frozen=True, kw_only=True, init=False)
class Weapon(BaseWeapon):
    """A weapon. `values` has only what its sheet gave; forms reach each as attribute `FIELD + id`."""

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

# Its fields take the game's defaults.
UNARMED = Weapon(name="fists")
ARMOURY = Armoury(UNARMED)
