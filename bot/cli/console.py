"""The console's language, encoding and error messages."""

import io
import locale
import os
import sys
from pathlib import Path
from typing import IO, Any

from bot.text.renderer import Renderer
from rules.core.system import System
from rules.text.phrases import Phrase, Value


class Failure(Exception):
    """An error that ends the program with advice and no traceback."""

    def __init__(self, key: str, /, **args: Value) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, args)


def console_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), locale.getlocale()[0])
    return "ru" if (named or "").lower().startswith("ru") else "en"


def console_renderer(system: System[Any] | None = None) -> Renderer:
    return Renderer(console_language(), system, sees_secrets=True, plain=True)


def use_utf8_when_redirected() -> None:
    """Write UTF-8 to files and pipes, where Windows would use a code page that lacks our symbols."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")


def open_for_reading(file: Path) -> IO[bytes]:
    try:
        return file.open("rb")
    except OSError as error:
        raise Failure("data-cannot-read", file=str(file), reason=error.strerror) from None
