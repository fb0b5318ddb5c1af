"""Text as editors save it: any common encoding, any line ends."""

import re

from rules.text.phrases import Refusal

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251")
_FORMATS = {
    "document": (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0"),
    "image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"),
    "archive": (b"PK\x03\x04", b"PK\x05\x06", b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zXZ"),
}
_OFFICE_PARTS = (b"[Content_Types].xml", b"word/", b"xl/", b"opendocument")
_SAMPLE = 4096
# Russian in UTF-8 that a stray byte made pass for Windows-1251.
_GARBLED = re.compile(r"(?:[РС][^\x00-\x7fА-я]){3}")
_LINE_ENDS = re.compile(r"\r+\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode_text(data: bytes) -> str:
    """The text of a file, with `\\n` for line ends and no byte-order mark."""
    _refuse_known_format(data)
    text = (
        data.decode("utf-8" if is_utf8(data) else _encoding(data), "replace")
        .replace("\ufeff", "")
        .rstrip("\x00\x1a")
    )
    if _CONTROL.search(text):
        raise Refusal("file-not-text", format="unknown")
    damaged = data.decode("utf-8", "replace") if _GARBLED.search(text) else text
    if "\ufffd" in damaged and text.encode() != data:
        raise Refusal("file-damaged", line=damaged.partition("\ufffd")[0].count("\n") + 1)
    return _LINE_ENDS.sub("\n", text)


def is_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    return "\ufffd" not in text and not _CONTROL.search(text)


def _encoding(data: bytes) -> str:
    import chardet  # its models take 25 MB for good

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding="cp1251"
    )
    return found["encoding"] or "utf-8"


def _refuse_known_format(data: bytes) -> None:
    for name, signatures in _FORMATS.items():
        if data.startswith(signatures):
            from_office = name == "archive" and any(part in data[:_SAMPLE] for part in _OFFICE_PARTS)
            raise Refusal("file-not-text", format="document" if from_office else name)
