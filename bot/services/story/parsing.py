"""Find the rolls in a story post's text, and which of them are new."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from propcache import cached_property

from rules.dice.parsing.inline import InlineRoll, find_inline_rolls
from rules.text.names import closest_match, fold

_CODE = re.compile(r"```.*?```|``.+?``|(?<!\\)`[^`]+`", re.DOTALL)
_CODE_IN_BRACKETS = re.compile(r"\[\[\s*`([^`\n]+)`\s*\]\]")
_SPOILER = re.compile(r"(?<!\\)\|\|.+?\|\|", re.DOTALL)
# Tupperbox begins a reply with a link to the post that it answers, and a quotation of it.
_QUOTED_POST = re.compile(r"\A> [^\n]*/channels/[0-9]+/[^\n]*\n(?:> [^\n]*\n)*")
_WORD = re.compile(r"\w+")
_NEIGHBOURS, _MOST_WORDS = 4, 100
_MIN_SIMILARITY = 50


@dataclass(frozen=True, kw_only=True)
class Story:
    message: int
    author: int
    text: str
    relayed_as: str | None = None  # the name on a webhook's post, whose author is the webhook
    actor: str | None = None  # whom /say spoke as

    @property
    def rolls(self) -> list[str]:
        return [_roll_text(roll) for roll in self._inline]

    @cached_property
    def hidden_rolls(self) -> set[str]:
        """The rolls that the author put in a spoiler."""
        spoilers = [found.span() for found in _SPOILER.finditer(self._prose)]
        return {
            _roll_text(roll)
            for roll in self._inline
            if any(start < roll.end and roll.start < end for start, end in spoilers)
        }

    @property
    def word_checksums(self) -> tuple[int, ...]:
        """Checksums of the words next to the rolls."""
        starts = [0, *(roll.end for roll in self._inline)]
        ends = [*(roll.start for roll in self._inline), None]
        spans = zip(starts, ends, strict=True)
        pieces = [_WORD.findall(self._prose[start:end].casefold()) for start, end in spans]
        words = [word for piece in pieces[:-1] for word in piece[-_NEIGHBOURS:]]
        words += [word for piece in pieces[1:] for word in piece[:_NEIGHBOURS]]
        return tuple(dict.fromkeys(zlib.crc32(word.encode()) for word in words))[:_MOST_WORDS]

    @cached_property
    def _inline(self) -> list[InlineRoll]:
        return [roll for roll in find_inline_rolls(self._prose) if _roll_text(roll)]

    @cached_property
    def _prose(self) -> str:
        text = _QUOTED_POST.sub("", self.text) if self.relayed_as else self.text
        return _CODE.sub(" ", _CODE_IN_BRACKETS.sub(r"[[\1]]", text))


def _roll_text(roll: InlineRoll) -> str:
    return roll.text.replace("||", "").strip()


def compare_rolls(written: Sequence[str], rolled: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return the written rolls that are not yet made, and the made ones that are no longer written."""
    fresh, gone = [], list(rolled)
    for text in written:
        if fold(text) in gone:
            gone.remove(fold(text))
        else:
            fresh.append(text)
    return fresh, gone


def newly_added_rolls(fresh: Sequence[str], gone: Sequence[str]) -> list[str]:
    """Return the rolls that are really new: for each roll that is gone, one fresh roll is its rewrite."""
    left = list(fresh)
    for old in gone[: len(left)]:
        rewrites = (text for text in left if closest_match(old, [fold(text)], _MIN_SIMILARITY))
        left.remove(next(rewrites, left[0]))
    return left
