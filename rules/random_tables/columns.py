"""Read rows of cells under a header: find the column of numbers or of weights, and keep the rest as text."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.random_tables.headings import is_column_name, is_roll_name, is_value_name, is_weight_name
from rules.random_tables.lines import (
    JOINS,
    Line,
    Record,
    WrittenTable,
    holds_numbers,
    holds_range,
    line_with_range,
    parse_line,
    parse_record,
    read_records,
)
from rules.random_tables.summaries import without_summaries
from rules.text.names import shorten_input
from rules.text.phrases import Refusal, say

_HEADER_WITHIN = 6  # rows
_WEIGHT = re.compile(r"0*([1-9][0-9]{0,5})(?:[.,]0+)? ?%?")
_AMOUNT = re.compile(r"[0-9]+(?:[.,][0-9]+)?")


def spreadsheet_tables(text: str) -> list[WrittenTable]:
    """Read CSV that has a header. Return nothing for any other text."""
    for delimiter, join in JOINS.items():
        records = read_records(text, delimiter) if delimiter in text else []
        start = next(
            (at for at, record in enumerate(records[:_HEADER_WITHIN]) if len(record.filled) > 1), None
        )
        if start is not None and _is_header(records[start], records[start + 1 :]):
            above = [parse_line(record.line_number, record.filled[0]) for record in records[:start]]
            if not any(line.numbers for line in above):
                return tables_in(records[start:], join, above)
    return []


def _is_header(first: Record, rest: Sequence[Record]) -> bool:
    if any(holds_numbers(cell) or parse_line(0, cell).numbers for cell in first.filled):
        return False
    if 2 * sum(len(record.cells) > 1 for record in rest) < len(rest):
        return False
    if is_roll_name(first.filled[0]) or any(map(is_weight_name, first.filled)):
        return True
    rest, _ = without_summaries(rest, under_header=True)
    return all(map(is_column_name, first.filled)) or any(
        _is_numeric(rest, column) and (len(rest) > 1 or is_column_name(name))
        for column, name in enumerate(first.cells)
    )


def _is_numeric(body: Sequence[Record], column: int) -> bool:
    cells = [record.cell(column) for record in body]
    return 2 * sum(holds_numbers(cell) or bool(_WEIGHT.fullmatch(cell)) for cell in cells) > len(cells)


def tables_in(records: Sequence[Record], join: str, above: Sequence[Line]) -> list[WrittenTable]:
    """Read the tables of a grid whose first row is a header. They may be side by side or stacked."""
    tables: list[WrittenTable] = []
    repeats = [at for at, record in enumerate(records) if at and _repeats_header(record, records[0])]
    for start, end in pairwise([0, *repeats, len(records)]):
        header, *body = records[start:end]
        has_title = (
            end < len(records)
            and body
            and len(body[-1].filled) == 1
            and not holds_numbers(body[-1].filled[0])
        )
        title = [parse_line(body[-1].line_number, body.pop().filled[0])] if has_title else []
        tables += [_read(names, rows, join, above) for names, rows in _side_by_side(header, body)]
        above = title
    return tables


def _repeats_header(record: Record, header: Record) -> bool:
    return record.cells == header.cells or any(
        is_roll_name(name) and is_roll_name(record.cell(column)) and len(record.filled) > 1
        for column, name in enumerate(header.cells[:1])
    )


def _side_by_side(header: Record, body: list[Record]) -> Iterator[tuple[Record, list[Record]]]:
    """Split a grid at each column of numbers. Parts whose numbers run on are one table, printed in halves."""
    starts = [at for at, name in enumerate(header.cells) if is_roll_name(name) and _is_numeric(body[:1], at)]
    if len(starts) < 2 or any(header.cells[: starts[0]]) or any(b - a < 2 for a, b in pairwise(starts)):
        yield header, body
        return
    parts = [
        [record._replace(cells=record.cells[start:end]) for record in (header, *body)]
        for start, end in zip(starts, [*starts[1:], None], strict=True)
    ]
    if len({part[0].cell(0) for part in parts}) == 1 and len({part[1].cell(0) for part in parts}) == len(
        parts
    ):
        parts = [[parts[0][0], *(record for part in parts for record in part[1:])]]
    for names, *rows in parts:
        yield names, [record for record in rows if record.filled]


def _read(header: Record, body: list[Record], join: str, above: Sequence[Line]) -> WrittenTable:
    body, remarks = without_summaries(body, under_header=bool(header.filled))
    numbers = _numbers_column(header, body)
    weights = _weights_column(header, body) if numbers is None else None
    lines, total = [], 0
    for record in body:
        words = _text_cells(header, record, numbers if weights is None else weights)
        if numbers is not None:
            lines.append(
                parse_record(record.line_number, [*filter(None, [record.cell(numbers)]), *words], 0, join)
            )
        elif weights is not None:
            if not (words and (weight := _WEIGHT.fullmatch(record.cell(weights)))):
                text = shorten_input(join.join(record.filled))
                raise Refusal("random-table-weight", row=record.line_number, text=text)
            low, total = total + 1, total + int(weight[1])
            lines.append(line_with_range(record.line_number, low, total, join.join(words)))
        else:
            lines.append(Line(record.line_number, words, join.join(words)))
    if numbers is None and len(header.filled) == 1:
        lines = [parse_line(line.line_number, line.whole) for line in lines]
        lines = lines if all(line.marked for line in lines) else [Line(*line[:3]) for line in lines]
    heading = Line(header.line_number, header.filled, join.join(header.filled))
    names = [name for name in header.filled if not (is_roll_name(name) or is_weight_name(name))]
    titles = [*names[:1], *(line.whole for line in reversed(above))]
    remarks += () if weights is None else (say("random-table-weighted", column=header.cell(weights)),)
    is_numbered = numbers is not None or any(line.numbers for line in lines)
    return WrittenTable([*above, heading], lines, is_numbered, titles, remarks)


def _numbers_column(header: Record, body: list[Record]) -> int | None:
    """Find the rows' numbers. Costs are not those, even if they happen to be 2, 1 and 3."""
    width = max(len(record.cells) for record in (header, *body))
    used = [column for column in range(width) if any(record.cell(column) for record in body)]
    named = [column for column in used if is_roll_name(header.cell(column))]
    numeric = [column for column in used if _is_numeric(body, column)]
    if found := [column for column in named if column in numeric or (column == used[0] and used[1:])]:
        return found[0]
    for column in (column for column in used[:1] + used[-1:] if column in numeric and used[1:]):
        name, cells = header.cell(column), [record.cell(column) for record in body]
        if is_value_name(name):
            continue
        if any(map(holds_range, cells)) and (column == used[0] or re.match(r"0*1\b", cells[0])):
            return column
        counted = [float(cell.replace(",", ".")) for cell in cells if _AMOUNT.fullmatch(cell)]
        if column == used[0] and not is_weight_name(name) and counted == sorted(counted):
            return column
    return None


def _weights_column(header: Record, body: list[Record]) -> int | None:
    """Find how likely each row is. Beside a cost, a weight is the thing's own."""
    if any(map(is_value_name, header.cells)) and any(
        is_weight_name(name, physical=True) for name in header.cells
    ):
        return None
    named = [column for column, name in enumerate(header.cells) if is_weight_name(name)]
    return next((column for column in named if _is_numeric(body, column) and header.filled[1:]), None)


def _text_cells(header: Record, record: Record, without: int | None) -> list[str]:
    """List a row's cells. A bare number among them gets its column's name."""
    cells = [(header.cell(at), cell) for at, cell in enumerate(record.cells) if cell and at != without]
    return [
        f"{name}: {cell}" if name and cells[1:] and _AMOUNT.fullmatch(cell) else cell for name, cell in cells
    ]
