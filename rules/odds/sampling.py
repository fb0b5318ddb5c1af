"""Estimate the means of a random procedure: exactly where its tree of dice is small, else by sampling.

Sampling is stratified by the first die, so what it decides, such as a hit, has no sampling error.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random
from typing import NamedTuple, TypeAlias

from rules.odds.estimate import SEED, Estimate, estimate_from_samples
from rules.odds.paths import DicePath, enumerate_outcomes

_PROBES = 2
_MIN_SAMPLES, _MIN_RUNS = 4, 30
_ORDINARY_DICE = 12
_ALWAYS_ENUMERATED = 20  # a miss may throw one more small die, and should still be known as a miss


class Measurement(NamedTuple):
    """The values that one run measured, and the indices of those that were final before its second die."""

    values: tuple[int, ...]
    settled: frozenset[int] = frozenset()


Trial: TypeAlias = Callable[[DicePath], Measurement]


@dataclass(frozen=True)
class Effort:
    """The limits on runs: for an exact answer, and for sampling if that fails."""

    exact: int = 12_000
    samples: int = 3000
    each: int = 3000  # the most samples for one face of the first die

    def for_runs_of(self, dice: int) -> "Effort":
        """Lower the limits for runs of many dice, so that the total time stays about the same."""
        share = min(1.0, (_ORDINARY_DICE / max(1, dice)) ** 1.5)
        return replace(self, exact=int(self.exact * share), samples=max(_MIN_RUNS, int(self.samples * share)))


@dataclass
class _Stratum:
    start: tuple[int, ...]
    breadth: int  # a guess at the number of its paths
    exact: dict[Measurement, Fraction] | None = None
    samples: list[Measurement] = field(default_factory=list)


def estimate_means(trial: Trial, effort: Effort) -> tuple[tuple[Estimate, ...], int]:
    """Return the mean of each value, and the number of samples: 0 if every mean is exact."""
    rng = Random(SEED)
    first = DicePath(rng=rng)
    size = len(trial(first).values)
    effort = effort.for_runs_of(len(first.sides))
    splits = bool(first.sides) and first.sides[0] * _MIN_SAMPLES <= effort.samples
    starts: list[tuple[int, ...]] = [(pick,) for pick in range(first.sides[0])] if splits else [()]
    strata = [_probe(trial, start, rng) for start in starts]
    _enumerate(trial, strata, effort)
    rest = [stratum for stratum in strata if stratum.exact is None]
    for stratum in rest:
        count = max(_MIN_SAMPLES, min(effort.each if splits else effort.samples, effort.samples // len(rest)))
        stratum.samples = [trial(DicePath(stratum.start, rng)) for _ in range(count)]
    return tuple(_mean(strata, index) for index in range(size)), sum(len(stratum.samples) for stratum in rest)


def _probe(trial: Trial, start: tuple[int, ...], rng: Random) -> _Stratum:
    breadth = 1
    for _ in range(_PROBES):
        reading = trial(path := DicePath(start, rng))
        breadth = max(breadth, path.breadth(len(start)))
        if breadth == 1:
            return _Stratum(start, breadth, {reading: Fraction(1)})
    return _Stratum(start, breadth)


def _enumerate(trial: Trial, strata: list[_Stratum], effort: Effort) -> None:
    """Enumerate the whole tree if it seems to fit, or else only strata cheaper to enumerate than sample."""
    fits = sum(stratum.breadth for stratum in strata) <= effort.exact
    left, cheap = effort.exact, max(_ALWAYS_ENUMERATED, effort.samples // len(strata))
    for stratum in strata:
        if stratum.exact is None and (fits or stratum.breadth <= cheap):
            stratum.exact, runs = enumerate_outcomes(trial, stratum.start, left if fits else min(left, cheap))
            left -= runs


def _mean(strata: list[_Stratum], index: int) -> Estimate:
    total, variance, unsure, trials = Fraction(0), 0.0, 0, 0
    for stratum in strata:
        if stratum.exact is not None:
            total += sum(reading.values[index] * chance for reading, chance in stratum.exact.items())
            continue
        values = [reading.values[index] for reading in stratum.samples]
        count, mean = len(values), sum(values) / len(values)
        total += Fraction(sum(values), count)
        if not (stratum.start and all(index in reading.settled for reading in stratum.samples)):
            variance += sum((value - mean) ** 2 for value in values) / (count - 1) / count
            unsure, trials = unsure + 1, trials + count
    value = total / len(strata)
    if not unsure:
        return Estimate(value)
    return estimate_from_samples(value, variance / len(strata) ** 2, trials * len(strata) / unsure)
