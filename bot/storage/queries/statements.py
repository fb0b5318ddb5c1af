"""The base of each group of queries, with the writes that they share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

Rows: TypeAlias = Sequence[dict[str, Any]]


@dataclass(frozen=True)
class Queries:
    connection: sa.Connection
    write: Callable[[sa.Executable, Rows], None]  # once for each row; the transaction may defer it

    def upsert(self, table: sa.Table, rows: Rows) -> None:
        self.write(upsert_statement(table, self.connection.dialect.name), rows)

    def delete(self, table: sa.Table, keys: Rows) -> None:
        """Delete rows by their primary keys."""
        self.write(_delete(table), keys)


@cache
def upsert_statement(table: sa.Table, dialect: str) -> sa.Executable:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    changes = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


@cache
def _delete(table: sa.Table) -> sa.Executable:
    return table.delete().where(*(column == sa.bindparam(column.name) for column in table.primary_key))
