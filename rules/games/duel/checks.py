"""Percentile rolls: advantage and hindrance, opposed rolls, and `/roll`."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.effects import ALL_TESTS, sum_effects
from rules.core.orders import Choices, Order
from rules.core.rolling import Dice
from rules.engine.checks import check_action
from rules.games.duel.character.sheet import ATTRIBUTES, SERIOUS_WOUND, SKILLS, Duellist, DuelScene
from rules.games.duel.grades import Grade, grade_of
from rules.games.duel.settings import ADVANTAGE_DICE, ADVANTAGE_LIMIT
from rules.text.phrases import Event, Mark, Name, Phrase, Secret, Sum, Term, Who, say

# Advantages count up and hindrances down, each under a term of the kind `edge`.
NO_ADVANTAGE = Sum()


class RollGraded(Event):
    """The breakdown of one roll. Its outcome is a separate event."""

    who: Who
    check: Name
    rating: Sum | Secret[Sum]
    hard: int | Secret[int]
    legendary: int | Secret[int]
    edge: Phrase | None
    face: int
    grade: Term


class CheckRolled(Event):
    who: Who
    check: Name
    rating: int | Secret[int]
    edge: int
    face: int
    grade: Term
    passed: bool | None  # None in an opposed roll, which the contest decides

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.passed else Mark.NONE


class ContestDecided(Event):
    winner: Who | None
    by_rating: bool
    won: bool  # by whoever began it

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.won else Mark.NONE


@dataclass(frozen=True)
class Roll:
    check: str
    rating: int
    edge: int
    face: int
    grade: Grade

    @property
    def passed(self) -> bool:
        return self.grade > Grade.FAILURE

    @property
    def brief(self) -> Phrase:
        return say("duel-roll", grade=self.grade.term, face=self.face)

    def beats(self, other: "Roll") -> bool:
        """Compare by grade and then by rating. A failure beats nothing."""
        return self.passed and (self.grade, self.rating) > (other.grade, other.rating)


def term_of(check: str) -> Name:
    """Name an attribute or a skill. A sheet's own skill is named as it is written there."""
    if check in ATTRIBUTES:
        return Term("attribute", check)
    return Term("skill", check) if check in SKILLS else check


def edge(reason: str, steps: int) -> Sum:
    return NO_ADVANTAGE.plus(Term("edge", reason), steps)


def roll(
    scene: DuelScene,
    roller: Duellist,
    check: str,
    purpose: str,
    *,
    against: Duellist | None = None,
    modifier: int = 0,
    edges: Sum = NO_ADVANTAGE,
    passive: bool = False,
) -> Roll:
    """Roll a skill or an attribute. A serious wound hinders every roll but a `passive` one."""
    rating = Sum.of(term_of(check), roller.written(check)) + sum_effects(roller, check, ALL_TESTS)
    rating = rating.plus(say("duel-modifier"), modifier)
    if roller.has(SERIOUS_WOUND) and not passive:
        edges = edges.plus(Term("condition", SERIOUS_WOUND), -1)
    limit = ADVANTAGE_LIMIT.of(scene.settings)
    net = max(-limit, min(limit, edges.total))
    faces = _candidates(scene.dice(roller, against), purpose, abs(net), scene.settings)
    face = min(faces) if net > 0 else max(faces)
    grade = grade_of(face, rating.total)
    scene.tell(
        RollGraded(
            roller.who,
            term_of(check),
            roller.secret_if_npc(rating),
            roller.secret_if_npc(Grade.HARD.limit(rating.total)),
            roller.secret_if_npc(Grade.LEGENDARY.limit(rating.total)),
            say("duel-edge-working", edges=edges, edge=net, faces=faces) if edges.parts else None,
            face,
            grade.term,
        )
    )
    return Roll(check, rating.total, net, face, grade)


def _candidates(dice: Dice, purpose: str, extra: int, settings: Choices) -> tuple[int, ...]:
    """Roll the d100, and list with it the result that each extra die would give."""
    first = dice.roll(100, purpose)
    if ADVANTAGE_DICE.of(settings) == "whole":
        return first, *(dice.roll(100, purpose) for _ in range(extra))
    # A tens die of 00 with a units die of 0 reads as 100.
    return first, *((10 * dice.roll(10, "tens", lowest=0) + first % 10) or 100 for _ in range(extra))


def _attempt(scene: DuelScene, order: Order) -> tuple[Duellist, Roll]:
    actor, rival = scene[order.actor], scene.characters.get(order.target)
    check, edges = order.check or "", edge("given", order.advantage)
    return actor, roll(scene, actor, check, "test", against=rival, modifier=order.modifier, edges=edges)


def _verdict(first: tuple[Duellist, Roll], second: tuple[Duellist, Roll] | None) -> Iterator[Event]:
    actor, own = first
    yield _roll_event(actor, own, passed=None if second else own.passed)
    if second:
        rival, theirs = second
        winner = actor.who if own.beats(theirs) else rival.who if theirs.beats(own) else None
        yield _roll_event(rival, theirs, passed=None)
        yield ContestDecided(winner, own.passed and own.grade == theirs.grade, own.beats(theirs))


def _roll_event(roller: Duellist, made: Roll, *, passed: bool | None) -> CheckRolled:
    rating = roller.secret_if_npc(made.rating)
    return CheckRolled(roller.who, term_of(made.check), rating, made.edge, made.face, made.grade.term, passed)


CHECK = check_action(_attempt, _verdict, takes=("modifier", "advantage"))
