"""What the engine needs of any character. Each game extends these classes with its own sheet and state.

A game's dataclasses are also its sheet file and its stored form: a released field keeps its name and its
default. Their state holds countdowns, never timestamps, so that a sheet can move between campaigns.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any, Self, TypeVar

from rules.core.annotations import Label, Notes, TermOf, Within
from rules.core.orders import NOBODY, Order
from rules.core.things.belongings import MAX_ITEM_KINDS, Item
from rules.text.phrases import Name, Secret, Term, Who

T = TypeVar("T")

MINUTE, HOUR, DAY = 60, 3600, 86_400
DEAD, PRONE, DISARMED = "dead", "prone", "disarmed"
CUSTOM_CONDITION = "own"
MAX_WEAPONS = 30


@dataclass(frozen=True, kw_only=True)
class BaseWeapon:
    """The part of a weapon that the engine uses. A game adds its numbers."""

    name: Label

    @property
    def capacity(self) -> int | None:
        """The rounds of ammunition that it holds, or None if they are not counted."""
        return None

    @property
    def secondary(self) -> bool:
        """Whether it is held ready in the other hand."""
        return False

    @property
    def consumable(self) -> bool:
        """Whether using it spends it, like a grenade or a thrown knife."""
        return False

    @property
    def natural(self) -> bool:
        """Whether it is part of the body, like claws, and so cannot be dropped or given away."""
        return False

    @property
    def stacks(self) -> bool:
        """Whether a field `count` says how many are carried, as for grenades."""
        return False


@dataclass(frozen=True, kw_only=True)
class Condition:
    """A status that lasts `rounds` of its bearer's turns, `seconds` of game time, or until removed."""

    id: Annotated[str, TermOf("condition")]
    rounds: Annotated[int, Within(1, 10_000)] | None = None
    seconds: Annotated[int, Within(1, 10**10)] | None = None
    value: Annotated[int, Within(-10_000, 10_000)] = 0
    location: Annotated[str, TermOf("location")] | None = None
    applies_to: tuple[str, ...] = ()  # for `disarmed`, the weapon; with none named, every weapon
    until: str | None = None  # a game event that ends it, such as being treated
    against: int = NOBODY
    secret_length: bool = False  # its length is an NPC's number, so only a GM sees it
    # For a campaign's custom condition, whose id is `own`. See effects.py.
    label: Label | None = None
    effect: Annotated[str, Within(1, 200)] | None = None

    @property
    def name(self) -> Name:
        return self.label or Term("condition", self.id)

    @property
    def identity(self) -> tuple[Any, ...]:
        return self.id, self.location, self.applies_to, self.against, self.label

    @property
    def duration_rank(self) -> tuple[bool, int, int]:
        """A sort key by duration, in which a permanent condition is the longest."""
        return self.rounds is None and self.seconds is None, self.seconds or 0, self.rounds or 0


@dataclass(frozen=True, kw_only=True)
class State:
    """The part of a character that play changes.

    A game's `wounds` (with location, open, bandaged) and `radiation` are also stored as columns.
    """

    conditions: Annotated[tuple[Condition, ...], Within(0, 200)] = ()
    # The state of weapons, by name. It is not on the weapon, since a player may edit that.
    drawn: Label | None = None  # in the main hand, if it is not the first
    fired: Mapping[Label, Annotated[int, Within(0, 1_000_000)]] = field(default_factory=dict)
    jammed: Annotated[tuple[Label, ...], Within(0, MAX_WEAPONS)] = ()


class Stage(StrEnum):
    WAITING = "waiting"
    ACTING = "acting"
    DONE = "done"


@dataclass(frozen=True, kw_only=True)
class Fighter:
    """A character's state in their fight. A character is in one fight at most."""

    fight: int
    initiative: tuple[int, ...] = ()  # the score, then its tie-breaks; higher is faster
    stage: Stage = Stage.WAITING
    begun: bool = False  # this round's start-of-turn effects have run
    acted: bool = False
    points: int = 0
    plan: Order | None = None  # a long action in progress, or a declared one
    paid: int = 0  # points already put into the plan
    last_attack: Order | None = None  # the panel offers it again, and autoplay keeps its target
    # While autoplay has this turn: the id of the last question asked before it took over.
    policy_since: int | None = None
    fresh: tuple[str, ...] = ()  # conditions gained this turn, which do not count down at its end
    notes: Mapping[str, int] = field(default_factory=dict)  # the game's counters, such as a spent reaction


@dataclass(frozen=True)
class Health:
    """Hit points. `current` may fall below zero."""

    current: int
    maximum: int
    best: int | None = None  # where it starts, if it counts up as wounds do and is worst at `maximum`

    def counting_down(self) -> "Health":
        """Return the same state as points that are left."""
        return self if self.best is None else Health(self.maximum - self.current, self.maximum - self.best)


@dataclass(frozen=True, kw_only=True)
class Character:
    name: Label
    npc: bool = False
    hidden: bool = False  # players are not told that the character exists
    gender: Annotated[str, TermOf("gender")] | None = None
    portrait: Annotated[str, Within(1, 500)] | None = None
    defence: Annotated[str, TermOf("defence")] = "auto"
    items: Annotated[tuple[Item, ...], Within(0, MAX_ITEM_KINDS)] = ()
    money: Annotated[int, Within(0, 10**12)] = 0
    xp: Annotated[int, Within(0, 10**12)] = 0
    own_skills: Mapping[Label, Annotated[int, Within(0, 1000)]] = field(default_factory=dict)
    notes: Notes | None = None  # for the owner and the GMs
    gm_notes: Notes | None = None
    state: State = field(default_factory=State)

    # Set by the engine; no sheet file holds them.
    id: int = NOBODY
    clock: int = 0  # seconds of game time since the campaign began
    fighter: Fighter | None = None

    @property
    def who(self) -> Who:
        return Who(self.id, self.name, self.gender or _likely_gender(self.name))

    @property
    def carried_weapons(self) -> tuple[BaseWeapon, ...]:
        """The sheet's `weapons` field, which a game with weapons declares with its own type."""
        return getattr(self, "weapons", ())

    @property
    def dead(self) -> bool:
        return self.has(DEAD)

    def secret_if_npc(self, value: T) -> T | Secret[T]:
        """Hide an NPC's value from players. Use it on every number of a character that an event carries."""
        return Secret(value) if self.npc else value

    def has(self, *conditions: str) -> bool:
        """Return whether the character has any of these conditions."""
        return any(condition.id in conditions for condition in self.state.conditions)

    def condition(self, name: str) -> Condition | None:
        return next((condition for condition in self.state.conditions if condition.id == name), None)

    def with_state(self, **changes: Any) -> Self:
        return replace(self, state=replace(self.state, **changes))

    def with_conditions(self, conditions: tuple[Condition, ...]) -> Self:
        return self if conditions == self.state.conditions else self.with_state(conditions=conditions)

    def with_condition(self, new: Condition) -> Self:
        """Add a condition. Identical conditions do not stack: the longer one stays."""
        present = self.state.conditions
        if any(old.identity == new.identity and old.duration_rank > new.duration_rank for old in present):
            return self
        updated = self.with_conditions((*(old for old in present if old.identity != new.identity), new))
        if self.fighter and self.fighter.stage is Stage.ACTING and new.rounds:
            return updated.with_fighter(fresh=(*self.fighter.fresh, new.label or new.id))
        return updated

    def without_conditions(self, *conditions: str) -> Self:
        return self.with_conditions(
            tuple(present for present in self.state.conditions if present.id not in conditions)
        )

    def with_fighter(self, **changes: Any) -> Self:
        """Change the character's fight state. Outside a fight, do nothing."""
        # Many changes set what is there already, and a new record would need its numbers worked out again.
        if not self.fighter or all(getattr(self.fighter, name) == new for name, new in changes.items()):
            return self
        return replace(self, fighter=replace(self.fighter, **changes))

    def note(self, name: str) -> int:
        return self.fighter.notes.get(name, 0) if self.fighter else 0

    def with_notes(self, **notes: int) -> Self:
        """Set fight counters, which last until they are set to 0 or the character leaves the fight."""
        merged = {**self.fighter.notes, **notes} if self.fighter else {}
        return self.with_fighter(notes={name: value for name, value in merged.items() if value})


ENGINE_FIELDS = frozenset({"id", "clock", "fighter"})

C = TypeVar("C", bound=Character)


def _likely_gender(name: str) -> str:
    """Guess the gender that Russian verbs need. A sheet's `gender` corrects it for names like «Илья»."""
    first_word = name.split()[0].rstrip("0123456789-") if name.strip() else ""
    return "female" if first_word.lower().endswith(("а", "я")) else "male"
