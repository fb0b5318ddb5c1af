"""The picture of a battle map, made to be read on a phone."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil

from bot.pictures.canvas import BACKGROUND, INK
from bot.pictures.fixtures import draw_fixtures
from bot.pictures.sketch import MapCanvas, Point, Window
from bot.pictures.terrain import draw_signs, draw_tints, draw_walls
from bot.pictures.token import Token
from bot.pictures.token_drawing import draw_tokens
from bot.pictures.uploads import decode_picture
from rules.core.maps.battle_map import COLUMNS, BattleMap, Cell, PartyMap, Terrain
from rules.map.grids import all_cells, cells_around, is_sealed
from rules.text.phrases import Refusal

_FLOORS, _FAINT_INK, _NAME_INK = ("#383a40", "#41434a"), "#9aa0a8", "#747982"
# Under fog the floor is lighter and warm, to stand out from the dark around it.
_FOG, _UNSEEN, _LIT_FLOORS, _LIT_NAME_INK = "#141518", "#3a1c8c", ("#544e44", "#5b554a"), "#a39a88"
_LIT_LINES = (("#766e60", 1.0),)
# Over a picture the grid is dark with a light core, to show on anything.
_LINES, _LINES_OVER_PICTURE = (("#62656e", 1.0),), (("#00000070", 1.8), ("#ffffff80", 0.7))
_SHOWN_WHOLE, _SMALLEST_WINDOW, _AROUND_TOKENS = 20, 16, 3
_LABEL, _CELL_NAME, _ROOM_FOR_A_NAME = 12, 8.5, 24  # on a phone


def draw_map(
    board: BattleMap,
    tokens: Sequence[Token],
    picture: bytes | None = None,
    *,
    whole: bool = True,
    picture_size: tuple[int, int] | None = None,
) -> bytes:
    """Draw the map as a WebP. Unless `whole`, crop a large map to the part around its tokens.

    The picture is stretched over `picture_size`, in columns and rows, or else over the map.
    """
    window = _known_window(board) if whole or not tokens else _window(_known_window(board), tokens)
    sketch = MapCanvas(board, window, _FOG if board.fog else BACKGROUND)
    columns, rows = picture_size or (board.columns, board.rows)
    painted = picture is not None and _draw_background(sketch, Window(range(columns), range(rows)), picture)
    floor, walls = _floor_and_walls(board, window)
    if painted and board.fog:
        # The GM still makes out the picture between the rooms.
        sketch.shade(
            set(window.grown().cells()) - floor - walls, _FOG, 1 if isinstance(board, PartyMap) else 0.7
        )
    for cell in () if painted else sorted(floor):
        # Stripes lead the eye from a row's number to its cells.
        sketch.fill(cell, (_LIT_FLOORS if board.fog else _FLOORS)[cell.row % 2])
    draw_tints(sketch, board)
    _draw_grid(sketch, floor, _LINES_OVER_PICTURE if painted else _LIT_LINES if board.fog else _LINES)
    draw_walls(sketch, walls, see_through=painted and board.fog)
    draw_signs(sketch, board)
    if sketch.cell >= _ROOM_FOR_A_NAME * sketch.dot and not painted:
        _name_cells(sketch, board, floor)
    _shade_fog(sketch, board, floor | walls)
    draw_fixtures(sketch, board)
    _label_edges(sketch)
    draw_tokens(sketch, [token for token in tokens if window.holds(token.cell)])
    return sketch.webp(painted=painted)


def _known_window(board: BattleMap) -> Window:
    cells = board.explored if isinstance(board, PartyMap) and board.explored else [Cell(0, 0)]
    left, top = (min(side) for side in zip(*cells, strict=True))
    return Window(range(left, board.columns), range(top, board.rows))


def _window(known: Window, tokens: Sequence[Token]) -> Window:
    columns, rows = zip(*(token.cell for token in tokens), strict=True)
    return Window(_span(columns, known.columns), _span(rows, known.rows))


def _span(occupied: Sequence[int], side: range) -> range:
    if len(side) <= _SHOWN_WHOLE:
        return side
    low, high = min(occupied), max(occupied) + 1
    length = min(len(side), max(_SMALLEST_WINDOW, high - low + 2 * _AROUND_TOKENS))
    start = max(side.start, min(side.stop - length, (low + high - length) // 2))
    return range(start, start + length)


def _floor_and_walls(board: BattleMap, window: Window) -> tuple[set[Cell], set[Cell]]:
    """Return the cells to draw. Under fog, a wall is drawn only where it bounds a floor."""
    walls = board.cells_of(Terrain.WALL)
    floor = set(board.explored if isinstance(board, PartyMap) else all_cells(board)) - walls
    if board.fog:
        # A room's corner cannot be seen from inside, and is drawn as wall whatever it is.
        walls = {
            other
            for cell in floor
            for other in cells_around(board.grid, cell)
            if other in walls or (other not in floor and is_sealed(board, cell, other))
        }
    return set(filter(window.holds, floor)), set(filter(window.holds, walls))


def _shade_fog(sketch: MapCanvas, board: BattleMap, drawn: set[Cell]) -> None:
    """Dim what the party only remembers, or mark for the GM what they have not seen."""
    if isinstance(board, PartyMap):
        lit_floor = board.in_sight - board.solid
        corners = {
            cell
            for cell in drawn - board.explored
            if not lit_floor.isdisjoint(cells_around(board.grid, cell))
        }
        sketch.shade(drawn - board.in_sight - corners, _FOG, 0.48)
    elif board.fog:
        seen_floor = board.explored - board.solid
        corners = {
            cell for cell in drawn & board.solid if not seen_floor.isdisjoint(cells_around(board.grid, cell))
        }
        sketch.shade(drawn - board.explored - corners, _UNSEEN, 0.42)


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


def _draw_grid(sketch: MapCanvas, cells: set[Cell], strokes: Sequence[tuple[str, float]]) -> None:
    """Draw each edge once, or translucent edges would be darker inside the map than around it."""
    edges: dict[tuple[int, int], tuple[Point, Point]] = {}
    for cell in sorted(cells):
        (x, y), corners, outline = sketch.grid.centre(cell), sketch.grid.corners, sketch.outline(cell)
        for end, (across, down) in enumerate(corners):
            middle = (2 * x + across + corners[end - 1][0], 2 * y + down + corners[end - 1][1])
            edges[middle] = outline[end - 1], outline[end]
    thickness = min(sketch.dot, sketch.cell / 22)
    for colour, width in strokes:
        for edge in edges.values():
            sketch.line(edge, colour, width * thickness)


def _name_cells(sketch: MapCanvas, board: BattleMap, floor: set[Cell]) -> None:
    """Write each cell's name in it, since a zigzag row of hexes is hard to follow from the edge."""
    marked = {name for cells in board.terrain.values() for name in cells}
    marked.update(board.fixtures, filter(None, [board.entrance]))
    for cell in sorted(floor):
        if cell.name not in marked:
            sketch.text(
                sketch.centre(cell),
                cell.name,
                _CELL_NAME * sketch.dot,
                _LIT_NAME_INK if board.fog else _NAME_INK,
            )


def _label_edges(sketch: MapCanvas) -> None:
    """Label rows and columns: large at the top and left, where some may be skipped, and all opposite."""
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
