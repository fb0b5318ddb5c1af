"""The Russian and English catalogues: the shared messages, and each game's own on top of them."""

import logging
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser

from bot.text.arguments import printed
from bot.text.functions import FUNCTIONS
from rules.core.glossary import CORE_LOCALES

log = logging.getLogger(__name__)

BOT_LOCALES = Path(__file__).with_name("locales")
SHARED_LOCALES = (CORE_LOCALES, BOT_LOCALES)

_REMEMBERED = 4096
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"[{(]\s*([a-z][\w-]*)")

# Fluent caps a value to guard against hostile catalogues. Ours are trusted, and cards cut what is too long.
resolver.MAX_PART_LENGTH = 1_000_000


class Catalogue:
    """A message is parsed when it is first used: all of them would take a second and 9 MB."""

    def __init__(self, language: str, folders: tuple[Path, ...]) -> None:
        self.language = language
        self.term = lru_cache(_REMEMBERED)(self._term)
        self._pattern = lru_cache(_REMEMBERED)(self._find_pattern)
        self._bundle = FluentBundle([language], functions=FUNCTIONS, use_isolating=False)
        self._sources = {key: text for folder in folders for key, text in _sources(folder / language).items()}

    def knows(self, key: str) -> bool:
        return key in self._sources

    def has(self, key: str, attribute: str | None = None) -> bool:
        return self._pattern(key, attribute) is not None

    def format(self, key: str, args: dict[str, Any] | None = None, attribute: str | None = None) -> str:
        """A fault in the catalogue is logged, and costs the user one line rather than their command."""
        pattern = self._pattern(key, attribute)
        if pattern is None:
            log.error("No %s message %s (%s)", self.language, key, attribute or "value")
            return key
        errors: list[Exception] = []
        # `format_pattern` would turn our numbers into its own, which print with grouping.
        current = resolver.CurrentEnvironment(args={} if args is None else args)
        text = pattern(resolver.ResolverEnvironment(context=self._bundle, current=current, errors=errors))
        if errors:
            log.error("Faulty %s message %s: %r", self.language, key, errors)
        return printed(text)

    def _term(self, key: str, form: str | None) -> str:
        """A message with no arguments, in the given form if it has that one."""
        return self.format(key, None, form if self.has(key, form) else None)

    def _find_pattern(self, key: str, attribute: str | None) -> Any:
        self._parse(key)
        if not self._bundle.has_message(key):
            return None
        message = self._bundle.get_message(key)
        return message.attributes.get(attribute) if attribute else message.value

    def _parse(self, key: str) -> None:
        """With the messages that it refers to."""
        if key in self._sources and not self._bundle.has_message(key):
            self._bundle.add_resource(FluentParser(with_spans=False).parse(self._sources[key]))
            for other in set(_REFERENCE.findall(self._sources[key])) - {key}:
                self._parse(other)


@cache
def catalogue(language: str, game_folder: Path | None = None) -> Catalogue:
    return Catalogue(language, (*SHARED_LOCALES, *([game_folder / "locales"] if game_folder else [])))


@cache
def _sources(folder: Path) -> dict[str, str]:
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.ftl")))
    return {message[1]: message[0] for text in texts for message in _MESSAGE.finditer(text)}
