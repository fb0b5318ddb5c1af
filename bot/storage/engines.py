"""Engines for SQLite and PostgreSQL, by URL."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import quote

import sqlalchemy as sa
from pydantic_core import from_json, to_json
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage import libpq

DatabaseUrl: TypeAlias = sa.URL

OWNER_ONLY = 0o600

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_LOCK_SECONDS = 30
# Each connection has a page cache of its own, and a small one will do: the system caches the file too.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "cache_size=-500", "secure_delete=ON")
# A transaction pooler may hand each transaction to another connection, so no statement outlives its own.
_UNNAMED_STATEMENTS = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
}


def database_url(text: str) -> sa.URL:
    """Parse a URL, and set the driver that we ship, whichever one it names. Raises ValueError."""
    try:
        url = sa.make_url(text)
    except sa.exc.ArgumentError:
        raise ValueError("it is not a database URL") from None
    if url.get_backend_name() not in _DRIVERS:
        raise ValueError("only SQLite and PostgreSQL are supported")
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise ValueError("SQLite needs a file")
    # Hosted PostgreSQL's addresses say `sslmode`, which asyncpg knows as `ssl`.
    query = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    return url.set(drivername=_DRIVERS[url.get_backend_name()], query=query)


def sqlite_file(url: sa.URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def sqlite_files(file: Path) -> list[Path]:
    """List those that exist of a database's file and the logs that SQLite keeps beside it."""
    paths = (file.with_name(file.name + ending) for ending in ("", "-wal", "-shm", "-journal"))
    return [path for path in paths if path.exists()]


def sqlite_url(file: Path) -> sa.URL:
    return sa.URL.create(_DRIVERS["sqlite"], database=str(file))


def reading_engine(url: sa.URL, connections: int) -> AsyncEngine:
    """Create an engine that holds no lock between its statements."""
    # PostgreSQL's reads stay in a transaction: a pooler could part a statement from its preparation.
    autocommit: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}
    return _engine(
        url,
        pragmas=(*_PRAGMAS, "query_only=ON"),
        pool_size=connections,
        max_overflow=0,
        pool_use_lifo=True,  # so that a quiet bot keeps to one connection
        **(autocommit if sqlite_file(url) else {}),
    )


def writing_engine(url: sa.URL) -> AsyncEngine:
    # SQLite's default transaction would take the lock at the first write, after the read that it depends on.
    return _engine(url, pragmas=_PRAGMAS, begin="BEGIN IMMEDIATE", pool_size=1, max_overflow=0)


@asynccontextmanager
async def connect(url: sa.URL, **options: Any) -> AsyncIterator[AsyncConnection]:
    """Open a connection for one job, such as a backup."""
    async with _engine(url, poolclass=sa.NullPool, **options).connect() as connection:
        yield connection


@asynccontextmanager
async def schema_transaction(url: sa.URL) -> AsyncIterator[AsyncConnection]:
    """Begin a transaction that may change the schema. A missing SQLite file is created."""
    if file := sqlite_file(url):
        file.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            file.touch(OWNER_ONLY, exist_ok=False)
    # Foreign keys stay off here: altering a SQLite table with them on deletes its children.
    async with connect(url, begin="BEGIN IMMEDIATE") as connection, connection.begin():
        yield connection


def read_only(url: sa.URL, begin: str | None = None) -> AbstractAsyncContextManager[AsyncConnection]:
    """Open a connection that neither creates nor changes a file."""
    if file := sqlite_file(url):
        url = url.set(database=f"file:{quote(file.as_posix())}", query={"mode": "ro", "uri": "true"})
        return connect(url, begin=begin)
    return connect(url, isolation_level="REPEATABLE READ")


def snapshot(url: sa.URL) -> AbstractAsyncContextManager[AsyncConnection]:
    """Open a connection that sees the database as it was at the first read, while others go on writing."""
    return read_only(url, begin="BEGIN")


def _engine(
    url: sa.URL, *, pragmas: tuple[str, ...] = (), begin: str | None = None, **options: Any
) -> AsyncEngine:
    """Create an engine. `pragmas` and the `begin` statement are for SQLite only."""
    options |= {
        "hide_parameters": True,  # they hold dice keys and users' text, and errors are logged
        "json_serializer": lambda document: to_json(document).decode(),
        "json_deserializer": from_json,
    }
    if not sqlite_file(url):
        url, arguments = libpq.for_asyncpg(url)
        return create_async_engine(
            url, connect_args=arguments | _UNNAMED_STATEMENTS, pool_pre_ping=True, **options
        )

    # With no isolation level, the driver begins no transaction by itself.
    arguments = {"isolation_level": None, "timeout": _LOCK_SECONDS}
    engine = create_async_engine(url, connect_args=arguments, **options)

    @sa.event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: Any, _record: Any) -> None:
        with closing(connection.cursor()) as cursor:
            for pragma in pragmas:
                cursor.execute(f"PRAGMA {pragma}")

    if begin:
        sa.event.listen(engine.sync_engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine
