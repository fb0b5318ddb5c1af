"""Parse map sizes, cells and areas as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from rules.core.maps.battle_map import COLUMNS, MAX_SIDE, BattleMap, Cell
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

_LOOKALIKES = str.maketrans("АВСЕНКМОРТХУІ", "ABCEHKMOPTXYI")
_SIZE = re.compile(r"([0-9]{1,9}) ?(?:[X×*]|HA|BY) ?([0-9]{1,9})")
_CELL = re.compile(r"([A-Z]{1,2}) ?([0-9]{1,9})")
_DASH = re.compile(r" ?(?:[-‐–—−:]|\.\.) ?")


def parse_size(text: str) -> tuple[int, int]:
    """Parse a size into columns and rows."""
    if not (size := _SIZE.fullmatch(_normalise(text))):
        raise Refusal("map-size-unclear", text=shorten_input(text))
    columns, rows = map(int, size.groups())
    if not (0 < columns <= MAX_SIDE and 0 < rows <= MAX_SIDE):
        raise Refusal("map-size-limit", limit=MAX_SIDE)
    return columns, rows


def looks_like_cell(text: str) -> bool:
    return _CELL.fullmatch(_normalise(text)) is not None


def nearest_cell(board: BattleMap, text: str) -> tuple[Cell, bool]:
    """Return the map's cell nearest to the typed one, and whether the typed one is on the map."""
    if not (typed := _CELL.fullmatch(_normalise(text))):
        raise Refusal("map-cell-unclear", text=shorten_input(text), last=last_cell(board))
    column = COLUMNS.index(typed[1]) if typed[1] in COLUMNS else MAX_SIDE
    row = int(typed[2]) - 1
    nearest = Cell(min(column, board.columns - 1), max(0, min(row, board.rows - 1)))
    return nearest, nearest == (column, row)


def parse_cell(board: BattleMap, text: str) -> Cell:
    cell, exact = nearest_cell(board, text)
    if not exact:
        raise Refusal("map-cell-outside", text=shorten_input(text), last=last_cell(board))
    return cell


def parse_area(board: BattleMap, text: str) -> list[Cell]:
    """Parse cells and rectangles, separated by spaces or commas."""
    cells: list[Cell] = []
    for piece in _DASH.sub("-", " ".join(re.split(r"[\s,;]+", text))).split() or [text]:
        first, dash, last = piece.partition("-")
        if dash and not (first and last):
            raise Refusal("map-cell-unclear", text=shorten_input(piece), last=last_cell(board))
        columns, rows = zip(parse_cell(board, first), parse_cell(board, last or first), strict=True)
        cells += [Cell(x, y) for x in _span(columns) for y in _span(rows)]
    return list(dict.fromkeys(cells))


def area_text(cells: Iterable[Cell]) -> str:
    """Write cells as rectangles, found greedily, in the form that `parse_area` reads."""
    rest, pieces = set(cells), []
    for first in sorted(rest):
        if first not in rest:
            continue
        right, bottom = first
        while (first.column, bottom + 1) in rest:
            bottom += 1
        rows = range(first.row, bottom + 1)
        while all((right + 1, row) in rest for row in rows):
            right += 1
        rest.difference_update(Cell(x, y) for x in range(first.column, right + 1) for y in rows)
        last = Cell(right, bottom)
        pieces.append(first.name if last == first else f"{first.name}-{last.name}")
    return " ".join(pieces)


def last_cell(board: BattleMap) -> str:
    return Cell(board.columns - 1, board.rows - 1).name


def _span(ends: tuple[int, ...]) -> range:
    return range(min(ends), max(ends) + 1)


def _normalise(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES).split())
