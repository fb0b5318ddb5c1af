"""Straight lines over a map: sight, cones, and the flight of thrown things."""

from collections.abc import Iterator
from math import cos, radians, remainder, sin, tau

from rules.core.maps.battle_map import BattleMap, Cell
from rules.map.grids import GRIDS, Point, is_sealed

_ROUNDING = 1e-9


def is_solid(board: BattleMap, cell: Cell) -> bool:
    return not board.contains(cell) or cell in board.solid


def in_sight(board: BattleMap, start: Cell, end: Cell) -> bool:
    """Tell whether the line between two cells' centres is clear.

    It may graze a wall, but not pass between two that meet. The map's edge counts as one of the two.
    """
    if not board.solid:
        return True
    grazed: set[Point] = set()
    for cell, corners in _cells_on_line(board, start, end):
        if is_solid(board, cell):
            if not corners or not grazed.isdisjoint(corners):
                return False
            grazed.update(corners)
    return True


def _cells_on_line(board: BattleMap, start: Cell, end: Cell) -> Iterator[tuple[Cell, list[Point]]]:
    """Yield each cell that the line meets between its ends, with the corners touched if it is only grazed."""
    grid = GRIDS[board.grid]
    (x0, y0), (x1, y1) = grid.centre(start), grid.centre(end)
    dx, dy = x1 - x0, y1 - y0
    length = dx * dx + grid.stretch * dy * dy
    half_width = max(abs(dx * y - dy * x) for x, y in grid.corners)
    for column in range(min(start.column, end.column), max(start.column, end.column) + 1):
        x, top = grid.centre(Cell(column, 0))
        for row in range(min(start.row, end.row) - 1, max(start.row, end.row) + 2):
            y = top + 2 * row
            deviation = abs(dx * (y - y0) - dy * (x - x0))
            if deviation <= half_width and 0 < dx * (x - x0) + grid.stretch * dy * (y - y0) < length:
                corners = [(x + right, y + down) for right, down in grid.corners if deviation == half_width]
                yield Cell(column, row), [(cx, cy) for cx, cy in corners if dx * (cy - y0) == dy * (cx - x0)]


def in_arc(board: BattleMap, apex: Cell, aim: Cell, cell: Cell, degrees: float) -> bool:
    """Tell whether a cell's centre lies in a cone that is `degrees` wide."""
    grid = GRIDS[board.grid]
    turn = remainder(grid.bearing(apex, cell) - grid.bearing(apex, aim), tau)
    return cell != apex and abs(turn) <= radians(degrees) / 2 + _ROUNDING


def ray(board: BattleMap, start: Cell, bearing: float, cells: int) -> list[Cell]:
    """List the cells along a bearing, up to a distance of `cells`, a wall or the map's edge."""
    grid, (x0, y0) = GRIDS[board.grid], GRIDS[board.grid].point(start)

    def offset(cell: Cell) -> tuple[float, float]:
        """Return a cell's distance from the line, and along it."""
        x, y = grid.point(cell)
        deviation = (x - x0) * sin(bearing) - (y - y0) * cos(bearing)
        return round(abs(deviation), 6), round((x - x0) * cos(bearing) + (y - y0) * sin(bearing), 6)

    path = [start]
    while True:
        ahead = [cell for cell in grid.around(path[-1]) if offset(cell)[1] > offset(path[-1])[1] + 0.4]
        step = min(ahead, key=lambda cell: (offset(cell)[0], is_solid(board, cell)))
        if is_solid(board, step) or is_sealed(board, path[-1], step) or grid.distance(start, step) > cells:
            return path[1:]
        path.append(step)
