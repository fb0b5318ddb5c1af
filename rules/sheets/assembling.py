"""Makes a playable character of a sheet's entries: the checks that are about the whole sheet."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System
from rules.sheets.converting import Converter, entries
from rules.sheets.lines.splitting import Entry, Typed, find_slot, unquoted
from rules.sheets.lines.stat_blocks import with_implied
from rules.sheets.problems import Problems, Spot
from rules.sheets.schema import NAME, SYSTEM, ListOf, Record, sheet_shape
from rules.sheets.validation import vet
from rules.sheets.values import parts_of, title_of
from rules.text.glossary import id_of
from rules.text.names import echo, fold
from rules.text.phrases import Phrase, Refusal, Term, say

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


def read_fields(
    system: System[Any], shape: Record, written: list[Entry], problems: Problems
) -> dict[str, Any]:
    """The top-level values that the entries set, by id."""
    declared = written_as(system, written, SYSTEM)
    game = Term("system", system.id)
    if declared and (text := text_of(declared)) and fold(echo(text)) not in system.glossary.spellings(game):
        # Every other key of another game's sheet would be a problem too.
        problems.add(
            Spot(declared.line, (declared.key,)), say("sheet-other-game", text=echo(text), game=game)
        )
        return {}
    written = with_implied(written, shape, system.book_style, problems)
    values = Converter(problems).fields(shape, written, Spot())
    values.pop(SYSTEM, None)
    for key in (NAME, "portrait"):
        if (fault := fault_of(key, values.get(key))) and (entry := written_as(system, written, key)):
            problems.add(Spot(entry.line, (entry.key,)), fault)
    return values


def other_game_named(refusal: Phrase) -> str | None:
    """The `system` of a file that was refused for being another game's."""
    problems: Any = refusal.args.get("problems", ())
    causes = (problem.args["cause"] for problem in problems)
    return next((cause.args["text"] for cause in causes if cause.key == "sheet-other-game"), None)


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


def assembled(
    system: System[C], values: dict[str, Any], settings: Choices, problems: Problems, spot: Spot
) -> C | None:
    """The vetted character. A game tells one fault at a time, so each is set aside to find the next."""
    shape, faulty = sheet_shape(system), problems.faulty and {*problems.faulty, "npc"}
    stand_ins = _stand_ins(system) if faulty else {}
    sound = {key: value for key, value in values.items() if key not in faulty}
    character = Converter(problems).build(
        shape, sound | {k: v for k, v in stand_ins.items() if k in faulty}, spot
    )
    whole = not faulty
    told: list[Phrase] = []
    while character:
        try:
            character = vet(system, character, settings)
        except Refusal as refusal:
            cause, whole = refusal.phrase, False
        else:
            return character if whole else None
        if cause in told:
            break
        told.append(cause)
        problems.add(spot, cause)
        character = next(
            (
                one
                for one in _mended(system, character, cause)
                if one != character and _is_past(system, one, settings, cause)
            ),
            None,
        )
    return None


def _stand_ins(system: System[Any]) -> dict[str, Any]:
    """Values that the game is sure to take. An NPC may leave most out."""
    shape = sheet_shape(system)
    return Converter(Problems()).fields(shape, entries(system.ordinary_target(), shape, 0), Spot()) | {
        "npc": True
    }


def _mended(system: System[Any], character: Any, cause: Phrase) -> Iterator[Any]:
    """The character less something that the refusal names, or with a stand-in for one field."""
    shape = sheet_shape(system)
    named = {fold(word) for word in cause.args.values() if isinstance(word, str)}
    for slot, value in parts_of(shape, character):
        if isinstance(value, Mapping):
            yield replace(
                character, **{slot.attribute: {k: v for k, v in value.items() if fold(k) not in named}}
            )
        elif isinstance(slot.shape, ListOf):
            kept = (one for one in value if fold(id_of(title_of(slot.shape.item, one) or "")) not in named)
            yield replace(character, **{slot.attribute: tuple(kept)})
    for key, value in _stand_ins(system).items():
        if key in shape.slots and key != NAME:
            yield replace(character, **{shape.slots[key].attribute: value})


def _is_past(system: System[C], character: C, settings: Choices, cause: Phrase) -> bool:
    try:
        vet(system, character, settings)
    except Refusal as refusal:
        return refusal.phrase != cause
    return True
