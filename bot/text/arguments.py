"""The values that catalogue messages receive: each prints as one thing and selects by another."""

from dataclasses import dataclass
from typing import Any

from fluent.runtime.types import FluentType


@dataclass
class Word(FluentType):
    """Prints `text` and selects `key`: a character by gender, a term by id, a secret by `hidden`."""

    text: str
    key: str | int
    source: Any = None

    def format(self, locale: Any = None) -> str:
        return self.text


HIDDEN = Word("?", "hidden")
NOTHING = Word("", "none")


def number(value: int, source: Any = None) -> Word:
    """Unlike Fluent's own numbers, it prints with a real minus and no grouping."""
    return Word(str(value).replace("-", "−"), value, source)


def printed(argument: Any) -> str:
    return argument if isinstance(argument, str) else str(argument.format(None))
