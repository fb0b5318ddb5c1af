"""Checks a GM's uploaded picture, and shrinks it for storing and drawing over."""

import io

from PIL import Image, ImageOps

from bot.pictures.canvas import BACKGROUND
from rules.text.phrases import Refusal

MAX_BYTES, MAX_PIXELS = 8 << 20, 25_000_000

_FORMATS = ("PNG", "JPEG", "WEBP")
_STORED_SIZE = (1600, 1600)


def shrink_picture(data: bytes) -> bytes:
    file = io.BytesIO()
    decode_picture(data).save(file, "JPEG", quality=82)
    return file.getvalue()


def decode_picture(data: bytes) -> Image.Image:
    """Decode a picture, turn it upright, make it opaque and shrink it to the stored size."""
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.draft("RGB", _STORED_SIZE)
            ImageOps.exif_transpose(image, in_place=True)
            # Converting 16-bit grey would clip it to white.
            upright = image.point(lambda level: level / 256) if image.mode == "I;16" else image
            mode = "RGBA" if image.has_transparency_data else "RGB"
            upright = upright if upright.mode == mode else upright.convert(mode)
    except Image.DecompressionBombError:
        raise Refusal("map-picture-pixels", millions=MAX_PIXELS // 10**6) from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("map-picture-unreadable") from None
    upright.thumbnail(_STORED_SIZE)
    if upright.mode == "RGB":
        return upright
    opaque = Image.new("RGB", upright.size, BACKGROUND)
    opaque.paste(upright, mask=upright)
    return opaque
