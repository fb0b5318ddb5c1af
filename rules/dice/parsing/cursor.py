"""The parser's position in the typed text."""

import re
from string import ascii_lowercase, ascii_uppercase

from rules.dice.errors import DiceError
from rules.dice.limits import MAX_NUMBER
from rules.dice.parsing.wrappers import strip_wrappers

_CONTEXT = 24
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_FULL_WIDTH = {code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)}
# Maps each character to one character, so that positions match in both texts.
_PLAIN = _FULL_WIDTH | {
    ord(typed): normalize_characters
    for typed, normalize_characters in zip(
        ascii_uppercase + "КДХх−–—‑‐×÷", ascii_lowercase + "кдxx-----*/", strict=True
    )
}


def normalize_characters(typed: str) -> str:
    return typed.translate(_PLAIN)


class Cursor:
    """Patterns are matched against `plain`; labels, comments and errors quote `typed`."""

    def __init__(self, text: str) -> None:
        self.typed = strip_wrappers(_INVISIBLE.sub("", text))
        self.plain = normalize_characters(self.typed)
        self.position = 0

    @property
    def finished(self) -> bool:
        return self.position == len(self.plain)

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.plain, self.position)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.plain, self.position):
            self.position = found.end()
        return found

    def overwrite(self, typed: str) -> None:
        """Replace the text at the position with other text of the same length."""
        if not self.typed.startswith(typed, self.position):
            self.typed = self.typed[: self.position] + typed + self.typed[self.position + len(typed) :]
            self.plain = normalize_characters(self.typed)

    def quote(self, found: re.Match[str], group: str | int) -> str:
        return self.typed[found.start(group) : found.end(group)]

    def integer(self, found: re.Match[str], group: str) -> int:
        if (number := int(found[group])) > MAX_NUMBER:
            raise DiceError("dice-number-too-long", place=self.excerpt(found.start(group)))
        return number

    def excerpt(self, position: int | None = None) -> str:
        """Return the text around a position for an error message, with `►` before the next token."""
        after = self.typed[self.position if position is None else position :].lstrip()
        before = self.typed[: len(self.typed) - len(after)]
        if len(before) > _CONTEXT:
            before = "…" + before[-_CONTEXT:]
        if len(after) > _CONTEXT:
            after = after[:_CONTEXT] + "…"
        return f"{before}►{after}"
