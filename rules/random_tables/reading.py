"""Lines to a table: which are its rows, whether their numbers fit together, and what dice they ask for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import NamedTuple

from rules.core.ranges import Mismatch, Range, RangeTable
from rules.dice.bounds import bounds
from rules.dice.errors import DiceError
from rules.dice.format import echo as spelling
from rules.dice.limits import MAX_SIDES
from rules.dice.program import single
from rules.dice.scene_rolls import check_notation
from rules.dice.tree import Computed, Throw
from rules.random_tables.lines import Line, Numbers, lines_of, too_long
from rules.random_tables.model import (
    LONGEST_DICE,
    LONGEST_NAME,
    LONGEST_ROW,
    MOST_ROLLS_IN_A_ROW,
    MOST_ROWS,
    RandomTable,
    Row,
    pieces,
)
from rules.text.names import echo
from rules.text.phrases import Phrase, Refusal, Value, say

_MOST_HEADINGS, _MOST_DICE_GUESSED = 5, 10
_BARE_RANGE = re.compile("[0-9]+[-–—][0-9]+")
_D66, _D66_TOTALS = "1d6×10+1d6", [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]


@dataclass(frozen=True)
class Read:
    table: RandomTable
    remarks: tuple[Phrase, ...]  # what its author should know


class _Dice(NamedTuple):
    text: str
    totals: range


class _Placed(NamedTuple):
    row: Row
    line: Line

    def to_range(self) -> Range:
        written = self.line.numbers
        open_ends = (written.open_below, written.open_above) if written else (False, False)
        return Range(self.row.low, self.row.high, *open_ends)


def read_table(text: str) -> Read:
    """Raises `Refusal`, naming the row."""
    lines = lines_of(text)
    if len(lines) > MOST_ROWS + _MOST_HEADINGS:
        raise Refusal("random-table-too-long", limit=MOST_ROWS)
    numbered = _is_numbered(lines)
    headings = _headings(lines, numbered=numbered)
    dice = next(filter(None, map(_dice_named, reversed(headings))), None)
    if not (body := lines[len(headings) :]):
        raise Refusal("random-table-empty")
    if len(body) > MOST_ROWS:
        raise Refusal("random-table-too-long", limit=MOST_ROWS)
    _refuse_run_together(body)
    placed = sorted(_numbered_rows(body), key=lambda one: one.row) if numbered else _plain_rows(body, dice)
    for row, line in placed:
        _check_text(row.text, line.place)
    table = RandomTable(_dice_for(placed, dice), tuple(row for row, _ in placed))
    return Read(table, _remarks(table, placed, headings, dice))


def _is_numbered(lines: Sequence[Line]) -> bool:
    """In "3 wolves; a bear" the number is part of the text."""
    rows = lines[1:] if lines and _dice_in(lines[0].whole) else lines
    numbers = [(index, int(line.numbers.low)) for index, line in enumerate(rows) if line.numbers]
    in_step = any(b - a == j - i for (i, a), (j, b) in pairwise(numbers))
    signs = in_step or any(line.marked for line in rows)
    return len(numbers) == len(rows) or (signs and 2 * len(numbers) >= len(rows))


def _headings(lines: Sequence[Line], *, numbered: bool) -> Sequence[Line]:
    if numbered:
        return [*takewhile(lambda line: line.numbers is None, lines[:_MOST_HEADINGS])]
    return lines[:1] if any(map(_dice_in, lines[0].cells)) else []


def _dice_named(heading: Line) -> _Dice | None:
    """As in `2d6`, `d20 Encounter` or «Встречи (к20)»."""
    words = [word.strip("():,") for word in heading.whole.split()]
    return next(filter(None, map(_dice_in, (heading.whole, *heading.cells, *words))), None)


def _dice_in(text: str) -> _Dice | None:
    try:
        request = single(text.removesuffix(":")).request
        lowest, highest = bounds(request.expression)
    except DiceError:
        return None
    rolled = any(isinstance(node, Throw | Computed) for node in request.nodes())
    if not rolled or request.goal or request.comment or "[" in text or len(text) > LONGEST_DICE:
        return None
    return _Dice(spelling(request, str), range(int(lowest), int(highest) + 1))


def _refuse_run_together(body: Sequence[Line]) -> None:
    """Discord turns the line breaks of an option into spaces."""
    if len(body) == 1 and (found := re.match(r"(?:\S+ )?(?:[0-9]+[-–—])?([0-9]+)\b(.*)", body[0].whole)):
        rest = re.sub(r"\[\[.*?\]\]", "", found[2])
        if re.search(rf"\s0*{int(found[1]) + 1}\b.", rest):
            raise Refusal("random-table-one-line")


def _plain_rows(body: Sequence[Line], dice: _Dice | None) -> list[_Placed]:
    ranges = [line for line in body if _BARE_RANGE.fullmatch(line.whole)]
    if ranges and all(line.whole[0].isdigit() for line in body[1:]):
        raise Refusal("random-table-unnumbered", row=ranges[0].place, text=ranges[0].whole)
    totals: Sequence[int] = dice.totals if dice else range(1, len(body) + 1)
    if dice and dice.text == "1d66" and len(body) == len(_D66_TOTALS):
        totals = _D66_TOTALS
    if dice and len(totals) != len(body):
        raise Refusal("random-table-wrong-count", dice=dice.text, totals=len(totals), rows=len(body))
    return [_Placed(Row(total, total, line.whole), line) for total, line in zip(totals, body, strict=True)]


def _numbered_rows(body: Sequence[Line]) -> list[_Placed]:
    placed: list[_Placed] = []
    for line in body:
        if line.numbers is None:
            raise Refusal("random-table-unnumbered", row=line.place, text=echo(line.whole))
        low, high = _span(line.numbers, placed[-1].row.high if placed else None)
        if high < low:
            raise Refusal("random-table-backwards", row=line.place, text=echo(line.whole))
        placed.append(_Placed(Row(low, high, line.text), line))
    return placed


def _span(numbers: Numbers, previous: int | None) -> tuple[int, int]:
    """Percentile dice show a hundred as `00`, and a d10 shows ten as `0`."""
    last = numbers.high or numbers.low
    low, high, full = int(numbers.low), int(last), 10 ** len(last)
    if numbers.high and high == 0 < low:
        return low, full
    if not numbers.high and high == 0 and previous == full - 1:
        return full, full
    return (min(low, 1) if numbers.open_below else low), high


def _check_text(text: str, place: int) -> None:
    found = list(pieces(text))
    if len(text) > LONGEST_ROW or len(found) > MOST_ROLLS_IN_A_ROW + 1:
        raise too_long(place)
    for piece in found:
        if "[[" in piece.words or "]]" in piece.words or len(piece.table) > LONGEST_NAME:
            raise Refusal("random-table-brackets", row=place, text=echo(text))
        try:
            check_notation(piece.dice or "0")
        except DiceError as error:
            raise Refusal("random-table-bad-roll", row=place, reason=error.phrase) from error


def _dice_for(placed: Sequence[_Placed], named: _Dice | None) -> str:
    """Refuses rows that overlap or leave a gap."""
    low, high = placed[0].row.low, placed[-1].row.high
    if (low, high) == (11, 66) and [
        n for row, _ in placed for n in range(row.low, row.high + 1)
    ] == _D66_TOTALS:
        return _D66 if named is None or named.text == "1d66" else named.text
    if mismatch := next(RangeTable(placed, _Placed.to_range).find_mismatches(), None):
        raise _mismatch_refusal(mismatch)
    if named:
        return named.text
    if high - low >= MAX_SIDES:
        raise Refusal("random-table-too-wide", limit=MAX_SIDES)
    if 1 <= low <= _MOST_DICE_GUESSED and high % low == 0 and (low == 1 or high >= 3 * low):
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}{low - 1:+}"


def _mismatch_refusal(mismatch: Mismatch[_Placed]) -> Refusal:
    first, second = mismatch.first, mismatch.second
    rows: dict[str, Value] = {
        "first": first.line.place,
        "first_text": echo(first.line.whole),
        "second": second.line.place,
        "second_text": echo(second.line.whole),
    }
    if mismatch.gap:
        return Refusal("random-table-gap", numbers=str(mismatch.gap), **rows)
    return Refusal("random-table-overlap", number=second.row.low, **rows)


def _remarks(
    table: RandomTable, placed: Sequence[_Placed], headings: Sequence[Line], dice: _Dice | None
) -> tuple[Phrase, ...]:
    remarks = []
    if skipped := tuple(echo(line.whole) for line in headings if not _dice_in(line.whole)):
        remarks.append(say("random-table-headings", lines=skipped))
    first, last = placed[0].to_range(), placed[-1].to_range()
    if dice and table.dice != _D66:
        below = dice.totals[0] < first.low and not first.open_below
        above = dice.totals[-1] > last.high and not last.open_above
        if below or above:
            remarks.append(say("random-table-past-ends", dice=dice.text, low=first.low, high=last.high))
    return tuple(remarks)
