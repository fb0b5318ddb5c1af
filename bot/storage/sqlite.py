"""Connections to SQLite, set up so that no write is lost."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from time import perf_counter
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.storage.connections import ENGINE_OPTIONS, READING_OPTIONS, Fetch, Link
from bot.storage.prepared import PreparingConnection, prepared

T = TypeVar("T")

_LOCK_SECONDS, _LOCK_TRIES = 30, 6000
# Each connection has a cache of its own, and a small one will do: the system caches the file too.
_PRAGMAS = (
    f"busy_timeout={1000 * _LOCK_SECONDS}",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "cache_size=-500",
)
# A stall of a second keeps the next ninety commits off the event loop.
_QUICK_COMMIT, _FADING = 0.01, 0.95
_BEGIN = prepared(sa.text("BEGIN IMMEDIATE"))


class SqliteConnections:
    def __init__(self, url: sa.URL) -> None:
        self._readers = _engine(url, *_PRAGMAS, **READING_OPTIONS)
        # It works on the event loop, so it must never wait for a lock.
        self._writer = _engine(url, *_PRAGMAS, "busy_timeout=0", poolclass=sa.StaticPool)
        self._thread = ThreadPoolExecutor(1)  # its own, so that a commit never queues behind a picture
        self._writing: sa.Connection | None = None
        self._commit_seconds = _QUICK_COMMIT  # the slowest of late
        self.dialect = self._writer.dialect

    def fetcher(self) -> Fetch:
        return self._fetch

    async def commit(self, work: Callable[[sa.Connection], T]) -> T:
        """A trip to a thread costs more than a small statement, so only a wait for a slow disk makes one."""
        connection = self._writing = self._writing or PreparingConnection(self._writer)
        try:
            connection.begin()
            await _lock(connection)
            result = work(connection)
            if self._commit_seconds < _QUICK_COMMIT:
                self._sync(connection)
            else:
                await asyncio.wrap_future(self._thread.submit(self._sync, connection))
        except BaseException:
            self._release_writer()
            raise
        return result

    async def close(self) -> None:
        self._thread.shutdown()
        self._release_writer()
        self._writer.dispose()
        self._readers.dispose()

    def _sync(self, connection: sa.Connection) -> None:
        began = perf_counter()
        connection.commit()
        self._commit_seconds = max(perf_counter() - began, _FADING * self._commit_seconds)

    def _release_writer(self) -> None:
        """Rolls back whatever it had begun."""
        connection, self._writing = self._writing, None
        if connection:
            connection.close()

    def _fetch(self, statement: sa.Executable, parameters: Any) -> sa.Result[Any]:
        with self._readers.connect() as connection:
            return _whole_result(connection, statement, parameters)


class _ThreadedLink:
    def __init__(self, connection: sa.Connection, thread: ThreadPoolExecutor) -> None:
        self._connection, self._thread = connection, thread

    async def run_sync(self, work: Callable[..., T], /, *arguments: Any) -> T:
        return await asyncio.wrap_future(self._thread.submit(work, self._connection, *arguments))

    async def execute(self, statement: sa.Executable, parameters: Any = None, /) -> sa.Result[Any]:
        return await self.run_sync(_whole_result, statement, parameters)


@asynccontextmanager
async def connected(url: sa.URL) -> AsyncIterator[Link]:
    # The thread is left first, so that work whose caller was cancelled keeps its connection to the end.
    with _engine(url, poolclass=sa.NullPool).connect() as connection, ThreadPoolExecutor(1) as thread:
        yield _ThreadedLink(connection, thread)


def _engine(url: sa.URL, *pragmas: str, **options: Any) -> sa.Engine:
    """Its connections begin no transaction by themselves."""
    arguments = {"check_same_thread": False, "isolation_level": None}
    engine = sa.create_engine(url, connect_args=arguments, **ENGINE_OPTIONS, **options)

    @sa.event.listens_for(engine, "connect")
    def set_pragmas(connection: Any, _record: Any) -> None:
        with closing(connection.cursor()) as cursor:
            for pragma in pragmas:
                cursor.execute(f"PRAGMA {pragma}")

    return engine


def _whole_result(connection: sa.Connection, statement: sa.Executable, parameters: Any) -> sa.Result[Any]:
    result = connection.execute(statement, parameters)
    return result.freeze()() if result.returns_rows else result


async def _lock(connection: sa.Connection) -> None:
    """SQLite's default transaction would begin at the first write, after the read that it depends on."""
    for tries_left in reversed(range(_LOCK_TRIES)):
        try:
            connection.execute(_BEGIN)
        except sa.exc.OperationalError as error:
            if not (tries_left and getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")):
                raise
            await asyncio.sleep(_LOCK_SECONDS / _LOCK_TRIES)
        else:
            return
