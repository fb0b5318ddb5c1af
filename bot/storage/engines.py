"""Connections to SQLite or PostgreSQL, set up so that no write is lost."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa
from pydantic_core import from_json, to_json
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.util import await_

from bot.storage.thread_trips import briefly, spare_trips

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_LOCK_SECONDS, _LOCK_TRIES = 30, 6000
# Each connection has a cache of its own, and a small one will do: the system caches the file too.
_PRAGMAS = (
    f"busy_timeout={1000 * _LOCK_SECONDS}",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "cache_size=-500",
)
_READERS = 4


def database_url(text: str) -> sa.URL:
    """The URL with the driver that we ship, whichever one it names. Raises ValueError."""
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


def sqlite_url(file: Path) -> sa.URL:
    return sa.URL.create(_DRIVERS["sqlite"], database=str(file))


def plain_engine(url: sa.URL, **options: Any) -> AsyncEngine:
    return create_async_engine(
        url,
        # Parameters hold dice keys and users' text, and errors are logged.
        hide_parameters=True,
        json_serializer=lambda document: to_json(document).decode(),
        json_deserializer=from_json,
        pool_pre_ping=sqlite_file(url) is None,
        **options,
    )


def writing_engine(url: sa.URL) -> AsyncEngine:
    # Every use is a transaction that ends itself, so there is nothing to roll back on return.
    engine = _serving_engine(url, pool_size=1, pool_reset_on_return=None)
    if sqlite_file(url):
        sa.event.listen(
            engine.sync_engine, "connect", lambda connection, _: _pragma(connection, "busy_timeout=0")
        )
        begin_immediately(engine, _poll_for_lock)
    return engine


def reading_engine(url: sa.URL) -> AsyncEngine:
    return _serving_engine(
        url, pool_size=_READERS, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True
    )


@asynccontextmanager
async def sole_transaction(url: sa.URL) -> AsyncIterator[AsyncConnection]:
    """For changing a whole database, which is created if it is a file."""
    # Foreign keys stay off here: altering a SQLite table with them on deletes its children.
    engine = plain_engine(url, poolclass=sa.NullPool)
    if file := sqlite_file(url):
        file.parent.mkdir(parents=True, exist_ok=True)
        begin_immediately(engine)
    async with engine.begin() as connection:
        yield connection


@asynccontextmanager
async def read_only(url: sa.URL) -> AsyncIterator[AsyncConnection]:
    """Neither creates nor changes a file."""
    if file := sqlite_file(url):
        uri = url.set(database=f"file:{quote(file.as_posix())}", query={"mode": "ro", "uri": "true"})
        engine = plain_engine(uri, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT")
    else:
        engine = plain_engine(url, poolclass=sa.NullPool, isolation_level="REPEATABLE READ")
    async with engine.connect() as connection:
        yield connection


@asynccontextmanager
async def snapshot(url: sa.URL) -> AsyncIterator[AsyncConnection]:
    """Sees the database as it was at the first read, while others go on writing."""
    async with read_only(url) as connection:
        if sqlite_file(url):
            await connection.exec_driver_sql("BEGIN")
        yield connection


def _lock(connection: sa.Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _poll_for_lock(connection: sa.Connection) -> None:
    """Only another process can hold it, which is too rare to go to the thread each time and wait there."""
    for tries_left in reversed(range(_LOCK_TRIES)):
        try:
            with briefly(connection):
                _lock(connection)
        except sa.exc.OperationalError as error:
            if not (tries_left and getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")):
                raise
            await_(asyncio.sleep(_LOCK_SECONDS / _LOCK_TRIES))
        else:
            return


def begin_immediately(engine: AsyncEngine, take_the_lock: Callable[[sa.Connection], None] = _lock) -> None:
    """SQLite's default transaction begins at the first write, after the read that it depends on."""

    @sa.event.listens_for(engine.sync_engine, "connect")
    def leave_transactions_to_us(connection: Any, _record: Any) -> None:
        connection.isolation_level = None

    sa.event.listen(engine.sync_engine, "begin", take_the_lock)


def _serving_engine(url: sa.URL, **options: Any) -> AsyncEngine:
    engine = plain_engine(url, max_overflow=0, **options)
    if sqlite_file(url):
        sa.event.listen(engine.sync_engine, "connect", _set_pragmas)
        sa.event.listen(engine.sync_engine, "connect", spare_trips)
    return engine


def _set_pragmas(connection: Any, _record: Any) -> None:
    for pragma in _PRAGMAS:
        _pragma(connection, pragma)


def _pragma(connection: Any, setting: str) -> None:
    with closing(connection.cursor()) as cursor:
        cursor.execute(f"PRAGMA {setting}")
