"""A campaign's random tables. The rows are in `files`, so that the cached campaign stays small."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError

from rules.random_tables.model import (
    MAX_DICE_LENGTH,
    MAX_ROW_LENGTH,
    MAX_ROWS,
    MAX_TABLE_NAME_LENGTH,
    RandomTable,
    Row,
)

MOST_TABLES = 200

_Name = Annotated[str, Field(min_length=1, max_length=MAX_TABLE_NAME_LENGTH)]
_ROWS = TypeAdapter(
    Annotated[
        list[tuple[int, int, Annotated[str, Field(max_length=MAX_ROW_LENGTH)]]],
        Field(min_length=1, max_length=MAX_ROWS),
    ]
)


@dataclass(frozen=True, kw_only=True)
class StoredTable:
    name: _Name
    dice: Annotated[str, Field(max_length=3 * MAX_DICE_LENGTH)]
    rows: Annotated[int, Field(ge=1, le=MAX_ROWS)]  # how many
    digest: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
    leads_to: Annotated[tuple[_Name, ...], Field(max_length=MOST_TABLES)] = ()  # those that its rows name


def rows_file(table: RandomTable) -> bytes:
    return _ROWS.dump_json([(row.low, row.high, row.text) for row in table.rows])


def from_file(stored: StoredTable, data: bytes | None) -> RandomTable | None:
    """Build the table. None if its file is missing or damaged, which only an edited archive can cause."""
    try:
        return RandomTable(stored.dice, tuple(Row(*row) for row in _ROWS.validate_json(data or b"")))
    except ValidationError:
        return None
