"""How a game's books print a sheet, where that differs from how one is typed.

A book's headings that have no field, such as a threat rating, are terms of the kind `remark`. What
stands under them is kept in the sheet's notes.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Printed:
    """The text of one field."""

    text: str
    earlier: Mapping[str, Any]  # the fields above it, by id; None where one had a problem
    leave_out: Callable[[str], None]  # tells the user of words that the sheet has no place for


@dataclass(frozen=True)
class BookStyle:
    # By field: its text as a pasted line would have it. Any other text must come back unchanged.
    retyped: Mapping[str, Callable[[Printed], str]] = field(default_factory=dict)
    # By field: the fields that its text really sets, itself among them, each as it would be typed.
    implied: Mapping[str, Callable[[str], Mapping[str, str]]] = field(default_factory=dict)
    # By attribute: the key of `fixed` that its number in brackets sets, as in `(8) 44`.
    bracketed: Mapping[str, str] = field(default_factory=dict)
