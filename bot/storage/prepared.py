"""A short way to SQLite for the statements that every command runs.

SQLAlchemy still writes their SQL and converts their values. What it does round each execution takes
longer than SQLite does to store the rows, so that is left out.
"""

import sqlite3
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

import sqlalchemy as sa

S = TypeVar("S", bound=sa.Executable)

_MARK = "prepared"


def prepared(statement: S) -> S:
    """For one that is built once, and given all its values by name. It may yield bare tuples, as stored."""
    return statement.execution_options(**{_MARK: True})


class _Compiled(NamedTuple):
    sql: str
    parameters: list[tuple[str, Callable[[Any], Any] | None]]  # each name, and what converts its value

    def values(self, row: Mapping[str, Any]) -> list[Any]:
        return [convert(row[name]) if convert else row[name] for name, convert in self.parameters]


class PreparingConnection(sa.Connection):
    def execute(self, statement: Any, parameters: Any = None, **options: Any) -> Any:
        if _MARK not in statement.get_execution_options():
            return super().execute(statement, parameters, **options)
        rows = parameters if isinstance(parameters, list) else [parameters or {}]
        compiled = _compiled(statement, tuple(rows[0]), self.dialect)
        driver = cast(sqlite3.Connection, self.connection.driver_connection)
        try:
            if len(rows) == 1:
                return driver.execute(compiled.sql, compiled.values(rows[0]))
            return driver.executemany(compiled.sql, [compiled.values(row) for row in rows])
        except sqlite3.Error as error:
            broken_rule = isinstance(error, sqlite3.IntegrityError)
            kind = sa.exc.IntegrityError if broken_rule else sa.exc.OperationalError
            raise kind(compiled.sql, None, error) from error


@lru_cache(maxsize=128)
def _compiled(statement: Any, given: tuple[str, ...], dialect: sa.Dialect) -> _Compiled:
    compiled = statement.compile(dialect=dialect, column_keys=list(given))
    names = tuple(compiled.positiontup)
    converters = (compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect) for name in names)
    return _Compiled(str(compiled), list(zip(names, converters, strict=True)))
