"""A random table and its rows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from propcache import cached_property

from rules.core.ranges import Range, RangeTable
from rules.dice.parsing.inline import find_inline_rolls
from rules.text.names import fold

MAX_ROWS, MAX_ROW_LENGTH, MAX_TABLE_NAME_LENGTH, MAX_DICE_LENGTH = 1000, 1000, 60, 100
MAX_ROLLS_PER_ROW = 20

_REFERENCE = re.compile(r"(?:table|таблица)\s*:\s*(?P<name>\S.*)", re.IGNORECASE)


class Row(NamedTuple):
    low: int
    high: int
    text: str

    @property
    def numbers(self) -> str:
        return str(Range(self.low, self.high))


class Piece(NamedTuple):
    """A stretch of a row's text, and what is rolled after it: dice, another table or nothing."""

    words: str
    dice: str = ""
    table: str = ""


@dataclass(frozen=True)
class RandomTable:
    dice: str
    rows: tuple[Row, ...]  # in order

    def row_at(self, total: int) -> Row:
        return self._ranges.look_up(total)

    @cached_property
    def _ranges(self) -> RangeTable[Row]:
        return RangeTable(self.rows, lambda row: Range(row.low, row.high))

    @property
    def leads_to(self) -> tuple[str, ...]:
        """The names of the tables that its rows refer to."""
        names = (piece.table for row in self.rows for piece in split_row(row.text) if piece.table)
        return tuple({fold(name): name for name in names}.values())

    def as_text(self) -> str:
        """Write the table as text that parses back to the same table."""
        return "\n".join([self.dice, *(f"{row.numbers}: {row.text}" for row in self.rows)])


def split_row(text: str) -> Iterator[Piece]:
    position = 0
    for roll in find_inline_rolls(text):
        words, position = text[position : roll.start], roll.end
        found = _REFERENCE.fullmatch(roll.text)
        yield Piece(words, table=found["name"]) if found else Piece(words, dice=roll.text)
    yield Piece(text[position:])


def find_cycle(name: str, leads_to: Mapping[str, Sequence[str]]) -> list[str]:
    """Return the shortest cycle of references through a table, or []. `leads_to` has folded names as keys."""
    paths, seen = [[name]], set()
    for path in paths:
        for following in leads_to.get(fold(path[-1]), ()):
            if fold(following) == fold(name):
                return [*path, name]
            if fold(following) not in seen:
                seen.add(fold(following))
                paths.append([*path, following])
    return []
