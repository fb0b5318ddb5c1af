"""Connections to SQLite or PostgreSQL, set up so that no write is lost."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa
from pydantic_core import from_json, to_json
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage import libpq

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
LOCK_SECONDS = 30
# Each connection has a cache of its own, and a small one will do: the system caches the file too.
_PRAGMAS = (
    f"busy_timeout={1000 * LOCK_SECONDS}",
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


_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,  # they hold dice keys and users' text, and errors are logged
    "json_serializer": lambda document: to_json(document).decode(),
    "json_deserializer": from_json,
}


def plain_engine(url: sa.URL, **options: Any) -> AsyncEngine:
    if sqlite_file(url):
        return create_async_engine(url, **_OPTIONS, **options)
    url, options["connect_args"] = libpq.for_asyncpg(url)
    return create_async_engine(url, pool_pre_ping=True, **_OPTIONS, **options)


def blocking_sqlite_engine(url: sa.URL) -> sa.Engine:
    """One connection that never waits for a lock, and begins no transaction by itself."""
    engine = sa.create_engine(
        url.set(drivername="sqlite"),
        poolclass=sa.StaticPool,
        connect_args={"check_same_thread": False, "isolation_level": None},
        **_OPTIONS,
    )
    _on_connect(engine, *_PRAGMAS, "busy_timeout=0")
    return engine


def reading_engine(url: sa.URL) -> AsyncEngine:
    engine = plain_engine(
        url, pool_size=_READERS, max_overflow=0, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True
    )
    if sqlite_file(url):
        _on_connect(engine.sync_engine, *_PRAGMAS)
    return engine


@asynccontextmanager
async def sole_transaction(url: sa.URL) -> AsyncIterator[AsyncConnection]:
    """For changing a whole database, which is created if it is a file."""
    # Foreign keys stay off here: altering a SQLite table with them on deletes its children.
    if file := sqlite_file(url):
        file.parent.mkdir(parents=True, exist_ok=True)
    engine = plain_engine(url, poolclass=sa.NullPool, connect_args={"isolation_level": None} if file else {})
    async with engine.begin() as connection:
        if file:
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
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


def _on_connect(engine: sa.Engine, *pragmas: str) -> None:
    @sa.event.listens_for(engine, "connect")
    def set_pragmas(connection: Any, _record: Any) -> None:
        with closing(connection.cursor()) as cursor:
            for pragma in pragmas:
                cursor.execute(f"PRAGMA {pragma}")
