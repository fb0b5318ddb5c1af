"""Tables whose rows each cover a range of numbers, such as `3`, `4–6` or `7+`."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, Self, TypeVar

T = TypeVar("T")

_RANGE = re.compile(r"(?P<low>-?[0-9]{1,9}) *(?:(?P<open>\+)|[-–—] *(?P<high>-?[0-9]{1,9}))?")


@dataclass(frozen=True)
class Range:
    """The numbers from `low` to `high`, and all those beyond an open end."""

    low: int
    high: int
    open_below: bool = False
    open_above: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `3`, `4-6` or `7+`. Raises `ValueError` for anything else."""
        found = _RANGE.fullmatch(text.strip().replace("−", "-"))
        if not found or (high := int(found["high"] or found["low"])) < int(found["low"]):
            raise ValueError(f"not a range: {text!r}")
        return cls(int(found["low"]), high, open_above=bool(found["open"]))

    def __str__(self) -> str:
        if self.open_above:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class Mismatch(Generic[T]):
    """Two neighbouring rows that overlap or leave a gap."""

    first: T
    second: T
    gap: Range | None  # None if they overlap


class RangeTable(Generic[T]):
    """Rows of any type, sorted by their ranges."""

    def __init__(self, rows: Iterable[T], range_of: Callable[[T], Range]) -> None:
        self.rows = sorted(rows, key=lambda row: range_of(row).low)
        self._ranges = [range_of(row) for row in self.rows]

    def look_up(self, number: int) -> T:
        """Return the row for a number. A number in a gap gets the next row; one past an end, the end row."""
        index = bisect_left(self._ranges, number, key=lambda numbers: numbers.high)
        return self.rows[min(index, len(self.rows) - 1)]

    def find_mismatches(self) -> Iterator[Mismatch[T]]:
        for (first, lower), (second, upper) in pairwise(zip(self.rows, self._ranges, strict=True)):
            if upper.low <= lower.high or lower.open_above or upper.open_below:
                yield Mismatch(first, second, None)
            elif upper.low > lower.high + 1:
                yield Mismatch(first, second, Range(lower.high + 1, upper.low - 1))
