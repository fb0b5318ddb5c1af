import io

from PIL import Image

from bot.storage import schema
from tests.bot.archives import count


def picture(shade):
    Image.new("RGB", (60, 60), (shade, 0, 0)).save(file := io.BytesIO(), "PNG")
    return ("map.png", file.getvalue())


async def test_undo_says_when_a_replaced_picture_is_gone(world, table):
    for shade in range(0, 240, 20):
        await table.do("map new", size="5x5", picture=picture(shade))
    kept = await count(world, schema.files)
    assert 4 < kept < 10
    gone = ["без картинки" in (await table.do("gm undo")).text for _ in range(kept)]
    assert gone == [False] * (kept - 1) + [True]
