"""Operators and functions on exact numbers."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from rules.dice.errors import DiceError
from rules.dice.limits import MAX_DENOMINATOR, MAX_NUMBER
from rules.dice.tree import Exact


def round_half_away(value: Exact) -> int:
    """Round halves away from zero; Python's `round` takes them to the even side."""
    size = (2 * abs(value.numerator) + value.denominator) // (2 * value.denominator)
    return size if value.numerator >= 0 else -size


OPERATORS: dict[str, Callable[[Exact, Exact], Exact]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
FUNCTIONS: dict[str, Callable[..., Exact]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": round_half_away,
    "min": min,
    "max": max,
}


def calculate(sign: str, left: Exact, right: Exact) -> Exact:
    try:
        return check_size(OPERATORS[sign](left, right))
    except ZeroDivisionError:
        raise DiceError("dice-divided-by-zero") from None


def check_size(value: Exact) -> Exact:
    """Refuse a value past the limits. Return a whole value as an `int`."""
    numerator, denominator = value.as_integer_ratio()
    if abs(numerator) > MAX_NUMBER * denominator or denominator > MAX_DENOMINATOR:
        raise DiceError("dice-result-too-long")
    return numerator if denominator == 1 else value
