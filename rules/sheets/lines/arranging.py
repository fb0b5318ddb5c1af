"""Arrange pasted lines into sheets: find the titles, the headings, and the lines under each heading."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from rules.sheets import schema
from rules.sheets.lines.cleaning import Line, heading_of, lines_of
from rules.sheets.lines.entries import items_of
from rules.sheets.lines.notes import join_notes
from rules.sheets.lines.splitting import Entry, TypedText, find_slot, first_slot, split_pair, split_parts
from rules.sheets.lines.spreadsheets import Columns, columns_of, sheets_in_table, split_multiline_cell
from rules.sheets.lines.stat_blocks import expand_stat_blocks
from rules.sheets.problems import Problems
from rules.sheets.schema import Keyed, ListOf, Record, Shape, Slot, Switch
from rules.text.names import fold

_HOLDS_A_VALUE = re.compile(r"[\d=,;|\t{\"]|:\s*\S|\s[-–]\s|—")
_TITLES_WITHIN = 2000  # characters from the start
_COLUMN_NAMES = frozenset({"значение", "значения", "value", "values"})


def is_title(line: Line, sheet: Record) -> bool:
    """Tell whether a line sets nothing and may be a title. A lower-case `key:` is a key, even if unknown."""
    if line.hashes == 1:
        return not find_slot(sheet, heading_of(line.text))
    if _is_column_header(line):
        return True
    words = heading_of(line.text)
    if _HOLDS_A_VALUE.search(words) or (line.text.endswith(":") and not words[:1].isupper()):
        return False
    return split_pair(words, sheet)[2] is None


def titles_of(lines: Iterable[Line], sheet: Record) -> list[Line]:
    """List the titles above the first field, and the comments among them."""
    above: list[Line] = []
    for line in lines:
        if not is_title(line, sheet) or line.bulleted:
            while above and above[-1].hashes == 1:
                above.pop()
            return [] if above and _is_indented_under(line, above[-1]) else above
        above.append(line)
    return []


def without_titles(text: str, sheet: Record, problems: Problems) -> str:
    """Blank out the titles, so that YAML under a title is still read as YAML."""
    titles = titles_of(lines_of(text[:_TITLES_WITHIN]), sheet)
    _skip_titles(titles, problems)
    last = titles[-1].number if titles else 0
    return "\n" * last + text.split("\n", last)[-1]


def _skip_titles(lines: Iterable[Line], problems: Problems) -> None:
    for line in lines:
        if not _is_column_header(line):
            (problems.skipped if line.hashes else problems.titles).append((line.number, line.text))


def _is_column_header(line: Line) -> bool:
    cells = split_parts(line.text)
    return len(cells) == 2 and fold(cells[1]) in _COLUMN_NAMES and not re.search(r"[:\d]", cells[0])


def _is_indented_under(line: Line, title: Line) -> bool:
    """Tell whether a line is indented under a title, which makes that title a key."""
    return title.text.endswith(":") and line.indent > title.indent + 2 * line.bulleted


def _without_column_names(lines: list[Line]) -> list[Line]:
    """Drop rows such as «Поле; Значение», with which each worksheet may begin."""
    return [
        line._replace(after_gap=line.after_gap or _is_column_header(before))
        for before, line in pairwise([Line(0, "", 0), *lines])
        if not _is_column_header(line)
    ]


def pasted_sheets(text: str, sheet: Record, problems: Problems) -> list[list[Any]]:
    """Split pasted text into sheets, each a list of typed lines and entries."""
    lines = expand_stat_blocks(list(lines_of(text)), sheet, problems)
    titles = titles_of(lines, sheet)
    _skip_titles(titles, problems)
    lines = _without_column_names(lines[len(titles) :])
    if (rows := sheets_in_table(lines, sheet, problems)) is not None:
        return rows
    sheets = [Arranger(sheet, problems)]
    for line in join_notes([part for row in lines for part in split_multiline_cell(row)], sheet):
        if sheets[-1].is_ended_by(line):
            sheets.append(Arranger(sheet, problems))
        sheets[-1].add(line)
    return [arranger.content for arranger in sheets if arranger.content]


@dataclass
class _Section:
    shape: Shape
    indent: int  # of its heading
    content: list[Any] = field(default_factory=list)
    indented: bool | None = None  # whether its lines stand deeper than its heading, once one is seen
    keys: set[str] = field(default_factory=set)
    is_item: bool = False
    ignored: bool = False
    columns: Columns | None = None  # where a list is a table


class Arranger:
    """A tree of one sheet's lines, nested by their indents if they have any, and otherwise by their keys."""

    def __init__(self, shape: Shape, problems: Problems) -> None:
        self._problems = problems
        self._open_sections = [_Section(shape, indent=-1, indented=True)]
        self._first: Line | None = None
        self._pending_label: Entry | None = None

    @property
    def content(self) -> list[Any]:
        return self._open_sections[0].content

    def add_all(self, lines: Iterable[Line]) -> list[Any]:
        for line in lines:
            self.add(line)
        return self.content

    def is_ended_by(self, line: Line) -> bool:
        """Tell whether a line starts the next sheet: it repeats the first key after a gap or bullet."""
        first, sheet = self._first, schema.keyed_option(self._open_sections[0].shape)
        if not first or not sheet or line.indent != first.indent or line.hashes == 1:
            return False
        if not (line.after_gap or (line.bulleted and first.bulleted)):
            return False
        slot = first_slot(line.text, sheet)
        return (
            slot is not None and slot.id in (schema.NAME, "system") and slot == first_slot(first.text, sheet)
        )

    def add(self, line: Line) -> None:
        if line.hashes and self._is_remark(line):
            self._problems.skipped.append((line.number, line.text))
            return
        self._first = self._first or line
        while not self._belongs_in(self._open_sections[-1], line):
            self._open_sections.pop()
        section = self._open_sections[-1]
        if section.ignored:
            return
        if isinstance(section.shape, ListOf):
            self._add_item(section, section.shape, line)
        elif shape := schema.keyed_option(section.shape):
            self._add_pair(section, shape, line)

    def _is_remark(self, line: Line) -> bool:
        shapes = [shape for section in self._open_sections if (shape := schema.keyed_option(section.shape))]
        if line.hashes == 1:
            slots = [find_slot(shape, heading_of(line.text)) for shape in shapes]
            return not any(slot and schema.compound_option(slot.shape) for slot in slots)
        return not _HOLDS_A_VALUE.search(line.text) and not any(
            first_slot(line.text, shape) for shape in shapes
        )

    def _belongs_in(self, section: _Section, line: Line) -> bool:
        if section is self._open_sections[0]:
            return True
        if section.indented is None:
            section.indented = line.indent > section.indent
        if section.is_item and line.bulleted and line.indent <= section.indent:
            return False
        if section.indented or section.ignored:
            return line.indent > section.indent
        outside = any(self._has_key_of(other, line) for other in self._open_sections if other is not section)
        if section.is_item:
            return self._has_key_of(section, line) and not (outside and line.after_gap)
        continues = self._has_key_of(section, line) and not line.after_gap
        return not outside or continues or _is_term_of_list(section, line)

    def _has_key_of(self, section: _Section, line: Line) -> bool:
        shape = schema.keyed_option(
            section.shape.item if isinstance(section.shape, ListOf) else section.shape
        )
        slot = first_slot(line.text, shape) if shape else None
        if isinstance(section.shape, ListOf):
            return slot is not None and slot.id == schema.NAME
        return slot is not None and not (section.is_item and slot.id in section.keys)

    def _add_item(self, section: _Section, shape: ListOf, line: Line) -> None:
        typed, record = TypedText(line.text, line.number), schema.option(shape.item, Record)
        if record and (columns := columns_of(line, record)):
            section.columns = columns
            return
        if section.columns and (row := section.columns.entries(line)):
            section.content.append(row)
            return
        if record is None or len(items_of(typed, shape)) > 1 or _is_plain_item(line, shape, record):
            section.content.append(typed)
            return
        slot = first_slot(line.text, record) or record.title
        item = _Section(record, line.indent, [typed], keys={slot.id} if slot else set(), is_item=True)
        section.content.append(item.content)
        self._open_sections.append(item)

    def _add_pair(self, section: _Section, shape: Keyed, line: Line) -> None:
        pending, self._pending_label = self._pending_label, None
        slot, heading = first_slot(line.text, shape), heading_of(line.text)
        if pending and slot is None and section.content[-1:] == [pending]:
            section.content[-1] = pending._replace(value=TypedText(line.text, line.number))
            return
        section.keys.add(slot.id if slot else "")
        if slot and (columns := _columns_after(slot, line)):
            self._open_sections.append(_Section(slot.shape, line.indent, columns=columns))
            section.content.append(
                Entry(split_parts(line.text)[0], self._open_sections[-1].content, line.number)
            )
        elif slot is None or not find_slot(shape, heading) or isinstance(slot.shape, Switch):
            section.content.append(TypedText(line.text, line.number))
        elif (inner := schema.compound_option(slot.shape)) or slot.id == schema.DERIVED:
            self._open_sections.append(_Section(inner or slot.shape, line.indent, ignored=inner is None))
            section.content.append(Entry(heading, self._open_sections[-1].content, line.number))
        else:
            # A label on a line of its own may have its value on the next.
            self._pending_label = Entry(heading, None, line.number)
            section.content.append(self._pending_label)


def _columns_after(slot: Slot, line: Line) -> Columns | None:
    """Read a list's heading as a table's header, as in `Оружие;Навык;Урон`."""
    record = schema.option(slot.shape.item, Record) if isinstance(slot.shape, ListOf) else None
    return columns_of(line, record, first_is_title=True) if record else None


def _is_term_of_list(section: _Section, line: Line) -> bool:
    """Tell whether a line is a term of the open list: a perk's name may begin like a key of the sheet."""
    return isinstance(section.shape, ListOf) and schema.spells_term(section.shape.item, line.text)


def _is_plain_item(line: Line, shape: ListOf, record: Record) -> bool:
    """Tell whether an item is only a name: its list allows that, and it does not begin with a key."""
    return shape.item is not record and first_slot(line.text, record) is None
