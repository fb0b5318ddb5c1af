"""The one way in: any number of readers, and one writer that commits waiting commands together."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, TypeVar, cast

import sqlalchemy as sa

from bot.storage.aside import NeedsTheLock, ReadingConnection, Rehearsal
from bot.storage.cache import CampaignCache
from bot.storage.connections import READERS
from bot.storage.engines import connections
from bot.storage.model.records import Campaign
from bot.storage.transaction import Reader, Transaction

T = TypeVar("T")
Work: TypeAlias = Callable[[Transaction], T]

# Enough to share a commit, and few enough to hold the event loop for only some hundredths of a second.
_BATCH = 16
# With more characters than this, one command can take long enough for other tables to notice.
_LARGE_CAST, _THREADS_FOR_LARGE = 40, 2
# The same for a game file of this length, which is read again whenever the cache of games has dropped it.
_LONG_SOURCE = 20_000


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
        self._connections = connections(url)
        self._cache = CampaignCache()
        self._threads = ThreadPoolExecutor(READERS)
        self._threads_for_large = ThreadPoolExecutor(_THREADS_FOR_LARGE)
        self._queue: deque[_Job] = deque()
        self._writing: asyncio.Task[None] | None = None

    async def read(
        self, work: Callable[[Reader], T], channels: Sequence[int] = (), campaign: int | None = None
    ) -> T:
        """Run `work` in a thread. It will ask for `campaign`, or else for that of the `channels`."""
        threads = self._threads_for_large if _any_large(self._cache.at(channels, campaign)) else self._threads
        return await asyncio.wrap_future(threads.submit(work, Reader(self._reading(), self._cache)))

    async def write(self, work: Work[T], channels: Sequence[int] = (), campaign: int | None = None) -> T:
        """Run `work` in a transaction, which cancelling the caller does not interrupt.

        If another command of its batch fails, `work` is run again, so it must have no other effects.
        """
        self.backlog += 1
        try:
            return await self._enqueue(await self._prepared(work, channels, campaign), channels)
        finally:
            self.backlog -= 1

    async def close(self) -> None:
        if self._writing:
            await self._writing
        for threads in (self._threads, self._threads_for_large):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)
        await self._connections.close()

    def _reading(self) -> sa.Connection:
        return cast(sa.Connection, ReadingConnection(self._connections))

    async def _prepared(self, work: Work[T], channels: Sequence[int], campaign: int | None) -> Work[T]:
        """The writer works on the event loop, so whatever may be slow is done in a thread beforehand."""
        if (campaigns := self._cache.at(channels, campaign)) is None:
            campaigns = await self.read(lambda store: store.preload(channels, campaign))
        if _any_large(campaigns):
            rehearsal = Rehearsal(self._reading(), self._cache)
            with suppress(NeedsTheLock):
                return await asyncio.wrap_future(self._threads_for_large.submit(rehearsal.of, work))
        return work

    def _enqueue(self, work: Work[T], channels: Sequence[int]) -> asyncio.Future[T]:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(_Job(work, channels, outcome))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._drain())
        return outcome

    async def _drain(self) -> None:
        while self._queue:
            await self._run([self._queue.popleft() for _ in range(min(_BATCH, len(self._queue)))])
            if self._queue:
                await asyncio.sleep(0)  # a commit to a quick disk has let nothing else run

    async def _run(self, jobs: list[_Job]) -> None:
        try:
            staged, results = await self._connections.commit(partial(self._work, jobs))
        except Exception as error:  # noqa: BLE001 - it is handed to the caller
            if len(jobs) > 1:
                for job in jobs:
                    await self._run([job])
            elif not jobs[0].outcome.done():
                repeated = isinstance(error, sa.exc.IntegrityError) and "origin" in str(error.orig)
                jobs[0].outcome.set_exception(AlreadyApplied() if repeated else error)
            return
        for campaign in staged:
            self._cache.remember(campaign)
        for job, result in zip(jobs, results, strict=True):
            if not job.outcome.done():
                job.outcome.set_result(result)

    def _work(self, jobs: list[_Job], connection: sa.Connection) -> tuple[Iterable[Campaign], list[Any]]:
        transaction = Transaction(connection, self._cache)
        transaction.locate(channel for job in jobs for channel in job.channels)
        results = [job.work(transaction) for job in jobs]
        transaction.flush()
        return transaction.staged.values(), results


def _any_large(campaigns: list[Campaign] | None) -> bool:
    return any(len(one.members) > _LARGE_CAST or len(one.source) > _LONG_SOURCE for one in campaigns or ())
