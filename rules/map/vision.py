"""Everything that can be seen from a cell. It agrees with `lines.in_sight`, cell for cell."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable
from functools import lru_cache, partial
from math import atan2, gcd
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from rules.core.maps.battle_map import BattleMap, Cell, Tiling
from rules.map.grids import GRIDS, Point, cells_around, is_sealed


class _Offset(NamedTuple):
    """A cell relative to the viewer. Directions are numbered clockwise, one for each line to a centre."""

    across: int
    down: int
    direction: int
    shadow: tuple[slice, ...]  # the directions that pass through it
    grazes: tuple[tuple[Point, int], ...]  # its corners that a direction only touches, with that direction


def _what_sight_depends_on(board: BattleMap, viewer: Cell) -> Hashable:
    return viewer, board.grid, board.columns, board.rows, board.light, board.solid, frozenset(board.doors)


@cached(LRUCache(maxsize=64), key=_what_sight_depends_on, lock=Lock())
def field_of_view(board: BattleMap, viewer: Cell) -> frozenset[Cell]:
    """Return the cells with a clear line within the map's light, and the walls and doors that bound them."""
    offsets = _offsets(board.grid, viewer.column % 2, board.light)
    dark, all_dark = bytearray(len(offsets)), b"\x01" * len(offsets)
    solid, columns, rows = board.solid, board.columns, board.rows
    seen, grazed = {viewer}, set[Point]()
    for across, down, direction, shadow, grazes in offsets:
        column, row = cell = viewer.column + across, viewer.row + down
        on_map = 0 <= column < columns and 0 <= row < rows
        if on_map and not dark[direction]:
            seen.add(Cell(column, row))
        if cell in solid or not on_map:
            for directions in shadow:
                dark[directions] = all_dark[directions]
            for corner, between in grazes:
                dark[between] |= corner in grazed
                grazed.add(corner)
    return frozenset(seen | _bounds(board, seen - solid))


def _bounds(board: BattleMap, floor: set[Cell]) -> set[Cell]:
    around = partial(cells_around, board.grid)
    touching = set[Cell]().union(*map(around, floor)) - floor
    return {
        cell
        for cell in touching
        if cell in board.solid or cell in board.doors
        if any(other in floor and not is_sealed(board, other, cell) for other in around(cell))
    }


@lru_cache(maxsize=16)
def _offsets(tiling: Tiling, column: int, light: int) -> list[_Offset]:
    """List the cells within the light, nearest first, so that each comes after all that can hide it."""
    grid, viewer, span = GRIDS[tiling], Cell(column, 0), range(-light, light + 1)
    origin = grid.centre(viewer)
    centres = {
        (across, down): (x - origin[0], y - origin[1])
        for across in span
        for down in span
        if 0 < grid.distance(viewer, cell := Cell(column + across, down)) <= light
        for x, y in [grid.centre(cell)]
    }
    angles = sorted(set(map(_angle, centres.values())))
    numbers = {angle: number for number, angle in enumerate(angles)}
    offsets = []
    for (across, down), (x, y) in sorted(
        centres.items(), key=lambda item: item[1][0] ** 2 + grid.stretch * item[1][1] ** 2
    ):
        corners = [(x + right, y + lower) for right, lower in grid.corners]
        turned = sorted(
            corners, key=lambda corner: atan2(x * corner[1] - y * corner[0], x * corner[0] + y * corner[1])
        )
        edges = _angle(turned[0]), _angle(turned[-1])
        first, last = bisect_right(angles, edges[0]), bisect_left(angles, edges[1])
        shadow = (slice(first, last),) if edges[0] < edges[1] else (slice(first, None), slice(last))
        grazes = [
            (corner, numbers[angle])
            for corner in corners
            if (angle := _angle(corner)) in edges and angle in numbers
        ]
        offsets.append(_Offset(across, down, numbers[_angle((x, y))], shadow, tuple(grazes)))
    return offsets


def _angle(point: Point) -> float:
    """Return a point's angle. It is reduced first, so that points on one line give exactly the same."""
    divisor = gcd(*point)
    return atan2(point[1] // divisor, point[0] // divisor)
