"""The odds of dice notation."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import TypeAlias

from rules.dice.arithmetic import OPERATORS
from rules.dice.format import echo
from rules.dice.program import Program, single
from rules.dice.tray import Tray
from rules.dice.tree import Request
from rules.odds.distributions import Solver, TooCostly
from rules.odds.estimate import SEED, Estimate, sampled

MOST_BARS = 100

_MOST_SAMPLES = 100_000
_SAMPLING_WORK = 4_000_000

# How often each total came up, with whether it passed the comparison.
_Tally: TypeAlias = Mapping[tuple[int, bool], int]


@dataclass(frozen=True)
class Bar:
    """The totals from `low` to `high`. `passing` is the part of their chance that passes the comparison."""

    low: int
    high: int
    chance: float
    passing: float


@dataclass(frozen=True)
class ExpressionOdds:
    expression: str  # as understood; not escaped
    chance: Estimate | None  # of the comparison, if there is one
    mean: Estimate
    lowest: int  # of the totals; if sampled, only of those that were seen
    highest: int
    bars: tuple[Bar, ...]  # equally wide, in order and without gaps
    samples: int  # 0 if exact


def expression_odds(text: str) -> ExpressionOdds:
    """Raises `DiceError` for faulty notation, and for notation that can divide by zero."""
    program = single(text)
    try:
        return _summary(program.request, _solved(program.request), exact=True)
    except TooCostly:
        return _summary(program.request, _sampled(program), exact=False)


def _solved(request: Request) -> _Tally:
    solver = Solver()
    totals = solver.solve(request.expression)
    if not request.goal:
        return _by_total([((int(value), False), weight) for value, weight in totals.items()])
    goals, holds = solver.solve(request.goal.expression), OPERATORS[request.goal.sign]
    solver.charge_cases(totals, goals)
    return _by_total(
        [
            ((int(value), bool(holds(int(value), goal))), weight * other)
            for value, weight in totals.items()
            for goal, other in goals.items()
        ]
    )


def _by_total(cases: list[tuple[tuple[int, bool], int]]) -> _Tally:
    tally: Counter[tuple[int, bool]] = Counter()
    for case, weight in cases:
        tally[case] += weight
    return tally


def _sampled(program: Program) -> _Tally:
    source, work = Random(SEED).choices, 0
    tally: Counter[tuple[int, bool]] = Counter()
    for _ in range(_MOST_SAMPLES):
        outcome = program.run(tray := Tray(source, program.work))
        tally[outcome.total, bool(outcome.success)] += 1
        work += tray.work + tray.dice
        if work > _SAMPLING_WORK:
            break
    return tally


def _summary(request: Request, tally: _Tally, *, exact: bool) -> ExpressionOdds:
    def mean(index: int) -> Estimate:
        value = Fraction(sum(case[index] * weight for case, weight in tally.items()), count)
        if exact:
            return Estimate(value)
        square = Fraction(sum(case[index] ** 2 * weight for case, weight in tally.items()), count)
        return sampled(value, float(square - value**2) / (count - 1), count)

    count, lowest, highest = sum(tally.values()), min(tally)[0], max(tally)[0]
    return ExpressionOdds(
        expression=echo(request, str),
        chance=mean(1) if request.goal else None,
        mean=mean(0),
        lowest=lowest,
        highest=highest,
        bars=_bars(tally, lowest, highest),
        samples=0 if exact else count,
    )


def _bars(tally: _Tally, lowest: int, highest: int) -> tuple[Bar, ...]:
    width, count = (highest - lowest) // MOST_BARS + 1, sum(tally.values())
    starts = range(lowest, highest + 1, width)
    weights, passing = [0] * len(starts), [0] * len(starts)
    for (total, passed), weight in tally.items():
        weights[(total - lowest) // width] += weight
        passing[(total - lowest) // width] += weight * passed
    return tuple(
        Bar(start, start + width - 1, weight / count, passed / count)
        for start, weight, passed in zip(starts, weights, passing, strict=True)
    )
