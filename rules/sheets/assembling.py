"""Build a playable character from a sheet's entries, and run the checks that span the whole sheet."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System
from rules.core.things.catalogue import Catalogue
from rules.sheets.converting import Converter, entries
from rules.sheets.lines.splitting import Entry, TypedText, find_slot, unquote
from rules.sheets.lines.stat_blocks import add_implied_entries
from rules.sheets.named_things import place_named_things
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.schema import NAME, SYSTEM, ListOf, Record, sheet_shape
from rules.sheets.validation import validate_character
from rules.sheets.values import parts_of, title_of
from rules.text.glossary import id_of
from rules.text.names import fold, shorten_input
from rules.text.phrases import Phrase, Refusal, Term, say

_HTTPS_URL = re.compile(r"https://[^\s/<>\"?#]+\.[^\s/<>\"?#]+(?:[/?#][^\s<>\"]*)?")
# Commands read these in a name as a pattern and as a list.
_NOT_IN_NAMES = "*,"
_BLANK_LOOKING = " \u2800\u3164\u115f\u1160\u200c\u200d\ufe0f"


def find_entry(system: System[Any], written: Iterable[Entry], key: str) -> Entry | None:
    """Find the entry that sets a top-level field."""
    shape = sheet_shape(system)
    return next(
        (entry for entry in written if (slot := find_slot(shape, entry.key)) and slot.id == key), None
    )


def text_of(entry: Entry | None) -> str | None:
    value = entry.value if entry else None
    return unquote(value.text) if isinstance(value, TypedText) else value if isinstance(value, str) else None


def read_fields(
    system: System[Any], shape: Record, written: list[Entry], problems: Problems, catalogue: Catalogue
) -> dict[str, Any]:
    """Convert entries to the sheet's top-level values, by field id."""
    declared = find_entry(system, written, SYSTEM)
    game = Term("system", system.id)
    if (
        declared
        and (text := text_of(declared))
        and fold(shorten_input(text)) not in system.glossary.spellings(game)
    ):
        # Every other key of another game's sheet would be a problem too.
        cause = say("sheet-other-game", text=shorten_input(text), game=game)
        problems.add(SourceLocation(declared.line, (declared.key,)), cause)
        return {}
    written = add_implied_entries(written, shape, system.book_style, problems)
    values = Converter(problems, catalogue).fields(shape, written, SourceLocation())
    values.pop(SYSTEM, None)
    for key in (NAME, "portrait"):
        if (fault := field_problem(key, values.get(key))) and (entry := find_entry(system, written, key)):
            problems.add(SourceLocation(entry.line, (entry.key,)), fault)
    return values


def other_game_named(refusal: Phrase) -> str | None:
    """Return the `system` of a file that was refused for being another game's."""
    problems: Any = refusal.args.get("problems", ())
    causes = (problem.args["cause"] for problem in problems)
    return next((cause.args["text"] for cause in causes if cause.key == "sheet-other-game"), None)


def field_problem(key: str, value: Any) -> Phrase | None:
    """Return what is wrong with a name or a portrait, other than its length."""
    if key == NAME and value:
        if not value.strip(_BLANK_LOOKING):
            return say("sheet-no-value")
        if any(sign in value for sign in _NOT_IN_NAMES):
            return say("sheet-name-signs")
    if key == "portrait" and value and not _HTTPS_URL.fullmatch(value):
        return say("sheet-portrait")
    return None


def assemble_character(
    system: System[C], values: dict[str, Any], settings: Choices, problems: Problems, spot: SourceLocation
) -> C | None:
    """Build and validate the character.

    A game reports one problem at a time, so each is worked around in turn to find the next.
    """
    shape, faulty = sheet_shape(system), problems.faulty and {*problems.faulty, "npc"}
    placeholders = _placeholder_values(system) if faulty else {}
    usable = {key: value for key, value in values.items() if key not in faulty}
    usable |= {key: value for key, value in placeholders.items() if key in faulty}
    try:
        usable = place_named_things(shape, usable)
    except Refusal as refusal:
        problems.add(spot, refusal.phrase)
        return None
    character = Converter(problems).build(shape, usable, spot)
    is_valid = not faulty
    reported: list[Phrase] = []
    while character:
        try:
            character = validate_character(system, character, settings)
        except Refusal as refusal:
            cause, is_valid = refusal.phrase, False
        else:
            return character if is_valid else None
        if cause in reported:
            break
        reported.append(cause)
        problems.add(spot, cause)
        variants = (variant for variant in _workarounds(system, character, cause) if variant != character)
        character = next(
            (variant for variant in variants if _avoids_refusal(system, variant, settings, cause)), None
        )
    return None


def _placeholder_values(system: System[Any]) -> dict[str, Any]:
    """Return values that the game is sure to accept. They are an NPC's, which may leave most fields out."""
    shape = sheet_shape(system)
    values = Converter(Problems()).fields(
        shape, entries(system.default_target_sheet(), shape, 0), SourceLocation()
    )
    return values | {"npc": True}


def _workarounds(system: System[Any], character: Any, cause: Phrase) -> Iterator[Any]:
    """Yield copies of the character without what the refusal names, or with a placeholder in one field."""
    shape = sheet_shape(system)
    named = {fold(word) for word in cause.args.values() if isinstance(word, str)}
    for slot, value in parts_of(shape, character):
        if isinstance(value, Mapping):
            remaining = {key: part for key, part in value.items() if fold(key) not in named}
            yield replace(character, **{slot.attribute: remaining})
        elif isinstance(slot.shape, ListOf):
            items = (
                item for item in value if fold(id_of(title_of(slot.shape.item, item) or "")) not in named
            )
            yield replace(character, **{slot.attribute: tuple(items)})
    for key, value in _placeholder_values(system).items():
        if key in shape.slots and key != NAME:
            yield replace(character, **{shape.slots[key].attribute: value})


def _avoids_refusal(system: System[C], character: C, settings: Choices, cause: Phrase) -> bool:
    try:
        validate_character(system, character, settings)
    except Refusal as refusal:
        return refusal.phrase != cause
    return True
