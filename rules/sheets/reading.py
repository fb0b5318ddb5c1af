"""Read sheet files as YAML or JSON, or failing that as pasted lines."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic

from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System
from rules.core.things.catalogue import NO_CATALOGUE, Catalogue
from rules.sheets.assembling import assemble_character, find_entry, read_fields, text_of
from rules.sheets.converting import MAX_LINE, entries
from rules.sheets.lines.arranging import pasted_sheets, without_titles
from rules.sheets.lines.cleaning import as_yaml, clean_text, is_json
from rules.sheets.lines.splitting import Entry
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.schema import NAME, sheet_shape
from rules.text.encoding import decode_text
from rules.text.names import fold, shorten_input
from rules.text.phrases import Phrase, Refusal, say
from rules.text.strict_yaml import Items, load_all, verbatim

MAX_SHEETS = 1000
MAX_LIST_ENTRIES = 50_000  # things, weapons, wounds and the like, in one file
_SHORT_LIST = 50  # every sheet may have such lists, as it has attributes and skills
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


def read_sheets(
    system: System[C], data: bytes, settings: Choices, catalogue: Catalogue = NO_CATALOGUE
) -> list[Sheet[C]]:
    """Read the sheets of a text file, without reporting the lines that were skipped."""
    return read_file(system, decode_text(data), settings, catalogue).sheets


def read_file(
    system: System[C], text: str, settings: Choices, catalogue: Catalogue = NO_CATALOGUE
) -> SheetFile[C]:
    """Read every sheet of a file, or raise one refusal that lists its problems."""
    text, shape = clean_text(text), sheet_shape(system, settings)
    yaml_problems = Problems()
    try:
        documents = _parse_yaml(text if is_json(text) else without_titles(text, shape, yaml_problems))
        return _read_all(system, documents, settings, catalogue, yaml_problems)
    except Refusal as refusal:
        not_yaml = refusal.phrase.key in ("yaml-malformed", "yaml-repeated-key")
        if not (not_yaml or yaml_problems.bad_structure) or is_json(text):
            raise
        if not _may_be_pasted(text):
            limits = {"characters": MAX_PASTED_LENGTH, "lines": MAX_PASTED_LINES, "line": MAX_LINE}
            raise (
                Refusal("sheet-too-long-to-paste", cause=refusal.phrase, **limits) if not_yaml else refusal
            ) from None
        yaml_refusal = refusal
    paste_problems = Problems()
    try:
        return _read_all(
            system, pasted_sheets(text, shape, paste_problems), settings, catalogue, paste_problems
        )
    except Refusal:
        if len(paste_problems.found) >= len(yaml_problems.found) > 0:
            raise yaml_refusal from None
        raise


def read_mapping(
    system: System[C], sheet: Mapping[str, Any], settings: Choices, catalogue: Catalogue = NO_CATALOGUE
) -> C:
    """Read a character from a sheet that is already parsed, such as a bestiary's."""
    return _read_all(system, [sheet], settings, catalogue, Problems()).sheets[0].character


def _may_be_pasted(text: str) -> bool:
    if len(text) > MAX_PASTED_LENGTH:
        return False
    lines = text.split("\n")
    return len(lines) <= MAX_PASTED_LINES and max(map(len, lines)) <= MAX_LINE


def _parse_yaml(text: str) -> list[Any]:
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


def _read_all(
    system: System[C], documents: list[Any], settings: Choices, catalogue: Catalogue, problems: Problems
) -> SheetFile[C]:
    problems.refuse_if_any()
    if not documents:
        raise Refusal("sheet-file-empty")
    if len(documents) > MAX_SHEETS:
        raise Refusal("sheet-too-many", count=len(documents), limit=MAX_SHEETS)
    if sum(map(_list_entries, documents)) > MAX_LIST_ENTRIES:
        raise Refusal("sheet-too-many-entries", limit=MAX_LIST_ENTRIES)
    sheets: dict[str, Sheet[C]] = {}
    for number, document in enumerate(documents, 1):
        written = list(entries(document, sheet_shape(system, settings), 0))
        name = find_entry(system, written, NAME)
        problems.sheet = (text_of(name) or number) if len(documents) > 1 else None
        start = SourceLocation((name or written[0]).line if written and len(documents) > 1 else 0)
        if sheet := _read_sheet(system, written, settings, catalogue, problems, start):
            if fold(sheet.character.name) in sheets:
                problems.add(start, say("sheet-name-twice"))
            sheets[fold(sheet.character.name)] = sheet
    problems.refuse_if_any()
    lines = sorted([*problems.titles, *problems.skipped])
    skipped = tuple(say("sheet-skipped-line", line=line, text=shorten_input(text)) for line, text in lines)
    return SheetFile(list(sheets.values()), skipped, only_titles=not problems.skipped)


def _list_entries(value: Any) -> int:
    """Count the entries of the long lists in a value, whether written as lists, mappings or with commas."""
    parts = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    length = value.count(",") + 1 if isinstance(value, str) else len(parts)
    return (length if length > _SHORT_LIST else 0) + sum(map(_list_entries, parts))


def _read_sheet(
    system: System[C],
    written: list[Entry],
    settings: Choices,
    catalogue: Catalogue,
    problems: Problems,
    start: SourceLocation,
) -> Sheet[C] | None:
    before, problems.faulty = len(problems.found), set()
    values = read_fields(system, sheet_shape(system, settings), written, problems, catalogue)
    # After a key that was not understood, the game would only say that its field is missing.
    if len(problems.found) > before and (problems.bad_structure or not values):
        return None
    character = assemble_character(system, values, settings, problems, start)
    return Sheet(character, frozenset(values)) if character else None
