"""A surface to draw a map on, with the cells laid out in its pixels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont
from ttf_opensans import OPENSANS_BOLD  # type: ignore[import-untyped]

from bot.pictures.canvas import BACKGROUND
from bot.pictures.compression import compress
from rules.core.maps.battle_map import BattleMap, Cell
from rules.map.grids import GRIDS

Point = tuple[float, float]
Box = tuple[float, float, float, float]

_PHONE = 390  # sizes are chosen for a screen this wide
# Pillow does not smooth edges, so everything is drawn larger and then reduced.
_SMOOTHING = 2
_SMALLEST_CELL, _LARGEST_CELL = 13, 56
_MARGIN = 20
_TALLEST = 1.6  # times the width


@dataclass(frozen=True)
class Window:
    """The part of a map that is drawn."""

    columns: range
    rows: range

    def cells(self) -> list[Cell]:
        return [Cell(column, row) for column in self.columns for row in self.rows]

    def grown(self) -> "Window":
        """Return the window with one more cell on every side."""
        return Window(*(range(side.start - 1, side.stop + 1) for side in (self.columns, self.rows)))

    def holds(self, cell: Cell) -> bool:
        return cell.column in self.columns and cell.row in self.rows


class MapCanvas:
    def __init__(self, board: BattleMap, window: Window, background: str = BACKGROUND) -> None:
        self.grid, self.window = GRIDS[board.grid], window
        left, top, right, bottom = self._extent(window)
        longest = max(right - left, (bottom - top) / _TALLEST)
        on_phone = min(_LARGEST_CELL, (_PHONE - 2 * _MARGIN) / longest)
        self.dot = 2 * _SMOOTHING  # the size of one of a phone's pixels
        self.cell, self.margin = on_phone * self.dot, _MARGIN * self.dot
        self._origin = (self.margin - left * self.cell, self.margin - top * self.cell)
        size = (round(side * self.cell + 2 * self.margin) for side in (right - left, bottom - top))
        width, height = (side + -side % _SMOOTHING for side in size)
        self.image = Image.new("RGB", (width, height), background)
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        across, down = (unit * self.cell for unit in self.grid.unit)
        self._corners = [(x * across, y * down) for x, y in self.grid.corners]
        self.outline = cache(self._outline)  # a cell is filled, lined and shaded

    def centre(self, cell: Cell) -> Point:
        x, y = self.grid.point(cell)
        return self._origin[0] + x * self.cell, self._origin[1] + y * self.cell

    def _outline(self, cell: Cell) -> list[Point]:
        x, y = self.centre(cell)
        return [(x + across, y + down) for across, down in self._corners]

    def bounds(self, window: Window) -> Box:
        left, top, right, bottom = (edge * self.cell for edge in self._extent(window))
        x, y = self._origin
        return x + left, y + top, x + right, y + bottom

    def shape(self, cell: Cell, points: Iterable[Point]) -> list[Point]:
        """Convert offsets from a cell's centre, measured in cells, to pixels."""
        x, y = self.centre(cell)
        return [(x + across * self.cell, y + down * self.cell) for across, down in points]

    def fill(self, cell: Cell, colour: str) -> None:
        self.pen.polygon(self.outline(cell), colour)

    def shade(self, cells: Iterable[Cell], colour: str, opacity: float) -> None:
        """Tint cells evenly. Filling them one by one would tint their shared edges twice."""
        mask, level = Image.new("L", self.image.size), round(255 * opacity)
        pen = ImageDraw.Draw(mask)
        for cell in cells:
            pen.polygon(self.outline(cell), level)
        if box := mask.getbbox():
            self.image.paste(colour, box, mask.crop(box))

    @property
    def is_crowded(self) -> bool:
        """Whether cells are too small on a phone for fine detail."""
        return self.cell < _SMALLEST_CELL * self.dot

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self.pen.line(points, colour, max(1, round(width)))

    def text(self, centre: Point, text: str, size: float, colour: str) -> None:
        self.pen.text(centre, text, colour, font(round(size)), "mm")

    def picture(self, image: Image.Image, part: Box, target: Box) -> None:
        left, top, right, bottom = map(round, target)
        resized = image.resize((right - left, bottom - top), Image.Resampling.BILINEAR, part)
        self.image.paste(resized, (left, top))

    def webp(self, *, painted: bool) -> bytes:
        """Unless it is painted, a crowded map is not reduced, so that it can be zoomed into."""
        final = self.image if self.is_crowded and not painted else self.image.reduce(_SMOOTHING)
        return compress(final, painted=painted)

    def _extent(self, window: Window) -> Box:
        """Return a window's bounds, measured in cells."""
        columns, rows = window.columns, window.rows
        points = [
            self.grid.point(Cell(x, y)) for x in (*columns[:2], columns[-1]) for y in (rows[0], rows[-1])
        ]
        xs, ys = zip(*points, strict=True)
        half = max(x for x, _ in self.grid.corners) * self.grid.unit[0]
        return min(xs) - half, min(ys) - 0.5, max(xs) + half, max(ys) + 0.5


def square_around(centre: Point, radius: float) -> Box:
    return centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont:
    """Load the bundled font. Pillow's own has no Cyrillic, and a host may have no fonts at all."""
    return ImageFont.truetype(OPENSANS_BOLD.path, max(1, size), layout_engine=ImageFont.Layout.BASIC)
