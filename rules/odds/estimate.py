"""A value with its margin of error."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

SEED = 0  # the same question always gets the same answer

_NORMAL_95 = 1.96
_RULE_OF_THREE = 3


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% confidence margin, which is 0 if the value is exact."""

    value: Fraction
    margin: float = 0.0

    @property
    def exact(self) -> bool:
        return not self.margin


def estimate_from_samples(value: Fraction, variance: float, trials: float) -> Estimate:
    """Estimate from the variance of `value`. The margin is never 0: trials may miss a rare outcome."""
    return Estimate(value, max(_NORMAL_95 * sqrt(variance), _RULE_OF_THREE / trials))
