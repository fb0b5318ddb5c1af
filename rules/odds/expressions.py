"""The odds of dice notation."""

from dataclasses import dataclass
from fractions import Fraction

from rules.dice.format import format_request
from rules.dice.program import compile_single
from rules.odds.distributions import Tally, tally_outcomes
from rules.odds.estimate import Estimate, estimate_from_samples

MAX_BARS = 100


@dataclass(frozen=True)
class Bar:
    """The totals from `low` to `high`. `passing` is the part of their chance that passes the comparison."""

    low: int
    high: int
    chance: float
    passing: float


@dataclass(frozen=True)
class ExpressionOdds:
    expression: str  # in canonical spelling; not escaped
    chance: Estimate | None  # of the comparison, if there is one
    mean: Estimate
    lowest: int  # of the totals; if sampled, only of those that were seen
    highest: int
    bars: tuple[Bar, ...]  # equally wide, in order and without gaps
    samples: int  # 0 if exact


def expression_odds(text: str) -> ExpressionOdds:
    """Compute the odds. Raises `DiceError` for notation that is faulty or can divide by zero."""
    program = compile_single(text)
    tally, exact = tally_outcomes(program)
    count, lowest, highest = sum(tally.values()), min(tally)[0], max(tally)[0]

    def mean(index: int) -> Estimate:
        value = Fraction(sum(case[index] * weight for case, weight in tally.items()), count)
        if exact:
            return Estimate(value)
        square = Fraction(sum(case[index] ** 2 * weight for case, weight in tally.items()), count)
        return estimate_from_samples(value, float(square - value**2) / (count - 1), count)

    return ExpressionOdds(
        expression=format_request(program.request, str),
        chance=mean(1) if program.request.goal else None,
        mean=mean(0),
        lowest=lowest,
        highest=highest,
        bars=_histogram(tally, lowest, highest),
        samples=0 if exact else count,
    )


def _histogram(tally: Tally, lowest: int, highest: int) -> tuple[Bar, ...]:
    width, count = (highest - lowest) // MAX_BARS + 1, sum(tally.values())
    starts = range(lowest, highest + 1, width)
    weights, passing = [0] * len(starts), [0] * len(starts)
    for (total, passed), weight in tally.items():
        weights[(total - lowest) // width] += weight
        passing[(total - lowest) // width] += weight * passed
    return tuple(
        Bar(start, start + width - 1, weight / count, passed / count)
        for start, weight, passed in zip(starts, weights, passing, strict=True)
    )
