import io
import random

from PIL import Image, ImageDraw

from bot.pictures.compression import compress


def png_size(image):
    image.save(png := io.BytesIO(), "PNG")
    return png.tell()


def test_a_drawing_gets_smaller_and_loses_nothing():
    drawing = Image.new("RGB", (600, 300), "#2b2d31")
    ImageDraw.Draw(drawing).text((20, 20), "A1 B2 C3\n" * 5, "#dbdee1", font_size=40)
    assert len(compress(drawing)) < png_size(drawing)
    assert Image.open(io.BytesIO(compress(drawing))).convert("RGB").tobytes() == drawing.tobytes()


def test_a_painting_gets_several_times_smaller():
    noise = Image.frombytes("RGB", (100, 100), random.Random(1).randbytes(30_000))
    painting = noise.resize((800, 800))
    assert len(compress(painting, painted=True)) < png_size(painting) / 4


def test_even_noise_is_sent_in_under_200_kb():
    picture = compress(Image.frombytes("RGB", (1200, 1200), random.Random(1).randbytes(3 * 1200 * 1200)))
    assert len(picture) < 200_000
    assert Image.open(io.BytesIO(picture)).width >= 390
