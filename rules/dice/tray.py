"""The state of one command's roll: its source of dice, its results and its limits."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from rules.core.rolling import Dice
from rules.dice.errors import DiceError
from rules.dice.limits import MAX_DICE, MAX_WORK
from rules.dice.tree import Exact


class Source(Protocol):
    """A function that rolls `k` dice with these faces, as `Random.choices` does."""

    def __call__(self, faces: range, /, *, k: int) -> list[int]: ...


def source_from_single_rolls(throw: Callable[[range], int]) -> Source:
    return lambda faces, k: [throw(faces) for _ in range(k)]


def source_from_dice(dice: Dice, purpose: str) -> Source:
    return source_from_single_rolls(lambda faces: dice.roll(len(faces), purpose, lowest=faces.start))


@dataclass(slots=True)
class Pool:
    """Dice, or the items of a set, and what modifiers did to them. Other fields index into `values`."""

    values: list[Exact]
    kept: list[int]
    faces: range
    earlier: dict[int, str]  # how a value came about, such as `1→` or `6+4=`
    exploded: frozenset[int] = frozenset()
    successes: frozenset[int] = frozenset()
    failures: frozenset[int] = frozenset()

    def change(self, index: int, value: int) -> None:
        self.earlier[index] = f"{self.earlier.get(index, '')}{self.values[index]}→"
        self.values[index] = value

    def add(self, index: int, face: int) -> None:
        before = self.earlier.get(index, "")
        terms = before.removesuffix("=") if before.endswith("=") else f"{before}{self.values[index]}"
        self.earlier[index] = f"{terms}{face:+}="
        self.values[index] += face


# The result of one throw: plain faces, or a pool if it had modifiers.
ThrowResult: TypeAlias = list[int] | Pool


class Tray:
    """Records a command's dice in order, for the breakdown, and enforces the limits on dice and work."""

    __slots__ = ("dice", "landed", "source", "work")

    def __init__(self, source: Source, work: int) -> None:
        self.source = source
        self.work = work
        self.dice = 0
        self.landed: list[ThrowResult] = []

    def throw(self, count: int, faces: range) -> list[int]:
        self.dice += count
        if self.dice > MAX_DICE:
            raise DiceError("dice-too-many", limit=MAX_DICE)
        return self.source(faces, k=count)

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise DiceError("dice-too-complex")
