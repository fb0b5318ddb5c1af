"""The rolls in a story post's text, and which of them are new."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from rules.core.names import fold

# One level of inner brackets is for labels: [[1d6[fire]]].
_ROLL = re.compile(r"(?<!\\)\[\[(?!\[)((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]\]")
_CODE = re.compile(r"```.*?```|``.+?``|(?<!\\)`[^`]+`", re.DOTALL)
# Tupperbox begins a reply with a link to the post that it answers, and a quotation of it.
_QUOTED_POST = re.compile(r"\A> [^\n]*/channels/[0-9]+/[^\n]*\n(?:> [^\n]*\n)*")
_WORD = re.compile(r"\w+")
_NEIGHBOURS, _MOST_WORDS = 4, 100
_ALIKE = 50


@dataclass(frozen=True, kw_only=True)
class Story:
    message: int
    author: int
    text: str
    relayed_as: str | None = None  # the name on a webhook's post, whose author is the webhook
    actor: str | None = None  # whom /say spoke as

    @property
    def rolls(self) -> list[str]:
        return [text for found in _ROLL.finditer(self._prose) if (text := found[1].strip())]

    @property
    def wording(self) -> tuple[int, ...]:
        """Checksums of the words next to the rolls."""
        pieces = [_WORD.findall(piece.casefold()) for piece in _ROLL.split(self._prose)[::2]]
        words = [word for piece in pieces[:-1] for word in piece[-_NEIGHBOURS:]]
        words += [word for piece in pieces[1:] for word in piece[:_NEIGHBOURS]]
        return tuple(dict.fromkeys(zlib.crc32(word.encode()) for word in words))[:_MOST_WORDS]

    @property
    def _prose(self) -> str:
        return _CODE.sub(" ", _QUOTED_POST.sub("", self.text) if self.relayed_as else self.text)


def compare(written: Sequence[str], rolled: Sequence[str]) -> tuple[list[str], list[str]]:
    """The rolls that have not been made as written, and those made that are no longer in the post."""
    fresh, gone = [], list(rolled)
    for text in written:
        if fold(text) in gone:
            gone.remove(fold(text))
        else:
            fresh.append(text)
    return fresh, gone


def added(fresh: Sequence[str], gone: Sequence[str]) -> list[str]:
    """Each roll that is gone accounts for a fresh one, which is that roll rewritten."""
    left = list(fresh)
    for old in gone[: len(left)]:
        left.remove(next((text for text in left if fuzz.ratio(old, fold(text)) >= _ALIKE), left[0]))
    return left
