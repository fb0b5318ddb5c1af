"""Make characters from a catalogue's creatures and kits."""

from collections.abc import Mapping
from typing import Any

from rules.core.armour import with_all_armour_worn
from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System
from rules.core.things.catalogue import Catalogue, CatalogueEntry
from rules.sheets.lines.splitting import split_count
from rules.sheets.reading import read_mapping
from rules.sheets.schema import NAME
from rules.text.glossary import LANGUAGES


def written_sheet(
    system: System[Any], catalogue: Catalogue, entry: CatalogueEntry, language: str
) -> dict[str, Any]:
    """Return a creature's or a kit's fields as a sheet file has them, with their names in this language."""
    sheet: dict[str, Any] = in_language(entry.details, language)
    for field in system.inventory_fields:
        if len(entry.names) > 1 and isinstance(sheet.get(field), list):
            sheet[field] = [_translated(catalogue, thing, language) for thing in sheet[field]]
    return sheet


def equipped(system: System[C], catalogue: Catalogue, sheet: Mapping[str, Any], settings: Choices) -> C:
    """Read a sheet whose things are given by name, and put its armour on."""
    return with_all_armour_worn(read_mapping(system, sheet, settings, catalogue))


def with_kit(sheet: Mapping[str, Any], kit: Mapping[str, Any]) -> dict[str, Any]:
    """Add a kit's `written_sheet` to a sheet. Lists and mappings are joined; otherwise the sheet wins."""
    joined = {**kit, **sheet}
    for key in kit.keys() & sheet.keys():
        if isinstance(kit[key], list) and isinstance(sheet[key], list):
            joined[key] = [*sheet[key], *(item for item in kit[key] if item not in sheet[key])]
        elif isinstance(kit[key], Mapping) and isinstance(sheet[key], Mapping):
            joined[key] = {**kit[key], **sheet[key]}
    return joined


def creature_of(
    system: System[C], catalogue: Catalogue, entry: CatalogueEntry, language: str, settings: Choices
) -> C:
    sheet = written_sheet(system, catalogue, entry, language) | {NAME: entry.name(language), "npc": True}
    return equipped(system, catalogue, sheet, settings)


def in_language(value: Any, language: str) -> Any:
    """Copy a value, with one language chosen from each `{en: …, ru: …}` in it."""
    if isinstance(value, Mapping):
        if value and value.keys() <= set(LANGUAGES):
            return value.get(language) or next(iter(value.values()))
        return {key: in_language(part, language) for key, part in value.items()}
    return [in_language(part, language) for part in value] if isinstance(value, list) else value


def _translated(catalogue: Catalogue, thing: Any, language: str) -> Any:
    if isinstance(thing, Mapping) and isinstance(thing.get(NAME), str):
        return {**thing, NAME: _translated(catalogue, thing[NAME], language)}
    name = split_count(thing)[0] if isinstance(thing, str) else ""
    entry = catalogue.find(name)
    return thing.replace(name, entry.name(language)) if entry and name in entry.names.values() else thing
