"""Split a table's text into lines, whether typed, pasted from a book or saved from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, starmap, takewhile
from typing import NamedTuple

from rules.random_tables.model import MAX_ROLLS_PER_ROW, MAX_ROW_LENGTH, MAX_ROWS
from rules.text.markdown import one_line
from rules.text.phrases import Phrase, Refusal

# Limits on the raw text: a cell may hold several lines, and a line several cells.
_MAX_LINES, _MAX_LINE_LENGTH = 10 * MAX_ROWS, 3 * MAX_ROW_LENGTH
MAX_HEADINGS = 5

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
_LISTED = re.compile(r"^[0-9]{1,6}(?:(?: ?[,/] ?| or | или )[0-9]{1,6})+(?=[\s:.)]|$)", re.MULTILINE)
# A date, which is what a spreadsheet turns `1-3` into.
_DATE = re.compile(
    r"[0-9]+([-./])[0-9]+\1[0-9]+(?: [0-9:]+)?|[0-9]{1,2}[-.][^\W\d]{3}|[^\W\d]{3}[-.][0-9]{2}"
)
JOINS = {"\t": " · ", "|": " · ", ";": "; ", ",": ", "}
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


class Line(NamedTuple):
    line_number: int  # as its author counts lines
    cells: Sequence[str]
    whole: str
    numbers: WrittenRange | None = None
    text: str = ""  # what follows the numbers
    marked: bool = False  # the numbers cannot be the start of a sentence
    is_prose: bool = False  # a sentence beside the table, whose dice are not the table's


class Record(NamedTuple):
    """A row of a spreadsheet, with its empty cells."""

    line_number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class WrittenTable(NamedTuple):
    """A table as a file gives it, before its rows are checked."""

    headings: Sequence[Line]
    body: Sequence[Line]
    is_numbered: bool
    titles: Sequence[str] = ()  # the names by which it can be picked among several
    remarks: tuple[Phrase, ...] = ()


def table_of_lines(rows: Sequence[Line], above: Sequence[Line]) -> WrittenTable:
    numbered = is_numbered(rows)
    leading = [*takewhile(lambda line: line.numbers is None, rows[:MAX_HEADINGS])] if numbered else []
    titles = [line.whole for line in reversed(above) if not line.is_prose]
    return WrittenTable([*above, *leading], rows[len(leading) :], numbered, titles)


def is_numbered(rows: Sequence[Line]) -> bool:
    """Tell whether the lines start with row numbers. In "3 wolves; a bear" the number is text."""
    numbers = [(index, int(line.numbers.low)) for index, line in enumerate(rows) if line.numbers]
    in_step = any(high - low == later - earlier for (earlier, low), (later, high) in pairwise(numbers))
    signs = in_step or any(line.marked for line in rows)
    return len(numbers) == len(rows) or (signs and 2 * len(numbers) >= len(rows))


def line_with_range(line_number: int, low: int, high: int, text: str) -> Line:
    numbers = WrittenRange(str(low), str(high), open_below=False, open_above=False)
    return Line(line_number, [text], text, numbers, text, marked=True)


def split_lines(text: str) -> list[Line]:
    if "\n" not in text.strip():
        return _parse_lines(enumerate(_BETWEEN_ROWS.findall(text), 1))
    # In «1,2 crows» the comma lists numbers, unless the next line is number 2.
    lists = [found for found in _LISTED.findall(text) if _as_range(found) != found]
    if lists and not any(
        re.search(rf"(?m)^{_as_range(found).partition('-')[2]}\b", text) for found in lists[:3]
    ):
        text = _LISTED.sub(lambda found: _as_range(found[0]), text)
    written = _parse_lines(_unquote_lines(text))
    in_words = 2 * sum(line.numbers is not None for line in written) >= len(written)
    tables = (_parse_spreadsheet(text, delimiter, numbers_first=in_words) for delimiter in JOINS)
    return next(filter(None, tables), written)


def _parse_lines(lines: Iterable[tuple[int, str]]) -> list[Line]:
    written = list(islice((line for line in lines if not _RULER.fullmatch(line[1])), _MAX_LINES + 1))
    if len(written) > _MAX_LINES:
        raise Refusal("random-table-too-long", limit=MAX_ROWS)
    if long := [line_number for line_number, text in written if len(text) > _MAX_LINE_LENGTH]:
        raise row_too_long(long[0])
    return [line for line in starmap(parse_line, written) if line.whole]


def row_too_long(line_number: int) -> Refusal:
    return Refusal(
        "random-table-row-too-long", row=line_number, limit=MAX_ROW_LENGTH, rolls=MAX_ROLLS_PER_ROW
    )


def _unquote_lines(text: str) -> Iterator[tuple[int, str]]:
    line_number, position = 1, 0
    for found in _LINE.finditer(text):
        line_number, position = line_number + text.count("\n", position, found.start()), found.start()
        yield line_number, found[0] if found["quoted"] is None else found["quoted"].replace('""', '"')


def parse_line(line_number: int, written: str) -> Line:
    cells = [one_line(cell) for cell in _EDGES.sub("", written).split("\t") if cell.strip()]
    whole = _BULLET.sub("", JOINS["\t"].join(cells))
    if not (found := _NUMBERED.fullmatch(_BULLET.sub("", " ".join(cells)))):
        return Line(line_number, cells, whole)
    marked = bool(found["mark"]) or found.start("text") > found.end("low") + 1 or bool(found["at_most"])
    return Line(line_number, cells, whole, _parse_numbers(found), found["text"], marked)


def read_records(text: str, delimiter: str) -> list[Record]:
    """Read the rows of CSV that are not blank, or nothing if the text is not CSV."""
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        read = [Record(number, [*map(one_line, cells)]) for number, cells in enumerate(reader, 1)]
    except csv.Error:
        return []
    records = [record for record in read if not _RULER.fullmatch("".join(record.cells))]
    if len(records) > _MAX_LINES:
        raise Refusal("random-table-too-long", limit=MAX_ROWS)
    return records


def _parse_spreadsheet(text: str, delimiter: str, *, numbers_first: bool) -> list[Line]:
    """Read CSV with no header. Return nothing unless most records have text beside a cell of numbers."""
    records = [(record.line_number, record.filled) for record in read_records(text, delimiter)]
    for column in (0,) if numbers_first else (0, -1):
        numbered = [cells[column] for _, cells in records if cells[1:] and holds_numbers(cells[column])]
        # A last column of numbers in no order holds costs or counts.
        counts_up = all(cell.isdecimal() for cell in numbered) and all(
            int(later) == int(earlier) + 1 for earlier, later in pairwise(numbered)
        )
        if 2 * len(numbered) >= len(records) and (not column or counts_up or any(map(holds_range, numbered))):
            return [parse_record(number, cells, column, JOINS[delimiter]) for number, cells in records]
    return []


def _as_range(cell: str) -> str:
    """Rewrite a list of numbers that follow one another, such as `1,2`, as a range."""
    numbers = [int(number) for number in re.findall("[0-9]+", cell)] if _LISTED.fullmatch(cell) else []
    follow = numbers and all(later == earlier + 1 for earlier, later in pairwise(numbers))
    return f"{numbers[0]}-{numbers[-1]}" if follow else cell


def holds_numbers(cell: str) -> bool:
    return bool(_CELL.fullmatch(_as_range(cell)) or _DATE.fullmatch(cell))


def holds_range(cell: str) -> bool:
    found = _CELL.fullmatch(_as_range(cell))
    return bool(_DATE.fullmatch(cell) or (found and (found["high"] or found["or_more"] or found["or_less"])))


def parse_record(line_number: int, cells: list[str], column: int, join: str) -> Line:
    words = cells[:-1] if column else cells[1:]
    whole = join.join(cells)
    if found := words and _CELL.fullmatch(_as_range(cells[column])):
        return Line(line_number, cells, whole, _parse_numbers(found), join.join(words), marked=True)
    if words and _DATE.fullmatch(cells[column]):
        raise Refusal("random-table-date", row=line_number, text=cells[column])
    return Line(line_number, cells, whole) if cells[1:] else parse_line(line_number, whole)


def _parse_numbers(found: re.Match[str]) -> WrittenRange:
    return WrittenRange(
        low=found["low"].replace("−", "-"),
        high=found["high"] and found["high"].replace("−", "-"),
        open_below=bool(found["at_most"] or found["or_less"]),
        open_above=bool(found["or_more"]),
    )
