"""What each place of a sheet may hold, derived once from a game's annotations and glossary."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, field, replace
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo

from rules.core.character import TABLE_FIELDS
from rules.core.glossary import Glossary, id_of
from rules.core.marks import Named, Notation, Within
from rules.core.names import fold
from rules.core.phrases import Name, Term
from rules.core.system import System

T = TypeVar("T")

NAME, SYSTEM, STATE, FIXED, DERIVED = "name", "system", "state", "fixed", "derived"

_ANY_NUMBER = Within(-(10**12), 10**12)
_ANY_LENGTH = Within(1, 100)
_ANY_COUNT = Within(0, 200)


@dataclass(frozen=True)
class Number:
    within: Within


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

    def name_of(self, value: str) -> Name:
        """A stored value as the term that it is the id of, if any."""
        return self._by_id.get(value, value)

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


@dataclass(frozen=True)
class MapOf:
    key: Text
    value: "Shape"
    within: Within

    @cached_property
    def keys(self) -> Mapping[str, Slot]:
        return {spelling: self.slot(id_of(term)) for spelling, term in self.key.terms.items()}

    def slot(self, key: str) -> Slot:
        return Slot(key, self.key.name_of(key), self.value)


@dataclass(frozen=True)
class Record:
    build: type
    slots: Mapping[str, Slot]  # by id, in the dataclass's order
    keys: Mapping[str, Slot]  # by every folded spelling
    whole_sheet: bool = False

    @cached_property
    def title(self) -> Slot | None:
        """What names an item of a list, and so may be typed first with no key."""
        first = next((slot for slot in self.slots.values() if slot.required), None)
        title = self.slots.get(NAME, first)
        return title if title and isinstance(title.shape, Text) and not self.whole_sheet else None


Shape: TypeAlias = Number | Switch | Text | ListOf | MapOf | Record | Either
Keyed: TypeAlias = Record | MapOf


def options_of(shape: Shape) -> tuple[Shape, ...]:
    return shape.options if isinstance(shape, Either) else (shape,)


def option(shape: Shape, kind: type[T]) -> T | None:
    """The first thing of this kind that the place may hold."""
    return next((found for found in options_of(shape) if isinstance(found, kind)), None)


def keyed(shape: Shape) -> Keyed | None:
    return option(shape, Record) or option(shape, MapOf)


def compound(shape: Shape) -> Keyed | ListOf | None:
    return keyed(shape) or option(shape, ListOf)


def spells_term(shape: Shape, text: str) -> bool:
    return any(isinstance(found, Text) and fold(text) in found.terms for found in options_of(shape))


def shape_holding(shape: Shape, value: Any) -> Shape:
    """The option that a stored value belongs to."""
    for found in options_of(shape):
        holds = found.build if isinstance(found, Record) else _HOLDS[type(found)]
        if isinstance(value, holds):
            return found
    return shape


_HOLDS: dict[type, type] = {Number: int, Switch: bool, Text: str, ListOf: tuple, MapOf: Mapping}


@cache
def sheet_shape(system: System[Any]) -> Record:
    """A whole sheet: the character's fields, then the keys that may stand loose, `system` and `derived`."""
    glossary = system.glossary
    slots = [slot for slot in _slots(system.character_type, glossary) if slot.id not in TABLE_FIELDS]
    extras = [Slot(name, Term("field", name), Text()) for name in (SYSTEM, DERIVED)]
    keys = dict(_record(system.character_type, slots + extras, glossary).keys)
    for parent in slots:
        if parent.id in system.loose_fields and (inner := keyed(parent.shape)):
            keys = {spelling: replace(slot, parent=parent) for spelling, slot in inner.keys.items()} | keys
    return Record(system.character_type, {slot.id: slot for slot in slots}, keys, whole_sheet=True)


def own_shape(system: System[Any], character: Any) -> Record:
    """The sheet of one character, where a `fixed` that takes any key knows their skills by name."""
    sheet = sheet_shape(system)
    slot = sheet.slots.get(FIXED)
    if not (slot and isinstance(slot.shape, MapOf) and slot.shape.key.open):
        return sheet
    key = slot.shape.key
    key = replace(key, terms={**system.glossary.index(system.checks(character)), **key.terms})
    return replace(sheet, slots={**sheet.slots, FIXED: replace(slot, shape=replace(slot.shape, key=key))})


def _record(build: type, slots: list[Slot], glossary: Glossary) -> Record:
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
        named = _mark(getattr(hint, "__metadata__", ()), FieldInfo)
        key = named.alias if named and named.alias else item.name
        default = item.default if item.default_factory is MISSING else item.default_factory()
        required = default is MISSING
        shape = _shape(hint, (), glossary)
        yield Slot(key, Term("field", key), shape, item.name, None if required else default, required)


def _mark(marks: Iterable[Any], kind: type[T]) -> T | None:
    return next((mark for mark in marks if isinstance(mark, kind)), None)


def _shape(hint: Any, marks: tuple[Any, ...], glossary: Glossary) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _shape(arguments[0], (*arguments[1:], *marks), glossary)
    if origin in (Union, UnionType):
        shapes = [_shape(argument, marks, glossary) for argument in arguments if argument is not NoneType]
        options = tuple(found for shape in shapes for found in options_of(shape))
        return Either(options) if len(options) > 1 else options[0]
    # On a collection, `Within` counts its items and the other marks describe them.
    count = _mark(marks, Within) or _ANY_COUNT
    inner = tuple(mark for mark in marks if not isinstance(mark, Within))
    if origin is tuple:
        return ListOf(_shape(arguments[0], inner, glossary), count)
    if origin is Mapping and isinstance(key := _shape(arguments[0], inner, glossary), Text):
        return MapOf(key, _shape(arguments[1], (), glossary), count)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return _record(hint, list(_slots(hint, glossary)), glossary)
    return _scalar(hint, marks, glossary)


def _scalar(hint: Any, marks: tuple[Any, ...], glossary: Glossary) -> Shape:
    within, named = _mark(marks, Within), _mark(marks, Named)
    if hint is bool:
        return Switch(glossary.index([Term("switch", "on"), Term("switch", "off")]))
    if hint is int:
        return Number(within or _ANY_NUMBER)
    if hint is not str:
        raise TypeError(f"a sheet cannot hold {hint}")
    if named is None:
        return Text(within or _ANY_LENGTH, dice=_mark(marks, Notation) is not None)
    terms = [Term(named.kind, name) for name in named.among or glossary.ids(named.kind)]
    index = glossary.index(terms) | {fold(term.id): term for term in terms}
    return Text(within or _ANY_LENGTH, named.kind, index, named.open)
