"""Split a table's text into lines, whether typed, pasted from a book or saved from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, starmap

from rules.random_tables.model import MAX_ROLLS_PER_ROW, MAX_ROW_LENGTH, MAX_ROWS
from rules.text.markdown import one_line
from rules.text.phrases import Refusal

# Limits on the raw text: a cell may hold several lines, and a line several cells.
_MAX_LINES, _MAX_LINE_LENGTH = 10 * MAX_ROWS, 3 * MAX_ROW_LENGTH

_NUMBER = r"[-−]?[0-9]{1,6}"
_DASH = r"(?:[-−–—‑]|\.\.\.?|…)"
_NUMBERS = (
    rf"'?(?P<at_most>(?:<=|≤)\s*)?(?P<low>{_NUMBER})(?:\.0+)?(?:\s*{_DASH}\s*(?P<high>{_NUMBER}))?"
    r"(?:(?P<or_more>\+|\s+(?:or (?:more|higher)|(?:и|или) (?:больше|более|выше)))"
    r"|(?P<or_less>\s+(?:or (?:less|lower)|(?:и|или) (?:меньше|менее|ниже))))?"
)
_CELL = re.compile(_NUMBERS, re.IGNORECASE)
_NUMBERED = re.compile(
    rf"(?>{_NUMBERS})(?:(?P<mark>\s*[:)|]|\.(?![0-9])|\s*[-–—](?=\s))\s*|\s+)(?P<text>\S.*)", re.IGNORECASE
)
# A date, which is what a spreadsheet turns `1-3` into.
_DATE = re.compile(
    r"[0-9]+([-./])[0-9]+\1[0-9]+(?: [0-9:]+)?|[0-9]{1,2}[-.][^\W\d]{3}|[^\W\d]{3}[-.][0-9]{2}"
)
_JOINS = {"\t": " · ", "|": " · ", ";": "; ", ",": ", "}
_RULER = re.compile(r"[|;,\s]*|```\w*|(?=.*[-=_]{3})[-=_:|+\s]*")
# Empty cells at either end, and the sides of a Markdown table.
_EDGES = re.compile(r"^[\s;,]*+(?:\|(?!\|))?|(?<![\s;,|])[\s;,]*+\|?\s*+$")
_BULLET = re.compile(r"^[-*•]\s+")
_BETWEEN_ROWS = re.compile(r"(?:\[\[[^\[\]]*\]\]|[^;])++")
# A line, or a cell that a spreadsheet has quoted for the commas or line breaks in it.
_LINE = re.compile(r'[\t;,]*"(?P<quoted>(?:[^"]|"")*+)"[\t;, ]*$|.+', re.MULTILINE)


@dataclass(frozen=True)
class WrittenRange:
    low: str  # as written, since `00` may be a hundred
    high: str | None
    open_below: bool
    open_above: bool


@dataclass(frozen=True)
class Line:
    line_number: int  # as its author counts lines
    cells: Sequence[str]
    whole: str
    numbers: WrittenRange | None = None
    text: str = ""  # what follows the numbers
    marked: bool = False  # the numbers cannot be the start of a sentence


def split_lines(text: str) -> list[Line]:
    if "\n" not in text.strip():
        return _parse_lines(enumerate(_BETWEEN_ROWS.findall(text), 1))
    written = _parse_lines(_unquote_lines(text))
    in_words = 2 * sum(line.numbers is not None for line in written) >= len(written)
    tables = (_parse_spreadsheet(text, delimiter, numbers_first=in_words) for delimiter in _JOINS)
    return next(filter(None, tables), written)


def _parse_lines(lines: Iterable[tuple[int, str]]) -> list[Line]:
    written = list(islice((line for line in lines if not _RULER.fullmatch(line[1])), _MAX_LINES + 1))
    if len(written) > _MAX_LINES:
        raise Refusal("random-table-too-long", limit=MAX_ROWS)
    if long := [line_number for line_number, text in written if len(text) > _MAX_LINE_LENGTH]:
        raise row_too_long(long[0])
    return [line for line in starmap(_parse_line, written) if line.whole]


def row_too_long(line_number: int) -> Refusal:
    return Refusal(
        "random-table-row-too-long", row=line_number, limit=MAX_ROW_LENGTH, rolls=MAX_ROLLS_PER_ROW
    )


def _unquote_lines(text: str) -> Iterator[tuple[int, str]]:
    line_number, position = 1, 0
    for found in _LINE.finditer(text):
        line_number, position = line_number + text.count("\n", position, found.start()), found.start()
        yield line_number, found[0] if found["quoted"] is None else found["quoted"].replace('""', '"')


def _parse_line(line_number: int, written: str) -> Line:
    cells = [one_line(cell) for cell in _EDGES.sub("", written).split("\t") if cell.strip()]
    whole = _BULLET.sub("", _JOINS["\t"].join(cells))
    if not (found := _NUMBERED.fullmatch(_BULLET.sub("", " ".join(cells)))):
        return Line(line_number, cells, whole)
    marked = bool(found["mark"]) or found.start("text") > found.end("low") + 1 or bool(found["at_most"])
    return Line(line_number, cells, whole, _parse_numbers(found), found["text"], marked)


def _parse_spreadsheet(text: str, delimiter: str, *, numbers_first: bool) -> list[Line]:
    """Read the text as CSV. Return nothing unless most records have text beside a cell of numbers."""
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        read = [(number, [*filter(None, map(one_line, cells))]) for number, cells in enumerate(reader, 1)]
    except csv.Error:
        return []
    records = [(line_number, cells) for line_number, cells in read if not _RULER.fullmatch("".join(cells))]
    for column in (0,) if numbers_first else (0, -1):
        numbered = [cells[column] for _, cells in records if cells[1:] and _holds_numbers(cells[column])]
        if 2 * len(numbered) >= len(records):
            return [_parse_record(number, cells, column, _JOINS[delimiter]) for number, cells in records]
    return []


def _holds_numbers(cell: str) -> bool:
    return bool(_CELL.fullmatch(cell) or _DATE.fullmatch(cell))


def _parse_record(line_number: int, cells: list[str], column: int, join: str) -> Line:
    words = cells[:-1] if column else cells[1:]
    whole = join.join(cells)
    if found := words and _CELL.fullmatch(cells[column]):
        return Line(line_number, cells, whole, _parse_numbers(found), join.join(words), marked=True)
    if words and _DATE.fullmatch(cells[column]):
        raise Refusal("random-table-date", row=line_number, text=cells[column])
    return Line(line_number, cells, whole) if cells[1:] else _parse_line(line_number, whole)


def _parse_numbers(found: re.Match[str]) -> WrittenRange:
    return WrittenRange(
        low=found["low"].replace("−", "-"),
        high=found["high"] and found["high"].replace("−", "-"),
        open_below=bool(found["at_most"] or found["or_less"]),
        open_above=bool(found["or_more"]),
    )
