"""Matching what people type to names. A near miss gets a suggestion, never a guess."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from rules.core.phrases import Name, Refusal, Term

T = TypeVar("T")

_SAME = str.maketrans({"ё": "е", "’": "'", "ʼ": "'", "‘": "'", "_": " ", "–": "-", "—": "-", "‑": "-"})
# A misspelling of the whole name, or else a part of it. Any two words share a loose part.
_LIKENESSES = ((fuzz.ratio, 60), (fuzz.WRatio, 75))
_LISTED = 12
_ECHOED = 60


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two spellings of a name are equal."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_SAME).split())


def nearest(text: str, known: Mapping[str, T]) -> T | None:
    """The value whose folded spelling is most like `text`, if any is close."""
    for scorer, cutoff in _LIKENESSES:
        if found := process.extractOne(fold(text), list(known), scorer=scorer, score_cutoff=cutoff):
            return known[found[0]]
    return None


def echo(text: str) -> str:
    """As much of the input as a refusal repeats."""
    return text if len(text) <= _ECHOED else text[:_ECHOED] + "…"


def unknown(what: str, text: str, known: Mapping[str, Name]) -> Refusal:
    """The refusal for a name that is not among `known`. `what` is a term of the kind `kind`."""
    kind, typed = Term("kind", what), echo(text)
    if (suggestion := nearest(text, known)) is not None:
        return Refusal("unknown-name-near", kind=kind, text=typed, suggestion=suggestion)
    names = tuple(dict.fromkeys(known.values()))
    if 0 < len(names) <= _LISTED:
        return Refusal("unknown-name-among", kind=kind, text=typed, names=names)
    return Refusal("unknown-name", kind=kind, text=typed)
