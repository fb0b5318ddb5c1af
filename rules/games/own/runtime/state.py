"""The state of a run, as plain data. A question stores it, so released fields keep their names."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from pydantic import TypeAdapter

from rules.core.orders import NOBODY, Order
from rules.games.own.secrecy import Origin, Tracked, TrackedNumber


class Purpose(StrEnum):
    """What a run is for, which decides the heading of its post."""

    ACTION = auto()
    CHECK = auto()
    DAMAGE = auto()  # by a GM
    AUTOMATIC = auto()  # a round's end, passing time, a hazard, a thing used
    ROW = auto()  # by /crit


@dataclass(kw_only=True)
class Loop:
    """A `do` that is repeating."""

    targets: list[int]  # those still to be done, the present one first
    times: int | None  # for each of them
    passes: int = 0
    secret: bool = False  # whether an NPC's number decides how often


@dataclass(kw_only=True)
class Frame:
    """A list of steps that is being run, and who its actor and its target are."""

    block: str  # an address in `GameFile.blocks`
    actor: int
    target: int
    position: int = 0  # of the next step
    whole: bool = False  # whether `stop` ends here, as in a rule; a branch is only a part of one
    secret: bool = False  # whether an NPC's number decided that it runs
    loop: Loop | None = None
    # For `damage`: the origin of its amount, and the caller's own `amount`.
    hurt: Origin | None = None
    outer_amount: Tracked | None = None


@dataclass(kw_only=True)
class Rolled:
    """A roll that later steps may read or roll again."""

    notation: str
    thrown: list[tuple[int, int]]  # the sides and the face of each die, in order
    kept: list[tuple[int, int]]
    origin: Origin
    secret_dice: bool = False


@dataclass(kw_only=True)
class Verdict:
    """How one side of an opposed roll came out."""

    who: int
    success: bool
    rank: int | None


@dataclass(kw_only=True)
class State:
    purpose: Purpose
    order: Order  # with no command, it only names the actor and the target
    by_gm: bool = False
    frames: list[Frame] = field(default_factory=list)
    names: dict[str, Tracked] = field(default_factory=dict)
    rolls: dict[str, Rolled] = field(default_factory=dict)
    guarded: set[str] = field(default_factory=set)  # the names that a test of an NPC's number decided
    answered: set[str] = field(default_factory=set)  # the options that have been used, and for whom
    only_changes: int = NOBODY  # the one character whom it may change, if there is such a limit
    actor_was_able: bool = False  # when it stopped at a question
    living: list[int] = field(default_factory=list)  # which of its present actor and target were alive then
    steps_run: int = 0
    dice_thrown: int = 0

    # What the heading of the post and the odds need.
    lost: dict[int, TrackedNumber] = field(default_factory=dict)  # health, by character
    totals: dict[str, TrackedNumber] = field(default_factory=dict)
    shown: Tracked | None = None
    rank: int | None = None
    declared_success: bool = False
    said_success: bool = False
    roll_passed: bool = False
    affected_target: bool = False
    read_target: bool = False
    failed: bool = False
    rival: Verdict | None = None  # of the first roller, while the second rolls


_ADAPTER = TypeAdapter(State)


def to_json(state: State) -> Any:
    return _ADAPTER.dump_python(state, mode="json", exclude_defaults=True)


def from_json(data: Any) -> State:
    return _ADAPTER.validate_python(data)
