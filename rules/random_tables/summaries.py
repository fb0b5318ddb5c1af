"""Find the rows of a spreadsheet that are not results: totals, and the units under a header."""

import re
from collections.abc import Sequence

from rules.random_tables.lines import Record
from rules.text.names import TOTAL_LABEL, shorten_input
from rules.text.phrases import Phrase, say

_UNIT = re.compile(
    r"\(.+\)|\[[^\[\]]+\]|%|(?:in |в )?(?:[cesgp]p|lbs?|kg|g|pcs|ft|m|[мсз]м|кг|г|шт|м|руб|фунт\w*)\.?",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"([0-9][0-9 ]*(?:[.,][0-9]+)?) ?(?:%|[^\W\d]{1,6}\.?)?")
_MOST_LISTED = 10


def without_summaries(
    records: Sequence[Record], *, under_header: bool
) -> tuple[list[Record], tuple[Phrase, ...]]:
    """Return the rows that are results, and a remark on the others."""
    kept: list[Record] = []
    dropped: list[str] = []
    for record in records:
        is_first = under_header and record is records[0]
        if _holds_units(record, records[1:]) if is_first else _holds_totals(record, kept):
            dropped.append(shorten_input(" ".join(record.filled)))
        else:
            kept.append(record)
    return kept, (say("random-table-summaries", lines=tuple(dropped[:_MOST_LISTED])),) if dropped else ()


def _amount(cell: str) -> float | None:
    found = _AMOUNT.fullmatch(cell)
    return float(found[1].replace(" ", "").replace(",", ".")) if found else None


def _holds_totals(record: Record, above: Sequence[Record]) -> bool:
    """Tell totals by their label or their sums. "Total" with a small number may be a kind of eclipse."""
    words = [cell for cell in record.filled if _amount(cell) is None and not cell.startswith("=")]
    if words[1:] or not all(map(TOTAL_LABEL.fullmatch, words)) or len(words) == len(record.filled):
        return False
    columns = [
        (total, [_amount(row.cell(column)) or 0 for row in above])
        for column, cell in enumerate(record.cells)
        if (total := _amount(cell)) is not None
    ]
    if words:
        # A number before the label is the row's own.
        is_labelled = record.filled[0] == words[0]
        return is_labelled and bool(above) and all(total >= amounts[-1] for total, amounts in columns)
    is_unnamed = len(above) > 1 and not record.cell(0)
    return is_unnamed and all(abs(total - sum(amounts)) < 0.01 for total, amounts in columns)


def _holds_units(record: Record, below: Sequence[Record]) -> bool:
    """Tell units by words over the columns of numbers, with no name beside them."""
    numeric = {
        column
        for column in range(len(record.cells))
        if 2 * sum(_amount(row.cell(column)) is not None for row in below) > len(below)
    }
    cells = [(column, cell) for column, cell in enumerate(record.cells) if cell.strip("-–—")]
    units = [cell for column, cell in cells if column in numeric]
    if not units or any(map(str.isdigit, "".join(units))):
        return False
    return len(units) == len(cells) or all(map(_UNIT.fullmatch, units))
