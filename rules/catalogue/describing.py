"""Describe a catalogue's entries for messages."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from typing import Any

from rules.catalogue import shapes
from rules.catalogue.sheets import creature_of, equipped, with_kit, written_sheet
from rules.core.orders import Choices
from rules.core.system import System
from rules.core.things.belongings import Item, Lot, money_name
from rules.core.things.catalogue import CREATURE, ITEM, KIT, THING, WEAPON, Catalogue, CatalogueEntry
from rules.engine.inventory.lots import to_sheet_entries
from rules.sheets.changes import describe_changes, describe_contents
from rules.sheets.form_text import shorten
from rules.sheets.schema import COUNT, NAME
from rules.sheets.values import describe_value, filled_parts
from rules.sheets.writing import Writer
from rules.text.phrases import Name, Phrase, say

_LONGEST_EXAMPLE = 100
_PLAIN_FIELDS = {field.name for field in fields(Item)}


def summarise_entry(entry: CatalogueEntry, language: str) -> Phrase:
    """Describe an entry in one line of a list."""
    kind = shapes.kind_term(entry.kind)
    return say("catalogue-line", name=entry.name(language), kind=kind, price=entry.price, secret=entry.secret)


def describe_entry(
    system: System[Any], catalogue: Catalogue, entry: CatalogueEntry, language: str, settings: Choices
) -> Iterator[Phrase]:
    """Yield the lines of an entry's page."""
    name = entry.name(language)
    yield say("catalogue-title", name=name, kind=shapes.kind_term(entry.kind), secret=entry.secret)
    if entry.about:
        yield say("catalogue-about", text=entry.about.get(language) or next(iter(entry.about.values())))
    for line in _numbers(system, catalogue, entry, language, settings):
        yield say("catalogue-fact", fact=line)
    if entry.price is not None:
        yield say("catalogue-price", price=entry.price, money=money_name(settings))
    if entry.fair_fight is not None:
        yield say("catalogue-fair-fight", count=entry.fair_fight)
    if others := tuple(other for other in dict.fromkeys(entry.spellings) if other != name):
        yield say("catalogue-also", names=others)
    if entry.house:
        yield say("catalogue-house")


def _numbers(
    system: System[Any], catalogue: Catalogue, entry: CatalogueEntry, language: str, settings: Choices
) -> tuple[Phrase, ...]:
    if entry.group == CREATURE:
        return describe_contents(system, creature_of(system, catalogue, entry, language, settings))
    bare = system.default_target_sheet() | {"npc": True}
    anyone = equipped(system, catalogue, bare, settings)
    if entry.group == KIT:
        sheet = with_kit(written_sheet(system, catalogue, entry, language), bare)
        # An NPC's changes would be described as secrets.
        sides = (anyone, equipped(system, catalogue, sheet, settings))
        return describe_changes(system, *(replace(side, npc=False) for side in sides))
    assert entry.group == THING
    [thing] = to_sheet_entries(system, entry.place, [entry.lot(entry.name(language))])
    return tuple(
        say("sheet-pair", label=slot.label, value=describe_value(slot.shape, value, system.checks(anyone)))
        for slot, value in filled_parts(shapes.thing_shape(system, entry.kind), thing)
        if slot.id not in (NAME, COUNT)
    )


def describe_worn_numbers(system: System[Any], lot: Lot, checks: Sequence[Name]) -> Iterator[Phrase]:
    """Describe what an item gives while it is worn, such as its armour."""
    slots = shapes.thing_shape(system, ITEM).slots
    for key, value in lot.details.items():
        if key in slots and (key == shapes.WHILE_WORN or key not in _PLAIN_FIELDS):
            yield say(
                "sheet-pair", label=slots[key].label, value=describe_value(slots[key].shape, value, checks)
            )


def typed_example(system: System[Any], catalogue: Catalogue, language: str) -> str:
    """Write the numbers of the catalogue's first weapon as they would be typed into a form."""
    entry = next((entry for entry in catalogue.entries if entry.kind == WEAPON), None)
    if entry is None:
        return ""
    [weapon] = to_sheet_entries(system, entry.place, [entry.lot(entry.name(language))])
    shape, writer = shapes.thing_shape(system, WEAPON), Writer(system.glossary, language)
    pairs = (
        writer.pair(slot, shape, value) for slot, value in filled_parts(shape, weapon) if slot.id != NAME
    )
    return shorten(", ".join(pairs), _LONGEST_EXAMPLE)
