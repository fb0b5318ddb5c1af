"""Makes a drawn picture as small as it can be sent."""

import io
from collections.abc import Callable, Iterator
from typing import Any

from PIL import Image, ImageOps

# A drawing of flat colours takes far less than this without loss, and a painting far more.
_MOST_LOSSLESS_BITS_A_PIXEL = 2
_QUALITIES = (75, 50, 25)
MAX_BYTES = 200_000


def draw_compressed(drawing: Callable[[], bytes]) -> bytes:
    return compress(drawing())


def compress(png: bytes) -> bytes:
    """Return a PNG as WebP if that is smaller, and under `MAX_BYTES` in any case."""
    with Image.open(io.BytesIO(png)) as image:
        is_drawing = 8 * len(png) <= _MOST_LOSSLESS_BITS_A_PIXEL * image.width * image.height
        smaller = (min(png, webp, key=len) for webp in _versions(image, lossless_first=is_drawing))
        return next(picture for picture in smaller if len(picture) < MAX_BYTES)


def _versions(image: Image.Image, *, lossless_first: bool) -> Iterator[bytes]:
    """Yield ever smaller versions. Quality is given up before size, so that the labels stay legible."""
    if lossless_first:
        yield _webp(image, lossless=True, method=1, quality=20)
    for quality in _QUALITIES:
        yield _webp(image, method=2, quality=quality)
    while True:
        image = ImageOps.scale(image, 0.75)
        yield _webp(image, method=2, quality=_QUALITIES[-1])


def _webp(image: Image.Image, **options: Any) -> bytes:
    webp = io.BytesIO()
    image.save(webp, "WEBP", **options)
    return webp.getvalue()
