"""A bar chart of chances."""

from collections.abc import Sequence
from itertools import count
from math import ceil
from typing import NamedTuple

from bot.pictures.canvas import FAINT, HEIGHT, WIDTH, Canvas

PLAIN, MARKED = "#5865f2", "#3ba55d"

_LEFT, _RIGHT, _TOP, _BOTTOM = 68, WIDTH - 24, 20, HEIGHT - 36
_MOST_GRID_LINES = 5
_DIGIT_WIDTH = 11


class Column(NamedTuple):
    label: str
    chance: float
    marked: float = 0  # the part of the chance that stands out


def bar_chart(columns: Sequence[Column]) -> bytes:
    canvas, tallest = Canvas(), max(column.chance for column in columns) or 1
    grid = _round_step(1000 * tallest / _MOST_GRID_LINES) / 1000
    lines = ceil(round(tallest / grid, 9))

    def level(chance: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * chance / (grid * lines)

    for chance in (grid * line for line in range(lines + 1)):
        canvas.line((_LEFT, level(chance), _RIGHT, level(chance)), FAINT)
        canvas.text(_LEFT - 8, level(chance), f"{100 * chance:g}%", "rm")

    width = (_RIGHT - _LEFT) / len(columns)
    labelled_every = _round_step(_DIGIT_WIDTH * (1 + max(len(column.label) for column in columns)) / width)
    for index, column in enumerate(columns):
        middle = _LEFT + (index + 0.5) * width
        for chance, colour in ((column.chance, PLAIN), (column.marked, MARKED)):
            if chance:
                canvas.box((middle - 0.4 * width, level(chance), middle + 0.4 * width, _BOTTOM), colour)
        if index % labelled_every == 0:
            canvas.text(middle, _BOTTOM + 18, column.label, "mm")
    return canvas.webp()


def _round_step(least: float) -> int:
    """Return the first of 1, 2, 5, 10, 20… that is at least `least`."""
    return next(step for power in count() for digit in (1, 2, 5) if (step := int(digit * 10**power)) >= least)
