"""Matching what people type to names. A near miss gets a suggestion, never a guess."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from rules.text.phrases import Name, Refusal, Term

T = TypeVar("T")

_SAME = str.maketrans({"ё": "е", "’": "'", "ʼ": "'", "‘": "'", "_": " ", "–": "-", "—": "-", "‑": "-"})
_LIKE_THE_WHOLE, _LIKE_A_PART = 60, 80
_LISTED = 12
_ECHOED = 60


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two spellings of a name are equal."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_SAME).split())


def most_alike(text: str, among: Iterable[str], least: int, *, in_part: bool = False) -> str | None:
    """The one that is most like `text`, unless none scores `least` out of 100."""
    # It takes 3 MB, and is of no use until somebody mistypes.
    from rapidfuzz import fuzz, process

    scorer = fuzz.partial_ratio if in_part else fuzz.ratio
    found = process.extractOne(text, list(among), scorer=scorer, score_cutoff=least)
    return found[0] if found else None


def nearest(text: str, known: Mapping[str, T]) -> T | None:
    """The value whose folded spelling `text` misspells, is a part of, or has among its words."""
    typed = fold(text)
    longer = [name for name in known if len(name) > len(typed) > 1]
    found = most_alike(typed, known, _LIKE_THE_WHOLE) or most_alike(typed, longer, _LIKE_A_PART, in_part=True)
    # A short name is found inside almost any long word, so it must stand alone.
    name = found or next((word for word in typed.split() if word in known), None)
    return None if name is None else known[name]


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
