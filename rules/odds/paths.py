"""Enumerate every way the dice can fall, by running the same code again with other faces."""

from collections.abc import Callable
from fractions import Fraction
from math import prod
from random import Random
from typing import TypeVar

T = TypeVar("T")


class DicePath:
    """The dice of one run: the given picks first, then random ones, or the lowest if there is no `rng`."""

    def __init__(self, start: tuple[int, ...] = (), rng: Random | None = None) -> None:
        self.picks = list(start)
        self.sides: list[int] = []
        self._rng = rng

    def pick(self, sides: int) -> int:
        """Return the next die, as a number in `range(sides)`."""
        depth = len(self.sides)
        self.sides.append(sides)
        if depth == len(self.picks):
            self.picks.append(self._rng.randrange(sides) if self._rng else 0)
        return self.picks[depth]

    def breadth(self, depth: int) -> int:
        """Estimate how many paths share the first `depth` dice, assuming that all roll the same dice."""
        return prod(self.sides[depth:])

    def following(self, depth: int) -> "DicePath | None":
        """Return the next path with the same first `depth` dice, or None after the last."""
        for index in reversed(range(depth, len(self.sides))):
            if self.picks[index] + 1 < self.sides[index]:
                return DicePath((*self.picks[:index], self.picks[index] + 1))
        return None


def enumerate_outcomes(
    run: Callable[[DicePath], T], start: tuple[int, ...], limit: int
) -> tuple[dict[T, Fraction] | None, int]:
    """Return the chance of each result after the dice `start` (None past `limit` runs), and the runs made."""
    ways: dict[tuple[T, int], int] = {}
    path, runs = DicePath(start), 0
    while runs < limit:
        runs += 1
        key = run(path), path.breadth(len(start))
        ways[key] = ways.get(key, 0) + 1
        if not (following := path.following(len(start))):
            chances: dict[T, Fraction] = {}
            for (result, breadth), count in ways.items():
                chances[result] = chances.get(result, 0) + Fraction(count, breadth)
            return chances, runs
        path = following
    return None, runs
