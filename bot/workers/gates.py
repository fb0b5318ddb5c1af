"""Bounds on the heavy work that stays in the bot's own threads, since it needs the database or a cache."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rules.text.phrases import Refusal

LONGEST_WAIT = 300


class Gate:
    """Lets `at_once` jobs run. At most `most` may run or wait, and one asker may have half of those."""

    def __init__(self, *, at_once: int, most: int) -> None:
        self._running, self._most = asyncio.Semaphore(at_once), most
        self._by_asker: Counter[int] = Counter()

    @asynccontextmanager
    async def turn(self, asker: int) -> AsyncIterator[None]:
        """Wait for a turn, or refuse at once if too many wait already."""
        if self._by_asker.total() >= self._most:
            raise Refusal("queue-full", limit=self._most)
        if self._by_asker[asker] >= self._most // 2:
            raise Refusal("queue-share-used", limit=self._most // 2)
        self._by_asker[asker] += 1
        try:
            await self._wait()
            try:
                yield
            finally:
                self._running.release()
        finally:
            self._by_asker -= Counter([asker])

    async def _wait(self) -> None:
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await self._running.acquire()
        except TimeoutError:
            raise Refusal("too-busy") from None


class Gates:
    def __init__(self) -> None:
        self.exports = Gate(at_once=1, most=12)
        self.imports = Gate(at_once=1, most=12)
        # Each holds a database connection while it reads the journal, and other commands need some too.
        self.verifying = Gate(at_once=2, most=24)
        self.game_files = Gate(at_once=1, most=24)
        self.short_texts = Gate(at_once=2, most=64)
