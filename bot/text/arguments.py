"""The values that catalogue messages receive: each prints as one thing and selects by another."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from fluent.runtime.types import FluentType


class Number(int, FluentType):
    """Selects by plural, and prints with a real minus and no grouping."""

    def format(self, locale: Any = None) -> str:
        return str(int(self)).replace("-", "−")


@dataclass(eq=False)
class Word(FluentType):
    """Prints `text` and selects `key`: a character by gender, a term by id, a secret by `hidden`."""

    text: str
    key: str
    source: Any = field(default=None)

    def format(self, locale: Any = None) -> str:
        return self.text

    def __eq__(self, other: object) -> bool:
        return self.key == other

    def __hash__(self) -> int:
        return hash(self.key)


HIDDEN = Word("?", "hidden")
NOTHING = Word("", "none")


def printed(argument: Any) -> str:
    return argument if isinstance(argument, str) else str(argument.format(None))


class OnDemand(dict[str, Any]):
    """Words an argument when a message asks for it. A post uses few of those that its details do."""

    def __init__(self, values: Mapping[str, Any], worded: Callable[[Any], Any]) -> None:
        self._values, self._worded = values, worded

    def __missing__(self, name: str) -> Any:
        self[name] = argument = self._worded(self._values[name])
        return argument
