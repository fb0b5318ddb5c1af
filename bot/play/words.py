"""The local table's keywords, for what a person does in Discord without typing a command.

Each is named by the message `play-word-<id>`, with `.argument` and `.help`.
"""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache

from bot.text.catalogue import catalogue
from rules.text.glossary import LANGUAGES
from rules.text.names import fold


class Keyword(StrEnum):
    SEAT = auto()
    PRESS = auto()
    PICK = auto()
    FILL = auto()
    SUBMIT = auto()
    SAVE = auto()
    VIEW = auto()
    CHANNEL = auto()
    THREAD = auto()
    PRIVATE = auto()
    INVITE = auto()
    DISMISS = auto()
    WAIT = auto()
    RESTART = auto()
    GAME = auto()
    LANGUAGE = auto()
    EXPECT = auto()
    ABSENT = auto()
    HELP = auto()
    QUIT = auto()

    def text(self, language: str, part: str | None = None) -> str:
        messages, key = catalogue(language), f"play-word-{self}"
        return messages.format(key, None, part) if messages.has(key, part) else ""

    def names(self, language: str) -> list[str]:
        """List the keyword's names in every language, this one first."""
        return [self.text(code) for code in (language, *LANGUAGES)]

    def usage(self, language: str) -> str:
        return f"{self.text(language)} {self.text(language, 'argument')}".strip()


def help_lines(keywords: Iterable[Keyword], language: str) -> str:
    return "\n".join(f"`{word.usage(language)}` — {word.text(language, 'help')}" for word in keywords)


@cache
def spellings() -> dict[str, Keyword]:
    named = {fold(word.text(language)): word for word in Keyword for language in LANGUAGES}
    return named | {"приватная": Keyword.PRIVATE, "exit": Keyword.QUIT, "?": Keyword.HELP}


def split(line: str) -> tuple[Keyword | None, str]:
    """Return the keyword that a line begins with, if any, and the rest of the line."""
    first, rest = (*line.split(maxsplit=1), "", "")[:2]
    return spellings().get(fold(first)), rest.strip()
