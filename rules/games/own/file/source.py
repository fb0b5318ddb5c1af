"""Load a game file's YAML, and collect its problems."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from rules.games.own.limits import MAX_BYTES
from rules.sheets.lines import cleaning
from rules.sheets.problems import MAX_LISTED_PROBLEMS, Problems, SourceLocation
from rules.text.names import fold, shorten_input, suggest_name
from rules.text.phrases import Phrase, Refusal, say
from rules.text.strict_yaml import load_words

_MOST_SUGGESTED = 12
_TAB_INDENT = re.compile(r"(?m)^ *\t")


def read_source(text: str) -> Any:
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise Refusal("own-file-too-large", kilobytes=MAX_BYTES // 1024)
    documents = [document for document in _load(text) if document != ""]
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise Refusal("own-file-no-game")
    return documents[0]


def _load(text: str) -> list[Any]:
    """Load the YAML, after removing the code fences and odd spaces of text copied from a chat."""
    text = unicodedata.normalize("NFC", cleaning.clean_text(text))
    try:
        return load_words(text, 2 * MAX_BYTES)
    except Refusal as refusal:
        if refusal.phrase.key == "yaml-malformed" and (tabbed := _TAB_INDENT.search(text)):
            raise Refusal("own-tab-indent", line=text.count("\n", 0, tabbed.start()) + 1) from refusal
        raise


def to_builtin_types(value: Any) -> Any:
    """Convert a loaded value to built-in types, which any YAML writer accepts."""
    if isinstance(value, dict):
        return {str(key): to_builtin_types(item) for key, item in value.items()}
    return [to_builtin_types(item) for item in value] if isinstance(value, list) else str(value) or None


class Faults:
    """The problems of a file, reported in the order of their lines."""

    def __init__(self) -> None:
        self._found: list[tuple[int, Phrase]] = []
        self.warnings: list[Phrase] = []

    def warn(self, line: int, cause: Phrase) -> None:
        """Note something that is allowed, but unlikely to be what the author meant."""
        warning = say("own-warning", line=line, cause=cause)
        if len(self.warnings) < MAX_LISTED_PROBLEMS and warning not in self.warnings:
            self.warnings.append(warning)

    def add(self, line: int, cause: Phrase) -> None:
        self._found.append((line, cause))
        if len(self._found) > 5 * MAX_LISTED_PROBLEMS:
            self.refuse_if_any()

    def unknown(self, line: int, what: str, text: str, known: Iterable[str]) -> None:
        """Report an unknown name, with suggestions. `what` selects a variant of the message `own-unknown`."""
        names = list(known)
        near = suggest_name(shorten_input(text), {fold(name): name for name in reversed(names)})
        # The format's own keys are listed whole, or a GM would think that the rest do not exist.
        cut = what not in ("key", "step") and len(names) > _MOST_SUGGESTED
        among = ", ".join([*names[:_MOST_SUGGESTED], "…"] if cut else names) or None
        advice = say("own-advice-near", name=near) if near else say("own-advice-among", names=among)
        self.add(line, say("own-unknown", what=what, text=shorten_input(text), advice=advice))

    def refuse_if_any(self) -> None:
        problems = Problems()
        distinct = (fault for index, fault in enumerate(self._found) if fault not in self._found[:index])
        for line, cause in sorted(distinct, key=lambda found: found[0]):
            problems.add(SourceLocation(line), cause)
        problems.refuse_if_any()
