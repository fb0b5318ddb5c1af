"""Turns what was written into a game's values, noting every problem on the way."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeGuard

from rules.core.book_style import Printed
from rules.sheets.advice import advice
from rules.sheets.lines.entries import entries_of, items_of
from rules.sheets.lines.splitting import Entry, Typed, find_slot, is_quoted, pieces, split_count, unquoted
from rules.sheets.problems import Problems, Spot
from rules.sheets.scalars import read_scalar
from rules.sheets.schema import (
    COUNT,
    DERIVED,
    NAME,
    Either,
    Keyed,
    ListOf,
    MapOf,
    Number,
    Record,
    Shape,
    Slot,
    Switch,
    Text,
    compound,
    is_prose,
    keyed,
    option,
    options_of,
    spells_term,
)
from rules.text.names import echo, fold
from rules.text.phrases import Refusal, say
from rules.text.strict_yaml import Block, Items

_SCALARS = (Number, Switch, Text)
_BLANKS = frozenset({"", "-", "–", "—", "[]", "{}", "null"})
_NONE_WORDS = _BLANKS | {"нет", "none"}
MAX_LINE = 4000


def is_blank(raw: Any) -> bool:
    return raw is None or raw == [] or (isinstance(raw, Typed) and raw.text in _BLANKS)


def entries(raw: Any, shape: Keyed, line: int, *, first: bool = True) -> Iterator[Entry]:
    """The keys and values of a mapping, of a typed line, or of a list of either."""
    if isinstance(raw, Mapping):
        lines = raw.lines if isinstance(raw, Block) else {}
        yield from (Entry(str(key), value, lines.get(key, line)) for key, value in raw.items())
    elif isinstance(raw, Entry):
        yield raw
    elif isinstance(raw, list):
        for number, (item, item_line) in enumerate(_with_lines(raw, line)):
            yield from entries(item, shape, item_line, first=first and number == 0)
    elif raw is not None:
        typed = _typed(raw, line)
        if len(typed.text) > MAX_LINE:
            yield Entry(echo(typed.text), None, typed.line)
        else:
            yield from entries_of(typed, shape, titled=first)


def _with_lines(items: list[Any], line: int) -> Iterable[tuple[Any, int]]:
    return zip(items, items.lines if isinstance(items, Items) else [line] * len(items), strict=True)


def _typed(raw: Any, line: int) -> Typed:
    return raw if isinstance(raw, Typed) else Typed(str(raw).strip(), line)


class Converter:
    """Each method gives None in place of a value that has a problem."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems

    def value(self, shape: Shape, raw: Any, spot: Spot) -> Any:
        if (
            isinstance(shape, Either)
            and isinstance(raw, list)
            and len(raw) == 1
            and isinstance(raw[0], Typed)
        ):
            raw = raw[0]  # the one line under a heading may be a plain number
        if is_prose(shape):
            raw = _paragraphs(raw)
        if isinstance(raw, Typed):
            spot = Spot(raw.line, spot.keys)
        if len(raw.text if isinstance(raw, Typed) else raw if isinstance(raw, str) else "") > MAX_LINE:
            return self._problems.add(spot, say("text-too-long", limit=MAX_LINE))
        if isinstance(shape, Either):
            shape = _likeliest(shape, raw)
        if isinstance(shape, _SCALARS):
            return self._scalar(shape, raw, spot)
        if isinstance(shape, ListOf):
            return self._list(shape, raw, spot)
        if isinstance(shape, MapOf):
            return self._mapping(shape, raw, spot)
        assert isinstance(shape, Record)
        before = len(self._problems.found)
        values = self.fields(shape, entries(raw, shape, spot.line), spot)
        return self.build(shape, values, spot) if len(self._problems.found) == before else None

    def fields(self, shape: Record, written: Iterable[Entry], spot: Spot) -> dict[str, Any]:
        """The values that a record was given, by id."""
        values: dict[str, Any] = {}
        for slot, given in self._grouped(shape, written, spot):
            place = spot.inside(given[0].key, given[0].line)
            raw = given[0].value if len(given) == 1 else [entry.value for entry in given]
            if is_prose(slot.shape) and len(given) > 1:
                raw = given
            cleared, before = (is_blank(raw) or raw == "") and _may_be_empty(slot), len(self._problems.found)
            values[slot.id] = slot.default if cleared else self.field(slot, raw, place, values)
            if shape.whole_sheet and len(self._problems.found) > before:
                self._problems.faulty.add(slot.id)
        return values

    def field(self, slot: Slot, raw: Any, spot: Spot, earlier: Mapping[str, Any]) -> Any:
        """A slot's value, which may be written as the game's books print it."""
        return self.value(slot.shape, self._retyped(slot, raw, spot.line, earlier), spot)

    def _retyped(self, slot: Slot, raw: Any, line: int, earlier: Mapping[str, Any]) -> Any:
        if slot.retyped and isinstance(raw, list):
            return [self._retyped(slot, item, at, earlier) for item, at in _with_lines(raw, line)]
        if not slot.retyped or not isinstance(raw, (str, Typed)):
            return raw
        text, line = _typed(raw, line)
        printed = Printed(text, earlier, lambda words: self._problems.skipped.append((line, words)))
        new = slot.retyped(printed) if len(text) <= MAX_LINE else text
        return raw if new == text else Typed(new, line)

    def build(self, shape: Record, values: Mapping[str, Any], spot: Spot) -> Any:
        missing = tuple(
            slot.label for slot in shape.slots.values() if slot.required and slot.id not in values
        )
        if missing:
            return self._problems.add(spot, say("sheet-missing", fields=missing), misshapen=True)
        return shape.build(**{shape.slots[key].attribute: value for key, value in values.items()})

    def _grouped(self, shape: Record, written: Iterable[Entry], spot: Spot) -> list[tuple[Slot, list[Entry]]]:
        """Loose keys join their field. Typed lines may add to a list or a mapping, as a weapon to a line."""
        groups: dict[str, tuple[Slot, list[Entry]]] = {}
        for entry in written:
            slot = find_slot(shape, entry.key)
            if slot is None:
                self._unknown(shape, entry, spot)
                continue
            if slot.parent:
                slot, entry = slot.parent, Entry("", entry, entry.line)
            given = groups.setdefault(slot.id, (slot, []))[1]
            if given and not _adds_up(slot, given[0], entry):
                self._problems.add(spot.inside(entry.key, entry.line), say("sheet-repeated"))
            else:
                given.append(entry)
        if shape.whole_sheet:
            groups.pop(DERIVED, None)
        return list(groups.values())

    def _unknown(self, shape: Keyed, entry: Entry, spot: Spot) -> None:
        self._problems.add(spot.inside(entry.key, entry.line), advice(shape, entry.key), misshapen=True)

    def _scalar(self, shape: Number | Switch | Text, raw: Any, spot: Spot) -> Any:
        if isinstance(raw, Typed):
            raw = unquoted(raw.text)
        if raw is None or isinstance(raw, (dict, list, tuple)):
            cause = say("sheet-no-value") if raw is None else say("sheet-one-value")
            return self._problems.add(spot, cause, misshapen=True)
        try:
            return read_scalar(shape, raw)
        except Refusal as refusal:
            # What YAML took for one number may be a pasted «7, Ловкость 5».
            return self._problems.add(spot, refusal.phrase, misshapen=isinstance(shape, Number))

    def _list(self, shape: ListOf, raw: Any, spot: Spot) -> Any:
        items = list(_items(shape, raw, spot.line))
        if not self._counted(shape, len(items), spot):
            return None
        return tuple(self.value(shape.item, item, Spot(line, spot.keys)) for item, line in items)

    def _mapping(self, shape: MapOf, raw: Any, spot: Spot) -> Any:
        values, seen = {}, set()
        for entry in entries(raw, shape, spot.line):
            place, slot = spot.inside(entry.key, entry.line), find_slot(shape, entry.key)
            if slot is None and not shape.key.open:
                self._unknown(shape, entry, spot)
                continue
            key = slot.id if slot else self._scalar(shape.key, entry.key, place) or ""
            if fold(key) in seen:
                self._problems.add(place, say("sheet-repeated"))
            seen.add(fold(key))
            values[key] = self.value(slot.shape if slot else shape.value, entry.value, place)
        return values if self._counted(shape, len(values), spot) else None

    def _counted(self, shape: ListOf | MapOf, count: int, spot: Spot) -> bool:
        low, high = shape.within.low, shape.within.high
        if not low <= count <= high:
            self._problems.add(spot, say("sheet-count", count=count, low=low, high=high))
        return low <= count <= high


def _paragraphs(raw: Any) -> Any:
    """A book's remarks join the notes, each after its heading."""
    if isinstance(raw, list) and all(isinstance(part, Entry) for part in raw):
        parts = [_paragraphs(part.value) or "" for part in raw]
        return "\n".join(parts) if all(isinstance(part, str) for part in parts) else raw
    if isinstance(raw, Entry):
        text = _paragraphs(raw.value) or ""
        return f"{raw.key}: {text}" if isinstance(text, str) else text
    return unquoted(raw.text) if isinstance(raw, Typed) else raw


def _may_be_empty(slot: Slot) -> bool:
    """A blank number is more likely a slip than a wish for the default."""
    return not slot.required and (slot.default in (None, "") or compound(slot.shape) is not None)


def _adds_up(slot: Slot, first: Entry, second: Entry) -> bool:
    if not first.key or not second.key:
        return True
    if compound(slot.shape) is None:
        return False
    typed = all(isinstance(one.value, Typed) and one.value.text[:1] != "[" for one in (first, second))
    return typed and isinstance(slot.shape, ListOf)


def _items(shape: ListOf, raw: Any, line: int) -> Iterator[tuple[Any, int]]:
    if isinstance(raw, list):
        for item, item_line in _with_lines(raw, line):
            several = isinstance(item, (Typed, dict)) or _lists_things(shape.item, item)
            yield from _items(shape, item, item_line) if several else [(item, item_line)]
    elif isinstance(raw, dict) and _gives_counts(shape.item, raw):
        yield from (({NAME: one.key, COUNT: one.value}, one.line) for one in entries(raw, shape.item, line))
    elif isinstance(raw, (dict, Entry)):
        yield raw, line
    elif (typed := _typed(raw, line)).text.lower() not in _NONE_WORDS:
        yield from ((item, typed.line) for item in items_of(typed, shape))


def _lists_things(item: Shape, raw: Any) -> bool:
    """In a YAML list, «Фляга, пустая» is one name, but «Верёвка ×2, Фляга» is not."""
    is_thing = isinstance(raw, str) and isinstance(item, Record) and item.freely_named
    return is_thing and any(split_count(part)[1] for part in pieces(raw[:MAX_LINE]))


def _gives_counts(item: Shape, raw: dict[Any, Any]) -> TypeGuard[Record]:
    """As in `{Верёвка: 2, Фляга: 1}`."""
    return (
        isinstance(item, Record)
        and item.freely_named
        and bool(raw)
        and not any(find_slot(item, str(key)) for key in raw)
    )


def _likeliest(shape: Either, raw: Any) -> Shape:
    """The option that the value was meant as, so that a problem is told in its terms."""
    many = compound(shape)
    if isinstance(raw, (dict, list, Entry)):
        return (option(shape, ListOf) if isinstance(raw, list) else None) or many or shape.options[0]
    text = raw.text if isinstance(raw, Typed) else str(raw)
    scalars = [found for found in options_of(shape) if isinstance(found, _SCALARS)]
    if many and not spells_term(shape, text) and not is_quoted(text):
        inner = keyed(shape)
        typed = isinstance(raw, Typed) or not any(isinstance(found, Text) and found.open for found in scalars)
        if typed and (len(pieces(text)) > 1 or (inner and _has_key(text, inner))):
            return many
    for found in scalars:
        try:
            read_scalar(found, unquoted(text))
        except Refusal:
            continue
        return found
    return scalars[-1] if scalars else shape.options[0]


def _has_key(text: str, shape: Keyed) -> bool:
    found = [find_slot(shape, entry.key) for entry in entries(text, shape, 0)]
    title = shape.title if isinstance(shape, Record) else None
    return text.startswith("{") or any(slot and slot is not title for slot in found)
