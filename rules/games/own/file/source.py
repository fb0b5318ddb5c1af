"""YAML whose every value knows its line, and the list of what is wrong with it."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any, Self

from rules.games.own.limits import MAX_BYTES
from rules.sheets.lines import cleaning
from rules.sheets.problems import MOST_LISTED, Problems, Spot
from rules.text.names import echo, fold, nearest
from rules.text.phrases import Phrase, Refusal, say
from rules.text.strict_yaml import Block, Items, load_all, verbatim

_MOST_SUGGESTED = 12
_TAB_INDENT = re.compile(r"(?m)^ *\t")


class Word(str):
    """Any scalar, as it was written. A missing value is empty."""

    line: int

    def __new__(cls, text: str = "", line: int = 0) -> Self:
        word = super().__new__(cls, text)
        word.line = line
        return word


class Entries(dict[Word, Any]):
    line = 0


class Listed(list[Any]):
    line = 0


def read_source(text: str) -> Any:
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise Refusal("own-file-too-large", kilobytes=MAX_BYTES // 1024)
    documents = [document for document in _load(text) if document is not None]
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise Refusal("own-file-no-game")
    return _Locator().locate(documents[0], 1)


def _load(text: str) -> list[Any]:
    """A file is often copied from a chat or a web page, with their fences and spaces."""
    text = unicodedata.normalize("NFC", cleaning.plain(text))
    try:
        return load_all(text, verbatim)
    except Refusal as refusal:
        if refusal.phrase.key == "yaml-malformed" and (tabbed := _TAB_INDENT.search(text)):
            raise Refusal("own-tab-indent", line=text.count("\n", 0, tabbed.start()) + 1) from refusal
        raise


class _Locator:
    def __init__(self) -> None:
        self._size = 0

    def locate(self, value: Any, line: int) -> Any:
        # An alias is read anew wherever it stands, so it counts as its whole text.
        self._size += 1 + (len(value) if isinstance(value, str) else 0)
        if self._size > 2 * MAX_BYTES:
            raise Refusal("yaml-too-large", line=line)
        located: Entries | Listed
        if isinstance(value, Block):
            located = Entries(
                (self.locate(key, value.lines[key]), self.locate(item, value.lines[key]))
                for key, item in value.items()
            )
        elif isinstance(value, Items):
            located = Listed(map(self.locate, value, value.lines))
        else:
            return Word(value or "", line)
        located.line = line
        return located


def plain(value: Any) -> Any:
    """Without its lines, as any YAML writer takes it."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else str(value) or None


class Faults:
    """Gathers the problems of a file, to tell them in the order of their lines."""

    def __init__(self) -> None:
        self._found: list[tuple[int, Phrase]] = []

    def add(self, line: int, cause: Phrase) -> None:
        self._found.append((line, cause))
        if len(self._found) > 5 * MOST_LISTED:
            self.refuse_if_any()

    def unknown(self, line: int, what: str, text: str, known: Iterable[str]) -> None:
        """`what` is a variant of the message `own-unknown`."""
        names = list(known)
        near = nearest(echo(text), {fold(name): name for name in reversed(names)})
        among = tuple(names[:_MOST_SUGGESTED])
        advice = say("own-advice-near", name=near) if near else say("own-advice-among", names=among)
        self.add(line, say("own-unknown", what=what, text=echo(text), advice=advice))

    def refuse_if_any(self) -> None:
        problems = Problems()
        distinct = (one for place, one in enumerate(self._found) if one not in self._found[:place])
        for line, cause in sorted(distinct, key=lambda found: found[0]):
            problems.add(Spot(line), cause)
        problems.refuse_if_any()
