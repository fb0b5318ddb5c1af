"""Files with a JSON object on each line, perhaps gzipped. They come from anyone, so reading is bounded."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO, Any

from pydantic import ValidationError
from pydantic_core import from_json

from rules.text.names import shorten_input
from rules.text.phrases import Refusal

_GZIP = b"\x1f\x8b"
_MEGABYTE = 1 << 20
# A decompression bomb has a far higher ratio than any journal.
_MOST_RATIO, _ALWAYS_ALLOWED = 200, 16 * _MEGABYTE


@dataclass(frozen=True)
class Limits:
    """Size limits in bytes, after decompression."""

    line: int
    whole: int


DISCORD_LIMITS = Limits(line=8 * _MEGABYTE, whole=1024 * _MEGABYTE)
HOST_LIMITS = Limits(line=256 * _MEGABYTE, whole=1 << 40)


def gzip_writer(file: IO[bytes]) -> gzip.GzipFile:
    return gzip.GzipFile(filename="", mode="wb", compresslevel=6, fileobj=file, mtime=0)


class Lines:
    """A file's JSON objects. It is scanned on opening, to refuse a bomb or a cut file before any parsing."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        self._file, self._limits = file, limits
        self.number = 0
        self._check_size()
        self._stream = self._rewind()

    def __iter__(self) -> Iterator[dict[str, Any]]:
        while line := self._stream.readline(self._limits.line + 1):
            self.number += 1
            if len(line) > self._limits.line:
                raise Refusal("archive-too-large")
            if not line.isspace():
                yield self._parse(line.removeprefix(codecs.BOM_UTF8))

    def take(self) -> dict[str, Any]:
        for document in self:
            return document
        raise Refusal("archive-truncated" if self.number else "archive-foreign")

    def require_end(self) -> None:
        for _ in self:
            raise Refusal("archive-damaged", line=self.number, place=None)

    @contextmanager
    def refusing_invalid(self) -> Iterator[None]:
        """Turn a ValueError, whose text names a field, into a refusal that names the line too."""
        try:
            yield
        except ValidationError as error:
            path = ".".join(map(str, error.errors()[0]["loc"]))
            raise Refusal("archive-damaged", line=self.number, place=shorten_input(path)) from None
        except ValueError as error:
            raise Refusal("archive-damaged", line=self.number, place=shorten_input(str(error))) from None

    def _parse(self, line: bytes) -> dict[str, Any]:
        try:
            document = from_json(line, allow_inf_nan=False)
        except ValueError:
            document = None
        if isinstance(document, dict):
            return document
        if self.number == 1:
            raise Refusal("archive-foreign")
        if not line.endswith(b"\n"):
            raise Refusal("archive-truncated")
        raise Refusal("archive-damaged", line=self.number, place=None)

    def _rewind(self) -> IO[bytes] | gzip.GzipFile:
        self._file.seek(0)
        packed = self._file.read(len(_GZIP)) == _GZIP
        self._file.seek(0)
        return gzip.GzipFile(fileobj=self._file, mode="rb") if packed else self._file

    def _check_size(self) -> None:
        room = min(self._limits.whole, _ALWAYS_ALLOWED + _MOST_RATIO * self._file.seek(0, io.SEEK_END))
        stream = self._rewind()
        try:
            while piece := stream.read(_MEGABYTE):
                if (room := room - len(piece)) < 0:
                    raise Refusal("archive-too-large")
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise Refusal("archive-truncated") from None
