"""The keys that an entry of each kind takes in a game."""

from dataclasses import replace
from typing import Any

from rules.core.annotations import MAX_NAME, Within
from rules.core.system import System
from rules.core.things.belongings import MAX_MONEY
from rules.core.things.catalogue import CREATURE, KIT, MAX_ABOUT, MAX_OTHER_NAMES, WEAPON
from rules.sheets import schema
from rules.sheets.schema import COUNT, NAME, ListOf, Number, Record, Slot, Switch, Text
from rules.text.phrases import Term

KIND, ALSO, ABOUT, WORN, WHILE_WORN = "kind", "also", "about", "worn", "while_worn"
NAME_TEXT, ABOUT_TEXT = Text(Within(1, MAX_NAME)), Text(Within(1, MAX_ABOUT), prose=True)


def kind_term(kind: str) -> Term:
    return Term("entry_kind", kind)


def thing_shape(system: System[Any], kind: str) -> Record:
    """Return the shape that a thing of this kind has on a sheet."""
    things = schema.sheet_shape(system).slots[system.thing_kinds[kind]].shape
    assert isinstance(things, ListOf)
    assert isinstance(things.item, Record)
    return things.item


def entry_shape(system: System[Any], *, of_thing: bool) -> Record:
    """Return the keys that belong to an entry itself, and are on no sheet."""
    switch = Switch(system.glossary.index([Term("switch", "on"), Term("switch", "off")]))
    shapes: dict[str, schema.Shape] = {
        NAME: NAME_TEXT,
        ALSO: ListOf(NAME_TEXT, Within(0, MAX_OTHER_NAMES)),
        ABOUT: ABOUT_TEXT,
        "id": NAME_TEXT,
        "house": switch,
        "secret": switch,
    }
    if of_thing:
        shapes |= {KIND: Text(), "price": Number(Within(0, MAX_MONEY))}
    else:
        shapes |= {"fair_fight": Number(Within(0, 1000))}
    slots = [Slot(key, Term("field", key), shape, key, required=key == NAME) for key, shape in shapes.items()]
    return schema.record_of(dict, slots, system.glossary)


def any_sheet_shape(system: System[Any]) -> Record:
    """Return every key that a creature or a kit takes."""
    sheet, own = schema.npc_shape(system), entry_shape(system, of_thing=False)
    return replace(sheet, slots={**sheet.slots, **own.slots}, keys={**own.keys, **sheet.keys})


def any_thing_shape(system: System[Any]) -> Record:
    """Return every key that a thing of any kind takes, for splitting a typed line or a spreadsheet's row."""
    own = entry_shape(system, of_thing=True)
    kinds = system.glossary.index(map(kind_term, (*system.thing_kinds, CREATURE, KIT)))
    # A game's weapons may have kinds of their own, such as a spear.
    if (of_weapon := thing_shape(system, WEAPON).slots.get(KIND)) and isinstance(of_weapon.shape, Text):
        kinds = {**of_weapon.shape.terms, **kinds}
    slots = {**own.slots, KIND: replace(own.slots[KIND], shape=Text(kind="entry_kind", terms=kinds))}
    for kind in system.thing_kinds:
        slots = {**thing_shape(system, kind).slots, **slots}
    return schema.record_of(dict, [slot for slot in slots.values() if slot.id != COUNT], system.glossary)
