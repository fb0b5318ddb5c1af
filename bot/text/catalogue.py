"""The Russian and English catalogues: the shared messages, and each game's own on top of them."""

import logging
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.syntax import FluentParser

from bot.text.arguments import Arguments
from bot.text.patterns import Compiler, Pattern
from rules.text import glossary

log = logging.getLogger(__name__)

BOT_LOCALES = Path(__file__).with_name("locales")
SHARED_LOCALES = (*glossary.SHARED_LOCALES, BOT_LOCALES)

_REMEMBERED = 4096
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)


class Catalogue:
    """A message is parsed when it is first used: all of them would take a second and 9 MB."""

    def __init__(self, language: str, folders: tuple[Path, ...]) -> None:
        self.language = language
        self.term = lru_cache(_REMEMBERED)(self._term)
        self._patterns = lru_cache(_REMEMBERED)(self._compiled)
        self._compiler = Compiler(language, self.format)
        self._sources = [_sources(folder / language) for folder in reversed(folders)]

    def knows(self, key: str) -> bool:
        return bool(self._patterns(key))

    def has(self, key: str, attribute: str | None = None) -> bool:
        return attribute in self._patterns(key)

    def format(self, key: str, args: Arguments | None = None, attribute: str | None = None) -> str:
        """A fault in the catalogue is logged, and costs the user one line rather than their command."""
        if (pattern := self._patterns(key).get(attribute)) is None:
            log.error("No %s message %s (%s)", self.language, key, attribute or "value")
            return key
        try:
            return pattern(Arguments({}, str) if args is None else args)
        except (AttributeError, TypeError):
            log.exception("Faulty %s message %s", self.language, key)
            return key

    def _term(self, key: str, form: str | None) -> str:
        """A message with no arguments, in the given form if it has that one."""
        return self.format(key, None, form if self.has(key, form) else None)

    def _compiled(self, key: str) -> dict[str | None, Pattern]:
        """By attribute. The message's own value is under None."""
        if (source := next((one[key] for one in self._sources if key in one), None)) is None:
            return {}
        message: Any = FluentParser(with_spans=False).parse_entry(source.decode())
        written = {None: message.value, **{one.id.name: one.value for one in message.attributes}}
        return {name: self._compiler.pattern(pattern) for name, pattern in written.items() if pattern}


@cache
def catalogue(language: str, game_folder: Path | None = None) -> Catalogue:
    return Catalogue(language, (*SHARED_LOCALES, *([game_folder / "locales"] if game_folder else [])))


@cache
def _sources(folder: Path) -> dict[str, bytes]:
    """As bytes, since one emoji makes every letter of a string take four."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.ftl")))
    return {message[1]: message[0].encode() for text in texts for message in _MESSAGE.finditer(text)}
