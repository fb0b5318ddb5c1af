import io
import random

from PIL import Image

from bot.pictures.chart import Column, bar_chart
from bot.pictures.compression import compress


def pixels(data):
    return Image.open(io.BytesIO(data)).convert("RGB").tobytes()


def test_a_drawing_gets_smaller_and_loses_nothing():
    png = bar_chart([Column(str(number), 0.1, 0.05) for number in range(10)])
    assert len(compress(png)) < len(png)
    assert pixels(compress(png)) == pixels(png)


def test_a_painting_gets_several_times_smaller():
    noise = Image.frombytes("RGB", (100, 100), random.Random(1).randbytes(30_000))
    noise.resize((800, 800)).save(png := io.BytesIO(), "PNG")
    assert len(compress(png.getvalue())) < len(png.getvalue()) / 4


def test_even_noise_is_sent_in_under_200_kb():
    png = io.BytesIO()
    Image.frombytes("RGB", (1200, 1200), random.Random(1).randbytes(3 * 1200 * 1200)).save(png, "PNG")
    picture = compress(png.getvalue())
    assert len(picture) < 200_000
    assert Image.open(io.BytesIO(picture)).width >= 390
