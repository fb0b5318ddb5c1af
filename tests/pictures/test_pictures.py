import io

import pytest
from PIL import Image, ImageColor

from bot.pictures.chart import MARKED, PLAIN, Column, bar_chart
from bot.pictures.figure import COLOURS, draw_figure


def opened(png):
    return Image.open(io.BytesIO(png))


def area(png, colour):
    counts = {pixel: count for count, pixel in opened(png).getcolors(2**24)}
    return counts.get(ImageColor.getrgb(colour), 0)


def test_bars_are_as_tall_as_their_chances():
    chart = bar_chart([Column("1", 0.25, 0.25), Column("2", 0.75)])
    assert area(chart, PLAIN) / area(chart, MARKED) == pytest.approx(3, rel=0.03)


def test_a_chart_of_nothing_but_failure_has_no_bars():
    assert area(bar_chart([Column("0", 0)] * 9), PLAIN) == 0


@pytest.mark.parametrize(("percent", "band"), [(0, 0), (1, 1), (49, 1), (50, 50), (99, 50), (130, 100)])
def test_a_part_takes_the_colour_of_its_damage(percent, band):
    # The figure faces the reader, so its left leg is on the right.
    picture = opened(draw_figure({"left_leg": percent}))
    assert picture.getpixel((319, 220)) == ImageColor.getrgb(COLOURS[band])
    assert picture.getpixel((281, 220)) == ImageColor.getrgb(COLOURS[0])
