"""Arranges pasted lines into sheets: which are titles, which are headings, and what stands under each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from rules.core.names import fold
from rules.sheets.shapes import (
    DERIVED,
    NAME,
    Keyed,
    ListOf,
    Record,
    Shape,
    Slot,
    Switch,
    compound,
    keyed,
    option,
    spells_term,
)
from rules.sheets.tidying import Line, cells_of, heading_of, lines_of, without_emphasis
from rules.sheets.typed import Entry, Typed, find_slot, items_of, pieces, split_pair

_HOLDS_A_VALUE = re.compile(r"[\d=,;|\t{\"]|:\s*\S|\s[-–]\s|—")
_TITLES_WITHIN = 2000  # characters from the start
_HEADER_WITHIN = 10  # lines
_COLUMN_NAMES = frozenset({"значение", "значения", "value", "values"})


def is_title(line: Line, sheet: Record) -> bool:
    """Words that set nothing, above the first field. A lower-case `key:` is a key, even if unknown."""
    if line.hashes == 1:
        return not find_slot(sheet, heading_of(line.text))
    cells, words = pieces(line.text), heading_of(line.text)
    if len(cells) == 2 and fold(cells[1]) in _COLUMN_NAMES:
        return True
    if _HOLDS_A_VALUE.search(words) or (line.text.endswith(":") and not words[:1].isupper()):
        return False
    return split_pair(words, sheet)[2] is None


def without_titles(text: str, sheet: Record) -> str:
    """The text with its titles blanked, so that YAML under a title is still read as YAML."""
    title = None
    for line in lines_of(text[:_TITLES_WITHIN]):
        if not is_title(line, sheet) or line.bulleted:
            if title is None or _stands_under(line, title):
                return text
            return "\n" * title.number + text.split("\n", title.number)[-1]
        title = title if line.hashes == 1 else line
    return text


def _stands_under(line: Line, title: Line) -> bool:
    """Then the title is a key, and its value is the line."""
    return title.text.endswith(":") and line.indent > title.indent + 2 * line.bulleted


def pasted_sheets(text: str, sheet: Record) -> list[list[Any]]:
    """Each sheet as a list of typed lines and entries."""
    lines = list(lines_of(without_titles(text, sheet)))
    if (rows := _rows(text.split("\n"), lines, sheet)) is not None:
        return rows
    sheets = [Arranger(sheet)]
    for line in lines:
        if sheets[-1].is_ended_by(line):
            sheets.append(Arranger(sheet))
        sheets[-1].add(line)
    return [arranger.content for arranger in sheets if arranger.content]


def _rows(written: list[str], lines: list[Line], sheet: Record) -> list[list[Any]] | None:
    """A table with the keys in one row, and a sheet in each row below."""
    for (index, header), delimiter in product(enumerate(lines[:_HEADER_WITHIN]), "\t;,|"):
        keys = _cells(written[header.number - 1], delimiter)
        if sum(find_slot(sheet, key) is not None for key in keys) > max(2, (len(keys) + 1) // 2):
            rows = [_row(keys, _cells(written[row.number - 1], delimiter), row) for row in lines[index + 1 :]]
            above = [Typed(line.text, line.number) for line in lines[:index] if not line.hashes]
            return [above + row for row in rows] if rows or not above else None
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    return [without_emphasis(cell) for cell in cells_of(line, delimiter)]


def _row(header: list[str], cells: list[str], line: Line) -> list[Any]:
    keys = header + [""] * len(cells)
    filled = [(key or cell, cell) for key, cell in zip(keys, cells, strict=False) if cell]
    return [Entry(key, Typed(cell, line.number), line.number) for key, cell in filled or [(line.text, "")]]


@dataclass
class _Section:
    shape: Shape
    indent: int  # of its heading
    content: list[Any] = field(default_factory=list)
    indented: bool | None = None  # whether its lines stand deeper than its heading, once one is seen
    keys: set[str] = field(default_factory=set)
    is_item: bool = False
    ignored: bool = False


class Arranger:
    """Indents decide where a line belongs if there are any, and otherwise its key does."""

    def __init__(self, shape: Shape) -> None:
        self._open = [_Section(shape, indent=-1, indented=True)]
        self._first: Line | None = None
        self._awaited: Entry | None = None

    @property
    def content(self) -> list[Any]:
        return self._open[0].content

    def add_all(self, lines: Iterable[Line]) -> list[Any]:
        for line in lines:
            self.add(line)
        return self.content

    def is_ended_by(self, line: Line) -> bool:
        """The key that began this sheet begins the next one, after a gap or as a new bullet."""
        first, sheet = self._first, keyed(self._open[0].shape)
        if not first or not sheet or line.indent != first.indent or line.hashes == 1:
            return False
        if not (line.after_gap or (line.bulleted and first.bulleted)):
            return False
        slot = _slot(line, sheet)
        return slot is not None and slot.id in (NAME, "system") and slot == _slot(first, sheet)

    def add(self, line: Line) -> None:
        if line.hashes and self._is_remark(line):
            return
        self._first = self._first or line
        while not self._takes(self._open[-1], line):
            self._open.pop()
        section = self._open[-1]
        if section.ignored:
            return
        if isinstance(section.shape, ListOf):
            self._add_item(section, section.shape, line)
        elif shape := keyed(section.shape):
            self._add_pair(section, shape, line)

    def _is_remark(self, line: Line) -> bool:
        shapes = [shape for section in self._open if (shape := keyed(section.shape))]
        if line.hashes == 1:
            slots = [find_slot(shape, heading_of(line.text)) for shape in shapes]
            return not any(slot and compound(slot.shape) for slot in slots)
        return not _HOLDS_A_VALUE.search(line.text) and not any(_slot(line, shape) for shape in shapes)

    def _takes(self, section: _Section, line: Line) -> bool:
        if section is self._open[0]:
            return True
        if section.indented is None:
            section.indented = line.indent > section.indent
        if section.is_item and line.bulleted and line.indent <= section.indent:
            return False
        if section.indented or section.ignored:
            return line.indent > section.indent
        outside = any(self._knows(other, line) for other in self._open if other is not section)
        if section.is_item:
            return self._knows(section, line) and not (outside and line.after_gap)
        return not outside or (self._knows(section, line) and not line.after_gap) or _is_listed(section, line)

    def _knows(self, section: _Section, line: Line) -> bool:
        shape = keyed(section.shape.item if isinstance(section.shape, ListOf) else section.shape)
        slot = _slot(line, shape) if shape else None
        if isinstance(section.shape, ListOf):
            return slot is not None and slot.id == NAME
        return slot is not None and not (section.is_item and slot.id in section.keys)

    def _add_item(self, section: _Section, shape: ListOf, line: Line) -> None:
        typed, record = Typed(line.text, line.number), option(shape.item, Record)
        if record is None or len(items_of(typed, shape)) > 1 or _is_plain_item(line, shape, record):
            section.content.append(typed)
            return
        slot = _slot(line, record) or record.title
        item = _Section(record, line.indent, [typed], keys={slot.id} if slot else set(), is_item=True)
        section.content.append(item.content)
        self._open.append(item)

    def _add_pair(self, section: _Section, shape: Keyed, line: Line) -> None:
        awaited, self._awaited = self._awaited, None
        slot, heading = _slot(line, shape), heading_of(line.text)
        if awaited and slot is None and section.content[-1:] == [awaited]:
            section.content[-1] = awaited._replace(value=Typed(line.text, line.number))
            return
        section.keys.add(slot.id if slot else "")
        if slot is None or not find_slot(shape, heading) or isinstance(slot.shape, Switch):
            section.content.append(Typed(line.text, line.number))
        elif (inner := compound(slot.shape)) or slot.id == DERIVED:
            self._open.append(_Section(inner or slot.shape, line.indent, ignored=inner is None))
            section.content.append(Entry(heading, self._open[-1].content, line.number))
        else:
            # A label on a line of its own may have its value on the next.
            self._awaited = Entry(heading, None, line.number)
            section.content.append(self._awaited)


def _slot(line: Line, shape: Keyed) -> Slot | None:
    first = pieces(line.text)[:1]
    return find_slot(shape, heading_of(line.text)) or (split_pair(first[0], shape)[2] if first else None)


def _is_listed(section: _Section, line: Line) -> bool:
    """A perk's name may begin like a key of the sheet."""
    return isinstance(section.shape, ListOf) and spells_term(section.shape.item, line.text)


def _is_plain_item(line: Line, shape: ListOf, record: Record) -> bool:
    """An item that may be a bare name is one, unless it begins with a key."""
    return shape.item is not record and _slot(line, record) is None
