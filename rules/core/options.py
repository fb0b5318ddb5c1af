"""Typed options of actions and campaign settings. One declaration parses and reads each.

Their names are terms of the kinds `option` and `setting`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast

from rules.core.orders import Choices
from rules.text.glossary import Glossary
from rules.text.names import shorten_input
from rules.text.phrases import Name, Refusal, Term, Value

T = TypeVar("T", bool, int, str)

MAX_TEXT = 100
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")


@dataclass(frozen=True)
class Option(ABC, Generic[T]):
    id: str
    default: T
    # For a number that is on no sheet and that the post would not show.
    gm_only: bool = field(default=False, kw_only=True)
    # For the answer to a question that the game would otherwise ask later. The panel does not offer it.
    asked_later: bool = field(default=False, kw_only=True)
    # For a value that the action's own lines show.
    posted: bool = field(default=False, kw_only=True)

    def of(self, chosen: Choices) -> T:
        """Return this option's value from an order's `options` or a scene's `settings`."""
        return cast(T, chosen[self.id]) if self.id in chosen else self.default

    @abstractmethod
    def parse(self, text: str, glossary: Glossary) -> T: ...

    def suggestions(self, actor: Any) -> Iterable[Name]:
        """Return values to autocomplete. `actor` is a character, or None."""
        return ()

    def show(self, value: T) -> Value:
        return value


@dataclass(frozen=True)
class Flag(Option[bool]):
    default: bool = False

    def parse(self, text: str, glossary: Glossary) -> bool:
        return glossary.resolve("switch", text) == "on"

    def suggestions(self, actor: Any) -> Iterable[Name]:
        return Term("switch", "on"), Term("switch", "off")

    def show(self, value: bool) -> Value:
        return Term("switch", "on" if value else "off")


@dataclass(frozen=True)
class Number(Option[int]):
    default: int = 0
    low: int = 0
    high: int = 1000

    def parse(self, text: str, glossary: Glossary) -> int:
        digits = text.strip().replace("−", "-").replace("–", "-").removesuffix("%")
        if not _NUMBER.fullmatch(digits) or not self.low <= int(digits) <= self.high:
            raise Refusal("number-expected", text=shorten_input(text), low=self.low, high=self.high)
        return int(digits)


@dataclass(frozen=True)
class Pick(Option[str]):
    """A choice of one term of a kind. An empty default means that none was picked."""

    default: str = ""
    kind: str = "value"
    among: Sequence[str] = ()

    def parse(self, text: str, glossary: Glossary) -> str:
        return glossary.resolve(self.kind, text, self.among)

    def suggestions(self, actor: Any) -> Iterable[Name]:
        return [Term(self.kind, name) for name in self.among]

    def show(self, value: str) -> Value:
        return Term(self.kind, value)


@dataclass(frozen=True)
class Text(Option[str]):
    """Text that the action itself looks up, such as the name of a drug on the actor's sheet."""

    default: str = ""
    suggest: Callable[[Any], Iterable[Name]] | None = None
    of_target: bool = False  # also suggest from the target's sheet

    def parse(self, text: str, glossary: Glossary) -> str:
        if len(text) > MAX_TEXT:
            raise Refusal("text-too-long", limit=MAX_TEXT)
        return text.strip()

    def suggestions(self, actor: Any) -> Iterable[Name]:
        return self.suggest(actor) if self.suggest and actor else ()
