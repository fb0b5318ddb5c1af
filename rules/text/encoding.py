"""Decode text files in the encodings that editors commonly save."""

import re

import chardet

from rules.text.phrases import Refusal

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# KOI8-R swaps the letter cases of Windows-1251, and chardet cannot tell them apart in a few letters.
_FEWEST_KOI8_LETTERS = 32
_ASCII = bytes(range(128))
# In one byte to a letter, a Russian word is all above ASCII, and an accent stands among Latin letters.
_RUSSIAN_WORD = re.compile(rb"[\xc0-\xff]{3}|\B[\xc0-\xff]{2}\B")
_ACCENT = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]")
_FORMATS = {
    "document": (b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0"),
    "image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"),
    "archive": (b"PK\x03\x04", b"PK\x05\x06", b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zXZ"),
}
_OFFICE_PARTS = (b"[Content_Types].xml", b"word/", b"xl/", b"opendocument")
_SAMPLE = 4096
_LINE_ENDS = re.compile(r"\r+\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def decode_text(data: bytes, language: str = "ru") -> str:
    """Decode a file to text with `\\n` for line ends and no byte-order mark."""
    _refuse_known_format(data)
    detected = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_candidates(data, language), no_match_encoding=None
    )
    encoding = detected["encoding"] or "utf-8"
    text = data.decode(encoding, "replace")
    cleaned = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if _CONTROL.search(cleaned):
        raise Refusal("file-not-text", format="unknown")
    if "\ufffd" in text and text.encode(encoding, "replace") != data:
        raise Refusal("file-damaged", line=text.partition("\ufffd")[0].count("\n") + 1)
    return _LINE_ENDS.sub("\n", cleaned)


def _candidates(data: bytes, language: str) -> tuple[str, ...]:
    """List the encodings to choose from. Each extra one makes short texts more ambiguous."""
    if not _RUSSIAN_WORD.search(data) and _ACCENT.search(data):
        return (*_ENCODINGS, "cp1252")
    if language == "en":
        return (*_ENCODINGS, "cp1251") if _RUSSIAN_WORD.search(data) else (*_ENCODINGS, "cp1251", "cp1252")
    letters = len(data.translate(None, delete=_ASCII))
    return (*_ENCODINGS, "cp1251", "koi8-r") if letters >= _FEWEST_KOI8_LETTERS else (*_ENCODINGS, "cp1251")


def _refuse_known_format(data: bytes) -> None:
    for name, signatures in _FORMATS.items():
        if data.startswith(signatures):
            from_office = name == "archive" and any(part in data[:_SAMPLE] for part in _OFFICE_PARTS)
            raise Refusal("file-not-text", format="document" if from_office else name)
