"""`.env` as editors save it and as people type it.

pydantic-settings' `env_file` would misread much of that: UTF-16, curly quotes, `$` and `\\` in a value.
"""

import io
import logging
import re
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from difflib import get_close_matches
from pathlib import Path

from dotenv import dotenv_values

from rules.text.encoding import decode_text
from rules.text.phrases import Refusal

log = logging.getLogger(__name__)

# What a word processor, a messenger or a web page puts in place of quotes and spaces.
_PLAIN = str.maketrans(
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\xa0\u2009\u202f", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060", "")
)
_ASSIGNMENT = re.compile(
    r"^[ \t]*(?:(?:export|set)[ \t]+|\$env:)?(\w+)[ \t]*[=:]", re.IGNORECASE | re.MULTILINE
)
# Another program's value may span lines. In one of ours, that is a quote left open.
_SPANNING = re.compile(r"""^(\w+)=[ \t]*(?:"[^"]*"|'[^']*')""", re.MULTILINE)
# Hidden from the parser, which would find escapes in "C:\bots\rentgen.db".
_BACKSLASH = "\x00"
# Anything else may be a token pasted on its own, and is never repeated.
_NAME = re.compile(r"[^\W\d][\w-]{0,39}")
_USUAL_NAMES = dict.fromkeys(("TOKEN", "BOT_TOKEN"), "DISCORD_TOKEN") | {
    "PROXY": "DISCORD_PROXY",
    "DB_URL": "DATABASE_URL",
    "DATABASE": "DATABASE_URL",
}
_READ_BY_COMPOSE = ("POSTGRES_", "COMPOSE_")
_ALIKE = 0.8


def read_env_file(file: Path, known: Collection[str]) -> dict[str, str]:
    """The settings that have a value, by their upper-case names."""
    values = {}
    text = _ASSIGNMENT.sub(r"\1=", _text(file).translate(_PLAIN)).replace("\\", _BACKSLASH)
    text = _SPANNING.sub(lambda it: it[0] if it[1].upper() in known else _on_one_line(it[0]), text)
    for line, written in enumerate(text.split("\n"), 1):
        if not written.strip() or written.lstrip().startswith("#"):
            continue
        key, value = next(
            iter(dotenv_values(stream=io.StringIO(written), interpolate=False).items()), ("", None)
        )
        if value is None or not _NAME.fullmatch(name := key.upper()):
            raise Refusal("env-line-malformed", line=line)
        if name not in known:
            _point_out(name, line, known)
        elif value.strip():
            values[name] = value.strip().replace(_BACKSLASH, "\\")
    return values


def _on_one_line(text: str) -> str:
    """The lines below keep their numbers."""
    return text.replace("\n", " ") + "\n" * text.count("\n")


def _text(file: Path) -> str:
    try:
        # Telling encodings apart loads 25 MB, which this process would keep for good.
        with ProcessPoolExecutor(1) as child:
            return child.submit(decode_text, file.read_bytes()).result()
    except OSError as error:
        raise Refusal("env-unreadable", path=str(file.resolve()), reason=error.strerror) from None
    except Refusal:
        raise Refusal("env-not-text", path=str(file.resolve())) from None


def _point_out(name: str, line: int, known: Collection[str]) -> None:
    """A mistyped DATABASE_URL would start the bot on an empty database, so a near miss stops it."""
    if name.startswith(_READ_BY_COMPOSE):
        return
    near = get_close_matches(name, known, 1, _ALIKE)
    if meant := _USUAL_NAMES.get(name) or next(iter(near), None):
        raise Refusal("env-name-mistyped", line=line, name=name, meant=meant)
    log.warning("Line %d of .env is ignored: %s is not a setting", line, name)
