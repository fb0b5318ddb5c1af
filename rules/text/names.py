"""Match what people type to names. A near miss gets a suggestion, never a guess."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from rules.text.phrases import Name, Refusal, Term

T = TypeVar("T")

_SAME_SIGN = str.maketrans({"ё": "е", "’": "'", "ʼ": "'", "‘": "'", "_": " ", "–": "-", "—": "-", "‑": "-"})
_WHOLE_SCORE, _PART_SCORE = 60, 80
_MAX_LISTED = 12
_MAX_QUOTED_LENGTH = 60


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Normalise a name, so that different spellings of it compare equal."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_SAME_SIGN).split())


def closest_match(text: str, among: Iterable[str], least: int, *, in_part: bool = False) -> str | None:
    """Find the candidate most similar to `text`, or None if none scores `least` out of 100."""
    scorer = fuzz.partial_ratio if in_part else fuzz.ratio
    found = process.extractOne(text, list(among), scorer=scorer, score_cutoff=least)
    return found[0] if found else None


def suggest_name(text: str, known: Mapping[str, T]) -> T | None:
    """Find the value whose name `text` misspells, is a part of, or has among its words."""
    typed = fold(text)
    longer = [name for name in known if len(name) > len(typed) > 1]
    found = closest_match(typed, known, _WHOLE_SCORE) or closest_match(
        typed, longer, _PART_SCORE, in_part=True
    )
    # A short name is found inside almost any long word, so it must stand alone.
    name = found or next((word for word in typed.split() if word in known), None)
    return None if name is None else known[name]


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
