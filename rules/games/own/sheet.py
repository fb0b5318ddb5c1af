"""The character of every uploaded game. It is one class, so that sheets survive a change of rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeAlias

from rules.core.annotations import TermOf, Within
from rules.core.character import DAY, MAX_WEAPONS, BaseWeapon, Character, State
from rules.core.system import Scene
from rules.engine.defences import ASK
from rules.engine.weapons import Armoury
from rules.games.own.limits import MAX_VALUE

# A prefix that no id can have, so that a weapon's fields never hide the class's attributes.
FIELD = "."


@dataclass(frozen=True, kw_only=True, init=False)
class Weapon(BaseWeapon):
    """A weapon. `values` has only what its sheet gave; forms reach each as attribute `FIELD + id`."""

    values: Mapping[str, int | str] = field(default_factory=dict, hash=False)
    innate: bool = False  # claws or a bite

    def __init__(
        self, *, name: str, values: Mapping[str, int | str] | None = None, innate: bool = False, **fields: Any
    ) -> None:
        merged = {**(values or {}), **{key.removeprefix(FIELD): value for key, value in fields.items()}}
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "innate", innate)
        object.__setattr__(self, "values", {key: value for key, value in merged.items() if value is not None})

    @property
    def natural(self) -> bool:
        return self.innate

    def __getattr__(self, attribute: str) -> int | str | None:
        if not attribute.startswith(FIELD):
            raise AttributeError(attribute)
        return self.values.get(attribute.removeprefix(FIELD))


@dataclass(frozen=True, kw_only=True)
class Pools(State):
    pools: Mapping[str, int | Mapping[str, int]] = field(default_factory=dict)
    # Both are in seconds, and are counted only if the game's steps depend on them.
    rested: Annotated[int, Within(0, 10**12)] = 0  # without a break
    rest_balance: Annotated[int, Within(-DAY, DAY)] = 0  # today's rest, less its other hours


@dataclass(frozen=True, kw_only=True)
class Hero(Character):
    defence: Annotated[str, TermOf("defence")] = ASK
    # A number, a word, or a number for each word.
    stats: Mapping[str, int | str | Mapping[str, int]] = field(default_factory=dict)
    full_health: Annotated[int, Within(1, MAX_VALUE)] | None = None  # in place of the formula
    features: tuple[str, ...] = ()
    # Where a stat stands for `money` or `xp`: what that field held when the two last agreed.
    purses: Mapping[str, int] = field(default_factory=dict)
    weapons: Annotated[tuple[Weapon, ...], Within(0, MAX_WEAPONS)] = ()
    state: Pools = field(default_factory=Pools)


OwnScene: TypeAlias = Scene[Hero]

# Its fields take the game's defaults.
UNARMED = Weapon(name="fists")
ARMOURY = Armoury(UNARMED)
