"""Convert written entries to a game's values, and record every problem found."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeGuard

from rules.core.book_style import PrintedField
from rules.core.things.catalogue import ARMOUR, NO_CATALOGUE, Catalogue
from rules.sheets import schema
from rules.sheets.advice import suggest_key
from rules.sheets.lines.entries import entries_of, items_of
from rules.sheets.lines.splitting import (
    Entry,
    TypedText,
    find_slot,
    find_slot_or_abbreviation,
    is_quoted,
    split_count,
    split_parts,
    unquote,
)
from rules.sheets.named_things import named_thing, split_at_names, worn_things
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.scalars import read_scalar
from rules.sheets.schema import Either, Keyed, ListOf, MapOf, Number, Record, Shape, Slot, Switch, Text
from rules.text.names import fold, shorten_input
from rules.text.phrases import Refusal, say
from rules.text.strict_yaml import Block, Items

_SCALARS = (Number, Switch, Text)
_BLANKS = frozenset({"", "-", "–", "—", "[]", "{}", "null"})
_NONE_WORDS = _BLANKS | {"нет", "none"}
MAX_LINE = 4000


def is_blank(raw: Any) -> bool:
    return raw is None or raw == [] or (isinstance(raw, TypedText) and raw.text in _BLANKS)


def entries(raw: Any, shape: Keyed, line: int, *, first: bool = True) -> Iterator[Entry]:
    """Yield the keys and values of a mapping, a typed line, or a list of either."""
    if isinstance(raw, Mapping):
        lines = raw.lines if isinstance(raw, Block) else {}
        yield from (Entry(str(key), value, lines.get(key, line)) for key, value in raw.items())
    elif isinstance(raw, Entry):
        yield raw
    elif isinstance(raw, list):
        for number, (item, item_line) in enumerate(_with_lines(raw, line)):
            yield from entries(item, shape, item_line, first=first and number == 0)
    elif raw is not None:
        typed = _as_typed(raw, line)
        if len(typed.text) > MAX_LINE:
            yield Entry(shorten_input(typed.text), None, typed.line)
        else:
            yield from entries_of(typed, shape, titled=first)


def _with_lines(items: list[Any], line: int) -> Iterable[tuple[Any, int]]:
    return zip(items, items.lines if isinstance(items, Items) else [line] * len(items), strict=True)


def _as_typed(raw: Any, line: int) -> TypedText:
    return raw if isinstance(raw, TypedText) else TypedText(str(raw).strip(), line)


class Converter:
    """A converter of raw values. For a bad value, its methods record a problem and return None."""

    def __init__(self, problems: Problems, catalogue: Catalogue = NO_CATALOGUE) -> None:
        self._problems, self._catalogue = problems, catalogue

    def value(self, shape: Shape, raw: Any, spot: SourceLocation) -> Any:
        is_one_line = isinstance(raw, list) and len(raw) == 1 and isinstance(raw[0], TypedText)
        if is_one_line and isinstance(shape, Either):
            raw = raw[0]  # the one line under a heading may be a plain number
        if schema.is_prose(shape):
            raw = _join_paragraphs(raw)
        if isinstance(raw, TypedText):
            spot = SourceLocation(raw.line, spot.keys)
        if len(raw.text if isinstance(raw, TypedText) else raw if isinstance(raw, str) else "") > MAX_LINE:
            return self._problems.add(spot, say("text-too-long", limit=MAX_LINE))
        if isinstance(shape, Either):
            shape = _likeliest_option(shape, raw)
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

    def fields(self, shape: Record, written: Iterable[Entry], spot: SourceLocation) -> dict[str, Any]:
        """Convert a record's entries to values, by field id."""
        values: dict[str, Any] = {}
        for slot, given in self._by_field(shape, written, spot):
            entry_spot = spot.inside(given[0].key, given[0].line)
            raw = given[0].value if len(given) == 1 else [entry.value for entry in given]
            if schema.is_prose(slot.shape) and len(given) > 1:
                raw = given
            cleared, before = (is_blank(raw) or raw == "") and _may_be_empty(slot), len(self._problems.found)
            values[slot.id] = slot.default if cleared else self.field_of(shape, slot, raw, entry_spot, values)
            if shape.whole_sheet and len(self._problems.found) > before:
                self._problems.faulty.add(slot.id)
        return values

    def field_of(
        self, shape: Record, slot: Slot, raw: Any, spot: SourceLocation, earlier: Mapping[str, Any]
    ) -> Any:
        """Convert a record's field. In a sheet's, a catalogue's bare name becomes a `NamedThing`."""
        if self._catalogue.entries and slot.id in shape.inventory:
            assert isinstance(slot.shape, ListOf)
            return self._list(
                slot.shape, self._from_book_style(slot, raw, spot.line, earlier), spot, of_things=True
            )
        if shape.whole_sheet and slot.id == ARMOUR and (worn := worn_things(self._catalogue, raw, shape)):
            return worn
        return self.field(slot, raw, spot, earlier)

    def field(self, slot: Slot, raw: Any, spot: SourceLocation, earlier: Mapping[str, Any]) -> Any:
        """Convert a field's value, which may be written as the game's books print it."""
        return self.value(slot.shape, self._from_book_style(slot, raw, spot.line, earlier), spot)

    def _from_book_style(self, slot: Slot, raw: Any, line: int, earlier: Mapping[str, Any]) -> Any:
        if slot.retyped and isinstance(raw, list):
            items = _with_lines(raw, line)
            return [self._from_book_style(slot, item, item_line, earlier) for item, item_line in items]
        if not slot.retyped or not isinstance(raw, (str, TypedText)):
            return raw
        text, line = _as_typed(raw, line)
        printed = PrintedField(text, earlier, lambda words: self._problems.skipped.append((line, words)))
        new = slot.retyped(printed) if len(text) <= MAX_LINE else text
        return raw if new == text else TypedText(new, line)

    def build(self, shape: Record, values: Mapping[str, Any], spot: SourceLocation) -> Any:
        missing = tuple(
            slot.label for slot in shape.slots.values() if slot.required and slot.id not in values
        )
        if missing:
            return self._problems.add(spot, say("sheet-missing", fields=missing), bad_structure=True)
        return shape.build(**{shape.slots[key].attribute: value for key, value in values.items()})

    def _by_field(
        self, shape: Record, written: Iterable[Entry], spot: SourceLocation
    ) -> list[tuple[Slot, list[Entry]]]:
        """Group entries by field. Loose keys join their parent, and typed lines may extend a list."""
        groups: dict[str, tuple[Slot, list[Entry]]] = {}
        for entry in written:
            slot = find_slot_or_abbreviation(shape, entry.key)
            if slot is None:
                self._report_unknown_key(shape, entry, spot)
                continue
            if slot.parent:
                slot, entry = slot.parent, Entry("", entry, entry.line)
            given = groups.setdefault(slot.id, (slot, []))[1]
            if given and not _extends(slot, given[0], entry):
                self._problems.add(spot.inside(entry.key, entry.line), say("sheet-repeated"))
            else:
                given.append(entry)
        if shape.whole_sheet:
            groups.pop(schema.DERIVED, None)
        return list(groups.values())

    def _report_unknown_key(self, shape: Keyed, entry: Entry, spot: SourceLocation) -> None:
        cause = suggest_key(shape, entry.key)
        self._problems.add(spot.inside(entry.key, entry.line), cause, bad_structure=True)

    def _scalar(self, shape: Number | Switch | Text, raw: Any, spot: SourceLocation) -> Any:
        if isinstance(raw, TypedText):
            raw = unquote(raw.text)
        if raw is None or isinstance(raw, (dict, list, tuple)):
            cause = say("sheet-no-value") if raw is None else say("sheet-one-value")
            return self._problems.add(spot, cause, bad_structure=True)
        try:
            return read_scalar(shape, raw)
        except Refusal as refusal:
            # What YAML took for one number may be a pasted «7, Ловкость 5».
            return self._problems.add(spot, refusal.phrase, bad_structure=isinstance(shape, Number))

    def _list(self, shape: ListOf, raw: Any, spot: SourceLocation, *, of_things: bool = False) -> Any:
        if len(raw.text if isinstance(raw, TypedText) else raw if isinstance(raw, str) else "") > MAX_LINE:
            return self._problems.add(spot, say("text-too-long", limit=MAX_LINE))
        items = list(_list_items(shape, raw, spot.line))
        record = schema.option(shape.item, Record) if of_things else None
        if record:
            items = [
                (part, line) for item, line in items for part in split_at_names(self._catalogue, item, record)
            ]
        if not self._check_count(shape, len(items), spot):
            return None
        return tuple(
            (record and named_thing(self._catalogue, item, record))
            or self.value(shape.item, item, SourceLocation(line, spot.keys))
            for item, line in items
        )

    def _mapping(self, shape: MapOf, raw: Any, spot: SourceLocation) -> Any:
        values, seen = {}, set()
        for entry in entries(raw, shape, spot.line):
            entry_spot, slot = spot.inside(entry.key, entry.line), find_slot_or_abbreviation(shape, entry.key)
            if slot is None and not shape.key.open:
                self._report_unknown_key(shape, entry, spot)
                continue
            key = slot.id if slot else self._scalar(shape.key, entry.key, entry_spot) or ""
            if fold(key) in seen:
                self._problems.add(entry_spot, say("sheet-repeated"))
            seen.add(fold(key))
            values[key] = self.value(slot.shape if slot else shape.value, entry.value, entry_spot)
        return values if self._check_count(shape, len(values), spot) else None

    def _check_count(self, shape: ListOf | MapOf, count: int, spot: SourceLocation) -> bool:
        low, high = shape.within.low, shape.within.high
        if not low <= count <= high:
            self._problems.add(spot, say("sheet-count", count=count, low=low, high=high))
        return low <= count <= high


def _join_paragraphs(raw: Any) -> Any:
    """Join the parts of a note. A stat block's remarks each follow their heading."""
    if isinstance(raw, list) and all(isinstance(part, Entry) for part in raw):
        parts = [_join_paragraphs(part.value) or "" for part in raw]
        return "\n".join(parts) if all(isinstance(part, str) for part in parts) else raw
    if isinstance(raw, Entry):
        text = _join_paragraphs(raw.value) or ""
        return f"{raw.key}: {text}" if isinstance(text, str) else text
    return unquote(raw.text) if isinstance(raw, TypedText) else raw


def _may_be_empty(slot: Slot) -> bool:
    """Tell whether a blank resets the field. A blank number is more likely a mistake."""
    return not slot.required and (
        slot.default in (None, "") or schema.compound_option(slot.shape) is not None
    )


def _extends(slot: Slot, first: Entry, second: Entry) -> bool:
    """Tell whether a second entry for a field extends the first, rather than repeats it."""
    if not first.key or not second.key:
        return True
    if schema.compound_option(slot.shape) is None:
        return False
    typed = all(
        isinstance(entry.value, TypedText) and entry.value.text[:1] != "[" for entry in (first, second)
    )
    return typed and isinstance(slot.shape, ListOf)


def _list_items(shape: ListOf, raw: Any, line: int) -> Iterator[tuple[Any, int]]:
    if isinstance(raw, list):
        for item, item_line in _with_lines(raw, line):
            several = isinstance(item, (TypedText, dict)) or _holds_several_items(shape.item, item)
            yield from _list_items(shape, item, item_line) if several else [(item, item_line)]
    elif isinstance(raw, dict) and _gives_counts(shape.item, raw):
        for entry in entries(raw, shape.item, line):
            yield {schema.NAME: entry.key, schema.COUNT: entry.value}, entry.line
    elif isinstance(raw, (dict, Entry)):
        yield raw, line
    elif (typed := _as_typed(raw, line)).text.lower() not in _NONE_WORDS:
        yield from ((item, typed.line) for item in items_of(typed, shape))


def _holds_several_items(item: Shape, raw: Any) -> bool:
    """Tell whether a YAML list's string holds several items, as «Верёвка ×2, Фляга» does."""
    is_item_name = isinstance(raw, str) and isinstance(item, Record) and item.freely_named
    return is_item_name and any(split_count(part)[1] for part in split_parts(raw[:MAX_LINE]))


def _gives_counts(item: Shape, raw: dict[Any, Any]) -> TypeGuard[Record]:
    """Tell whether a mapping is of names and counts, as `{Верёвка: 2, Фляга: 1}` is."""
    if not (isinstance(item, Record) and item.freely_named):
        return False
    return bool(raw) and not any(slot.id != ARMOUR for key in raw if (slot := find_slot(item, str(key))))


def _likeliest_option(shape: Either, raw: Any) -> Shape:
    """Choose the option that a value was meant as, so that a problem is reported in its terms."""
    many = schema.compound_option(shape)
    if isinstance(raw, (dict, list, Entry)):
        return (schema.option(shape, ListOf) if isinstance(raw, list) else None) or many or shape.options[0]
    text = raw.text if isinstance(raw, TypedText) else str(raw)
    scalars = [found for found in schema.options_of(shape) if isinstance(found, _SCALARS)]
    if many and not schema.spells_term(shape, text) and not is_quoted(text):
        inner = schema.keyed_option(shape)
        typed = isinstance(raw, TypedText) or not any(
            isinstance(found, Text) and found.open for found in scalars
        )
        if typed and (len(split_parts(text)) > 1 or (inner and _has_key(text, inner))):
            return many
    for found in scalars:
        try:
            read_scalar(found, unquote(text))
        except Refusal:
            continue
        return found
    return scalars[-1] if scalars else shape.options[0]


def _has_key(text: str, shape: Keyed) -> bool:
    found = [find_slot(shape, entry.key) for entry in entries(text, shape, 0)]
    title = shape.title if isinstance(shape, Record) else None
    return text.startswith("{") or any(slot and slot is not title for slot in found)
