"""A figure, and how far it can be trusted."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

SEED = 0  # the same question always gets the same answer

_NORMAL_95 = 1.96
_RULE_OF_THREE = 3


@dataclass(frozen=True)
class Estimate:
    """The true figure is within `margin` of `value`, 19 times in 20. An exact one has no margin."""

    value: Fraction
    margin: float = 0.0

    @property
    def exact(self) -> bool:
        return not self.margin


def sampled(value: Fraction, variance: float, trials: float) -> Estimate:
    """`variance` is that of `value` itself. Trials that all agree may still have missed something rare."""
    return Estimate(value, max(_NORMAL_95 * sqrt(variance), _RULE_OF_THREE / trials))
