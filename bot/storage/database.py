"""The one way in: any number of readers, and one writer that commits waiting commands together."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import sqlalchemy as sa
from cachetools import LRUCache

from bot.storage.aside import NeedsTheLock, Rehearsal
from bot.storage.engines import reading_engine, sqlite_file
from bot.storage.records import Campaign
from bot.storage.transaction import Reader, Transaction, remember
from bot.storage.writers import PostgresWriter, SqliteWriter

T = TypeVar("T")

# Few enough that one batch's replies go out while the next waits for the disk.
_BATCH = 12
# About 8 MB, and room for two of the largest campaigns.
_CACHED_CHARACTERS = 4200
_CAMPAIGN_WEIGHT = 8
# With more characters than this, one command can take long enough for other tables to notice.
_LARGE_CAST, _LARGE_CHANNELS, _THREADS_ASIDE = 40, 1000, 2
# The same for a game file of this length, which is read again whenever the cache of games has dropped it.
_LONG_SOURCE = 20_000
_SOURCE_PER_CHARACTER = 1000


class AlreadyApplied(Exception):
    """The journal has an entry with this origin: Discord delivered something twice."""


@dataclass(frozen=True)
class _Job:
    work: Callable[[Transaction], Any]
    channels: Sequence[int]
    outcome: asyncio.Future[Any]


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self._writer = SqliteWriter(url) if sqlite_file(url) else PostgresWriter(url)
        self._readers = reading_engine(url)
        self._cache: LRUCache[int, Campaign] = LRUCache(_CACHED_CHARACTERS, _weight)
        self._large: LRUCache[int, int] = LRUCache(_LARGE_CHANNELS)  # campaigns by channel
        self._aside = ThreadPoolExecutor(_THREADS_ASIDE)
        self._queue: deque[_Job] = deque()
        self._writing: asyncio.Task[None] | None = None

    @property
    def backlog(self) -> int:
        return len(self._queue)

    async def read(self, work: Callable[[Reader], T], channels: Sequence[int] = ()) -> T:
        if large := self._large_at(channels):
            return await self._in_thread(work, Rehearsal(self._readers, large))
        async with self._readers.connect() as connection:
            return await connection.run_sync(lambda plain: work(Reader(plain, self._cache)))

    async def write(self, work: Callable[[Transaction], T], channels: Sequence[int] = ()) -> T:
        """Run `work` in a transaction, which cancelling the caller does not interrupt.

        If another command of its batch fails, `work` is run again, so it must have no other effects.
        `channels` are those whose campaign it will ask for.
        """
        if large := self._large_at(channels):
            with suppress(NeedsTheLock):
                work = await self._in_thread(partial(_rehearsed, work), Rehearsal(self._readers, large))
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(_Job(work, channels, outcome))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._drain())
        return await outcome

    async def close(self) -> None:
        if self._writing:
            await self._writing
        await self._writer.close()
        await self._readers.dispose()
        self._aside.shutdown(wait=False)

    def _large_at(self, channels: Sequence[int]) -> Campaign | None:
        return next((self._cache.get(self._large[one]) for one in channels if one in self._large), None)

    async def _in_thread(self, work: Callable[[Rehearsal], T], rehearsal: Rehearsal) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._aside, work, rehearsal)

    async def _drain(self) -> None:
        while self._queue:
            await self._run([self._queue.popleft() for _ in range(min(_BATCH, len(self._queue)))])

    async def _run(self, jobs: list[_Job]) -> None:
        try:
            staged, results = await self._writer.commit(partial(self._work, jobs))
        except Exception as error:  # noqa: BLE001 - it is handed to the caller
            if len(jobs) > 1:
                for job in jobs:
                    await self._run([job])
            elif not jobs[0].outcome.done():
                repeated = isinstance(error, sa.exc.IntegrityError) and "origin" in str(error.orig)
                jobs[0].outcome.set_exception(AlreadyApplied() if repeated else error)
            return
        for campaign in staged:
            remember(self._cache, campaign)
            if len(campaign.members) > _LARGE_CAST or len(campaign.source) > _LONG_SOURCE:
                self._large.update(dict.fromkeys(campaign.channels, campaign.id))
        for job, result in zip(jobs, results, strict=True):
            if not job.outcome.done():
                job.outcome.set_result(result)

    def _work(self, jobs: list[_Job], connection: sa.Connection) -> tuple[Iterable[Campaign], list[Any]]:
        transaction = Transaction(connection, self._cache)
        transaction.locate(channel for job in jobs for channel in job.channels)
        results = [job.work(transaction) for job in jobs]
        transaction.flush()
        return transaction.staged.values(), results


def _rehearsed(work: Callable[[Transaction], T], rehearsal: Rehearsal) -> Callable[[Transaction], T]:
    """The same work, which has only its rows left to write unless another command came between."""
    result, changes = work(rehearsal), rehearsal.take_changes()
    return lambda transaction: result if transaction.adopt(rehearsal, changes) else work(transaction)


def _weight(campaign: Campaign) -> int:
    game = len(campaign.source) // _SOURCE_PER_CHARACTER
    return min(_CACHED_CHARACTERS, _CAMPAIGN_WEIGHT + len(campaign.members) + game)
