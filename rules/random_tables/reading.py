"""Build a table from its lines: find the rows, check their ranges and choose the dice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import NamedTuple

from rules.core.ranges import Mismatch, Range, RangeTable
from rules.dice.bounds import bounds
from rules.dice.errors import DiceError
from rules.dice.format import format_request as spelling
from rules.dice.limits import MAX_SIDES
from rules.dice.program import compile_single
from rules.dice.scene_rolls import check_notation
from rules.dice.tree import Computed, Throw
from rules.random_tables import model
from rules.random_tables.lines import Line, WrittenRange, row_too_long, split_lines
from rules.random_tables.model import RandomTable, Row, split_row
from rules.text.names import shorten_input
from rules.text.phrases import Phrase, Refusal, Value, say

_MAX_HEADINGS, _MAX_DICE_GUESSED = 5, 10
_BARE_RANGE = re.compile("[0-9]+[-–—][0-9]+")
_D66, _D66_TOTALS = "1d6×10+1d6", [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]


@dataclass(frozen=True)
class ParsedTable:
    table: RandomTable
    remarks: tuple[Phrase, ...]  # what its author should know


class _Dice(NamedTuple):
    text: str
    totals: range


class _ParsedRow(NamedTuple):
    row: Row
    line: Line

    def to_range(self) -> Range:
        written = self.line.numbers
        open_ends = (written.open_below, written.open_above) if written else (False, False)
        return Range(self.row.low, self.row.high, *open_ends)


def read_table(text: str) -> ParsedTable:
    """Parse a table, or raise a `Refusal` that names the faulty row."""
    lines = split_lines(text)
    if len(lines) > model.MAX_ROWS + _MAX_HEADINGS:
        raise Refusal("random-table-too-long", limit=model.MAX_ROWS)
    numbered = _is_numbered(lines)
    headings = _headings(lines, numbered=numbered)
    dice = next(filter(None, map(_dice_in_heading, reversed(headings))), None)
    if not (body := lines[len(headings) :]):
        raise Refusal("random-table-empty")
    if len(body) > model.MAX_ROWS:
        raise Refusal("random-table-too-long", limit=model.MAX_ROWS)
    _refuse_run_together(body)
    parsed = _numbered_rows(body) if numbered else _plain_rows(body, dice)
    for row, line in parsed:
        _check_text(row.text, line.line_number)
    table = RandomTable(_choose_dice(parsed, dice), tuple(row for row, _ in parsed))
    return ParsedTable(table, _remarks(table, parsed, headings, dice))


def _is_numbered(lines: Sequence[Line]) -> bool:
    """Return whether the lines start with row numbers. In "3 wolves; a bear" the number is text."""
    rows = lines[1:] if lines and _parse_dice(lines[0].whole) else lines
    numbers = [(index, int(line.numbers.low)) for index, line in enumerate(rows) if line.numbers]
    in_step = any(high - low == later - earlier for (earlier, low), (later, high) in pairwise(numbers))
    signs = in_step or any(line.marked for line in rows)
    return len(numbers) == len(rows) or (signs and 2 * len(numbers) >= len(rows))


def _headings(lines: Sequence[Line], *, numbered: bool) -> Sequence[Line]:
    if numbered:
        return [*takewhile(lambda line: line.numbers is None, lines[:_MAX_HEADINGS])]
    return lines[:1] if any(map(_parse_dice, lines[0].cells)) else []


def _dice_in_heading(heading: Line) -> _Dice | None:
    """Find the dice in a heading such as `2d6`, `d20 Encounter` or «Встречи (к20)»."""
    words = [word.strip("():,") for word in heading.whole.split()]
    return next(filter(None, map(_parse_dice, (heading.whole, *heading.cells, *words))), None)


def _parse_dice(text: str) -> _Dice | None:
    try:
        request = compile_single(text.removesuffix(":")).request
        lowest, highest = bounds(request.expression)
    except DiceError:
        return None
    rolled = any(isinstance(node, Throw | Computed) for node in request.nodes())
    if not rolled or request.goal or request.comment or "[" in text or len(text) > model.MAX_DICE_LENGTH:
        return None
    return _Dice(spelling(request, str), range(int(lowest), int(highest) + 1))


def _refuse_run_together(body: Sequence[Line]) -> None:
    """Refuse rows that arrived as one line: Discord turns an option's line breaks into spaces."""
    if len(body) == 1 and (found := re.match(r"(?:\S+ )?(?:[0-9]+[-–—])?([0-9]+)\b(.*)", body[0].whole)):
        rest = re.sub(r"\[\[.*?\]\]", "", found[2])
        if re.search(rf"\s0*{int(found[1]) + 1}\b.", rest):
            raise Refusal("random-table-one-line")


def _plain_rows(body: Sequence[Line], dice: _Dice | None) -> list[_ParsedRow]:
    ranges = [line for line in body if _BARE_RANGE.fullmatch(line.whole)]
    if ranges and all(line.whole[0].isdigit() for line in body[1:]):
        raise Refusal("random-table-unnumbered", row=ranges[0].line_number, text=ranges[0].whole)
    totals: Sequence[int] = dice.totals if dice else range(1, len(body) + 1)
    if dice and dice.text == "1d66" and len(body) == len(_D66_TOTALS):
        totals = _D66_TOTALS
    if dice and len(totals) != len(body):
        raise Refusal("random-table-wrong-count", dice=dice.text, totals=len(totals), rows=len(body))
    return [_ParsedRow(Row(total, total, line.whole), line) for total, line in zip(totals, body, strict=True)]


def _numbered_rows(body: Sequence[Line]) -> list[_ParsedRow]:
    parsed: list[_ParsedRow] = []
    for line in body:
        if line.numbers is None:
            raise Refusal("random-table-unnumbered", row=line.line_number, text=shorten_input(line.whole))
        low, high = _row_bounds(line.numbers, parsed[-1].row.high if parsed else None)
        if high < low:
            raise Refusal("random-table-backwards", row=line.line_number, text=shorten_input(line.whole))
        parsed.append(_ParsedRow(Row(low, high, line.text), line))
    return sorted(parsed, key=lambda entry: entry.row)


def _row_bounds(numbers: WrittenRange, previous: int | None) -> tuple[int, int]:
    """Return a row's lowest and highest number. `00` may mean 100, and `0` may mean 10."""
    last = numbers.high or numbers.low
    low, high, full = int(numbers.low), int(last), 10 ** len(last)
    if numbers.high and high == 0 < low:
        return low, full
    if not numbers.high and high == 0 and previous == full - 1:
        return full, full
    return (min(low, 1) if numbers.open_below else low), high


def _check_text(text: str, line_number: int) -> None:
    found = list(split_row(text))
    if len(text) > model.MAX_ROW_LENGTH or len(found) > model.MAX_ROLLS_PER_ROW + 1:
        raise row_too_long(line_number)
    for piece in found:
        if "[[" in piece.words or "]]" in piece.words or len(piece.table) > model.MAX_TABLE_NAME_LENGTH:
            raise Refusal("random-table-brackets", row=line_number, text=shorten_input(text))
        try:
            check_notation(piece.dice or "0")
        except DiceError as error:
            raise Refusal("random-table-bad-roll", row=line_number, reason=error.phrase) from error


def _choose_dice(parsed: Sequence[_ParsedRow], named: _Dice | None) -> str:
    """Return the named dice, or else dice that fit the rows. Refuse rows that overlap or leave a gap."""
    low, high = parsed[0].row.low, parsed[-1].row.high
    totals = (total for row, _ in parsed for total in range(row.low, row.high + 1))
    if (low, high) == (11, 66) and list(totals) == _D66_TOTALS:
        return _D66 if named is None or named.text == "1d66" else named.text
    if mismatch := next(RangeTable(parsed, _ParsedRow.to_range).find_mismatches(), None):
        raise _mismatch_refusal(mismatch)
    if named:
        return named.text
    if high - low >= MAX_SIDES:
        raise Refusal("random-table-too-wide", limit=MAX_SIDES)
    if 1 <= low <= _MAX_DICE_GUESSED and high % low == 0 and (low == 1 or high >= 3 * low):
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}{low - 1:+}"


def _mismatch_refusal(mismatch: Mismatch[_ParsedRow]) -> Refusal:
    first, second = mismatch.first, mismatch.second
    rows: dict[str, Value] = {
        "first": first.line.line_number,
        "first_text": shorten_input(first.line.whole),
        "second": second.line.line_number,
        "second_text": shorten_input(second.line.whole),
    }
    if mismatch.gap:
        return Refusal("random-table-gap", numbers=str(mismatch.gap), **rows)
    return Refusal("random-table-overlap", number=second.row.low, **rows)


def _remarks(
    table: RandomTable, parsed: Sequence[_ParsedRow], headings: Sequence[Line], dice: _Dice | None
) -> tuple[Phrase, ...]:
    remarks = []
    if skipped := tuple(shorten_input(line.whole) for line in headings if not _parse_dice(line.whole)):
        remarks.append(say("random-table-headings", lines=skipped))
    first, last = parsed[0].to_range(), parsed[-1].to_range()
    if dice and table.dice != _D66:
        below = dice.totals[0] < first.low and not first.open_below
        above = dice.totals[-1] > last.high and not last.open_above
        if below or above:
            remarks.append(say("random-table-past-ends", dice=dice.text, low=first.low, high=last.high))
    return tuple(remarks)
