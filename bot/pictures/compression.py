"""Makes a drawn picture as small as it can be sent."""

import io
from collections.abc import Callable

from PIL import Image

# A drawing of flat colours takes far less than this without loss, and a painting far more.
_MOST_LOSSLESS_BITS_A_PIXEL = 2


def draw_compressed(drawing: Callable[[], bytes]) -> bytes:
    return compress(drawing())


def compress(png: bytes) -> bytes:
    """Return a PNG as WebP if that is smaller. Only a painting loses any detail."""
    webp = io.BytesIO()
    with Image.open(io.BytesIO(png)) as image:
        if 8 * len(png) <= _MOST_LOSSLESS_BITS_A_PIXEL * image.width * image.height:
            image.save(webp, "WEBP", lossless=True, method=1, quality=20)
        else:
            image.save(webp, "WEBP", method=2, quality=75)
    return min(png, webp.getvalue(), key=len)
