"""Reads sheet files: YAML or JSON if they are that, and otherwise pasted lines."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System
from rules.sheets.assembling import assembled, read_fields, text_of, written_as
from rules.sheets.converting import MAX_LINE, entries
from rules.sheets.lines.arranging import pasted_sheets, without_titles
from rules.sheets.lines.cleaning import as_yaml, is_json, plain
from rules.sheets.lines.splitting import Entry
from rules.sheets.problems import Problems, Spot
from rules.sheets.schema import NAME, sheet_shape
from rules.text.encoding import decode_text
from rules.text.names import echo, fold
from rules.text.phrases import Phrase, Refusal, say
from rules.text.strict_yaml import Items, load_all, verbatim

MAX_SHEETS = 1000
# Pasted lines are read far more slowly than YAML.
MAX_PASTED_LINES, MAX_PASTED_LENGTH = 15_000, 250_000


@dataclass(frozen=True)
class Sheet(Generic[C]):
    character: C
    given: frozenset[str]  # the top-level fields that the file set


@dataclass(frozen=True)
class SheetFile(Generic[C]):
    sheets: list[Sheet[C]]
    skipped: tuple[Phrase, ...]  # titles and other words that went into no field
    only_titles: bool  # no comment or remark is among them


def read_sheets(system: System[C], data: bytes, settings: Choices) -> list[Sheet[C]]:
    """The sheets of a text file, for a caller with nobody to tell of what was skipped."""
    return read_file(system, decode_text(data), settings).sheets


def read_file(system: System[C], text: str, settings: Choices) -> SheetFile[C]:
    """Every sheet of a file, or one refusal that lists its problems."""
    text, shape = plain(text), sheet_shape(system, settings)
    as_written = Problems()
    try:
        documents = _documents(text if is_json(text) else without_titles(text, shape, as_written))
        return _read(system, documents, settings, as_written)
    except Refusal as refusal:
        not_yaml = refusal.phrase.key in ("yaml-malformed", "yaml-repeated-key")
        if not (not_yaml or as_written.misshapen) or is_json(text):
            raise
        if not _may_be_pasted(text):
            limits = {"characters": MAX_PASTED_LENGTH, "lines": MAX_PASTED_LINES, "line": MAX_LINE}
            raise (
                Refusal("sheet-too-long-to-paste", cause=refusal.phrase, **limits) if not_yaml else refusal
            ) from None
        first = refusal
    as_pasted = Problems()
    try:
        return _read(system, pasted_sheets(text, shape, as_pasted), settings, as_pasted)
    except Refusal:
        if len(as_pasted.found) >= len(as_written.found) > 0:
            raise first from None
        raise


def read_mapping(system: System[C], sheet: Mapping[str, Any], settings: Choices) -> C:
    """The character of a sheet that is already data, such as a bestiary's."""
    return _read(system, [sheet], settings, Problems()).sheets[0].character


def _may_be_pasted(text: str) -> bool:
    if len(text) > MAX_PASTED_LENGTH:
        return False
    lines = text.split("\n")
    return len(lines) <= MAX_PASTED_LINES and max(map(len, lines)) <= MAX_LINE


def _documents(text: str) -> list[Any]:
    sheets = []
    for document in load_all(as_yaml(text), verbatim):
        listed = (
            zip(document, document.lines, strict=True) if isinstance(document, Items) else [(document, 1)]
        )
        for sheet, line in listed:
            if isinstance(sheet, dict):
                sheets.append(sheet)
            elif sheet is not None:
                raise Refusal("yaml-malformed", line=line)
    return sheets


def _read(system: System[C], documents: list[Any], settings: Choices, problems: Problems) -> SheetFile[C]:
    problems.refuse_if_any()
    if not documents:
        raise Refusal("sheet-file-empty")
    if len(documents) > MAX_SHEETS:
        raise Refusal("sheet-too-many", count=len(documents), limit=MAX_SHEETS)
    sheets: dict[str, Sheet[C]] = {}
    for number, document in enumerate(documents, 1):
        written = list(entries(document, sheet_shape(system, settings), 0))
        name = written_as(system, written, NAME)
        problems.sheet = (text_of(name) or number) if len(documents) > 1 else None
        start = Spot(_first_line([name] if name else written) if len(documents) > 1 else 0)
        if sheet := _sheet(system, written, settings, problems, start):
            if fold(sheet.character.name) in sheets:
                problems.add(start, say("sheet-name-twice"))
            sheets[fold(sheet.character.name)] = sheet
    problems.refuse_if_any()
    return SheetFile(
        list(sheets.values()), _named([*problems.titles, *problems.skipped]), not problems.skipped
    )


def _named(lines: list[tuple[int, str]]) -> tuple[Phrase, ...]:
    return tuple(say("sheet-skipped-line", line=line, text=echo(text)) for line, text in sorted(lines))


def _first_line(written: Iterable[Entry]) -> int:
    return next((entry.line for entry in written), 0)


def _sheet(
    system: System[C], written: list[Entry], settings: Choices, problems: Problems, start: Spot
) -> Sheet[C] | None:
    before, problems.faulty = len(problems.found), set()
    values = read_fields(system, sheet_shape(system, settings), written, problems)
    # After a key that was not understood, the game would only say that its field is missing.
    if len(problems.found) > before and (problems.misshapen or not values):
        return None
    character = assembled(system, values, settings, problems, start)
    return Sheet(character, frozenset(values)) if character else None
