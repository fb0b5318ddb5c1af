"""Terrain on a map. Each kind has a tint and a sign of its own."""

from collections.abc import Callable, Collection
from itertools import pairwise

from bot.pictures.sketch import MapCanvas, square_around
from rules.core.maps.battle_map import BattleMap, Cell, Terrain

_DARK, _STONE = "#111214", "#8b8f98"
_FLAME = (
    *((0.03, -0.36), (0.09, -0.17), (0.2, -0.03), (0.24, 0.12), (0.18, 0.26), (0.06, 0.33), (-0.06, 0.33)),
    *((-0.18, 0.26), (-0.24, 0.12), (-0.21, -0.02), (-0.15, -0.13), (-0.09, -0.03), (-0.07, -0.2)),
)
_SHIELD = ((0, -0.29), (0.23, -0.2), (0.23, 0.03), (0.15, 0.19), (0, 0.31))


def draw_tints(sketch: MapCanvas, board: BattleMap) -> None:
    for kind, (tint, _) in _LOOKS.items():
        for cell in _shown(sketch, board, kind):
            sketch.fill(cell, tint)


def draw_signs(sketch: MapCanvas, board: BattleMap) -> None:
    for kind, (_, sign) in _LOOKS.items():
        for cell in _shown(sketch, board, kind):
            sign(sketch, cell)


def draw_walls(sketch: MapCanvas, walls: Collection[Cell], *, see_through: bool) -> None:
    """Draw walls. If `see_through`, only darken them, since the picture beneath has its own."""
    if see_through:
        sketch.shade(walls, _DARK, 0.5)
        return
    for cell in sorted(walls):
        sketch.fill(cell, _STONE)
    for cell in () if sketch.is_crowded else sorted(walls):
        _bricks(sketch, cell)


def _shown(sketch: MapCanvas, board: BattleMap, kind: Terrain) -> list[Cell]:
    return sorted(filter(sketch.window.holds, board.cells_of(kind)))


def _rubble(sketch: MapCanvas, cell: Cell) -> None:
    for x, y in ((-0.18, 0.16), (0.18, 0.2), (0.02, -0.12)):
        stone = ((x - 0.12, y + 0.05), (x, y - 0.13), (x + 0.12, y + 0.05))
        sketch.pen.polygon(sketch.shape(cell, stone), "#e0bd8a", _DARK)


def _shield(sketch: MapCanvas, cell: Cell) -> None:
    both_halves = (*_SHIELD, *((-x, y) for x, y in reversed(_SHIELD)))
    sketch.pen.polygon(sketch.shape(cell, both_halves), "#a6ead9", _DARK)


def _trefoil(sketch: MapCanvas, cell: Cell) -> None:
    centre = sketch.centre(cell)
    sketch.pen.ellipse(square_around(centre, 0.3 * sketch.cell), "#d8e63c")
    for start in (60, 180, 300):
        sketch.pen.pieslice(square_around(centre, 0.26 * sketch.cell), start, start + 60, _DARK)


def _flame(sketch: MapCanvas, cell: Cell) -> None:
    sketch.pen.polygon(sketch.shape(cell, _FLAME), "#ffb02e", _DARK)
    sketch.pen.polygon(sketch.shape(cell, ((x / 2, y / 2 + 0.14) for x, y in _FLAME)), "#fff3c2")


def _bricks(sketch: MapCanvas, cell: Cell) -> None:
    courses = (-0.3, -0.1, 0.1, 0.3)
    strokes = [((-0.32, y), (0.32, y)) for y in courses]
    strokes += [
        ((x, top), (x, bottom))
        for x, (top, bottom) in zip((-0.12, 0.12, -0.12), pairwise(courses), strict=True)
    ]
    for stroke in strokes:
        sketch.line(sketch.shape(cell, stroke), "#6b6f78", sketch.cell / 28)


_LOOKS: dict[Terrain, tuple[str, Callable[[MapCanvas, Cell], None]]] = {
    Terrain.ROUGH: ("#7a562cb0", _rubble),
    Terrain.RADIATION: ("#6f8a1490", _trefoil),
    Terrain.COVER: ("#1c7a6bb0", _shield),
    Terrain.FIRE: ("#b8400fb8", _flame),
}
