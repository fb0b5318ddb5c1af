"""Match what people type to names. A near miss gets a suggestion, never a guess."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA, Prefix

from rules.text.phrases import Name, Refusal, Term

T = TypeVar("T")

_SAME_SIGN = str.maketrans({"ё": "е", "’": "'", "ʼ": "'", "‘": "'", "_": " ", "–": "-", "—": "-", "‑": "-"})
_WORD = re.compile(r"\w+")
_SHORTEST_PART = 3
_MAX_LISTED = 12
_MAX_QUOTED_LENGTH = 60
# What a spreadsheet calls its row of totals.
TOTAL_LABEL = re.compile(
    r"(?:(?:grand |sub-?)?totals?|sum|итого?|всего|сумма|общий итог|подытог)(?: \w+:)?\W*", re.IGNORECASE
)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Normalise a name, so that different spellings of it compare equal."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_SAME_SIGN).split())


def closest_match(text: str, among: Iterable[str], least: int) -> str | None:
    """Find the candidate most similar to `text`, or None if none scores `least` out of 100."""
    found = process.extractOne(text, list(among), scorer=fuzz.ratio, score_cutoff=least)
    return found[0] if found else None


def suggest_name(text: str, known: Mapping[str, T]) -> T | None:
    """Find the value whose name `text` misspells, inflects, is a part of, or has among its words."""
    typed = fold(text)
    near = [name for name in known if _is_misspelling(typed, name) or _is_inflection(typed, name)]
    near = near or [name for name in known if _begins_a_word(typed, name)]
    # A short name is found inside almost any long word, so it must stand alone.
    near = near or [word for word in _WORD.findall(typed) if word in known and len(word) >= _SHORTEST_PART]
    name = closest_match(typed, near, 0)
    return None if name is None else known[name]


def _is_misspelling(typed: str, name: str) -> bool:
    """Tell whether two names differ by at most one slip of the keys for about every four letters."""
    longest = max(len(typed), len(name))
    slips = max(1, (longest + 1) // 4) if longest >= _SHORTEST_PART else 0
    return OSA.distance(typed, name, score_cutoff=slips) <= slips


def _is_inflection(typed: str, name: str) -> bool:
    """Tell whether two names differ only in their endings, as «Лисой» and «Лиса» do."""
    stem = Prefix.similarity(typed, name)
    return stem >= max(_SHORTEST_PART, len(typed) - 2, len(name) - 2, len(typed) + len(name) - stem - 3)


def _begins_a_word(typed: str, name: str) -> bool:
    """Tell whether a word of the name begins with what was typed, which may hold one slip if it is long."""
    slips = int(len(typed) >= 2 * _SHORTEST_PART)
    starts = [word.start() for word in _WORD.finditer(name)] if len(typed) > 1 else []
    return any(OSA.distance(typed, name[at : at + len(typed)], score_cutoff=slips) <= slips for at in starts)


def shorten_input(text: str) -> str:
    """Shorten a user's input for quoting in a refusal."""
    return text if len(text) <= _MAX_QUOTED_LENGTH else text[:_MAX_QUOTED_LENGTH] + "…"


def unknown_name_refusal(what: str, text: str, known: Mapping[str, Name]) -> Refusal:
    """Build the refusal for a name that is not in `known`. `what` is the id of a `kind` term."""
    kind, typed = Term("kind", what), shorten_input(text)
    if (suggestion := suggest_name(text, known)) is not None:
        return Refusal("unknown-name-near", kind=kind, text=typed, suggestion=suggestion)
    names = tuple(dict.fromkeys(known.values()))
    if 0 < len(names) <= _MAX_LISTED:
        return Refusal("unknown-name-among", kind=kind, text=typed, names=names)
    return Refusal("unknown-name", kind=kind, text=typed)
