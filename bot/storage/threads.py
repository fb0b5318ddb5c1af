"""Threads for reading work that is too slow for the bot's event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.engines import reading_engine

T = TypeVar("T")


async def run_on(engine: AsyncEngine, work: Callable[[sa.Connection], T]) -> T:
    async with engine.connect() as connection:
        return await connection.run_sync(work)


class ReadingThreads:
    """A pool of threads. An engine belongs to one event loop, so each thread has both of its own."""

    def __init__(self, url: sa.URL, count: int) -> None:
        self._url = url
        self._executor = ThreadPoolExecutor(count)
        self._by_thread: dict[int, tuple[asyncio.AbstractEventLoop, AsyncEngine]] = {}

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, self._run, work)

    async def close(self) -> None:
        await asyncio.to_thread(self._close)

    def _run(self, work: Callable[[sa.Connection], T]) -> T:
        if (thread := threading.get_ident()) not in self._by_thread:
            engine = reading_engine(self._url, connections=1)
            self._by_thread[thread] = asyncio.new_event_loop(), engine
        loop, engine = self._by_thread[thread]
        return loop.run_until_complete(run_on(engine, work))

    def _close(self) -> None:
        self._executor.shutdown(cancel_futures=True)
        while self._by_thread:
            _, (loop, engine) = self._by_thread.popitem()
            loop.run_until_complete(engine.dispose())
            loop.close()
