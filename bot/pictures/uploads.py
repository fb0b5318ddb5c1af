"""Checks a GM's uploaded picture, and shrinks it for storing and drawing over."""

import io

from PIL import ExifTags, Image, ImageOps

from bot.pictures.canvas import BACKGROUND
from rules.text.phrases import Refusal

MAX_BYTES, MAX_PIXELS = 8 << 20, 25_000_000
MAX_WEBP_PIXELS = 9_000_000  # its decoder holds four copies of the picture

_FORMATS = ("PNG", "JPEG", "WEBP")
_STORED_SIDE, _STRIP_PIXELS = 1600, 500_000


def shrink_picture(data: bytes) -> bytes:
    file = io.BytesIO()
    decode_picture(data).save(file, "JPEG", quality=82)
    return file.getvalue()


def decode_picture(data: bytes) -> Image.Image:
    """Decode a picture, shrink it to the stored size, make it opaque and turn it upright."""
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if image.format == "WEBP" and image.width * image.height > MAX_WEBP_PIXELS:
                raise ValueError
            image.draft("RGB", (_STORED_SIDE, _STORED_SIDE))
            small = _shrunk(image)
            small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
            ImageOps.exif_transpose(small, in_place=True)
            return small
    except Image.DecompressionBombError:
        raise Refusal("map-picture-pixels", millions=MAX_PIXELS // 10**6) from None
    except (OSError, ValueError, SyntaxError):
        # The decoder fails alike on a damaged WebP and on one that it has no memory for.
        if data.startswith(b"WEBP", len(b"RIFFsize")):
            raise Refusal("picture-webp-unreadable", millions=MAX_WEBP_PIXELS // 10**6) from None
        raise Refusal("map-picture-unreadable") from None


def _shrunk(image: Image.Image) -> Image.Image:
    """Narrow a picture a strip at a time, so that it is never held twice, and then shorten it."""
    scale = min(1, _STORED_SIDE / max(image.size))
    width, height = (max(1, round(side * scale)) for side in image.size)
    narrow, rows = Image.new("RGB", (width, image.height)), max(1, _STRIP_PIXELS // image.width)
    for top in range(0, image.height, rows):
        strip = _opaque(image.crop((0, top, image.width, min(image.height, top + rows))))
        narrow.paste(strip.resize((width, strip.height)), (0, top))
    return narrow if height == image.height else narrow.resize((width, height))


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":
        # Converting 16-bit grey would clip it to white.
        image = image.point(lambda level: level / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    opaque, translucent = Image.new("RGB", image.size, BACKGROUND), image.convert("RGBA")
    opaque.paste(translucent, mask=translucent)
    return opaque
