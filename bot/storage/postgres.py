"""Connections to PostgreSQL. Import this only when they are needed: it brings 10 MB of SQLAlchemy."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.storage import libpq
from bot.storage.connections import ENGINE_OPTIONS, READING_OPTIONS, Fetch, Link

T = TypeVar("T")


class PostgresConnections:
    def __init__(self, url: sa.URL) -> None:
        self._readers = _engine(url, **READING_OPTIONS)
        self._writer = _engine(url, pool_size=1, max_overflow=0, pool_reset_on_return=None)
        self.dialect = self._writer.dialect

    def fetcher(self) -> Fetch:
        """The driver is asynchronous, so a thread reads through the event loop."""
        loop = asyncio.get_running_loop()
        return lambda *query: asyncio.run_coroutine_threadsafe(self._fetch(*query), loop).result()

    async def commit(self, work: Callable[[sa.Connection], T]) -> T:
        async with self._writer.begin() as connection:
            return await connection.run_sync(work)

    async def close(self) -> None:
        await self._writer.dispose()
        await self._readers.dispose()

    async def _fetch(self, statement: sa.Executable, parameters: Any) -> sa.Result[Any]:
        async with self._readers.connect() as connection:
            return await connection.execute(statement, parameters)


@asynccontextmanager
async def connected(url: sa.URL, **options: Any) -> AsyncIterator[Link]:
    async with _engine(url, poolclass=sa.NullPool, **options).connect() as connection:
        yield connection


def _engine(url: sa.URL, **options: Any) -> AsyncEngine:
    url, options["connect_args"] = libpq.for_asyncpg(url)
    return create_async_engine(url, pool_pre_ping=True, **ENGINE_OPTIONS, **options)
