"""The minimum and maximum of an expression, not counting what exploding dice add."""

from collections.abc import Iterable, Sequence
from itertools import product
from math import isfinite
from typing import TypeAlias

from rules.dice import tree
from rules.dice.arithmetic import FUNCTIONS, calculate
from rules.dice.computed import resolve_throw
from rules.dice.errors import DiceError
from rules.dice.pools import total_without_rolling
from rules.dice.tree import Effect, Exact, Modifier, Node

Bounds: TypeAlias = tuple[Exact, Exact]

_DIVISIONS = ("/", "//", "%")


def bounds(node: Node) -> Bounds:
    """Return the minimum and the maximum. Raises `DiceError` if a divisor can be zero."""
    match node:
        case tree.Constant(value):
            return value, value
        case tree.Throw():
            return _minmax(_total([face] * node.count, node.modifiers) for face in _boundary_faces(node))
        case tree.Computed():
            return _minmax(end for throw in extreme_throws(node) for end in bounds(throw))
        case tree.Chain():
            result = bounds(node.first)
            for sign, operand in node.rest:
                result = _operation_bounds(sign, result, bounds(operand))
            return result
        case tree.Group():
            return _minmax(_total(ends, node.modifiers) for ends in _extremes(node.items))
        case tree.Call():
            return _minmax(FUNCTIONS[node.function](*ends) for ends in _extremes(node.arguments))
        case tree.Negated():
            return _minmax(-end for end in bounds(node.operand))
        case tree.Labelled():
            return bounds(node.operand)


def extreme_throws(node: tree.Computed) -> list[tree.Throw]:
    """Return the throws at the bounds of the count and the sides. The last is the largest."""
    return [resolve_throw(node, *pair) for pair in product(bounds(node.count), bounds(node.sides))]


def _minmax(values: Iterable[Exact]) -> Bounds:
    ordered = sorted(values) or [0]
    return ordered[0], ordered[-1]


def _extremes(nodes: Sequence[Node]) -> tuple[list[Exact], list[Exact]]:
    pairs = [bounds(node) for node in nodes]
    return [low for low, _ in pairs], [high for _, high in pairs]


def _operation_bounds(sign: str, left: Bounds, right: Bounds) -> Bounds:
    if sign in _DIVISIONS and right[0] <= 0 <= right[1]:
        raise DiceError("dice-divided-by-zero")
    corners = {calculate(sign, *pair) for pair in product(left, right)}
    # These three are not at their extremes where their operands are.
    if sign == "%" and len({*product(left, right)}) > 1:
        return min(0, right[0] + 1), max(0, right[1] - 1)
    if sign in ("==", "!=") and left[0] <= right[1] and right[0] <= left[1]:
        return 0, 1
    return _minmax(corners)


def _boundary_faces(throw: tree.Throw) -> list[int]:
    """Return the end faces, and the faces around each number that a modifier selects."""
    thresholds: set[float] = {throw.faces.start, throw.faces.stop}
    for modifier in throw.modifiers:
        thresholds |= {*modifier.selector.equal, modifier.selector.above, modifier.selector.below}
    near = {int(threshold) + step for threshold in thresholds if isfinite(threshold) for step in (-1, 0, 1)}
    rerolled = [modifier.selector for modifier in throw.modifiers if modifier.effect is Effect.REROLL]
    faces = [face for face in near if face in throw.faces]
    return [face for face in faces if not any(modifier.matches(face) for modifier in rerolled)] or faces


def _total(values: Sequence[Exact], modifiers: Sequence[Modifier]) -> Exact:
    applied = [modifier for modifier in modifiers if modifier.effect not in tree.THROWING]
    return total_without_rolling(values, applied)
