"""Collect the problems of a file, so that one refusal can list them all."""

from typing import NamedTuple

from rules.text.names import shorten_input
from rules.text.phrases import Phrase, Refusal, Value, say

MAX_LISTED_PROBLEMS = 10


class SourceLocation(NamedTuple):
    """A value's location: its line, if it has one, and the keys above it as they were written."""

    line: int = 0
    keys: tuple[str, ...] = ()

    def inside(self, key: str, line: int = 0) -> "SourceLocation":
        return SourceLocation(line or self.line, (*self.keys, key))


class Problems:
    def __init__(self) -> None:
        self.found: list[Phrase] = []
        self.sheet: str | int | None = None  # the name or number of the sheet being read, in a list
        self.box: Value = None  # the label of the form's box being read
        # Whether a key or a structure was not understood, so that another way of reading may do better.
        self.bad_structure = False
        self.faulty: set[str] = set()  # the top-level fields that could not be read
        self.titles: list[tuple[int, str]] = []  # skipped lines above the first field, other than comments
        self.skipped: list[tuple[int, str]] = []  # other words that went into no field, with their lines

    def add(self, spot: SourceLocation, cause: Phrase, *, bad_structure: bool = False) -> None:
        """Record a problem, and refuse at once if there are more than can be listed."""
        self.bad_structure |= bad_structure
        if cause.key == "unknown-name":
            # A file or a form has no suggestions to pick from.
            cause = Phrase("sheet-unknown-name", cause.args)
        keys = " › ".join(shorten_input(key) for key in spot.keys if key)
        where = (
            self._sheet(),
            self.box and say("sheet-in-box", box=self.box),
            spot.line and say("sheet-at-line", line=spot.line),
            keys and say("sheet-at-field", field=keys),
        )
        self.found.append(say("sheet-problem", where=tuple(part for part in where if part), cause=cause))
        if len(self.found) > MAX_LISTED_PROBLEMS:
            self.refuse_if_any()

    def _sheet(self) -> Phrase | None:
        if isinstance(self.sheet, int):
            return say("sheet-numbered", number=self.sheet)
        return say("sheet-named", name=shorten_input(self.sheet)) if self.sheet else None

    def refuse_if_any(self) -> None:
        if self.found:
            listed = tuple(self.found[:MAX_LISTED_PROBLEMS])
            raise Refusal("sheet-refused", problems=listed, more=len(self.found) > MAX_LISTED_PROBLEMS)
