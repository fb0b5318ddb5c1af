"""Statements that SQLite and PostgreSQL spell differently, and those that are worth building once."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

import sqlalchemy as sa

from bot.storage.prepared import prepared


@cache
def _upsert(table: sa.Table, dialect: str) -> sa.Executable:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    changes = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    statement: sa.Executable = insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
    return prepared(statement)


@cache
def _delete(table: sa.Table) -> sa.Executable:
    return prepared(table.delete().where(*(one == sa.bindparam(one.name) for one in table.primary_key)))


def upsert(connection: sa.Connection, table: sa.Table, rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        connection.execute(_upsert(table, connection.dialect.name), rows)


def delete(connection: sa.Connection, table: sa.Table, keys: Sequence[dict[str, Any]]) -> None:
    """Delete rows by their primary keys."""
    if keys:
        connection.execute(_delete(table), keys)
