"""Text to lines of a table, whether it was typed, pasted from a book or saved from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, starmap

from rules.random_tables.model import LONGEST_ROW, MOST_ROLLS_IN_A_ROW, MOST_ROWS
from rules.text.markdown import one_line
from rules.text.phrases import Refusal

# Before anything is read: a cell may hold several lines, and a line several cells.
_MOST_LINES, _LONGEST_LINE = 10 * MOST_ROWS, 3 * LONGEST_ROW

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
# What a spreadsheet makes of `1-3`.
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
class Numbers:
    low: str  # as written, since `00` may be a hundred
    high: str | None
    open_below: bool
    open_above: bool


@dataclass(frozen=True)
class Line:
    place: int  # counted as its author sees it
    cells: Sequence[str]
    whole: str
    numbers: Numbers | None = None
    text: str = ""  # what follows the numbers
    marked: bool = False  # the numbers cannot be the start of a sentence


def lines_of(text: str) -> list[Line]:
    if "\n" not in text.strip():
        return _lines(enumerate(_BETWEEN_ROWS.findall(text), 1))
    written = _lines(_unquoted(text))
    in_words = 2 * sum(line.numbers is not None for line in written) >= len(written)
    tables = (_spreadsheet(text, delimiter, numbers_first=in_words) for delimiter in _JOINS)
    return next(filter(None, tables), written)


def _lines(placed: Iterable[tuple[int, str]]) -> list[Line]:
    written = list(islice((one for one in placed if not _RULER.fullmatch(one[1])), _MOST_LINES + 1))
    if len(written) > _MOST_LINES:
        raise Refusal("random-table-too-long", limit=MOST_ROWS)
    if long := [place for place, text in written if len(text) > _LONGEST_LINE]:
        raise too_long(long[0])
    return [line for line in starmap(_line, written) if line.whole]


def too_long(place: int) -> Refusal:
    return Refusal("random-table-row-too-long", row=place, limit=LONGEST_ROW, rolls=MOST_ROLLS_IN_A_ROW)


def _unquoted(text: str) -> Iterator[tuple[int, str]]:
    place, position = 1, 0
    for found in _LINE.finditer(text):
        place, position = place + text.count("\n", position, found.start()), found.start()
        yield place, found[0] if found["quoted"] is None else found["quoted"].replace('""', '"')


def _line(place: int, written: str) -> Line:
    cells = [one_line(cell) for cell in _EDGES.sub("", written).split("\t") if cell.strip()]
    whole = _BULLET.sub("", _JOINS["\t"].join(cells))
    if not (found := _NUMBERED.fullmatch(_BULLET.sub("", " ".join(cells)))):
        return Line(place, cells, whole)
    marked = bool(found["mark"]) or found.start("text") > found.end("low") + 1 or bool(found["at_most"])
    return Line(place, cells, whole, _numbers(found), found["text"], marked)


def _spreadsheet(text: str, delimiter: str, *, numbers_first: bool) -> list[Line]:
    """Nothing, unless most records have words beside a cell of numbers."""
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        read = [(place, [*filter(None, map(one_line, cells))]) for place, cells in enumerate(reader, 1)]
    except csv.Error:
        return []
    records = [(place, cells) for place, cells in read if not _RULER.fullmatch("".join(cells))]
    for column in (0,) if numbers_first else (0, -1):
        numbered = [cells[column] for _, cells in records if cells[1:] and _holds_numbers(cells[column])]
        if 2 * len(numbered) >= len(records):
            return [_record(place, cells, column, _JOINS[delimiter]) for place, cells in records]
    return []


def _holds_numbers(cell: str) -> bool:
    return bool(_CELL.fullmatch(cell) or _DATE.fullmatch(cell))


def _record(place: int, cells: list[str], column: int, join: str) -> Line:
    words = cells[:-1] if column else cells[1:]
    whole = join.join(cells)
    if found := words and _CELL.fullmatch(cells[column]):
        return Line(place, cells, whole, _numbers(found), join.join(words), marked=True)
    if words and _DATE.fullmatch(cells[column]):
        raise Refusal("random-table-date", row=place, text=cells[column])
    return Line(place, cells, whole) if cells[1:] else _line(place, whole)


def _numbers(found: re.Match[str]) -> Numbers:
    return Numbers(
        low=found["low"].replace("−", "-"),
        high=found["high"] and found["high"].replace("−", "-"),
        open_below=bool(found["at_most"] or found["or_less"]),
        open_above=bool(found["or_more"]),
    )
