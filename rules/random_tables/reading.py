"""Build a table from its lines: find the rows, check their ranges and choose the dice."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from rules.core.ranges import Mismatch, Range, RangeTable
from rules.dice.errors import DiceError
from rules.dice.limits import MAX_SIDES
from rules.dice.scene_rolls import check_notation
from rules.random_tables import model
from rules.random_tables.columns import spreadsheet_tables
from rules.random_tables.headings import Dice, dice_in_heading, is_column_name, parse_dice
from rules.random_tables.json_files import json_tables
from rules.random_tables.lines import (
    JOINS,
    Line,
    WrittenRange,
    WrittenTable,
    read_records,
    row_too_long,
    split_lines,
    table_of_lines,
)
from rules.random_tables.markdown_files import markdown_tables
from rules.random_tables.model import RandomTable, Row, split_row
from rules.random_tables.summaries import without_summaries
from rules.text.names import fold, shorten_input
from rules.text.phrases import Phrase, Refusal, Value, say

_MAX_DICE_GUESSED, _MAX_TITLE, _MAX_TITLES_LISTED, _MAX_HEADINGS_LISTED = 10, 50, 25, 10
_BARE_RANGE = re.compile("[0-9]+[-–—][0-9]+")
_SEPARATOR_HINT = re.compile(r"\Asep=.$", re.IGNORECASE | re.MULTILINE)
# A web page, XML, or a RollTable in YAML.
_OTHER_FORMAT = re.compile(r"\A\s*<(?:[!?]\w|html|table)|^results:\n *- ", re.IGNORECASE | re.MULTILINE)


class _DigitDice(NamedTuple):
    """Six-sided dice that are read as the digits of one number."""

    name: str
    text: str
    totals: list[int]


_DIGIT_DICE = [
    _DigitDice(f"1d{'6' * count}", text, [int("".join(digits)) for digits in product("123456", repeat=count)])
    for count, text in ((2, "1d6×10+1d6"), (3, "1d6×100+1d6×10+1d6"))
]


@dataclass(frozen=True)
class ParsedTable:
    table: RandomTable
    remarks: tuple[Phrase, ...]  # what its author should know


class _ParsedRow(NamedTuple):
    row: Row
    line: Line

    def to_range(self) -> Range:
        written = self.line.numbers
        open_ends = (written.open_below, written.open_above) if written else (False, False)
        return Range(self.row.low, self.row.high, *open_ends)


def read_table(text: str, name: str = "") -> ParsedTable:
    """Parse a table, or raise a `Refusal` that names the fault. Of several, `name` picks one."""
    if _OTHER_FORMAT.search(text):
        raise Refusal("random-table-other-format")
    text = _SEPARATOR_HINT.sub("", text)
    found = json_tables(text) or markdown_tables(text) or _text_tables(text)
    headings, body, numbered, _, remarks = _pick(found, name)
    dice = next(
        filter(None, (dice_in_heading(line) for line in reversed(headings) if not line.is_prose)), None
    )
    if not body:
        raise Refusal("random-table-empty")
    if len(body) > model.MAX_ROWS:
        raise Refusal("random-table-too-long", limit=model.MAX_ROWS)
    _refuse_run_together(body)
    parsed = _numbered_rows(body) if numbered else _plain_rows(body, dice)
    for row, line in parsed:
        _check_text(row.text, line.line_number)
    table = RandomTable(_choose_dice(parsed, dice), tuple(row for row, _ in parsed))
    return ParsedTable(table, (*remarks, *_remarks(table, parsed, headings, dice)))


def _text_tables(text: str) -> list[WrittenTable]:
    lines = split_lines(text)
    is_one_line = "\n" not in text.strip()
    if is_one_line and lines[1:]:
        if all(is_column_name(line.whole) for line in lines) and not parse_dice(lines[0].whole):
            raise Refusal("random-table-empty")
    elif tables := spreadsheet_tables(text):
        return tables
    start = int(bool(lines) and any(map(parse_dice, lines[0].cells)) and not lines[0].numbers)
    table = table_of_lines(lines[start:], lines[:start])
    return [table if table.is_numbered else _without_totals(table, text)]


def _without_totals(table: WrittenTable, text: str) -> WrittenTable:
    """Drop the totals of CSV that has no header, whose rows are kept as they were written."""
    for delimiter in JOINS:
        records = read_records(text, delimiter)
        kept, remarks = without_summaries(records, under_header=False)
        if remarks and len(records) == len(table.body):
            body = [line for line, record in zip(table.body, records, strict=True) if record in kept]
            return table._replace(body=body, remarks=remarks)
    return table


def _pick(tables: Sequence[WrittenTable], name: str) -> WrittenTable:
    """Return the only table, or the one with this title. Namesakes are told apart by a number."""
    if len(tables) == 1:
        return tables[0]
    titles = [shorten_input(next(filter(None, table.titles), "#"))[:_MAX_TITLE] for table in tables]
    total, seen, labels = Counter(titles), Counter[str](), []
    for title in titles:
        seen[title] += 1
        labels.append(f"{title} {seen[title]}" if total[title] > 1 else title)
    picked = [table for table, label in zip(tables, labels, strict=True) if fold(label) == fold(name)]
    picked = picked or [table for table in tables if fold(name) in map(fold, table.titles)]
    if len(picked) != 1:
        raise Refusal("random-table-several", count=len(tables), names=tuple(labels[:_MAX_TITLES_LISTED]))
    return picked[0]


def _refuse_run_together(body: Sequence[Line]) -> None:
    """Refuse rows that arrived as one line: Discord turns an option's line breaks into spaces."""
    if len(body) == 1 and (found := re.match(r"(?:\S+ )?(?:[0-9]+[-–—])?([0-9]+)\b(.*)", body[0].whole)):
        rest = re.sub(r"\[\[.*?\]\]", "", found[2])
        if re.search(rf"\s0*{int(found[1]) + 1}\b.", rest):
            raise Refusal("random-table-one-line")


def _plain_rows(body: Sequence[Line], dice: Dice | None) -> list[_ParsedRow]:
    ranges = [line for line in body if _BARE_RANGE.fullmatch(line.whole)]
    if ranges and all(line.whole[0].isdigit() for line in body[1:]):
        raise Refusal("random-table-unnumbered", row=ranges[0].line_number, text=ranges[0].whole)
    totals: Sequence[int] = dice.totals if dice else range(1, len(body) + 1)
    for digits in _DIGIT_DICE:
        if dice and dice.text == digits.name and len(body) == len(digits.totals):
            totals = digits.totals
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


def _choose_dice(parsed: Sequence[_ParsedRow], named: Dice | None) -> str:
    """Return the named dice, or else dice that fit the rows. Refuse rows that overlap or leave a gap."""
    low, high = parsed[0].row.low, parsed[-1].row.high
    digits = _digit_dice(parsed, named)
    for mismatch in RangeTable(parsed, _ParsedRow.to_range).find_mismatches():
        if not _is_impossible(mismatch.gap, digits):
            raise _mismatch_refusal(mismatch)
    if digits and (named is None or named.text == digits.name):
        return digits.text
    if named:
        return named.text
    if high - low >= MAX_SIDES:
        raise Refusal("random-table-too-wide", limit=MAX_SIDES)
    if 1 <= low <= _MAX_DICE_GUESSED and high % low == 0 and (low == 1 or high >= 3 * low):
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}{low - 1:+}"


def _digit_dice(parsed: Sequence[_ParsedRow], named: Dice | None) -> _DigitDice | None:
    """Find the d66 or d666 that the rows are for."""
    low, high = parsed[0].row.low, parsed[-1].row.high
    for digits in _DIGIT_DICE:
        spans = low == digits.totals[0] and high == digits.totals[-1]
        if named and named.text in (digits.name, digits.text):
            if low >= digits.totals[0]:
                return digits
        elif spans and all(row.low in digits.totals and row.high in digits.totals for row, _ in parsed):
            return digits
    return None


def _is_impossible(gap: Range | None, digits: _DigitDice | None) -> bool:
    """Tell whether a gap holds only totals that the dice cannot give, such as 17 to 20 on a d66."""
    return bool(gap and digits and not any(gap.low <= total <= gap.high for total in digits.totals))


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
    table: RandomTable, parsed: Sequence[_ParsedRow], headings: Sequence[Line], dice: Dice | None
) -> tuple[Phrase, ...]:
    remarks = []
    if skipped := tuple(
        shorten_input(line.whole) for line in headings if line.whole and not parse_dice(line.whole)
    ):
        remarks.append(say("random-table-headings", lines=skipped[-_MAX_HEADINGS_LISTED:]))
    first, last = parsed[0].to_range(), parsed[-1].to_range()
    if dice and table.dice == dice.text:
        below = dice.totals[0] < first.low and not first.open_below
        above = dice.totals[-1] > last.high and not last.open_above
        if below or above:
            remarks.append(say("random-table-past-ends", dice=dice.text, low=first.low, high=last.high))
    return tuple(remarks)
