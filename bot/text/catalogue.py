"""The Russian and English catalogues: the shared messages, and each game's own on top of them."""

import logging
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot.text.arguments import printed
from bot.text.functions import FUNCTIONS
from rules.core.glossary import CORE_LOCALES

log = logging.getLogger(__name__)

BOT_LOCALES = Path(__file__).with_name("locales")
SHARED_LOCALES = (CORE_LOCALES, BOT_LOCALES)

_REMEMBERED = 4096
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)

# Fluent caps a value to guard against hostile catalogues. Ours are trusted, and cards cut what is too long.
resolver.MAX_PART_LENGTH = 1_000_000


class _Uses(Visitor):
    """The variables and the other messages that a pattern names."""

    def __init__(self, pattern: ast.Pattern) -> None:
        self.variables: set[str] = set()
        self.messages: set[tuple[str, str | None]] = set()
        self.visit(pattern)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        self.messages.add((node.id.name, node.attribute.name if node.attribute else None))


class _SelectingByKey(Visitor):
    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:  # noqa: N802
        self.generic_visit(node)
        node.selector = ast.FunctionReference(ast.Identifier("KEY"), ast.CallArguments([node.selector]))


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

    def variables(self, key: str, attribute: str | None = None) -> set[str]:
        """The arguments that it needs. A post needs few of those that its details do."""
        found = self._pattern(key, attribute)
        return found[1] if found else set()

    def format(self, key: str, args: dict[str, Any] | None = None, attribute: str | None = None) -> str:
        """A fault in the catalogue is logged, and costs the user one line rather than their command."""
        if (found := self._pattern(key, attribute)) is None:
            log.error("No %s message %s (%s)", self.language, key, attribute or "value")
            return key
        text, errors = self._bundle.format_pattern(found[0], args)
        if errors:
            log.error("Faulty %s message %s: %r", self.language, key, errors)
        return printed(text)

    def _term(self, key: str, form: str | None) -> str:
        """A message with no arguments, in the given form if it has that one."""
        return self.format(key, None, form if self.has(key, form) else None)

    def _find_pattern(self, key: str, attribute: str | None) -> tuple[Any, set[str]] | None:
        if key not in self._sources:
            return None
        resource = FluentParser(with_spans=False).parse(self._sources[key])
        parsed: Any = resource.body[0]
        written = {None: parsed.value, **{one.id.name: one.value for one in parsed.attributes}}.get(attribute)
        if written is None:
            return None
        uses = _Uses(written)
        variables = uses.variables.union(*(self.variables(*other) for other in uses.messages))
        _SelectingByKey().visit(resource)
        self._bundle.add_resource(resource)
        message = self._bundle.get_message(key)
        return message.attributes[attribute] if attribute else message.value, variables


@cache
def catalogue(language: str, game_folder: Path | None = None) -> Catalogue:
    return Catalogue(language, (*SHARED_LOCALES, *([game_folder / "locales"] if game_folder else [])))


@cache
def _sources(folder: Path) -> dict[str, str]:
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.ftl")))
    return {message[1]: message[0] for text in texts for message in _MESSAGE.finditer(text)}
