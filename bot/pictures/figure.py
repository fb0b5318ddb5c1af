"""A figure seen from the front, each part coloured by its damage."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.pictures.canvas import BACKGROUND, INK, WIDTH, Canvas

# By the least per cent of damage. They also differ in lightness, for those who confuse red and green.
COLOURS = {100: "#d83c3e", 50: "#f0832e", 1: "#f7dc6f", 0: "#6d7f76"}

_MIDDLE, _LABELS = WIDTH / 2, 130


class _Part(NamedTuple):
    corners: tuple[int, int, int, int]  # across from the middle, and down from the top
    radius: int
    label_side: int
    label_height: int


# The figure faces the reader, so its right is on their left.
_PARTS = {
    "head": _Part((-25, 10, 25, 64), 24, -1, 24),
    "eyes": _Part((-17, 28, 17, 39), 5, 1, 33),
    "body": _Part((-36, 68, 36, 160), 12, 1, 72),
    "right_arm": _Part((-63, 78, -40, 180), 11, -1, 125),
    "left_arm": _Part((40, 78, 63, 180), 11, 1, 125),
    "groin": _Part((-36, 164, 36, 190), 8, -1, 186),
    "right_leg": _Part((-35, 194, -3, 290), 12, -1, 245),
    "left_leg": _Part((3, 194, 35, 290), 12, 1, 245),
}


def draw_figure(damage: Mapping[str, int]) -> bytes:
    """Draw the figure as a WebP. `damage` is in per cent, by location."""
    canvas = Canvas()
    for location, part in _PARTS.items():
        percent = damage.get(location, 0)
        left, top, right, bottom = part.corners
        # The rim keeps the eyes apart from a head of the same colour.
        for rim, colour in ((2, BACKGROUND), (0, _colour(percent))):
            corners = (_MIDDLE + left - rim, top - rim, _MIDDLE + right + rim, bottom + rim)
            canvas.box(corners, colour, part.radius + rim)
        if percent:
            _label(canvas, part, percent)
    return canvas.webp()


def _colour(percent: int) -> str:
    return next(colour for least, colour in COLOURS.items() if percent >= least)


def _label(canvas: Canvas, part: _Part, percent: int) -> None:
    edge = _MIDDLE + part.corners[0 if part.label_side < 0 else 2]
    end, height = _MIDDLE + part.label_side * _LABELS, part.label_height
    canvas.line((edge, height, end, height), INK)
    canvas.text(end + 8 * part.label_side, height, f"{percent}%", "rm" if part.label_side < 0 else "lm", 26)
