"""How a game's books print a sheet, where that differs from how users type one.

A book's headings that have no field, such as a threat rating, are terms of the kind `remark`. The text
under them goes to the sheet's notes.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class PrintedField:
    """The text of one field as a book prints it."""

    text: str
    earlier: Mapping[str, Any]  # the fields above it, by id; None where one had a problem
    report_unused: Callable[[str], None]  # reports words that fit no field of the sheet


@dataclass(frozen=True)
class BookStyle:
    # By field: converts printed text to the typed form. Any other text must come back unchanged.
    converters: Mapping[str, Callable[[PrintedField], str]] = field(default_factory=dict)
    # By field: splits its text into all the fields that it sets, itself included, in typed form.
    splitters: Mapping[str, Callable[[str], Mapping[str, str]]] = field(default_factory=dict)
    # By attribute: the key of `fixed` that its number in brackets sets, as in `(8) 44`.
    bracketed: Mapping[str, str] = field(default_factory=dict)
