"""Text as editors save it: any common encoding, any line ends."""

import codecs
import re

from rules.core.phrases import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_FORMATS = {
    "document": (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0"),
    "image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"),
    "archive": (b"PK\x03\x04", b"PK\x05\x06", b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zXZ"),
}
_OFFICE_PARTS = (b"[Content_Types].xml", b"word/", b"xl/", b"opendocument")
_SAMPLE = 4096
# In UTF-16, the upper byte of every Latin or Cyrillic letter is one of these.
_UPPER_BYTES = b"\x00\x04"
_LINE_ENDS = re.compile(r"\r+\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_UTF8_WORD = re.compile(rb"(?:[\xd0\xd1][\x80-\xbf]){3}")


def decode_text(data: bytes) -> str:
    """The text of a file, with `\\n` for line ends and no byte-order mark."""
    _refuse_known_format(data)
    text = _decode(data).replace("\ufeff", "").rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise Refusal("file-not-text", format="unknown")
    return _LINE_ENDS.sub("\n", text)


def _refuse_known_format(data: bytes) -> None:
    for name, signatures in _FORMATS.items():
        if data.startswith(signatures):
            from_office = name == "archive" and any(part in data[:_SAMPLE] for part in _OFFICE_PARTS)
            raise Refusal("file-not-text", format="document" if from_office else name)


def _decode(data: bytes) -> str:
    encoding = _evident_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        # Windows-1251 takes almost any bytes, so it would turn damaged UTF-8 into gibberish.
        if encoding or _UTF8_WORD.search(data):
            before = data[: error.start].decode(encoding or "utf-8", errors="replace")
            raise Refusal("file-damaged", line=before.count("\n") + 1) from error
    try:
        return data.decode("cp1251")
    except UnicodeDecodeError as error:
        raise Refusal("file-not-text", format="unknown") from error


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    for upper_bytes, encoding in ((data[1:_SAMPLE:2], "utf-16-le"), (data[:_SAMPLE:2], "utf-16-be")):
        if sum(map(upper_bytes.count, _UPPER_BYTES)) > len(upper_bytes) * 2 // 3:
            return encoding
    return None
