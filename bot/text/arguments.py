"""The values that catalogue messages receive: each prints as one thing and selects by another."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Word:
    """Prints `text` and selects `key`: a character by gender, a term by id, a secret by `hidden`."""

    text: str
    key: str | int
    source: Any = None


HIDDEN = Word("?", "hidden")
NOTHING = Word("", "none")


class Arguments(dict[str, Word | str]):
    """Each is worded when a message first asks for it. A post needs few of those that its details do."""

    def __init__(self, values: Mapping[str, Any], word: Callable[[Any], Word | str]) -> None:
        self._values, self._word = values, word

    def __missing__(self, name: str) -> Word | str:
        if name not in self._values:
            log.error("A message lacks its argument %s", name)
            return Word(name, "")
        self[name] = worded = self._word(self._values[name])
        return worded


def number(value: int, source: Any = None) -> Word:
    """It prints with a real minus and no grouping."""
    return Word(str(value).replace("-", "−"), value, source)


def printed(argument: Word | str) -> str:
    return argument if isinstance(argument, str) else argument.text
