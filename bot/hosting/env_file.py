"""Reads `.env`. pydantic-settings would skip a malformed line or a mistyped name in silence."""

import io
import logging
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

from rules.text.encoding import decode_text
from rules.text.phrases import Refusal

log = logging.getLogger(__name__)

# Hidden from the parser, which would find escapes in "C:\bots\rentgen.db".
_BACKSLASH = "\0"
# Also make plain the quotes and spaces that a word processor or a messenger puts in.
_REPLACED = str.maketrans(
    "\\“”„«»‘’\xa0\u2009\u202f", _BACKSLASH + '"""""' + "''   ", "\u200b\u200e\u200f\u2060"
)
_LONGEST_NAME = 40
_USUAL_NAMES = dict.fromkeys(("TOKEN", "BOT_TOKEN"), "DISCORD_TOKEN") | {
    "PROXY": "DISCORD_PROXY",
    "DB_URL": "DATABASE_URL",
    "DATABASE": "DATABASE_URL",
}
_READ_BY_COMPOSE = ("POSTGRES_", "COMPOSE_")
_SIMILARITY = 0.8


def read_env_file(file: Path, known: Collection[str]) -> dict[str, str]:
    """Return the settings that have a value, by their upper-case names."""
    values = {}
    for key, value, (source, start), error in parse_stream(io.StringIO(_read(file).translate(_REPLACED))):
        if key is None and not error:
            continue
        name, line = (key or "").upper(), start + source.removesuffix(source.lstrip()).count("\n")
        # What is not a name may be a pasted token, and must not be repeated in a message.
        is_name = name.replace("-", "_").isidentifier() and len(name) <= _LONGEST_NAME
        if value is None or not is_name or (name in known and "\n" in value):
            raise Refusal("env-line-malformed", line=line)
        if name in known and value.strip():
            values[name] = value.strip().replace(_BACKSLASH, "\\")
        elif name not in known and not name.startswith(_READ_BY_COMPOSE):
            _report_unknown_name(name, line, known)
    return values


def _read(file: Path) -> str:
    try:
        return decode_text(file.read_bytes())
    except OSError as error:
        raise Refusal("env-unreadable", path=str(file.resolve()), reason=error.strerror) from None
    except Refusal:
        raise Refusal("env-not-text", path=str(file.resolve())) from None


def _report_unknown_name(name: str, line: int, known: Collection[str]) -> None:
    """Warn, or refuse a near miss: a mistyped DATABASE_URL would start the bot on an empty database."""
    near = get_close_matches(name, known, 1, _SIMILARITY)
    if meant := _USUAL_NAMES.get(name) or next(iter(near), None):
        raise Refusal("env-name-mistyped", line=line, name=name, meant=meant)
    log.warning("Line %d of .env is ignored: %s is not a setting", line, name)
