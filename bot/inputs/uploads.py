"""Extracts the text of an uploaded file."""

import subprocess
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from bot.inputs import office
from rules.text.encoding import decode_text
from rules.text.phrases import Refusal

T = TypeVar("T")

MEGABYTE = 1 << 20
MAX_UPLOAD = 4 * MEGABYTE

OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SECONDS = 20


def upload_text(data: bytes, limit: int = MAX_UPLOAD, language: str = "ru") -> str:
    """Read a text file, a workbook or a Word document as at most `limit` bytes of text. This blocks.

    A table's row is a line of cells between tabs, quoted as `csv` does. A blank line ends a worksheet.
    """
    if len(data) <= MAX_UPLOAD and data.startswith(OFFICE_SIGNATURES):
        data = _extract_office_text(data)
    if len(data) > limit:
        raise Refusal("sheet-file-too-large", megabytes=max(1, limit // MEGABYTE))
    return decode_text(data, language)


def read_upload(
    data: bytes, limit: int, language: str, reader: Callable[..., T], arguments: tuple[Any, ...]
) -> T:
    return reader(upload_text(data, limit, language), *arguments)


def _extract_office_text(data: bytes) -> bytes:
    """Extract an office file's text. Return any other file unchanged, for a refusal to name its format."""
    command = [sys.executable, "-P", office.__file__, str(MAX_UPLOAD)]
    too_large = Refusal("file-unpacks-too-large", megabytes=MAX_UPLOAD // MEGABYTE)
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode not in (0, office.UNREADABLE):
        raise too_large
    return data if done.returncode else done.stdout
