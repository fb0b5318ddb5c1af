"""The one way to the database: several readers, and one writer that commits waiting commands together.

Work is a synchronous function, which SQLAlchemy's `run_sync` runs on the event loop. Loading a campaign,
and all work on a large one, would hold the loop too long, and so runs in a thread.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, TypeVar
from weakref import WeakValueDictionary

import sqlalchemy as sa

from bot.storage.cache import CampaignCache
from bot.storage.engines import reading_engine, writing_engine
from bot.storage.model.records import Campaign
from bot.storage.threads import ReadingThreads, run_on
from bot.storage.transaction import DeferredTransaction, NeedsWriteLock, Reader, Transaction

T = TypeVar("T")
Work: TypeAlias = Callable[[Transaction], T]

_READERS, _LOADING_THREADS, _LARGE_THREADS = 4, 2, 2
# Enough commands to share a commit, and few enough that their work does not hold the event loop for long.
_BATCH = 32
# A campaign with more characters, or a longer game file, is large: one command can delay other campaigns.
_LARGE_CAST, _LONG_SOURCE = 40, 20_000


class AlreadyApplied(Exception):
    """The journal has an entry with this origin: Discord delivered something twice."""


@dataclass(frozen=True)
class _Job:
    work: Work[Any]
    channels: Sequence[int]
    outcome: asyncio.Future[Any]


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.backlog = 0  # writes that were asked for and are not done
        self._readers, self._writer = reading_engine(url, _READERS), writing_engine(url)
        # Separate, so that a small campaign's loading never queues behind a large one's work.
        self._loading_threads = ReadingThreads(url, _LOADING_THREADS)
        self._large_threads = ReadingThreads(url, _LARGE_THREADS)
        self._large_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._cache = CampaignCache()
        self._queue: deque[_Job] = deque()
        self._writing: asyncio.Task[None] | None = None

    async def read(
        self, work: Callable[[Reader], T], channels: Sequence[int] = (), campaign: int | None = None
    ) -> T:
        """Run `work` without a lock. It will ask for `campaign`, or else for that of the `channels`."""

        def read(connection: sa.Connection) -> T:
            return work(Reader(connection, self._cache))

        if any(map(_is_large, await self._load(channels, campaign))):
            return await self._large_threads.run(read)
        return await run_on(self._readers, read)

    async def write(self, work: Work[T], channels: Sequence[int] = (), campaign: int | None = None) -> T:
        """Run `work` in a transaction, which cancelling the caller does not interrupt.

        `work` may be run more than once, so it must have no other effects.
        """
        self.backlog += 1
        try:
            if large := next(filter(_is_large, await self._load(channels, campaign)), None):
                async with self._large_locks.setdefault(large.id, asyncio.Lock()):
                    with suppress(NeedsWriteLock):
                        return await self._write_large(work)
            return await self._enqueue(work, channels)
        finally:
            self.backlog -= 1

    async def last_known(self, channels: Sequence[int]) -> list[Campaign]:
        """Return the campaigns of these channels as last read, with no query once they are cached."""
        return await self._load(channels, None)

    async def close(self) -> None:
        if self._writing:
            await self._writing
        await self._loading_threads.close()
        await self._large_threads.close()
        await self._readers.dispose()
        await self._writer.dispose()

    async def _load(self, channels: Sequence[int], campaign: int | None) -> list[Campaign]:
        """Return the campaigns that some work will ask for, from the cache or else loaded into it."""
        if (cached := self._cache.find(channels, campaign)) is not None:
            return cached
        return await self._loading_threads.run(
            lambda connection: Reader(connection, self._cache).preload(channels, campaign)
        )

    async def _write_large(self, work: Work[T]) -> T:
        """Compute in a thread, and save if the revision is unchanged. If it has changed, start again."""

        def compute(connection: sa.Connection) -> tuple[T, DeferredTransaction]:
            deferred = DeferredTransaction(connection, self._cache)
            result = work(deferred)
            deferred.write_staged()
            return result, deferred

        while True:
            result, deferred = await self._large_threads.run(compute)
            if not deferred.statements or await self._enqueue(deferred.save_if_unchanged, ()):
                return result

    def _enqueue(self, work: Work[T], channels: Sequence[int]) -> asyncio.Future[T]:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(_Job(work, channels, outcome))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._drain())
        return outcome

    async def _drain(self) -> None:
        while self._queue:
            await self._commit([self._queue.popleft() for _ in range(min(_BATCH, len(self._queue)))])

    async def _commit(self, jobs: list[_Job]) -> None:
        """Run the jobs in one transaction. If it fails, give each a transaction of its own."""
        try:
            async with self._writer.begin() as connection:
                staged, results = await connection.run_sync(partial(self._run_batch, jobs))
        except Exception as error:  # noqa: BLE001 - it is handed to the caller
            if len(jobs) > 1:
                for job in jobs:
                    await self._commit([job])
            elif not jobs[0].outcome.done():
                repeated = isinstance(error, sa.exc.IntegrityError) and "origin" in str(error.orig)
                jobs[0].outcome.set_exception(AlreadyApplied() if repeated else error)
            return
        for campaign in staged:
            self._cache.remember(campaign)
        for job, result in zip(jobs, results, strict=True):
            if not job.outcome.done():
                job.outcome.set_result(result)

    def _run_batch(self, jobs: list[_Job], connection: sa.Connection) -> tuple[Iterable[Campaign], list[Any]]:
        transaction = Transaction(connection, self._cache)
        transaction.locate(channel for job in jobs for channel in job.channels)
        results = [job.work(transaction) for job in jobs]
        transaction.flush()
        return transaction.staged.values(), results


def _is_large(campaign: Campaign) -> bool:
    return len(campaign.members) > _LARGE_CAST or len(campaign.source) > _LONG_SOURCE
