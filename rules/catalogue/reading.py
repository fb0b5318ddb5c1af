"""Check a catalogue's written entries against a game, and build them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from rules.catalogue import shapes
from rules.catalogue.shapes import ABOUT, KIND, WHILE_WORN, WORN
from rules.catalogue.sheets import in_language
from rules.core.character import C
from rules.core.system import System
from rules.core.things.belongings import ITEMS, WEAPONS
from rules.core.things.catalogue import (
    ARMOUR,
    CREATURE,
    ITEM,
    KIT,
    MAX_ENTRIES,
    THING,
    WEAPON,
    Catalogue,
    CatalogueEntry,
)
from rules.engine.inventory.lots import lots_in
from rules.sheets.assembling import assemble_character, field_problem, read_fields
from rules.sheets.converting import Converter, entries
from rules.sheets.export import sheet_of
from rules.sheets.lines.splitting import Entry, TypedText, find_slot
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.reading import read_mapping
from rules.sheets.schema import COUNT, NAME, Record, npc_shape, spells_term
from rules.sheets.validation import validate_character
from rules.text.glossary import LANGUAGES, id_of
from rules.text.names import fold, unknown_name_refusal
from rules.text.phrases import Refusal, Term, say
from rules.text.strict_yaml import Block, Items

GROUPS = (THING, CREATURE, KIT)


class Written(NamedTuple):
    """One entry as it was written."""

    group: str
    parts: list[Entry]
    line: int


def group_named(system: System[Any], heading: str) -> str | None:
    found = system.glossary.index(Term("entry_group", group) for group in GROUPS).get(fold(heading))
    return id_of(found) if found else None


def read_document(system: System[Any], document: Mapping[str, Any], known: Catalogue) -> list[CatalogueEntry]:
    """Read the `things`, `creatures` and `kits` of a parsed file. Its sheets may name things of `known`."""
    problems = Problems()
    return read_entries(system, written_in(system, document, problems), known, problems)


def written_in(system: System[Any], document: Mapping[str, Any], problems: Problems) -> list[Written]:
    found, any_thing = [], shapes.any_thing_shape(system)
    for heading, listed in document.items():
        line = document.lines.get(heading, 0) if isinstance(document, Block) else 0
        if not (group := group_named(system, str(heading))) or not isinstance(listed, list | None):
            problems.add(SourceLocation(line, (str(heading),)), say("catalogue-headings"))
            continue
        lines = listed.lines if isinstance(listed, Items) else [line] * len(listed or ())
        shape = any_thing if group == THING else shapes.any_sheet_shape(system)
        for raw, start in zip(listed or (), lines, strict=True):
            found.append(Written(group, list(entries(raw, shape, start)), start))
    return found


def read_entries(
    system: System[Any], written: list[Written], known: Catalogue, problems: Problems
) -> list[CatalogueEntry]:
    """Build every entry, or raise one refusal that lists their problems."""
    if len(written) > MAX_ENTRIES:
        raise Refusal("catalogue-full", limit=MAX_ENTRIES)
    try:
        reader = _EntryReader(system, known, problems) if written else None
        found = reader.read_all(written) if reader else []
        problems.refuse_if_any()
    except Refusal as refusal:
        if refusal.phrase.key != "sheet-refused":
            raise
        raise Refusal("catalogue-refused", **refusal.phrase.args) from None
    return found


class _EntryReader(Generic[C]):
    def __init__(self, system: System[C], known: Catalogue, problems: Problems) -> None:
        self._system: System[C] = system
        self._known, self._problems, self._converter = known, problems, Converter(problems)
        self._own = {group: shapes.entry_shape(system, of_thing=group == THING) for group in GROUPS}
        self._kinds = system.glossary.index(map(shapes.kind_term, system.thing_kinds))
        self._anyone: C = read_mapping(system, system.default_target_sheet() | {"npc": True}, {})
        self._seen: set[tuple[str, str]] = set()

    def read_all(self, written: list[Written]) -> list[CatalogueEntry]:
        things = self._read_each(entry for entry in written if entry.group == THING)
        self._known = self._known.with_entries(things)
        return things + self._read_each(entry for entry in written if entry.group != THING)

    def _read_each(self, written: Iterable[Written]) -> list[CatalogueEntry]:
        return [entry for entry in map(self._read, written) if entry]

    def _read(self, written: Written) -> CatalogueEntry | None:
        own, spot, before = self._own[written.group], SourceLocation(written.line), len(self._problems.found)
        described = [part for part in written.parts if find_slot(own, part.key)]
        numbers = [part for part in written.parts if not find_slot(own, part.key)]
        values = self._own_values(own, described, spot)
        if NAME not in values:
            self._problems.add(spot, say("sheet-missing", fields=(Term("field", NAME),)))
        if len(self._problems.found) > before:
            return None
        kind, names = values.pop(KIND, None), values.pop(NAME)
        entry = CatalogueEntry(
            names=names, **{key: value for key, value in values.items() if value is not None}
        )
        if written.group == THING:
            entry = self._thing(entry, kind, numbers, spot)
        else:
            entry = self._sheet(replace(entry, kind=written.group), numbers, spot)
        if not self._seen.isdisjoint(keys := self._known.keys_of(entry)):
            self._problems.add(spot, say("catalogue-name-twice", name=entry.name("")))
        self._seen |= keys
        return entry if len(self._problems.found) == before else None

    def _own_values(self, own: Record, written: list[Entry], spot: SourceLocation) -> dict[str, Any]:
        """Convert the entry's own keys. Its name and description become mappings by language."""
        texts = {
            slot.id: part
            for part in written
            if (slot := find_slot(own, part.key)) and slot.id in (NAME, ABOUT)
        }
        values = self._converter.fields(own, [part for part in written if part not in texts.values()], spot)
        for key, part in texts.items():
            raw, inside = part.value, spot.inside(part.key, part.line)
            by_language = isinstance(raw, Mapping) and raw and raw.keys() <= set(LANGUAGES)
            pairs = raw.items() if by_language else [(LANGUAGES[0], raw)]
            values[key] = {
                code: self._converter.value(own.slots[key].shape, text, inside) for code, text in pairs
            }
        return values

    def _thing(
        self, entry: CatalogueEntry, typed_kind: str | None, numbers: list[Entry], spot: SourceLocation
    ) -> CatalogueEntry:
        system, before = self._system, len(self._problems.found)
        numbers = [self._with_worn_as_effect(part) for part in numbers]
        if typed_kind and fold(typed_kind) not in self._kinds:
            slot = shapes.thing_shape(system, WEAPON).slots.get(KIND)
            if not (slot and spells_term(slot.shape, typed_kind)):
                self._problems.add(
                    spot.inside(KIND), unknown_name_refusal("value", typed_kind, self._kinds).phrase
                )
                return entry
            typed_kind, numbers = WEAPON, [*numbers, Entry(KIND, typed_kind, spot.line)]
        kind = id_of(self._kinds[fold(typed_kind)]) if typed_kind else self._kind_with_keys(numbers)
        field, shape = system.thing_kinds[kind], shapes.thing_shape(system, kind)
        values = self._converter.fields(shape, numbers, spot)
        for key in values.keys() & {COUNT, WORN}:
            self._problems.add(spot.inside(key), say("catalogue-key-of-sheet"))
        values |= {NAME: entry.name("")} | ({COUNT: 1} if COUNT in shape.slots else {})
        thing = self._converter.build(shape, values, spot) if len(self._problems.found) == before else None
        if thing is None:
            return entry
        try:
            changes: dict[str, Any] = {field: (thing,)}
            [lot] = lots_in(system, validate_character(system, replace(self._anyone, **changes), {}), field)
        except Refusal as refusal:
            self._problems.add(spot, refusal.phrase)
            return entry
        is_armour = field == ITEMS and thing.wearable
        if kind == ARMOUR and not is_armour:
            self._problems.add(spot, say("catalogue-armour-without-numbers"))
        kind = ARMOUR if is_armour else kind
        return replace(
            entry, kind=kind, details=lot.details, place=field, stacks=lot.stacks or field != WEAPONS
        )

    def _kind_with_keys(self, numbers: list[Entry]) -> str:
        """Choose the kind that takes most of these keys, for a thing that does not give its own."""

        def keys_taken(kind: str) -> int:
            shape = shapes.thing_shape(self._system, kind)
            return sum(find_slot(shape, part.key) is not None for part in numbers)

        return max((ITEM, *self._system.thing_kinds), key=keys_taken)

    def _with_worn_as_effect(self, part: Entry) -> Entry:
        """Rewrite `worn: {speed: -1}` as the effect that a sheet stores."""
        slot = find_slot(shapes.thing_shape(self._system, ITEM), part.key)
        if not (slot and slot.id in (WORN, WHILE_WORN) and isinstance(part.value, Mapping)):
            return part
        terms = (
            f"{name} {'' if str(amount)[:1] in '+-−' else '+'}{amount}" for name, amount in part.value.items()
        )
        return Entry(WHILE_WORN, ", ".join(terms), part.line)

    def _sheet(self, entry: CatalogueEntry, parts: list[Entry], spot: SourceLocation) -> CatalogueEntry:
        """Check a creature as an NPC's sheet, and a kit as an addition to one."""
        system, problems, shape = self._system, self._problems, npc_shape(self._system)
        before, problems.faulty = len(problems.found), set()
        if entry.kind == CREATURE and (
            fault := next(filter(None, (field_problem(NAME, name) for name in entry.names.values())), None)
        ):
            problems.add(spot, fault)
        translated = [part._replace(value=_with_first_language(part.value)) for part in parts]
        values = read_fields(system, shape, translated, problems, self._known)
        if len(problems.found) > before:
            return entry
        usual = {slot.id: getattr(self._anyone, slot.attribute) for slot in shape.slots.values()}
        base = usual if entry.kind == KIT else {}
        sheet = base | values | {NAME: entry.name(""), "npc": True}
        character = assemble_character(system, sheet, {}, problems, spot)
        written = {part.key: part.value for part in parts}
        if character is None or (written.keys() <= shape.slots.keys() and _is_json(written)):
            return replace(entry, details=json.loads(json.dumps(written)) if character else {})
        # Typed lines are stored as they were understood.
        kept = values.keys() | set(system.inventory_fields)
        exported = sheet_of(system, character, {})
        return replace(entry, details={key: value for key, value in exported.items() if key in kept})


def _with_first_language(value: Any) -> Any:
    """Choose one language from each name. A value that has none keeps its line numbers."""
    chosen = in_language(value, LANGUAGES[0])
    return value if chosen == value else chosen


def _is_json(value: Any) -> bool:
    if isinstance(value, Mapping | list):
        return all(map(_is_json, value.values() if isinstance(value, Mapping) else value))
    return not isinstance(value, TypedText | Entry)
