"""Running one transaction that writes, on either database."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa

from bot.storage.engines import LOCK_SECONDS, blocking_sqlite_engine, plain_engine

T = TypeVar("T")

_LOCK_TRIES = 6000


class PostgresWriter:
    def __init__(self, url: sa.URL) -> None:
        self._engine = plain_engine(url, pool_size=1, max_overflow=0, pool_reset_on_return=None)

    async def commit(self, work: Callable[[sa.Connection], T]) -> T:
        async with self._engine.begin() as connection:
            return await connection.run_sync(work)

    async def close(self) -> None:
        await self._engine.dispose()


class SqliteWriter:
    """A trip to a thread costs more than a small statement, so only the wait for the disk makes one."""

    def __init__(self, url: sa.URL) -> None:
        self._engine = blocking_sqlite_engine(url)
        self._thread = ThreadPoolExecutor(1)  # its own, so that a commit never queues behind a picture

    async def commit(self, work: Callable[[sa.Connection], T]) -> T:
        with self._engine.connect() as connection:
            await _lock(connection)
            result = work(connection)
            await asyncio.get_running_loop().run_in_executor(self._thread, connection.commit)
            return result

    async def close(self) -> None:
        self._engine.dispose()
        self._thread.shutdown()


async def _lock(connection: sa.Connection) -> None:
    """SQLite's default transaction would begin at the first write, after the read that it depends on."""
    for tries_left in reversed(range(_LOCK_TRIES)):
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        except sa.exc.OperationalError as error:
            if not (tries_left and getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")):
                raise
            await asyncio.sleep(LOCK_SECONDS / _LOCK_TRIES)
        else:
            return
