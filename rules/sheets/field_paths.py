"""Finds the place in a sheet that a name such as `Сила` or `weapons.Орёл.damage` means."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from rules.core.character import C
from rules.core.system import System
from rules.sheets.schema import (
    FIXED,
    SHARED_FIELDS,
    STATE,
    ListOf,
    MapOf,
    Record,
    Shape,
    Slot,
    Text,
    keyed,
    option,
    own_shape,
    shape_holding,
)
from rules.sheets.values import title_of
from rules.text.glossary import id_of
from rules.text.names import echo, fold, unknown
from rules.text.phrases import Name, Refusal, Term

HEALTH = Term("field", "hp")
# A short name means the first of these that has it; the loose fields come before them.
_FAVOURED = (STATE, FIXED)
_LONGEST = 300
# The key of a mapping that stands for every key that is left out.
_ELSEWHERE = "general"


@dataclass(frozen=True)
class Step:
    """One level down: to a key, or to a position in a list, which may be just past its end."""

    within: Record | MapOf | ListOf
    slot: Slot
    value: Any  # what is there now
    position: int = 0


Place: TypeAlias = tuple[Step, ...]


def steps_from(shape: Shape, value: Any) -> list[Step]:
    """Everything one level down, including the keys that a mapping could hold."""
    held = shape_holding(shape, value)
    if isinstance(held, ListOf):
        return [_item_step(held, item, position) for position, item in enumerate(value or ())]
    inner = held if isinstance(held, (Record, MapOf)) else keyed(shape)
    if isinstance(inner, Record):
        record = value if isinstance(value, inner.build) else None
        return [Step(inner, s, getattr(record, s.attribute, s.default)) for s in inner.slots.values()]
    if inner is None:
        return []
    mapping = as_mapping(inner, value)
    keys = dict.fromkeys((*(slot.id for slot in inner.keys.values()), *mapping))
    return [Step(inner, inner.slot(key), mapping.get(key)) for key in keys]


def as_mapping(shape: MapOf, value: Any) -> dict[str, Any]:
    """One number in place of a mapping, as for armour, stands for all its keys."""
    if isinstance(value, Mapping):
        return dict(value)
    keys = [slot.id for slot in shape.keys.values()]
    return dict.fromkeys([_ELSEWHERE] if _ELSEWHERE in keys else keys, value) if value else {}


def _item_step(shape: ListOf, item: Any, position: int) -> Step:
    label = title_of(shape.item, item) or str(position + 1)
    return Step(shape, Slot(id_of(label), label, shape.item), item, position)


def every_place(system: System[C], character: C) -> list[Place]:
    """The places that a short name favours come first."""

    def below(place: Place, shape: Shape, value: Any) -> Iterator[Place]:
        for step in steps_from(shape, value):
            yield (*place, step)
            yield from below((*place, step), step.slot.shape, step.value)

    return sorted(below((), own_shape(system, character), character), key=lambda place: rank(system, place))


def rank(system: System[Any], place: Place) -> int:
    favoured = (*system.loose_fields, None, *_FAVOURED)
    if len(place) == 1 and place[0].slot.id not in SHARED_FIELDS:
        return 0
    if len(place) == 1:
        return 1 + len(system.loose_fields)  # an uploaded game's stat «опыт» comes first
    if len(place) == 2 and place[0].slot.id in favoured:
        return 1 + favoured.index(place[0].slot.id)
    return 1 + len(favoured) + (place[0].slot.id in SHARED_FIELDS)


class Places:
    def __init__(self, system: System[C], character: C) -> None:
        self._system: System[Any] = system
        self.all = every_place(system, character)
        self._short: dict[str, list[Place]] = {}
        for place in filter(_has_short_name, self.all):
            for spelling in dict.fromkeys(self._spellings(place[-1].slot.label)):
                self._short.setdefault(spelling, []).append(place)

    def find(self, text: str) -> Place:
        if len(text) > _LONGEST:
            raise Refusal("text-too-long", limit=_LONGEST)
        words = text.replace("›", ".").split(".")
        # A weapon's name may itself hold a dot, so the longest name that fits wins.
        for end in range(len(words), 0, -1):
            if found := self._meant_by(".".join(words[:end])):
                return self._descend(self._only(found, text), words[end:])
        known: dict[str, Name] = {name: places[0][-1].slot.label for name, places in self._short.items()}
        raise unknown("field", words[0], known | self._system.glossary.index([HEALTH]))

    def is_short(self, name: str, place: Place) -> bool:
        found = self._meant_by(name)
        return len(found) == 1 and found[0] is place

    def _spellings(self, name: Name) -> list[str]:
        term, specialisation = name.split() if isinstance(name, Term) else (name, "")
        return [fold(spelling + specialisation) for spelling in self._system.glossary.spellings(term)]

    def _meant_by(self, name: str) -> list[Place]:
        found = self._short.get(fold(name), [])
        return [place for place in found if rank(self._system, place) == rank(self._system, found[0])]

    def _only(self, found: list[Place], text: str) -> Place:
        found = [place for place in found if fold(place[-1].slot.id) == fold(text)] or found
        if len(found) > 1:
            paths = tuple(".".join(step.slot.id for step in place) for place in found)
            raise Refusal("sheet-field-ambiguous", text=echo(text), places=paths)
        return found[0]

    def _descend(self, place: Place, words: list[str]) -> Place:
        if not words:
            return place
        shape, value = place[-1].slot.shape, place[-1].value
        steps = steps_from(shape, value)
        for end in range(len(words), 0, -1):
            if step := self._step_named(".".join(words[:end]), steps):
                return self._descend((*place, step), words[end:])
        if new := _new_step(shape, value, words):
            return (*place, new)
        raise unknown("field", words[0], self._system.glossary.index(step.slot.label for step in steps))

    def _step_named(self, name: str, steps: list[Step]) -> Step | None:
        spelling = fold(name)
        found = [step for step in steps if fold(step.slot.id) == spelling] or [
            step for step in steps if spelling in self._spellings(step.slot.label)
        ]
        if len(found) > 1 and isinstance(found[0].within, ListOf) and found[0].value != found[1].value:
            numbers = tuple(str(step.position + 1) for step in found)
            raise Refusal("sheet-field-ambiguous", text=echo(name), places=numbers)
        numbered = (s for s in steps if isinstance(s.within, ListOf) and str(s.position + 1) == spelling)
        return found[0] if found else next(numbered, None)


def _has_short_name(place: Place) -> bool:
    """An item of a list has one if the user named it. Its own fields are reached through it."""
    if any(isinstance(step.within, ListOf) for step in place[:-1]):
        return False
    last = place[-1]
    if not isinstance(last.within, ListOf):
        return True
    return not isinstance(last.value, str) and isinstance(title_of(last.slot.shape, last.value), str)


def _new_step(shape: Shape, value: Any, words: list[str]) -> Step | None:
    """A place that does not exist yet: a key of the user's own, or a new item with a name."""
    name, mapping, items = ".".join(words).strip(), option(shape, MapOf), option(shape, ListOf)
    if not name or len(words) > 1:
        return None
    if mapping and mapping.key.open:
        return Step(mapping, mapping.slot(name), None)
    record = option(items.item, Record) if items else None
    if items and record and record.title and isinstance(record.title.shape, Text):
        return Step(items, Slot(name, name, record), None, len(value or ()))
    return None
