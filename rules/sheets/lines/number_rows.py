"""Match the numbers of a printed profile to its headings, and its bracketed bonuses to the numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rules.sheets.lines.cleaning import Line
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.schema import Number, Slot, option
from rules.text.names import shorten_input
from rules.text.phrases import say

GAPS = r"[\s|;,]+"
_BONUS = r"\(\d{1,9}\)"
_CELL = rf"\d+{_BONUS}|{_BONUS}\d+|[-+−]?\d+%?(?: {_BONUS}(?=[\t|;,]))?|[-–—]{{1,2}}"
_CELL_OR_BONUS = re.compile(rf"{_CELL}|(?P<bonus>{_BONUS})")
_NUMBERS = re.compile(rf"(?:(?>{_CELL}|{_BONUS})(?:{GAPS}|$))++")
_BONUSES = re.compile(rf"(?:{_BONUS}(?:{GAPS})?)++")
_CELL_BORDER = re.compile(r"[\t|;,]")


class Heading(NamedTuple):
    text: str
    slot: Slot


def holds_numbers(line: Line) -> bool:
    return _NUMBERS.fullmatch(line.text) is not None


def holds_only_bonuses(line: Line) -> bool:
    return _BONUSES.fullmatch(line.text) is not None


def label_numbers(headings: Sequence[Heading], lines: Sequence[Line], problems: Problems) -> Iterator[Line]:
    """Yield a line such as `T: (8) 44` for each heading."""
    cells: list[str] = []
    bonuses: list[tuple[int, str]] = []  # each with the count of cells before it
    for found in (found for line in lines for found in _CELL_OR_BONUS.finditer(line.text)):
        if found["bonus"]:
            bonuses.append((len(cells), found[0]))
        else:
            cells.append(found[0])
    rows = [line for line in lines if not holds_only_bonuses(line)]
    spot = SourceLocation((rows or lines)[0].number)
    if len(cells) != len(headings):
        problems.add(spot, say("sheet-block-uneven", numbers=len(cells), headings=len(headings)))
        return
    texts = [text for _, text in bonuses]
    if len(rows) == 1 and len(lines) == 2 and "(" not in rows[0].text:
        apart = next(line for line in lines if holds_only_bonuses(line))
        columns = _aligned_columns(apart, rows[0]) or _likeliest_columns(texts, headings, cells)
    else:
        columns = _neighbouring_columns(bonuses, headings, cells)
    if len(set(columns)) != len(texts):
        problems.add(spot, say("sheet-block-bonus", bonus=shorten_input(" ".join(texts))))
        return
    for column, text in zip(columns, texts, strict=True):
        cells[column] = f"{text} {cells[column]}"
    for heading, cell in zip(headings, cells, strict=True):
        if not cell.strip("-–—"):
            # A dash is a zero where there may be one, and otherwise leaves the value out.
            if (number := option(heading.slot.shape, Number)) and number.within.low > 0:
                continue
            cell = "0"
        yield Line(spot.line, f"{heading.text}: {cell}", 0)


def _aligned_columns(bonuses: Line, row: Line) -> Sequence[int]:
    """Find the columns that a line of bonuses is lined up with, by its cells or by its spaces."""
    if _CELL_BORDER.search(row.written):
        pairs = zip(_CELL_BORDER.split(bonuses.written), _CELL_BORDER.split(row.written), strict=False)
        above_numbers = [bonus for bonus, number in pairs if number.strip()]
        in_cells = _CELL_BORDER.search(bonuses.written.partition("(")[0].removeprefix("|"))
        return [column for column, cell in enumerate(above_numbers) if "(" in cell and in_cells]
    if bonuses.indent <= row.indent:
        return ()
    cells = list(_CELL_OR_BONUS.finditer(row.written))
    return [
        min(range(len(cells)), key=lambda column: abs(sum(cells[column].span()) - sum(bonus.span())))
        for bonus in re.finditer(_BONUS, bonuses.written)
    ]


def _likeliest_columns(
    bonuses: Sequence[str], headings: Sequence[Heading], cells: list[str]
) -> Sequence[int]:
    """Find the only columns that bonuses can belong to, when copying has lost their position."""
    possible = [column for column, heading in enumerate(headings) if heading.slot.bracketed]
    choices = list(combinations(possible, len(bonuses)))
    if len(choices) > 1:
        choices = [
            columns for columns in choices if all(map(_multiplies, bonuses, (cells[at] for at in columns)))
        ]
    return choices[0] if len(choices) == 1 else ()


def _neighbouring_columns(
    bonuses: Sequence[tuple[int, str]], headings: Sequence[Heading], cells: list[str]
) -> Sequence[int]:
    """Give every bonus to the number after it, unless the numbers before them fit better."""

    def fit(columns: Sequence[int]) -> int:
        pairs = zip(columns, bonuses, strict=True)
        return sum(headings[at].slot.bracketed + _multiplies(text, cells[at]) for at, (_, text) in pairs)

    sides = ([position - shift for position, _ in bonuses] for shift in (0, 1))
    return max((side for side in sides if all(0 <= at < len(cells) for at in side)), key=fit, default=())


def _multiplies(bonus: str, cell: str) -> bool:
    """Tell whether a bonus is twice a number's tens or a higher multiple, as an unnatural one is."""
    tens = int(cell[:-1]) if cell.isdecimal() and 1 < len(cell) < 4 else 0
    printed = int(bonus.strip("()"))
    return 0 < tens < printed and printed % tens == 0
