"""Makes a playable character of a sheet's entries: the checks that are about the whole sheet."""

import re
from collections.abc import Iterable
from typing import Any

from rules.core.character import C
from rules.core.names import echo, fold
from rules.core.orders import Choices
from rules.core.phrases import Phrase, Refusal, Term, say
from rules.core.system import System
from rules.sheets.converting import Converter
from rules.sheets.problems import Problems, Spot
from rules.sheets.shapes import NAME, SYSTEM, sheet_shape
from rules.sheets.typed import Entry, Typed, find_slot, unquoted

_HTTPS_URL = re.compile(r"https://[^\s/<>\"?#]+\.[^\s/<>\"?#]+(?:[/?#][^\s<>\"]*)?")
# Commands read these in a name as a pattern and as a list.
_NOT_IN_NAMES = "*,"
_BLANK_LOOKING = " \u2800\u3164\u115f\u1160\u200c\u200d\ufe0f"


def written_as(system: System[Any], written: Iterable[Entry], key: str) -> Entry | None:
    """The entry that sets a top-level field."""
    shape = sheet_shape(system)
    return next((e for e in written if (slot := find_slot(shape, e.key)) and slot.id == key), None)


def text_of(entry: Entry | None) -> str | None:
    value = entry.value if entry else None
    return unquoted(value.text) if isinstance(value, Typed) else value if isinstance(value, str) else None


def read_fields(system: System[Any], written: list[Entry], problems: Problems) -> dict[str, Any]:
    """The top-level values that the entries set, by id."""
    declared = written_as(system, written, SYSTEM)
    game = Term("system", system.id)
    if declared and (text := text_of(declared)) and fold(echo(text)) not in system.glossary.spellings(game):
        # Every other key of another game's sheet would be a problem too.
        problems.add(
            Spot(declared.line, (declared.key,)), say("sheet-other-game", text=echo(text), game=game)
        )
        return {}
    values = Converter(problems).fields(sheet_shape(system), written, Spot())
    values.pop(SYSTEM, None)
    for key in (NAME, "portrait"):
        if (fault := fault_of(key, values.get(key))) and (entry := written_as(system, written, key)):
            problems.add(Spot(entry.line, (entry.key,)), fault)
    return values


def fault_of(key: str, value: Any) -> Phrase | None:
    """What is wrong with a name or a portrait, beyond its length."""
    if key == NAME and value:
        if not value.strip(_BLANK_LOOKING):
            return say("sheet-no-value")
        if any(sign in value for sign in _NOT_IN_NAMES):
            return say("sheet-name-signs")
    if key == "portrait" and value and not _HTTPS_URL.fullmatch(value):
        return say("sheet-portrait")
    return None


def vetted(system: System[C], character: C, settings: Choices, problems: Problems, spot: Spot) -> C | None:
    try:
        return system.vet(character, settings)
    except Refusal as refusal:
        cause = refusal.phrase
    problems.add(spot, cause)
    return None
