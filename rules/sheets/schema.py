"""What each field of a sheet may hold, derived once from a game's annotations and glossary."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, dataclass, field, replace
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Protocol,
    TypeAlias,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    runtime_checkable,
)
from weakref import WeakKeyDictionary

from propcache import cached_property
from pydantic.fields import FieldInfo

from rules.core.annotations import Notation, Prose, TermOf, Within
from rules.core.book_style import PrintedField
from rules.core.character import ENGINE_FIELDS
from rules.core.orders import Choices
from rules.core.system import System
from rules.core.things.belongings import ITEMS, MONEY, Item, money_name
from rules.text.glossary import LANGUAGES, Glossary, id_of
from rules.text.names import fold
from rules.text.phrases import Name, Term

T = TypeVar("T")

NAME, SYSTEM, STATE, FIXED, DERIVED = "name", "system", "state", "fixed", "derived"
COUNT, OWN_SKILLS, NOTES, GM_NOTES = "count", "own_skills", "notes", "gm_notes"
# What every game's sheet has after its own fields.
SHARED_FIELDS = (ITEMS, "money", "xp", OWN_SKILLS, NOTES, GM_NOTES)

_NPC_NUMBERS = ("max_hp", "ap")
_ANY_NUMBER = Within(-(10**12), 10**12)
_ANY_LENGTH = Within(1, 100)
_ANY_COUNT = Within(0, 200)
# A sheet needs all of these, so a mistaken abbreviation leaves one missing and is refused.
_ABBREVIATED_KINDS, MAX_ABBREVIATION = ("attribute", "characteristic"), 5


@dataclass(frozen=True)
class Number:
    within: Within
    fractional: bool = False
    units: tuple[str, ...] = ()  # the words that may follow it, as in «50 крышек»


@dataclass(frozen=True)
class Switch:
    """Yes or no."""

    terms: Mapping[str, Name]


@dataclass(frozen=True)
class Text:
    """One of `terms` if it spells one, and otherwise, if `open`, the user's own words."""

    within: Within = _ANY_LENGTH
    kind: str = ""
    terms: Mapping[str, Name] = field(default_factory=dict)
    open: bool = True
    dice: bool = False
    prose: bool = False
    effect: bool = False  # see effects.py

    def name_of(self, value: str) -> Name:
        """Return the term that a stored value is the id of, or else the value."""
        name, _, rating = value.rpartition(" ")
        if rating.isdecimal() and value not in self._by_id and isinstance(self._by_id.get(name), Term):
            value = f"{name} ({rating})"  # as in `blast 4`
        term, specialisation = Term(self.kind, value).split()
        is_specialised = specialisation and self._by_id.get(term.id) == term
        return Term(self.kind, value) if is_specialised else self._by_id.get(value, value)

    @cached_property
    def _by_id(self) -> Mapping[str, Name]:
        return {id_of(name): name for name in self.terms.values()}


@dataclass(frozen=True)
class ListOf:
    item: "Shape"
    within: Within


@dataclass(frozen=True)
class Either:
    options: tuple["Shape", ...]


@dataclass(frozen=True)
class Slot:
    """A key of a record or a mapping."""

    id: str
    label: Name
    shape: "Shape"
    attribute: str = ""  # differs from `id` where that is a Python keyword
    default: Any = None
    required: bool = False
    parent: "Slot | None" = None  # where a key that may stand loose at the top level belongs
    retyped: Callable[[PrintedField], str] | None = None  # see book_style.py
    bracketed: bool = field(default=False, compare=False)  # a book may print a bonus beside its number


@dataclass(frozen=True)
class MapOf:
    key: Text
    value: "Shape"
    within: Within
    own: Mapping[str, Slot] = field(default_factory=dict)  # keys whose values have a shape of their own
    abbreviations: Mapping[str, Slot] = field(default_factory=dict)

    @cached_property
    def keys(self) -> Mapping[str, Slot]:
        return {spelling: self.slot(id_of(term)) for spelling, term in self.key.terms.items()}

    def slot(self, key: str) -> Slot:
        return self.own.get(key) or Slot(key, self.key.name_of(key), self.value)


@dataclass(frozen=True)
class Record:
    build: type
    slots: Mapping[str, Slot]  # by id, in the dataclass's order
    keys: Mapping[str, Slot]  # by every folded spelling
    whole_sheet: bool = False
    inventory: tuple[str, ...] = ()  # of a whole sheet: the lists of things
    abbreviations: Mapping[str, Slot] = field(default_factory=dict)

    @cached_property
    def title(self) -> Slot | None:
        """The field that names a list's item, and so may be typed first with no key."""
        first = next((slot for slot in self.slots.values() if slot.required), None)
        title = self.slots.get(NAME, first)
        return title if title and isinstance(title.shape, Text) and not self.whole_sheet else None

    @property
    def counted(self) -> bool:
        """Whether it may be typed as `Верёвка ×2`."""
        return COUNT in self.slots and self.title is not None

    @property
    def freely_named(self) -> bool:
        """Whether any words at all can name one, as they can an inventory item."""
        return issubclass(self.build, Item)


Shape: TypeAlias = Number | Switch | Text | ListOf | MapOf | Record | Either
Keyed: TypeAlias = Record | MapOf


def options_of(shape: Shape) -> tuple[Shape, ...]:
    return shape.options if isinstance(shape, Either) else (shape,)


def option(shape: Shape, kind: type[T]) -> T | None:
    """Return the first of a shape's options that is of this kind."""
    return next((found for found in options_of(shape) if isinstance(found, kind)), None)


def keyed_option(shape: Shape) -> Keyed | None:
    return option(shape, Record) or option(shape, MapOf)


def compound_option(shape: Shape) -> Keyed | ListOf | None:
    return keyed_option(shape) or option(shape, ListOf)


def is_prose(shape: Shape) -> bool:
    return isinstance(shape, Text) and shape.prose


def spells_term(shape: Shape, text: str) -> bool:
    return any(isinstance(found, Text) and fold(text) in found.terms for found in options_of(shape))


def shape_of_value(shape: Shape, value: Any) -> Shape:
    """Return the option that a stored value belongs to."""
    for found in options_of(shape):
        holds = found.build if isinstance(found, Record) else _VALUE_TYPES[type(found)]
        if isinstance(value, holds):
            return found
    return shape


_VALUE_TYPES: dict[type, Any] = {Number: int | float, Switch: bool, Text: str, ListOf: tuple, MapOf: Mapping}


@runtime_checkable
class DynamicSheet(Protocol):
    """A game whose sheet is known only at run time."""

    def reshaped(self, slots: list[Slot]) -> list[Slot]: ...


_SHEETS: WeakKeyDictionary[System[Any], Record] = WeakKeyDictionary()


def sheet_shape(system: System[Any], settings: Choices | None = None) -> Record:
    """Return the shape of a whole sheet. With `settings`, it accepts the campaign's word for money."""
    sheet = _SHEETS.get(system) or _SHEETS.setdefault(system, _build_sheet_shape(system))
    if isinstance(word := money_name(settings or {}), str) and "money" in sheet.slots:
        money = _with_units(sheet.slots["money"], [fold(word)])
        keys = {key: money if slot is sheet.slots["money"] else slot for key, slot in sheet.keys.items()}
        return replace(sheet, slots={**sheet.slots, "money": money}, keys={fold(word): money, **keys})
    return sheet


def npc_shape(system: System[Any], settings: Choices | None = None) -> Record:
    """Return the shape of an NPC's sheet, where its `character_numbers` may stand loose, as «Здоровье 14»."""
    sheet = sheet_shape(system, settings)
    loose = {slot.id: replace(slot, parent=sheet.slots[FIXED]) for slot in character_numbers(system)}
    keys = {spelling: slot for slot in loose.values() for spelling in system.glossary.spellings(slot.label)}
    return replace(sheet, keys={**sheet.keys, **keys}) if keys else sheet


def character_numbers(system: System[Any]) -> list[Slot]:
    """List the health and the points that a game derives for a player, and lets a GM fix for an NPC."""
    fixed = sheet_shape(system).slots.get(FIXED)
    if not (fixed and isinstance(fixed.shape, MapOf)):
        return []
    return [slot for key in _NPC_NUMBERS if (slot := fixed.shape.keys.get(fold(key)))]


def _with_units(slot: Slot, units: Iterable[str]) -> Slot:
    if not isinstance(slot.shape, Number):
        return slot
    return replace(slot, shape=replace(slot.shape, units=(*slot.shape.units, *units)))


def _build_sheet_shape(system: System[Any]) -> Record:
    glossary, retyped = system.glossary, system.book_style.converters
    slots = [slot for slot in _slots(system.character_type, glossary) if slot.id not in ENGINE_FIELDS]
    slots = system.reshaped(slots) if isinstance(system, DynamicSheet) else slots
    slots.sort(key=lambda slot: (slot.id == STATE, slot.id in SHARED_FIELDS))
    by_id = {slot.id: replace(slot, retyped=retyped.get(slot.id)) for slot in slots}
    # An uploaded game has no such field if one of its stats has taken the name.
    money_spellings = glossary.spellings(MONEY) if "money" in by_id else []
    if money_spellings:
        by_id["money"] = _with_units(by_id["money"], money_spellings)
    loose = [
        (by_id[name], inner) for name in system.top_level_fields if (inner := keyed_option(by_id[name].shape))
    ]

    def at_top_level(slot: Slot, parent: Slot) -> Slot:
        return replace(slot, parent=parent, bracketed=slot.id in system.book_style.bracketed)

    named = [*by_id.values(), *(Slot(name, Term("field", name), Text()) for name in (SYSTEM, DERIVED))]
    remarks = [Term("remark", name) for name in glossary.ids("remark")]
    # The first meaning of a spelling wins, so an uploaded game may call a stat «опыт».
    spellings = [
        *((fold(slot.id), slot) for slot in named),
        *(
            (spelling, at_top_level(slot, parent))
            for parent, inner in loose
            for spelling, slot in inner.keys.items()
        ),
        *((spelling, slot) for slot in named for spelling in glossary.spellings(slot.label)),
        *((spelling, by_id["money"]) for spelling in money_spellings),
        *(
            (spelling, Slot(remark.id, remark, by_id[NOTES].shape, parent=by_id[NOTES]))
            for remark in remarks
            for spelling in glossary.spellings(remark)
        ),
    ]
    keys: dict[str, Slot] = {}
    for spelling, slot in spellings:
        keys.setdefault(spelling, slot)
    short = {
        key: at_top_level(slot, parent)
        for parent, inner in loose
        for key, slot in inner.abbreviations.items()
    }
    return Record(
        system.character_type,
        by_id,
        keys,
        whole_sheet=True,
        inventory=tuple(system.inventory_fields),
        abbreviations=short,
    )


def character_shape(system: System[Any], character: Any) -> Record:
    """Return one character's sheet shape, in which an open `fixed` mapping knows their skills by name."""
    sheet = sheet_shape(system)
    slot = sheet.slots.get(FIXED)
    if not (slot and isinstance(slot.shape, MapOf) and slot.shape.key.open):
        return sheet
    key = slot.shape.key
    key = replace(key, terms={**system.glossary.index(system.checks(character)), **key.terms})
    return replace(sheet, slots={**sheet.slots, FIXED: replace(slot, shape=replace(slot.shape, key=key))})


def record_of(build: type, slots: list[Slot], glossary: Glossary) -> Record:
    # An id always means its own field, even where another field's name is spelled the same.
    keys = {fold(slot.id): slot for slot in slots}
    for slot in slots:
        for spelling in glossary.spellings(slot.label):
            keys.setdefault(spelling, slot)
    return Record(build, {slot.id: slot for slot in slots}, keys)


def _slots(build: type, glossary: Glossary) -> Iterable[Slot]:
    hints = get_type_hints(build, include_extras=True)
    for item in dataclasses.fields(build):
        if item.name == "fighter":
            continue
        hint = hints[item.name]
        named = _find_annotation(getattr(hint, "__metadata__", ()), FieldInfo)
        key = named.alias if named and named.alias else item.name
        default = item.default if item.default_factory is MISSING else item.default_factory()
        required = default is MISSING
        shape = _shape(hint, (), glossary)
        if key in ("effect", "while_worn") and isinstance(shape, Text):
            shape = replace(shape, effect=True)
        slot = Slot(key, Term("field", key), shape, item.name, None if required else default, required)
        yield _with_units(slot, glossary.spellings(slot.label))


def _find_annotation(annotations: Iterable[Any], kind: type[T]) -> T | None:
    return next((annotation for annotation in annotations if isinstance(annotation, kind)), None)


def _shape(hint: Any, annotations: tuple[Any, ...], glossary: Glossary) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape(arguments[0], (*arguments[1:], *annotations), glossary)
    if origin in (Union, UnionType):
        shapes = [_shape(member, annotations, glossary) for member in arguments if member is not NoneType]
        options = tuple(found for shape in shapes for found in options_of(shape))
        return Either(options) if len(options) > 1 else options[0]
    # On a collection, `Within` counts its items and the other annotations describe them.
    count = _find_annotation(annotations, Within) or _ANY_COUNT
    inner = tuple(annotation for annotation in annotations if not isinstance(annotation, Within))
    if origin is tuple:
        return ListOf(_shape(arguments[0], inner, glossary), count)
    if origin is Mapping and isinstance(key := _shape(arguments[0], inner, glossary), Text):
        return _with_abbreviations(MapOf(key, _shape(arguments[1], (), glossary), count), glossary)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return record_of(hint, list(_slots(hint, glossary)), glossary)
    return _scalar(hint, annotations, glossary)


def _with_abbreviations(shape: MapOf, glossary: Glossary) -> MapOf:
    """Let attributes go by their first letters. Where two begin alike, the shorter name is meant."""
    slots = shape.keys.values() if shape.key.kind in _ABBREVIATED_KINDS else ()
    names = {fold(glossary.name(slot.label, language)): slot for slot in slots for language in LANGUAGES}
    longest_first = sorted(names, key=len, reverse=True)
    lengths = range(1, MAX_ABBREVIATION + 1)
    return replace(
        shape, abbreviations={name[:end]: names[name] for name in longest_first for end in lengths}
    )


def _scalar(hint: Any, annotations: tuple[Any, ...], glossary: Glossary) -> Shape:
    within, named = _find_annotation(annotations, Within), _find_annotation(annotations, TermOf)
    if hint is bool:
        return Switch(glossary.index([Term("switch", "on"), Term("switch", "off")]))
    if hint in (int, float):
        return Number(within or _ANY_NUMBER, fractional=hint is float)
    if hint is not str:
        raise TypeError(f"a sheet cannot hold {hint}")
    if named is None:
        return Text(within or _ANY_LENGTH, dice=Notation() in annotations, prose=Prose() in annotations)
    terms = [Term(named.kind, name) for name in named.among or glossary.ids(named.kind)]
    index = glossary.index(terms) | {fold(term.id): term for term in terms}
    return Text(within or _ANY_LENGTH, named.kind, index, named.open)
