"""Logging that is safe to paste into a bug report."""

import logging
import re
from collections.abc import Iterator
from urllib.parse import unquote

import aiohttp
import discord

from bot.settings import Settings

_HIDDEN = "***"
# Each pattern's group is kept, and what follows it is hidden.
_SECRET_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        r"(://[^\s/:@]*:)\S+(?=@)",  # a password in a URL
        r"(password=)[^\s&]+",
        r"(/(?:webhooks|interactions)/\d+/)[^\s/?'\"]+",  # an interaction's token in a URL
        r"()aW50ZXJhY3Rpb246[\w-]+",  # and on its own: Discord's all begin so
        r"()\b[0-9a-f]{64}\b",  # a dice key
        r"(Failing row contains ).*",  # PostgreSQL repeats a row that it refuses
    )
]
_PASSWORD = re.compile(r"://[^/:@]*:(.+)@")
# Hiding a shorter one wherever it occurs would hide parts of ordinary words.
_SHORTEST_SECRET = 4
_NETWORK_ERRORS = (OSError, aiohttp.ClientError, discord.HTTPException, discord.ConnectionClosed)


def redact(text: str, settings: Settings) -> str:
    for secret in _secrets(settings):
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, _HIDDEN)
    for pattern in _SECRET_PATTERNS:
        text = pattern.sub(rf"\1{_HIDDEN}", text)
    return text


def describe_error(error: BaseException, settings: Settings) -> str:
    """Describe an error in one line with no secrets, for a message to the host."""
    return redact(str(error).strip().partition("\n")[0][:300] or type(error).__name__, settings)


class Formatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        # discord.py logs a whole traceback for each attempt to reconnect, and for a late suggestion.
        if record.name.startswith("discord.") and isinstance(error, _NETWORK_ERRORS):
            line = f"{record.getMessage()} ({describe_error(error, self._settings)})"
            record = logging.makeLogRecord(vars(record) | {"msg": line, "args": (), "exc_info": None})
        return redact(super().format(record), self._settings)


def start_logging(settings: Settings) -> None:
    """Set up logging. LOG_LEVEL applies only to our loggers: at DEBUG, libraries log whole requests."""
    level = logging.getLevelNamesMapping()[settings.log_level]
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(settings))
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
    logging.captureWarnings(True)


def _secrets(settings: Settings) -> Iterator[str]:
    yield settings.discord_token.get_secret_value()
    for url in (settings.database_url, settings.discord_proxy or ""):
        if found := _PASSWORD.search(url):
            yield from (found[1], unquote(found[1]))
