"""Annotations that say what a field of a sheet may hold."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

MAX_NAME, MAX_NOTES = 60, 2000


@dataclass(frozen=True)
class TermOf:
    """A marker for a `str` that is a term's id, which a sheet may give by any of the term's names."""

    kind: str
    among: tuple[str, ...] | None = None
    # Whether other text is allowed too, as for a hobby or a custom perk.
    open: bool = False


@dataclass(frozen=True)
class Within:
    """The range that a sheet may give for a number, or for the length of a text or a list."""

    low: int
    high: int


@dataclass(frozen=True)
class Notation:
    """A marker for a `str` that must be valid dice notation, such as `1d10+2`."""


@dataclass(frozen=True)
class Prose:
    """A marker for a `str` of free text, which may have several lines."""


Label: TypeAlias = Annotated[str, Within(1, MAX_NAME)]
Notes: TypeAlias = Annotated[str, Prose(), Within(1, MAX_NOTES)]
