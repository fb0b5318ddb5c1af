"""Read a GM's catalogue from YAML, pasted lines or a spreadsheet."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules.catalogue import shapes
from rules.catalogue.reading import Written, group_named, read_entries, written_in
from rules.catalogue.shapes import KIND
from rules.core.system import System
from rules.core.things.catalogue import CREATURE, KIT, MAX_ENTRIES, THING, Catalogue, CatalogueEntry
from rules.sheets.converting import MAX_LINE, entries
from rules.sheets.lines.arranging import Arranger
from rules.sheets.lines.cleaning import Line, as_yaml, cells_of, clean_text, heading_of, is_json, lines_of
from rules.sheets.lines.splitting import Entry, TypedText, field_set_by, find_slot, split_parts
from rules.sheets.lines.spreadsheets import Columns
from rules.sheets.problems import Problems, SourceLocation
from rules.sheets.reading import MAX_PASTED_LINES
from rules.sheets.schema import NAME, Record
from rules.text.glossary import id_of
from rules.text.names import TOTAL_LABEL, fold
from rules.text.phrases import Refusal, say
from rules.text.strict_yaml import Items, load_all, verbatim

_FLOW = re.compile(r"^(?: *- *\{|\w+: *\[|\w+: *\{)", re.MULTILINE)
_KEYED_BULLET = re.compile(r"^ *- +(\w+):", re.MULTILINE)


def read_catalogue(system: System[Any], text: str, known: Catalogue) -> list[CatalogueEntry]:
    """Read every entry of a file, or raise one refusal that lists its problems."""
    text, problems = clean_text(text), Problems()
    thing = shapes.any_thing_shape(system)
    if (
        is_json(text)
        or _FLOW.search(text)
        or any(find_slot(thing, key) for key in _KEYED_BULLET.findall(text))
    ):
        written = list(_from_yaml(system, text, problems))
    else:
        written = _PastedLines(system, problems).read(text)
    if not (written or problems.found):
        raise Refusal("catalogue-file-empty")
    return read_entries(system, [_with_group_by_kind(system, entry) for entry in written], known, problems)


def read_typed_entry(
    system: System[Any], kind: str, given: Mapping[str, str], numbers: str, known: Catalogue
) -> list[CatalogueEntry]:
    """Read one entry from a form: its own keys, and the pasted lines of its numbers."""
    problems, group = Problems(), kind if kind in (CREATURE, KIT) else THING
    shape = shapes.any_thing_shape(system) if group == THING else shapes.any_sheet_shape(system)
    own = {**given, KIND: kind if group == THING else ""}
    lines = Arranger(shape, problems).add_all(lines_of(clean_text(numbers)))
    parts = [
        *(Entry(key, text, 0) for key, text in own.items() if text),
        *entries(lines, shape, 0, first=False),
    ]
    return read_entries(system, [Written(group, parts, 0)], known, problems)


def _from_yaml(system: System[Any], text: str, problems: Problems) -> Iterator[Written]:
    thing = shapes.any_thing_shape(system)
    for document in load_all(as_yaml(text), verbatim):
        if isinstance(document, Items):
            yield from written_in(system, {THING: document}, problems)
        elif isinstance(document, Mapping) and any(
            find_slot(thing, str(key)) is thing.title for key in document
        ):
            yield Written(THING, list(entries(document, thing, 1)), 1)
        elif isinstance(document, Mapping):
            yield from written_in(system, document, problems)
        elif document is not None:
            problems.add(SourceLocation(1), say("catalogue-headings"))


def _with_group_by_kind(system: System[Any], written: Written) -> Written:
    """Make a row whose kind is `creature` or `kit` one of those."""
    own = shapes.entry_shape(system, of_thing=True)
    groups = system.glossary.index(map(shapes.kind_term, (CREATURE, KIT)))
    for part in written.parts:
        text = part.value.text if isinstance(part.value, TypedText) else str(part.value)
        if find_slot(own, part.key) is own.slots[KIND] and (group := groups.get(fold(text))):
            return Written(
                id_of(group), [other for other in written.parts if other is not part], written.line
            )
    return written


def _is_totals(row: Line) -> bool:
    words = re.findall(r"[^\W\d_]+", row.text)
    return bool(TOTAL_LABEL.fullmatch(" ".join(words)))


class _PastedLines:
    """Lines under optional headings. An entry is a line, a block of keys, or a spreadsheet's row."""

    def __init__(self, system: System[Any], problems: Problems) -> None:
        self._system, self._problems = system, problems
        self._thing, self._sheet = shapes.any_thing_shape(system), shapes.any_sheet_shape(system)
        self._kinds = system.glossary.index(map(shapes.kind_term, system.thing_kinds))
        self._group, self._kind = THING, ""
        self._columns: Columns | None = None
        self._block: list[Line] = []
        self._found: list[Written] = []

    @property
    def _shape(self) -> Record:
        return self._thing if self._group == THING else self._sheet

    def read(self, text: str) -> list[Written]:
        lines = text.split("\n")
        if len(lines) > MAX_PASTED_LINES or max(map(len, lines)) > MAX_LINE:
            raise Refusal("catalogue-too-long-to-paste", lines=MAX_PASTED_LINES, line=MAX_LINE)
        for line in lines_of(text):
            self._add(line)
            if len(self._found) > MAX_ENTRIES:
                raise Refusal("catalogue-full", limit=MAX_ENTRIES)
        self._end_block()
        return self._found

    def _add(self, line: Line) -> None:
        if self._take_heading(line):
            return
        heading, _, rest = line.text.partition(": ")
        if rest and not self._block and group_named(self._system, heading):
            self._take_heading(line._replace(text=heading))
            line = line._replace(text=rest, written=rest)
        if columns := self._header(line):
            self._end_block()
            self._columns = columns
        elif self._columns and _is_totals(line):
            self._problems.add(SourceLocation(line.number), say("catalogue-totals"))
        elif self._columns:
            self._keep(self._columns.entries(line) or [Entry(line.text, None, line.number)], line)
        elif line.hashes:
            self._end_block()  # a comment, or a title
        elif self._continues_block(line):
            self._block.append(line)
        else:
            for part in self._split_at_names(line):
                self._end_block()
                self._block = [part]

    def _take_heading(self, line: Line) -> bool:
        words = heading_of(line.text)
        group, kind = group_named(self._system, words), self._kinds.get(fold(words))
        is_marked = bool(line.hashes) or words != line.text
        # In a creature or a kit, «Вещи:» is a field of its sheet.
        in_sheet = self._group != THING and self._block and not line.hashes and find_slot(self._sheet, words)
        if line.bulleted or in_sheet or not (group or (kind and is_marked)):
            return False
        self._end_block()
        self._group, self._kind, self._columns = (
            group or THING,
            "" if group or not kind else id_of(kind),
            None,
        )
        return True

    def _header(self, line: Line) -> Columns | None:
        """Read a line as a table's header, if one cell is the name and most others are keys."""
        shape = replace(self._thing, keys={**self._sheet.keys, **self._shape.keys, **self._thing.keys})
        for delimiter in "\t;,|":
            cells = cells_of(line.written, delimiter) if delimiter in line.written else []
            keys = [cell.strip("*") for cell in cells]
            slots = [slot for key in keys if (slot := find_slot(shape, key))]
            if any(slot.id == NAME for slot in slots) and len(slots) > max(1, sum(map(bool, keys)) // 2):
                return Columns(keys, delimiter, shape)
        return None

    def _continues_block(self, line: Line) -> bool:
        slot = field_set_by(line.text, self._shape)
        if not self._block or (slot and slot.id == NAME):
            return False
        first = self._block[0]
        is_keyed = field_set_by(first.text, self._shape) is not None
        has_value = slot is not None and not self._is_name_and_numbers(line.text)
        return has_value or line.indent > first.indent or (is_keyed and not line.after_gap)

    def _is_name_and_numbers(self, text: str) -> bool:
        """Tell whether a line only begins like a key, as «Броня, цена 5» does."""
        return find_slot(self._shape, split_parts(text)[0]) is not None and not text.endswith(":")

    def _split_at_names(self, line: Line) -> list[Line]:
        """Split a line at each semicolon that comes before a name, since a command's option has one line."""
        parts: list[str] = []
        for part in filter(None, map(str.strip, line.text.split(";"))):
            if parts and (field_set_by(part, self._shape) or "," not in part):
                parts[-1] += f"; {part}"
            else:
                parts.append(part)
        return [line._replace(text=part, written=part) for part in parts]

    def _end_block(self) -> None:
        if not self._block:
            return
        (first, *rest), self._block, shape = self._block, [], self._shape
        if first.text.endswith(":") and not rest:
            self._problems.add(SourceLocation(first.number), say("catalogue-headings"))
            return
        text = first.text.rstrip(":")
        if shape.whole_sheet and not field_set_by(text, shape):
            name, *others = split_parts(text)
            head = [Entry(NAME, TypedText(name, first.number), first.number)]
            head += entries(TypedText(", ".join(others), first.number), shape, first.number)
        else:
            head = list(entries(TypedText(text, first.number), shape, first.number))
        indent = min((line.indent for line in rest), default=0)
        lines = Arranger(shape, self._problems).add_all(
            line._replace(indent=line.indent - indent) for line in rest
        )
        self._keep([*head, *entries(lines, shape, first.number, first=False)], first)

    def _keep(self, parts: list[Entry], line: Line) -> None:
        if self._kind and not any(
            find_slot(self._thing, part.key) is self._thing.slots[KIND] for part in parts
        ):
            parts = [*parts, Entry(KIND, self._kind, line.number)]
        self._found.append(Written(self._group, parts, line.number))
