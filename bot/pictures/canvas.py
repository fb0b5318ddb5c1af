"""A drawing in Discord's dark colours, wide enough to fill a phone's screen without making it scroll."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.compression import compress

WIDTH, HEIGHT = 600, 300
BACKGROUND, INK, FAINT = "#2b2d31", "#dbdee1", "#4e5058"

# Pillow does not smooth edges, so everything is drawn larger and then reduced.
_SCALE = 2


class Canvas:
    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH * _SCALE, HEIGHT * _SCALE), BACKGROUND)
        self._pen = ImageDraw.Draw(self._image)

    def box(self, corners: Sequence[float], colour: str, radius: float = 0) -> None:
        self._pen.rounded_rectangle(_scaled(corners), radius * _SCALE, colour)

    def line(self, ends: Sequence[float], colour: str) -> None:
        self._pen.line(_scaled(ends), colour, _SCALE)

    def text(self, x: float, y: float, text: str, anchor: str, size: int = 18) -> None:
        """Draw text. `anchor` is Pillow's: "rm" puts the middle of the right edge at the point."""
        self._pen.text((x * _SCALE, y * _SCALE), text, INK, _font(size), anchor)

    def webp(self) -> bytes:
        return compress(self._image.reduce(_SCALE))


def _scaled(numbers: Sequence[float]) -> list[float]:
    return [round(number * _SCALE) for number in numbers]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size * _SCALE)
