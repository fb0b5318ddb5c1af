"""Roll a table, and then the dice and tables in its row, in written order."""

import textwrap
from collections.abc import Callable

from rules.core.rolling import Dice
from rules.dice.limits import MAX_DICE
from rules.dice.scene_rolls import NotationTotal, roll_notation
from rules.random_tables.model import MAX_ROW_LENGTH, Piece, RandomTable, split_row
from rules.text.phrases import Event, Markup, Refusal

MAX_TABLES_ROLLED, MAX_TABLE_ROLLS = 50, 200

_VERDICTS = {None: "", True: " ✓", False: " ✗"}


class RandomTableRolled(Event):
    name: str
    breakdown: Markup
    total: int


class RandomTableResult(Event):
    text: str


class RandomTableStep(Event):
    """A roll inside a row. It is shown behind Details."""

    table: str | None
    roll: NotationTotal


class RandomTableMissing(Event):
    name: str


def roll_table(
    dice: Dice, name: str, table: RandomTable, modifier: int, find: Callable[[str], RandomTable | None]
) -> list[Event]:
    """Roll a table and return the events. `find` looks up the tables that rows refer to."""
    roller = _Roller(dice, find)
    first = roller.totals(f"{table.dice}{modifier:+}" if modifier else table.dice)[0]
    text = roller.read(table, first.total)
    results = map(RandomTableResult, textwrap.wrap(text, 2 * MAX_ROW_LENGTH))
    return [RandomTableRolled(name, first.breakdown, first.total), *results, *roller.steps]


class _Roller:
    def __init__(self, dice: Dice, find: Callable[[str], RandomTable | None]) -> None:
        self._dice, self._find = dice, find
        self._thrown = self._tables = 0
        self.steps: list[Event] = []

    def roll(self, sides: int, purpose: str, *, lowest: int = 1) -> int:
        self._thrown += 1
        return self._dice.roll(sides, purpose, lowest=lowest)

    def totals(self, notation: str) -> list[NotationTotal]:
        lines = roll_notation(self, notation).lines
        if self._thrown > MAX_DICE or self._tables > MAX_TABLES_ROLLED or len(self.steps) > MAX_TABLE_ROLLS:
            raise Refusal(
                "random-table-too-much", tables=MAX_TABLES_ROLLED, rolls=MAX_TABLE_ROLLS, dice=MAX_DICE
            )
        return [line for line in lines if isinstance(line, NotationTotal)]

    def read(self, table: RandomTable, total: int) -> str:
        return "".join(piece.words + self._roll_piece(piece) for piece in split_row(table.row_at(total).text))

    def _roll_piece(self, piece: Piece) -> str:
        if piece.table:
            return self._roll_nested(piece.table)
        totals = self.totals(piece.dice) if piece.dice else []
        self.steps += [RandomTableStep(None, rolled) for rolled in totals]
        return ", ".join(f"{rolled.total}{_VERDICTS[rolled.success]}" for rolled in totals)

    def _roll_nested(self, name: str) -> str:
        if (table := self._find(name)) is None:
            self.steps.append(RandomTableMissing(name))
            return f"[{name}]"
        self._tables += 1
        rolled = self.totals(table.dice)[0]
        self.steps.append(RandomTableStep(name, rolled))
        return self.read(table, rolled.total)
