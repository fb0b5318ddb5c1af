"""Resolve a name such as `Сила` or `weapons.Орёл.damage` to a path in a sheet."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from rules.core.character import C
from rules.core.system import System
from rules.sheets import schema
from rules.sheets.schema import ListOf, MapOf, Record, Shape, Slot, Text
from rules.sheets.values import title_of
from rules.text.glossary import id_of
from rules.text.names import fold, shorten_input, unknown_name_refusal
from rules.text.phrases import Name, Refusal, Term

HEALTH = Term("field", "hp")
# A short name is looked up in the game's loose fields, and then in these.
_PREFERRED_SECTIONS = (schema.STATE, schema.FIXED)
_MAX_PATH_LENGTH = 300
# The key of a mapping that stands for every key that is left out.
_DEFAULT_KEY = "general"


@dataclass(frozen=True)
class Step:
    """One level down: to a key, or to a position in a list, which may be just past its end."""

    within: Record | MapOf | ListOf
    slot: Slot
    value: Any  # what is there now
    position: int = 0

    @property
    def key(self) -> int | str:
        return self.position if isinstance(self.within, ListOf) else self.slot.id


FieldPath: TypeAlias = tuple[Step, ...]


def steps_from(shape: Shape, value: Any) -> list[Step]:
    """List the steps one level down, including the keys that a mapping could hold."""
    actual = schema.shape_of_value(shape, value)
    if isinstance(actual, ListOf):
        return [_item_step(actual, item, position) for position, item in enumerate(value or ())]
    inner = actual if isinstance(actual, (Record, MapOf)) else schema.keyed_option(shape)
    if isinstance(inner, Record):
        record = value if isinstance(value, inner.build) else None
        slots = inner.slots.values()
        return [Step(inner, slot, getattr(record, slot.attribute, slot.default)) for slot in slots]
    if inner is None:
        return []
    mapping = as_mapping(inner, value)
    keys = dict.fromkeys((*(slot.id for slot in inner.keys.values()), *mapping))
    return [Step(inner, inner.slot(key), mapping.get(key)) for key in keys]


def as_mapping(shape: MapOf, value: Any) -> dict[str, Any]:
    """Return a value as a mapping. A single number, as for armour, applies to every key."""
    if isinstance(value, Mapping):
        return dict(value)
    keys = [slot.id for slot in shape.keys.values()]
    return dict.fromkeys([_DEFAULT_KEY] if _DEFAULT_KEY in keys else keys, value) if value else {}


def _item_step(shape: ListOf, item: Any, position: int) -> Step:
    label = title_of(shape.item, item) or str(position + 1)
    return Step(shape, Slot(id_of(label), label, shape.item), item, position)


def paths_in(system: System[C], character: C, enters: Callable[[FieldPath], bool]) -> list[FieldPath]:
    """List the paths in a sheet, in order of precedence, going below only those that it `enters`."""

    def below(path: FieldPath, shape: Shape, value: Any) -> Iterator[FieldPath]:
        for step in steps_from(shape, value):
            yield (longer := (*path, step))
            if enters(longer):
                yield from below(longer, step.slot.shape, step.value)

    paths = below((), schema.character_shape(system, character), character)
    return sorted(paths, key=lambda path: precedence(system, path))


def precedence(system: System[Any], path: FieldPath) -> int:
    """Return a path's precedence among those that share a short name. The lowest wins."""
    preferred = (*system.top_level_fields, None, *_PREFERRED_SECTIONS)
    if len(path) == 1 and path[0].slot.id not in schema.SHARED_FIELDS:
        return 0
    if len(path) == 1:
        return 1 + len(system.top_level_fields)  # an uploaded game's stat «опыт» comes first
    if len(path) == 2 and path[0].slot.id in preferred:
        return 1 + preferred.index(path[0].slot.id)
    return 1 + len(preferred) + (path[0].slot.id in schema.SHARED_FIELDS)


class FieldIndex:
    """The paths in one character's sheet, indexed by their short names."""

    def __init__(self, system: System[C], character: C) -> None:
        self._system: System[Any] = system
        self._short: dict[str, list[FieldPath]] = {}
        outside_items = paths_in(system, character, lambda path: not isinstance(path[-1].within, ListOf))
        for path in filter(_has_short_name, outside_items):
            for spelling in dict.fromkeys(self._spellings(path[-1].slot.label)):
                self._short.setdefault(spelling, []).append(path)

    def find(self, text: str) -> FieldPath:
        if len(text) > _MAX_PATH_LENGTH:
            raise Refusal("text-too-long", limit=_MAX_PATH_LENGTH)
        words = text.replace("›", ".").split(".")
        # A weapon's name may itself hold a dot, so the longest name that fits wins.
        for end in range(len(words), 0, -1):
            if found := self._best_matches(".".join(words[:end])):
                return self._descend(self._require_one(found, text), words[end:])
        known: dict[str, Name] = {name: paths[0][-1].slot.label for name, paths in self._short.items()}
        raise unknown_name_refusal("field", words[0], known | self._system.glossary.index([HEALTH]))

    def is_short(self, name: str, path: FieldPath) -> bool:
        found = self._best_matches(name)
        return len(found) == 1 and [step.key for step in found[0]] == [step.key for step in path]

    def _spellings(self, name: Name) -> list[str]:
        term, specialisation = name.split() if isinstance(name, Term) else (name, "")
        return [fold(spelling + specialisation) for spelling in self._system.glossary.spellings(term)]

    def _best_matches(self, name: str) -> list[FieldPath]:
        found = self._short.get(fold(name), [])
        return [
            path for path in found if precedence(self._system, path) == precedence(self._system, found[0])
        ]

    def _require_one(self, found: list[FieldPath], text: str) -> FieldPath:
        found = [path for path in found if fold(path[-1].slot.id) == fold(text)] or found
        if len(found) > 1:
            paths = tuple(".".join(step.slot.id for step in path) for path in found)
            raise Refusal("sheet-field-ambiguous", text=shorten_input(text), places=paths)
        return found[0]

    def _descend(self, path: FieldPath, words: list[str]) -> FieldPath:
        if not words:
            return path
        shape, value = path[-1].slot.shape, path[-1].value
        steps = steps_from(shape, value)
        for end in range(len(words), 0, -1):
            if step := self._step_named(".".join(words[:end]), steps):
                return self._descend((*path, step), words[end:])
        if new := _new_step(shape, value, words):
            return (*path, new)
        raise unknown_name_refusal(
            "field", words[0], self._system.glossary.index(step.slot.label for step in steps)
        )

    def _step_named(self, name: str, steps: list[Step]) -> Step | None:
        spelling = fold(name)
        found = [step for step in steps if fold(step.slot.id) == spelling] or [
            step for step in steps if spelling in self._spellings(step.slot.label)
        ]
        if len(found) > 1 and isinstance(found[0].within, ListOf) and found[0].value != found[1].value:
            numbers = tuple(str(step.position + 1) for step in found)
            raise Refusal("sheet-field-ambiguous", text=shorten_input(name), places=numbers)
        numbered = (step for step in steps if isinstance(step.key, int) and str(step.key + 1) == spelling)
        return found[0] if found else next(numbered, None)


def _has_short_name(path: FieldPath) -> bool:
    """Tell whether a path's last name is enough. In a list, only an item that the user named has one."""
    last = path[-1]
    if not isinstance(last.within, ListOf):
        return True
    return not isinstance(last.value, str) and isinstance(title_of(last.slot.shape, last.value), str)


def _new_step(shape: Shape, value: Any, words: list[str]) -> Step | None:
    """Make a step to something new: a custom key of a mapping, or a named item of a list."""
    name, mapping, items = ".".join(words).strip(), schema.option(shape, MapOf), schema.option(shape, ListOf)
    if not name or len(words) > 1:
        return None
    if mapping and mapping.key.open:
        return Step(mapping, mapping.slot(name), None)
    record = schema.option(items.item, Record) if items else None
    if items and record and record.title and isinstance(record.title.shape, Text):
        return Step(items, Slot(name, name, record), None, len(value or ()))
    return None
