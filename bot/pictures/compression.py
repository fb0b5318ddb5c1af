"""Makes a drawn picture as small as it can be sent."""

import io
from collections.abc import Iterator
from typing import Any

from PIL import Image, ImageOps
from PIL.WebPImagePlugin import WebPImageFile

_QUALITIES = (75, 50, 25)
MAX_BYTES = 200_000
_SMALL_BYTES = 64_000  # not worth a loss of detail

# Left to itself, Pillow would import these formats, and all others in search of WebP, in every new worker.
Image.preinit()


def compress(image: Image.Image, *, painted: bool = False) -> bytes:
    """Return a WebP under `MAX_BYTES`. Flat colours are small without loss, but a painting is not."""
    return next(webp for webp in _versions(image, painted=painted) if len(webp) < MAX_BYTES)


def _versions(image: Image.Image, *, painted: bool) -> Iterator[bytes]:
    """Yield ever smaller versions. Quality is given up before size, so that the labels stay legible."""
    if not painted:
        exact = _webp(image, lossless=True, method=1, quality=20)
        is_small = len(exact) <= _SMALL_BYTES
        yield exact if is_small else min(exact, _webp(image, method=2, quality=_QUALITIES[0]), key=len)
    for quality in _QUALITIES:
        yield _webp(image, method=2, quality=quality)
    while True:
        image = ImageOps.scale(image, 0.75)
        yield _webp(image, method=2, quality=_QUALITIES[-1])


def _webp(image: Image.Image, **options: Any) -> bytes:
    webp = io.BytesIO()
    image.save(webp, WebPImageFile.format, **options)
    return webp.getvalue()
