"""The events that every game shares."""

from rules.text.phrases import Event, Mark, Name, Phrase, Secret, Span, Term, Value, Who


class FightStarted(Event):
    order: Term


class FightJoined(Event):
    who: tuple[Who, ...]


class FightLeft(Event):
    who: tuple[Who, ...]


class FightEnded(Event):
    round: int


class RoundBegan(Event):
    round: int


class TurnEnded(Event):
    who: tuple[Who, ...]


class TurnPassed(Event):
    to: tuple[Who, ...]


class TurnPlayed(Event):
    """Autoplay has stopped acting for a character. It has no words, and ends their block of the post."""

    who: Who


class PointsSpent(Event):
    who: Who
    cost: int | Secret[int]
    left: int | Secret[int]


class WorkUnderWay(Event):
    who: Who
    target: Who | None
    action: Term
    paid: int | Secret[int]
    cost: int | Secret[int]


class WorkAbandoned(Event):
    who: Who
    action: Term


class ConditionsEnded(Event):
    who: Who
    conditions: tuple[Name, ...]


class Answered(Event):
    who: Who | None
    choice: Value


class AnsweredFor(Event):
    who: Who
    choice: Value
    by: str


class Picked(Event):
    who: tuple[Who, ...]


class QuestionMoot(Event):
    reason: Phrase


class TimePassed(Event):
    span: Span
    mode: Term
    who: tuple[Who, ...]  # empty for everyone
    now: Phrase | None  # None when their clocks differ


class StoodUp(Event):
    who: Who


class Reloaded(Event):
    who: Who
    weapon: str


class PickedUp(Event):
    who: Who
    weapons: tuple[str, ...]


class ContestEnded(Event):
    winner: Who | None


class DyingUnattended(Event):
    who: tuple[Who, ...]


class SideBeaten(Event):
    mark = Mark.CALLS_GM

    npcs: bool
