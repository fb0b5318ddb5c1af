"""The picture of a battle map, made to be read on a phone."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil

from bot.pictures.canvas import INK
from bot.pictures.sketch import MapCanvas, Point, Window
from bot.pictures.terrain import draw_signs, draw_tints
from bot.pictures.token import Token
from bot.pictures.token_drawing import draw_tokens
from bot.pictures.uploads import decode_picture
from rules.core.battle_map import COLUMNS, BattleMap, Cell
from rules.text.phrases import Refusal

_FLOOR, _STRIPE, _FAINT_INK, _NAME_INK = "#383a40", "#41434a", "#9aa0a8", "#747982"
# Over a picture the grid is dark with a light core, to show on anything.
_LINES, _LINES_OVER_PICTURE = (("#62656e", 1.0),), (("#00000070", 1.8), ("#ffffff80", 0.7))
_SHOWN_WHOLE, _SMALLEST_WINDOW, _AROUND_TOKENS = 20, 16, 3
_LABEL, _CELL_NAME, _ROOM_FOR_A_NAME = 12, 8.5, 24  # on a phone


def draw_map(
    board: BattleMap, tokens: Sequence[Token], picture: bytes | None = None, *, whole: bool = True
) -> bytes:
    """Draw the map as a PNG. Unless `whole`, crop a large map to the part around its tokens."""
    whole_map = Window(range(board.columns), range(board.rows))
    sketch = MapCanvas(board, whole_map if whole or not tokens else _window(board, tokens))
    has_background = picture is not None and _draw_background(sketch, whole_map, picture)
    if not has_background:
        for cell in sketch.window.cells():
            # Stripes lead the eye from a row's number to its cells.
            sketch.fill(cell, _STRIPE if cell.row % 2 else _FLOOR)
    draw_tints(sketch, board)
    _draw_grid(sketch, _LINES_OVER_PICTURE if has_background else _LINES)
    draw_signs(sketch, board)
    _label_edges(sketch)
    if sketch.cell >= _ROOM_FOR_A_NAME * sketch.dot and not has_background:
        _name_cells(sketch, board)
    draw_tokens(sketch, tokens)
    return sketch.png()


def _window(board: BattleMap, tokens: Sequence[Token]) -> Window:
    columns, rows = zip(*(token.cell for token in tokens), strict=True)
    return Window(_span(columns, board.columns), _span(rows, board.rows))


def _span(occupied: Sequence[int], side: int) -> range:
    if side <= _SHOWN_WHOLE:
        return range(side)
    low, high = min(occupied), max(occupied) + 1
    length = min(side, max(_SMALLEST_WINDOW, high - low + 2 * _AROUND_TOKENS))
    start = max(0, min(side - length, (low + high - length) // 2))
    return range(start, start + length)


def _draw_background(sketch: MapCanvas, whole_map: Window, picture: bytes) -> bool:
    """Stretch the picture over the map. Return False if it is unreadable, as an imported one may be."""
    with suppress(Refusal):
        image = decode_picture(picture)
        left, top, right, bottom = sketch.bounds(whole_map)
        x0, y0, x1, y1 = sketch.bounds(sketch.window)
        across, down = image.width / (right - left), image.height / (bottom - top)
        part = (
            *((x0 - left) * across, (y0 - top) * down),
            *(min(image.width, (x1 - left) * across), min(image.height, (y1 - top) * down)),
        )
        sketch.picture(image, part, (x0, y0, x1, y1))
        return True
    return False


def _draw_grid(sketch: MapCanvas, strokes: Sequence[tuple[str, float]]) -> None:
    """Draw each edge once, or translucent edges would be darker inside the map than around it."""
    edges: dict[tuple[int, int], tuple[Point, Point]] = {}
    for cell in sketch.window.cells():
        (x, y), corners, outline = sketch.grid.centre(cell), sketch.grid.corners, sketch.outline(cell)
        for end, (across, down) in enumerate(corners):
            middle = (2 * x + across + corners[end - 1][0], 2 * y + down + corners[end - 1][1])
            edges[middle] = outline[end - 1], outline[end]
    thickness = min(sketch.dot, sketch.cell / 22)
    for colour, width in strokes:
        for edge in edges.values():
            sketch.line(edge, colour, width * thickness)


def _name_cells(sketch: MapCanvas, board: BattleMap) -> None:
    """Write each cell's name in it, since a zigzag row of hexes is hard to follow from the edge."""
    marked = {name for cells in board.terrain.values() for name in cells}
    for cell in sketch.window.cells():
        if cell.name not in marked:
            sketch.text(sketch.centre(cell), cell.name, _CELL_NAME * sketch.dot, _NAME_INK)


def _label_edges(sketch: MapCanvas) -> None:
    """Label rows and columns: large at the top and left, skipping some if need be, and all of them
    opposite.
    """
    columns, rows = sketch.window.columns, sketch.window.rows
    left, top, right, bottom = sketch.bounds(sketch.window)
    large, gap = _LABEL * sketch.dot, sketch.margin / 2
    pitch = sketch.centre(Cell(1, 0))[0] - sketch.centre(Cell(0, 0))[0]
    width = 0.8 * len(COLUMNS[columns[-1]])
    for column in columns:
        x, name = sketch.centre(Cell(column, 0))[0], COLUMNS[column]
        if (column - columns[0]) % ceil(1.2 * width * large / pitch) == 0:
            sketch.text((x, top - gap), name, large, INK)
        sketch.text((x, bottom + gap), name, min(large, pitch / width), _FAINT_INK)
    for row in rows:
        y, far_y = (sketch.centre(Cell(column, row))[1] for column in (columns[0], columns[-1]))
        if (row - rows[0]) % ceil(large / sketch.cell) == 0:
            sketch.text((left - gap, y), str(row + 1), large, INK)
        sketch.text((right + gap, far_y), str(row + 1), min(large, 0.8 * sketch.cell), _FAINT_INK)
