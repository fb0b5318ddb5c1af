"""Doors, traps, notes and the entrance on a map. They differ in shape, not only in colour."""

from bot.pictures.sketch import MapCanvas, Point, square_around
from rules.core.maps.battle_map import CELLS, BattleMap, Cell, DoorState, TrapState

_DARK, _WOOD, _BROKEN, _LOCK = "#111214", "#d9913d", "#8a7560", "#ffe36e"
# Violet is for what only the GM sees, as on tokens.
_SECRET, _PAPER, _ENTRANCE = "#c9a8ff", "#f3ecd9", "#57e389"
_TRAPS = {TrapState.UNSEEN: _SECRET, TrapState.FOUND: "#ff5c5c", TrapState.SPRUNG: "#85898f"}
_ARROW = ((-0.13, -0.34), (0.13, -0.34), (0.13, 0), (0.32, 0), (0, 0.36), (-0.32, 0), (-0.13, 0))
_TRIANGLE = ((0, -0.4), (0.42, 0.34), (-0.42, 0.34))


def draw_fixtures(sketch: MapCanvas, board: BattleMap) -> None:
    if board.entrance and sketch.window.holds(entrance := CELLS[board.entrance]):
        sketch.pen.polygon(sketch.shape(entrance, _ARROW), _ENTRANCE, _DARK)
    for cell in sorted(filter(sketch.window.holds, map(CELLS.__getitem__, board.fixtures))):
        fixture = board.fixture_at(cell)
        if fixture.door:
            _door(sketch, cell, fixture.door.state, upright=_is_upright(board, cell))
        if fixture.trap:
            sketch.pen.polygon(sketch.shape(cell, _TRIANGLE), _TRAPS[fixture.trap.state], _DARK)
            sketch.text(sketch.shape(cell, [(0, 0.08)])[0], "!", 0.5 * sketch.cell, _DARK)
        if fixture.notes:
            _note(sketch, cell, _SECRET if fixture.notes[0].for_gm else _PAPER)


def _is_upright(board: BattleMap, cell: Cell) -> bool:
    """Tell whether a door stands in a wall that runs up and down."""
    column, row = cell
    above_and_below, beside = {(column, row - 1), (column, row + 1)}, {(column - 1, row), (column + 1, row)}
    frame = board.solid.union(board.doors)
    return len(above_and_below & frame) >= len(beside & frame)


def _door(sketch: MapCanvas, cell: Cell, state: DoorState, *, upright: bool) -> None:
    colour = {DoorState.SECRET: _SECRET, DoorState.BROKEN: _BROKEN}.get(state, _WOOD)
    for start, end in [(-0.5, 0.5)] if state.is_shut else [(-0.5, -0.3), (0.3, 0.5)]:
        leaf = [(start, -0.28), (end, -0.28), (end, 0.28), (start, 0.28)]
        points: list[Point] = [(y, x) for x, y in leaf] if upright else leaf
        sketch.pen.polygon(sketch.shape(cell, points), colour, _DARK, max(1, round(sketch.cell / 20)))
    if state is DoorState.SECRET:
        sketch.text(sketch.centre(cell), "S", 0.6 * sketch.cell, _DARK)
    elif state is DoorState.LOCKED:
        sketch.pen.ellipse(square_around(sketch.centre(cell), 0.33 * sketch.cell), _LOCK, _DARK)
        sketch.pen.ellipse(square_around(sketch.shape(cell, [(0, -0.07)])[0], 0.11 * sketch.cell), _DARK)
        sketch.pen.polygon(sketch.shape(cell, [(0, -0.1), (0.1, 0.21), (-0.1, 0.21)]), _DARK)


def _note(sketch: MapCanvas, cell: Cell, colour: str) -> None:
    page = [(-0.26, -0.34), (0.26, -0.34), (0.26, 0.34), (-0.26, 0.34)]
    sketch.pen.polygon(sketch.shape(cell, page), colour, _DARK)
    for y in (-0.17, 0, 0.17):
        sketch.line(sketch.shape(cell, [(-0.15, y), (0.15, y)]), _DARK, sketch.cell / 18)
