"""The Russian and English catalogues: the shared messages, and each game's own on top of them."""

import logging
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor
from propcache import cached_property

from bot.text.arguments import PLACEHOLDER, Argument, printed_texts
from bot.text.functions import FUNCTIONS
from rules.text import glossary
from rules.text.names import fold

log = logging.getLogger(__name__)

BOT_LOCALES = Path(__file__).with_name("locales")
SHARED_LOCALES = (*glossary.SHARED_LOCALES, BOT_LOCALES)
_CACHED_MESSAGES = 512


class Catalogue:
    """The messages of one language. Those in a later folder override those in an earlier one."""

    def __init__(self, language: str, folders: tuple[Path, ...]) -> None:
        self.language = language
        functions: dict[str, Any] = {**FUNCTIONS, "FORM": self._form, "MONEY": self._money}
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        self._currency_keys: list[str] = []
        # A tracker says nearly the same after every command.
        self._cached_format = lru_cache(_CACHED_MESSAGES)(self._format)
        for folder in folders:
            for path in sorted((folder / language).glob("*.ftl")):
                self._bundle.add_resource(_parse(path), allow_overrides=True)
                self._currency_keys += _currency_keys_in(path)

    def knows(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def has(self, key: str, attribute: str | None = None) -> bool:
        return self._pattern(key, attribute) is not None

    def format(self, key: str, args: dict[str, Argument] | None = None, attribute: str | None = None) -> str:
        """Format a message or its attribute. A fault is logged, so that the user's command still works."""
        return self._cached_format(key, attribute, *(args or {}).items())

    def _format(self, key: str, attribute: str | None, *args: tuple[str, Argument]) -> str:
        if (pattern := self._pattern(key, attribute)) is None:
            log.error("No %s message %s (%s)", self.language, key, attribute or "value")
            return key
        texts: list[str] = []
        token = printed_texts.set(texts)
        message, errors = self._bundle.format_pattern(pattern, dict(args))
        printed_texts.reset(token)
        if errors:
            log.error("Faulty %s message %s: %s", self.language, key, errors)
        pieces = str(message).split(PLACEHOLDER)
        return "".join(piece + text for piece, text in zip(pieces, [*texts, ""], strict=False))

    def term(self, key: str, form: str | None) -> str:
        """Format a message with no arguments, in the given form if it has that one."""
        return self.format(key, None, form if self.has(key, form) else None)

    def _form(self, term: Argument, name: str) -> Argument:
        """`FORM($location, "into")`: an attribute of a term, such as a case, or else its name."""
        if term.message is None:
            return term
        return Argument(self.term(term.message, name) + term.text.removeprefix(self.term(term.message, None)))

    def _money(self, name: Argument, count: Argument) -> Argument:
        """`MONEY($name, $count)`: 45 крышек. A name that no message has a `.counted` for is not declined."""
        if key := self._currencies.get(fold(name.text)):
            return Argument(self.format(key, {"count": count}, "counted"))
        return Argument(self.format("money-undeclined", {"name": name, "count": count}))

    @cached_property
    def _currencies(self) -> dict[str, str]:
        return {fold(self.format(key)): key for key in self._currency_keys}

    def _pattern(self, key: str, attribute: str | None) -> Any:
        if not self.knows(key):
            return None
        message = self._bundle.get_message(key)
        return message.attributes.get(attribute) if attribute else message.value


@cache
def catalogue(language: str, game_folder: Path | None = None) -> Catalogue:
    return Catalogue(language, (*SHARED_LOCALES, *([game_folder / "locales"] if game_folder else [])))


class _SelectByKey(Visitor):
    """Turns `{ $x -> … }` into `{ KEY($x) -> … }`, since Fluent selects only by a string or a number."""

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:  # noqa: N802
        node.selector = ast.FunctionReference(ast.Identifier("KEY"), ast.CallArguments([node.selector]))
        self.visit(node.variants)


def _currency_keys_in(path: Path) -> list[str]:
    messages = (entry for entry in _parse(path).body if isinstance(entry, ast.Message))
    return [
        message.id.name
        for message in messages
        if any(attribute.id.name == "counted" for attribute in message.attributes)
    ]


@cache
def _parse(path: Path) -> ast.Resource:
    resource = glossary.read_catalogue(path)
    _SelectByKey().visit(resource)
    return resource
