"""What the table needs of any character. Each game extends these with its own sheet and state.

A game's dataclasses are also its sheet file and its stored form: a released field keeps its name and
its default. Their state holds countdowns, never timestamps, so that a sheet can move between campaigns.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, Self, TypeVar

from rules.core.annotations import Label, Named, Notes, Within
from rules.core.belongings import MAX_KINDS, Item
from rules.core.orders import NOBODY, Order
from rules.text.phrases import Name, Secret, Term, Who

T = TypeVar("T")

MINUTE, HOUR, DAY = 60, 3600, 86_400
DEAD, PRONE, DISARMED = "dead", "prone", "disarmed"
OWN = "own"
MAX_WEAPONS = 30


@dataclass(frozen=True, kw_only=True)
class BaseWeapon:
    """What the table needs of any weapon. A game adds its numbers."""

    name: Label

    @property
    def capacity(self) -> int | None:
        """The rounds that it holds, if they are counted."""
        return None

    @property
    def secondary(self) -> bool:
        """Kept ready in the other hand."""
        return False

    @property
    def consumable(self) -> bool:
        """Gone once it is used, like a grenade or a thrown knife."""
        return False

    @property
    def natural(self) -> bool:
        """Claws and the like, which cannot be dropped or handed over."""
        return False

    @property
    def stacks(self) -> bool:
        """Grenades and the like, of which a field `count` says how many are carried."""
        return False


@dataclass(frozen=True, kw_only=True)
class Condition:
    """Lasts for `rounds` of its bearer's own turns, for `seconds` of game time, or until removed."""

    id: Annotated[str, Named("condition")]
    rounds: Annotated[int, Within(1, 10_000)] | None = None
    seconds: Annotated[int, Within(1, 10**10)] | None = None
    value: Annotated[int, Within(-10_000, 10_000)] = 0
    location: Annotated[str, Named("location")] | None = None
    applies_to: tuple[str, ...] = ()  # for `disarmed`, the weapon; with none named, every weapon
    until: str | None = None  # a moment that the game knows, such as being treated
    against: int = NOBODY
    # A table's own condition has the id `own`. See effects.py.
    label: Label | None = None
    effect: Annotated[str, Within(1, 200)] | None = None

    @property
    def name(self) -> Name:
        return self.label or Term("condition", self.id)

    @property
    def identity(self) -> tuple[Any, ...]:
        return self.id, self.location, self.applies_to, self.against, self.label

    @property
    def length(self) -> tuple[bool, int, int]:
        return self.rounds is None and self.seconds is None, self.seconds or 0, self.rounds or 0


@dataclass(frozen=True, kw_only=True)
class State:
    """What play changes. A game's `wounds` (with location, open, bandaged) and `radiation` get columns."""

    conditions: Annotated[tuple[Condition, ...], Within(0, 200)] = ()
    # Of weapons, by name. They are here and not on the weapon, since a player may edit that.
    drawn: Label | None = None  # in the main hand, if it is not the first
    fired: Mapping[Label, Annotated[int, Within(0, 1_000_000)]] = field(default_factory=dict)
    jammed: Annotated[tuple[Label, ...], Within(0, MAX_WEAPONS)] = ()


class Stage(StrEnum):
    WAITING = "waiting"
    ACTING = "acting"
    DONE = "done"


@dataclass(frozen=True, kw_only=True)
class Fighter:
    """A character's place in their one fight."""

    fight: int
    initiative: tuple[int, ...] = ()  # the score, then its tie-breaks; higher is faster
    stage: Stage = Stage.WAITING
    begun: bool = False  # this round's start-of-turn effects have run
    acted: bool = False
    points: int = 0
    plan: Order | None = None  # a long action under way, or a declaration
    paid: int = 0  # points already put into the plan
    last_attack: Order | None = None  # the panel offers it again, and the policy keeps to its target
    # While the policy has this turn: the number of the last question that was asked before it took over.
    policy_since: int | None = None
    fresh: tuple[str, ...] = ()  # conditions gained during this turn, which does not count for them
    notes: Mapping[str, int] = field(default_factory=dict)  # the game's own, such as a spent reaction


@dataclass(frozen=True)
class Health:
    """`current` may fall below zero."""

    current: int
    maximum: int


@dataclass(frozen=True, kw_only=True)
class Character:
    name: Label
    npc: bool = False
    hidden: bool = False  # from players, to whom they do not exist
    gender: Annotated[str, Named("gender")] | None = None
    portrait: Annotated[str, Within(1, 500)] | None = None
    defence: Annotated[str, Named("defence")] = "auto"
    items: Annotated[tuple[Item, ...], Within(0, MAX_KINDS)] = ()
    money: Annotated[int, Within(0, 10**12)] = 0
    xp: Annotated[int, Within(0, 10**12)] = 0
    own_skills: Mapping[Label, Annotated[int, Within(0, 1000)]] = field(default_factory=dict)
    notes: Notes | None = None  # for the owner and the GMs
    gm_notes: Notes | None = None
    state: State = field(default_factory=State)

    # The table's own; no sheet file holds them.
    id: int = NOBODY
    clock: int = 0  # seconds of game time since the campaign began
    fighter: Fighter | None = None

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, self.gender or _likely_gender(self.name))

    @property
    def carried_weapons(self) -> tuple[BaseWeapon, ...]:
        """A game with weapons lists them in a field `weapons`, of its own type."""
        return getattr(self, "weapons", ())

    @property
    def dead(self) -> bool:
        return self.has(DEAD)

    def secret(self, value: T) -> T | Secret[T]:
        """Wrap every number of a character in this before an event carries it."""
        return Secret(value) if self.npc else value

    def has(self, *conditions: str) -> bool:
        """Whether they have any of these conditions."""
        for condition in self.state.conditions:  # noqa: SIM110 - `any` is several times slower
            if condition.id in conditions:
                return True
        return False

    def condition(self, name: str) -> Condition | None:
        return next((condition for condition in self.state.conditions if condition.id == name), None)

    def with_state(self, **changes: Any) -> Self:
        return replace(self, state=replace(self.state, **changes))

    def with_conditions(self, conditions: tuple[Condition, ...]) -> Self:
        return self if conditions == self.state.conditions else self.with_state(conditions=conditions)

    def with_condition(self, new: Condition) -> Self:
        """The same condition does not stack: the longer one stays."""
        held = self.state.conditions
        if any(old.identity == new.identity and old.length > new.length for old in held):
            return self
        afflicted = self.with_conditions((*(old for old in held if old.identity != new.identity), new))
        if self.fighter and self.fighter.stage is Stage.ACTING and new.rounds:
            return afflicted.with_fighter(fresh=(*self.fighter.fresh, new.label or new.id))
        return afflicted

    def without(self, *conditions: str) -> Self:
        if not self.has(*conditions):
            return self
        return self.with_conditions(
            tuple(held for held in self.state.conditions if held.id not in conditions)
        )

    def with_fighter(self, **changes: Any) -> Self:
        """Outside a fight there is nothing to change."""
        return replace(self, fighter=replace(self.fighter, **changes)) if self.fighter else self

    def note(self, name: str) -> int:
        return self.fighter.notes.get(name, 0) if self.fighter else 0

    def with_notes(self, **notes: int) -> Self:
        """Notes last until the game clears them (with 0) or the character leaves the fight."""
        merged = {**self.fighter.notes, **notes} if self.fighter else {}
        kept = {name: value for name, value in merged.items() if value}
        return self if self.fighter and kept == self.fighter.notes else self.with_fighter(notes=kept)


TABLE_FIELDS = frozenset({"id", "clock", "fighter"})

C = TypeVar("C", bound=Character)


@lru_cache(maxsize=1024)
def _likely_gender(name: str) -> str:
    """Russian verbs need one; a sheet's `gender` corrects the guess for names like «Илья»."""
    first_word = name.split()[0].rstrip("0123456789-") if name.strip() else ""
    return "female" if first_word.lower().endswith(("а", "я")) else "male"
