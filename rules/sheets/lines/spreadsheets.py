"""Read pasted spreadsheet rows that hold several sheets, or one sheet's weapons or items."""

import re
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import Any

from rules.sheets.lines.cleaning import Line, cells_of, without_emphasis
from rules.sheets.lines.splitting import Entry, TypedText, find_slot, first_slot, split_pair
from rules.sheets.problems import Problems
from rules.sheets.schema import NAME, Record, Slot, compound_option

_DELIMITERS = "\t;,|"
_BULLET = re.compile(r"^[-•] ")
_HEADER_WITHIN = 10  # lines


@dataclass(frozen=True)
class Columns:
    keys: list[str]
    delimiter: str
    shape: Record

    def entries(self, line: Line) -> list[Entry]:
        cells = _cells(line, self.delimiter)
        if not self.keys[0] and cells[:1] != [""]:
            return []  # a line of its own, after a Markdown table
        return _entries(self.keys, cells, self.shape, line.number)


def columns_of(line: Line, item: Record, *, first_is_title: bool = False) -> Columns | None:
    """Read a line as the header of a table of items, if all its cells are keys of an item."""
    for delimiter in _DELIMITERS:
        keys = _cells(line, delimiter)
        filled = [index for index, key in enumerate(keys) if key]
        if len(filled) > 1 and item.title:
            if first_is_title:
                keys[filled[0]] = item.title.id
            slots = [find_slot(item, keys[index]) for index in filled]
            if all(slots) and slots.count(item.title) == 1:
                return Columns(keys, delimiter, item)
    return None


def sheets_in_table(lines: list[Line], sheet: Record, problems: Problems) -> list[list[Any]] | None:
    """Read a table with a sheet in each row or in each column. Return None if the lines are not one."""
    for index, line in enumerate(lines[:_HEADER_WITHIN]):
        if _header(line, sheet):
            has_rows = lines[index + 1 :] or not index
            return _sheets_in_rows(lines, index, sheet, problems) if has_rows else None
    return _sheets_in_columns(lines, sheet) if lines else None


def _header(line: Line, sheet: Record) -> Columns | None:
    for delimiter in _DELIMITERS:
        keys = _cells(line, delimiter)
        known = sum(find_slot(sheet, key) is not None for key in keys)
        if known > max(2, (sum(map(bool, keys)) + 1) // 2):
            return Columns(keys, delimiter, sheet)
    return None


def _sheets_in_rows(lines: list[Line], start: int, sheet: Record, problems: Problems) -> list[list[Any]]:
    """Read a sheet from each row. Fields above the table apply to all, and each worksheet has a header."""
    shared = [line for line in lines[:start] if not line.hashes and first_slot(line.text, sheet)]
    remarks = [line for line in lines[:start] if line not in shared]
    rows, columns, is_remark = [], None, False
    for line in lines[start:]:
        if header := _header(line, sheet):
            columns, is_remark = header, False
        elif columns:
            row = columns.entries(line) or [Entry(line.text, None, line.number)]
            # Lone cells after a gap are a footnote, or the next worksheet's title.
            if is_remark := len(row) == 1 and (is_remark or line.after_gap):
                remarks.append(line)
            else:
                rows.append([*(TypedText(common.text, common.number) for common in shared), *row])
    problems.skipped += [(line.number, line.text) for line in remarks]
    return rows


def _sheets_in_columns(lines: list[Line], sheet: Record) -> list[list[Any]] | None:
    """Read a sheet from each column: keys run down the first column, and names along the first row."""
    for delimiter in _DELIMITERS:
        key, *names = _cells(lines[0], delimiter) or [""]
        if (slot := find_slot(sheet, key)) and slot.id == NAME and _are_names(names, sheet):
            sheets: list[list[Any]] = [[] for _ in names]
            for line in lines:
                key, *cells = _cells(line, delimiter) or [line.text]
                if any(cells[len(names) :]) or not (any(cells) or find_slot(sheet, key)):
                    return None
                for entries, cell in zip(sheets, cells, strict=False):
                    entries += _entries([key], [cell], sheet, line.number)
            return None if any(len(entries) == 1 for entries in sheets) else list(filter(None, sheets))
    return None


def _are_names(cells: list[str], sheet: Record) -> bool:
    """Tell whether cells are names, rather than several keys that each precede a value."""
    return len(cells) > 1 and all(cells[:2]) and not any(split_pair(cell, sheet)[2] for cell in cells)


def _cells(line: Line, delimiter: str) -> list[str]:
    if delimiter not in line.written:
        return [line.text]
    cells = [cell if "\n" in cell else without_emphasis(cell) for cell in cells_of(line.written, delimiter)]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _entries(keys: list[str], cells: list[str], shape: Record, line: int) -> list[Entry]:
    filled = [(key or cell, cell) for key, cell in zip_longest(keys, cells, fillvalue="") if cell]
    return [Entry(key, _value(cell, find_slot(shape, key), line), line) for key, cell in filled]


def _value(cell: str, slot: Slot | None, line: int) -> TypedText | list[TypedText]:
    if "\n" in cell and slot and compound_option(slot.shape):
        return [TypedText(_BULLET.sub("", part.strip()), line) for part in cell.split("\n") if part.strip()]
    return TypedText(cell, line)


def split_multiline_cell(line: Line) -> list[Line]:
    """Turn a key beside a cell of several lines into a heading with those lines under it."""
    found = ([cell for cell in _cells(line, sign) if cell] for sign in _DELIMITERS if "\n" in line.written)
    cells = next((cells for cells in found if len(cells) == 2 and "\n" in cells[1]), None)
    if cells is None:
        return [line]
    key, cell = cells
    return [line._replace(text=key, written=key)] + [
        Line(line.number, _BULLET.sub("", part), line.indent + 2, after_gap=not previous, written=part)
        for previous, part in pairwise([key, *cell.split("\n")])
        if part.strip()
    ]
