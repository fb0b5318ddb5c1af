"""A database by its URL, whichever of the two it is."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from bot.storage import sqlite
from bot.storage.connections import Connections, Link

_DRIVERS = {"sqlite": "sqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}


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


def connections(url: sa.URL) -> Connections:
    if sqlite_file(url):
        return sqlite.SqliteConnections(url)
    from bot.storage import postgres

    return postgres.PostgresConnections(url)


def connected(url: sa.URL, **postgres_options: Any) -> AbstractAsyncContextManager[Link]:
    if sqlite_file(url):
        return sqlite.connected(url)
    from bot.storage import postgres

    return postgres.connected(url, **postgres_options)


@asynccontextmanager
async def sole_transaction(url: sa.URL) -> AsyncIterator[Link]:
    """For changing a whole database, which is created if it is a file."""
    # Foreign keys stay off here: altering a SQLite table with them on deletes its children.
    if file := sqlite_file(url):
        file.parent.mkdir(parents=True, exist_ok=True)
    async with connected(url) as connection:
        if file:
            await connection.execute(sa.text("BEGIN IMMEDIATE"))
        yield connection
        await connection.run_sync(sa.Connection.commit)


def read_only(url: sa.URL) -> AbstractAsyncContextManager[Link]:
    """Neither creates nor changes a file."""
    if file := sqlite_file(url):
        url = url.set(database=f"file:{quote(file.as_posix())}", query={"mode": "ro", "uri": "true"})
    return connected(url, isolation_level="REPEATABLE READ")


@asynccontextmanager
async def snapshot(url: sa.URL) -> AsyncIterator[Link]:
    """Sees the database as it was at the first read, while others go on writing."""
    async with read_only(url) as connection:
        if sqlite_file(url):
            await connection.execute(sa.text("BEGIN"))
        yield connection
