"""Things that a sheet gives by a catalogue's name alone. They take the entry's kind and numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rules.core.annotations import MAX_NAME, Within
from rules.core.character import C
from rules.core.things.belongings import MAX_COUNT, WEAPONS, unique_name
from rules.core.things.catalogue import ARMOUR, Catalogue, CatalogueEntry
from rules.sheets.lines.splitting import Entry, TypedText, find_slot, split_count, split_parts, unquote
from rules.sheets.scalars import read_scalar
from rules.sheets.schema import COUNT, NAME, ListOf, Record, Text
from rules.text.names import fold
from rules.text.phrases import Refusal, Term

_NAME = Text(Within(1, MAX_NAME))


@dataclass(frozen=True)
class NamedThing:
    """Stands in a sheet's list until `place_named_things` moves it to the list of its kind."""

    entry: CatalogueEntry
    name: str
    count: int = 1
    worn: bool = False


def named_thing(catalogue: Catalogue, raw: Any, record: Record) -> NamedThing | None:
    """Read a list's item as a catalogue's thing, if it is such a name with no numbers but a count."""
    written = _name_and_count(raw, record)
    if written is None:
        return None
    name, typed, worn = written
    if not (typed or catalogue.find(name)):
        name, typed = split_count(name)
    name, leading = (name, None) if typed else catalogue.split_count(name)
    digits = (typed or str(leading or 1)).replace(" ", "")
    entry = catalogue.find(name)
    if entry is None or not (digits.isdecimal() and len(digits) < 12 and 0 < int(digits) <= MAX_COUNT):
        return None
    try:
        return NamedThing(entry, str(read_scalar(_NAME, name)), int(digits), worn and entry.kind == ARMOUR)
    except Refusal:
        return None


def split_at_names(catalogue: Catalogue, raw: Any, record: Record) -> list[Any]:
    """Split a typed line before each name of the catalogue, as in «Нож, Пистолет»."""
    typed = raw[0] if isinstance(raw, list) and len(raw) == 1 else raw  # a line with none under it
    if not isinstance(typed, TypedText) or record.freely_named:
        return [raw]
    items: list[list[str]] = []
    for part in split_parts(typed.text):
        is_value = any(
            isinstance(slot.shape, Text) and slot.id != NAME and fold(part) in slot.shape.terms
            for slot in record.slots.values()
        )
        if items and (is_value or not named_thing(catalogue, part, record)):
            items[-1].append(part)
        else:
            items.append([part])
    return [TypedText(", ".join(parts), typed.line) for parts in items] if len(items) > 1 else [raw]


def worn_things(catalogue: Catalogue, raw: Any, record: Record) -> tuple[NamedThing, ...]:
    """Read the names written in place of the sheet's own `armour`. Return none unless all are known."""
    lines = (
        line.text if isinstance(line, TypedText) else line
        for line in (raw if isinstance(raw, list) else [raw])
    )
    parts = [part for line in lines for part in (split_parts(line) if isinstance(line, str) else [None])]
    things = [named_thing(catalogue, part, record) for part in parts if not str(part).isdigit()]
    known = [replace(thing, worn=thing.entry.kind == ARMOUR) for thing in things if thing]
    return tuple(known) if len(known) == len(parts) else ()


def place_named_things(sheet: Record, values: Mapping[str, Any]) -> dict[str, Any]:
    """Replace each `NamedThing` among a sheet's values with the entry's thing, in the list of its kind."""
    holding = [
        key
        for key, value in values.items()
        if isinstance(value, tuple) and any(isinstance(item, NamedThing) for item in value)
    ]
    placed = {key: value for key, value in values.items() if key not in holding}
    # A list's own things come first, since the first weapon is the one in hand.
    listed = [(key, item) for key in holding for item in values[key]]
    for key, item in sorted(
        listed, key=lambda pair: isinstance(pair[1], NamedThing) and pair[1].entry.place != pair[0]
    ):
        if not isinstance(item, NamedThing):
            placed[key] = (*placed.get(key, ()), item)
            continue
        field = item.entry.place
        shape, present = sheet.slots[field].shape, placed.get(field) or ()
        assert isinstance(shape, ListOf)
        if item.entry.stacks and (stacked := _stacked(present, next(_sheet_items(shape, item, [])))):
            placed[field] = stacked
            continue
        if len(present) + (1 if item.entry.stacks else item.count) > shape.within.high:
            raise Refusal("sheet-list-full", field=Term("field", field), limit=shape.within.high)
        placed[field] = (*present, *_sheet_items(shape, item, [thing.name for thing in present if thing]))
    return placed


def with_named_things_placed(sheet: Record, character: C) -> C:
    """Do the same for a character, one of whose fields was just set."""
    slots = [slot for slot in sheet.slots.values() if slot.id in (*sheet.inventory, ARMOUR)]
    placed = place_named_things(sheet, {slot.id: getattr(character, slot.attribute) for slot in slots})
    return replace(character, **{slot.attribute: placed.get(slot.id, slot.default) for slot in slots})


def _stacked(present: tuple[Any, ...], new: Any) -> tuple[Any, ...] | None:
    """Add a counted thing to one that differs only in its count, if the list has one."""
    for index, old in enumerate(present):
        is_like = (
            old and old.count and not getattr(old, "worn", False) and replace(old, count=new.count) == new
        )
        if is_like and old.count + new.count <= MAX_COUNT:
            return (*present[:index], replace(old, count=old.count + new.count), *present[index + 1 :])
    return None


def _sheet_items(shape: ListOf, thing: NamedThing, taken: list[str]) -> Iterator[Any]:
    assert isinstance(shape.item, Record)
    entry = thing.entry
    extra = ({COUNT: thing.count} if entry.stacks else {}) | ({"worn": True} if thing.worn else {})
    for _ in range(1 if entry.stacks else thing.count):
        taken.append(unique_name(thing.name, taken) if entry.place == WEAPONS else thing.name)
        try:
            yield _adapter(shape.item.build).validate_python({**entry.details, NAME: taken[-1], **extra})
        except ValidationError:
            # A catalogue outlives a change of the game's rules.
            raise Refusal("bag-no-place", place=Term("field", entry.place)) from None


def _name_and_count(raw: Any, record: Record) -> tuple[str, str, bool] | None:
    """Return the name, the count, which may be empty, and whether it is worn, if an item has no more."""
    if isinstance(raw, str | TypedText):
        return unquote(raw if isinstance(raw, str) else raw.text).strip(), "", False
    if isinstance(raw, list) and len(raw) == 1 and not isinstance(raw[0], Entry):
        return _name_and_count(raw[0], record)
    if isinstance(raw, Mapping):
        raw = [Entry(str(key), value, 0) for key, value in raw.items()]
    if not (isinstance(raw, list) and all(isinstance(part, Entry) for part in raw)):
        return None
    given = {
        (slot.id if (slot := find_slot(record, key)) else key): value.text
        if isinstance(value, TypedText)
        else value
        for key, value, _ in raw
    }
    if isinstance(given.get(NAME), str) and given.keys() <= {NAME, COUNT, "worn"}:
        worn = (
            "worn" in record.slots and "worn" in given and _is_on(record.slots["worn"].shape, given["worn"])
        )
        return given[NAME], str(given.get(COUNT, 1)), worn
    return None


def _is_on(shape: Any, raw: Any) -> bool:
    try:
        return read_scalar(shape, raw) is True
    except Refusal:
        return False


@lru_cache(maxsize=64)
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
