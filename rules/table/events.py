"""What happens at any table."""

from dataclasses import dataclass

from rules.core.phrases import Event, Phrase, Secret, Span, Term, Who


@dataclass(frozen=True)
class FightStarted(Event):
    order: Term


@dataclass(frozen=True)
class FightJoined(Event):
    who: tuple[Who, ...]


@dataclass(frozen=True)
class FightLeft(Event):
    who: tuple[Who, ...]


@dataclass(frozen=True)
class FightEnded(Event):
    round: int


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int


@dataclass(frozen=True)
class TurnEnded(Event):
    who: tuple[Who, ...]


@dataclass(frozen=True)
class TurnPassed(Event):
    to: tuple[Who, ...]


@dataclass(frozen=True)
class PointsSpent(Event):
    who: Who
    cost: int | Secret[int]
    left: int | Secret[int]


@dataclass(frozen=True)
class WorkUnderWay(Event):
    who: Who
    target: Who | None
    action: Term
    paid: int | Secret[int]
    cost: int | Secret[int]


@dataclass(frozen=True)
class WorkAbandoned(Event):
    who: Who
    action: Term


@dataclass(frozen=True)
class ConditionsEnded(Event):
    who: Who
    conditions: tuple[Term, ...]


@dataclass(frozen=True)
class Answered(Event):
    who: Who | None
    choice: Term


@dataclass(frozen=True)
class Picked(Event):
    who: tuple[Who, ...]


@dataclass(frozen=True)
class QuestionMoot(Event):
    reason: Phrase


@dataclass(frozen=True)
class TimePassed(Event):
    span: Span
    mode: Term
    who: tuple[Who, ...]  # empty for everyone
    now: Phrase | None  # None when their clocks differ


@dataclass(frozen=True)
class StoodUp(Event):
    who: Who


@dataclass(frozen=True)
class Reloaded(Event):
    who: Who
    weapon: str


@dataclass(frozen=True)
class PickedUp(Event):
    who: Who
    weapons: tuple[str, ...]


@dataclass(frozen=True)
class ContestEnded(Event):
    winner: Who | None
