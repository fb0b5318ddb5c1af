"""Hexes and squares: where a cell lies, what it touches, and how far it is from another."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from math import atan2, sqrt

from rules.core.maps.battle_map import BattleMap, Cell, Tiling

Point = tuple[int, int]


class Grid(ABC):
    """A tiling with centres and corners on whole coordinates, so that tests of lines are exact."""

    corners: tuple[Point, ...]  # from the centre, clockwise
    unit: tuple[float, float]  # the true length of a step along each axis, in cells
    stretch: int  # the square of the second of these over the first

    @abstractmethod
    def centre(self, cell: Cell) -> Point: ...

    @abstractmethod
    def around(self, cell: Cell) -> list[Cell]:
        """List a cell's neighbours, ignoring the map's edges."""

    @abstractmethod
    def distance(self, start: Cell, end: Cell) -> int: ...

    def point(self, cell: Cell) -> tuple[float, float]:
        """Return the position of a cell's centre, measured in cells, with y growing downwards."""
        x, y = self.centre(cell)
        return x * self.unit[0], y * self.unit[1]

    def bearing(self, start: Cell, end: Cell) -> float:
        """Return the direction in radians, clockwise from the east."""
        (x0, y0), (x1, y1) = self.point(start), self.point(end)
        return atan2(y1 - y0, x1 - x0)


class _Hexes(Grid):
    corners = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
    unit = (1 / sqrt(12), 0.5)
    stretch = 3

    def centre(self, cell: Cell) -> Point:
        return 3 * cell.column, 2 * cell.row + cell.column % 2

    def around(self, cell: Cell) -> list[Cell]:
        x, y = cell
        upper = y - 1 + x % 2
        beside = [Cell(x + side, row) for side in (1, -1) for row in (upper, upper + 1)]
        return [*beside, Cell(x, y - 1), Cell(x, y + 1)]

    def distance(self, start: Cell, end: Cell) -> int:
        across, half_rows = abs(start.column - end.column), abs(self.centre(start)[1] - self.centre(end)[1])
        return across + max(0, half_rows - across) // 2


class _Squares(Grid):
    corners = ((1, -1), (1, 1), (-1, 1), (-1, -1))
    unit = (0.5, 0.5)
    stretch = 1

    def centre(self, cell: Cell) -> Point:
        return 2 * cell.column, 2 * cell.row

    def around(self, cell: Cell) -> list[Cell]:
        steps = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1))
        return [Cell(cell.column + x, cell.row + y) for x, y in steps]

    def distance(self, start: Cell, end: Cell) -> int:
        across, down = abs(start.column - end.column), abs(start.row - end.row)
        return max(across, down) + min(across, down) // 2


GRIDS: dict[Tiling, Grid] = {Tiling.HEX: _Hexes(), Tiling.SQUARE: _Squares()}


def distance(board: BattleMap, start: Cell, end: Cell) -> int:
    return GRIDS[board.grid].distance(start, end)


@cache
def cells_around(grid: Tiling, cell: Cell) -> tuple[Cell, ...]:
    """List a cell's neighbours, ignoring the map's edges."""
    return tuple(GRIDS[grid].around(cell))


def adjacent_cells(board: BattleMap, cell: Cell) -> list[Cell]:
    return [other for other in cells_around(board.grid, cell) if board.contains(other)]


def is_sealed(board: BattleMap, first: Cell, second: Cell) -> bool:
    """Tell whether two neighbours are parted by solid squares that meet at a corner."""
    if board.grid is Tiling.HEX or first.column == second.column or first.row == second.row:
        return False
    return (first.column, second.row) in board.solid and (second.column, first.row) in board.solid


def patch_around(board: BattleMap, start: Cell, cells: Collection[Cell]) -> list[Cell]:
    """List `start` and those of the cells that are connected to it, nearest first."""
    patch, rest = [start], set(cells) - {start}
    for cell in patch:
        joined = [other for other in cells_around(board.grid, cell) if other in rest]
        rest.difference_update(joined)
        patch += joined
    return patch


def patches(board: BattleMap, cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """Split cells into connected groups."""
    rest = set(cells)
    while rest:
        patch = patch_around(board, min(rest), rest)
        rest.difference_update(patch)
        yield patch


def all_cells(board: BattleMap) -> list[Cell]:
    return [Cell(column, row) for column in range(board.columns) for row in range(board.rows)]
