"""Runs each heavy job in its own process, in one small pool for the whole bot."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from pebble import ProcessExpired

from bot.workers.gates import LONGEST_WAIT, Gates
from bot.workers.lanes import Lane, LaneScheduler
from bot.workers.limits import TooSlowForLane, run_within
from bot.workers.processes import Processes
from rules.text.phrases import Refusal

T = TypeVar("T")
Download = Callable[[], Awaitable[bytes]]

TOO_SLOW = "work-too-slow"
MAX_QUEUED_JOBS, MAX_JOBS = 12, 64  # running or waiting: in one queue, and in one lane

_LONGEST_DOWNLOAD = 60


class Workers:
    def __init__(self) -> None:
        self.gates, self.processes = Gates(), Processes()
        self._schedulers = {lane: LaneScheduler(lane) for lane in Lane}
        self._by_queue: Counter[int] = Counter()
        self._by_lane: Counter[Lane] = Counter()

    async def run(
        self,
        work: Callable[..., T],
        *arguments: Any,
        queue: int = 0,
        lane: Lane = Lane.QUICK,
        deadline: float = 30,
        download: Download | None = None,
    ) -> T:
        """Run `work` in a process, and kill it after `deadline` seconds. It and its arguments must pickle.

        `queue` is the id of whoever asks, such as a campaign or a user. A job that outgrows its lane starts
        again in another. `download` gives its first argument, so that a job holds no file while it waits.
        """
        if self._by_queue[queue] >= MAX_QUEUED_JOBS:
            raise Refusal("table-too-busy", limit=MAX_QUEUED_JOBS)
        self._by_queue[queue] += 1
        try:
            while True:
                try:
                    return await self._in_lane(lane, queue, work, arguments, deadline, download)
                except TooSlowForLane:
                    lane = Lane.LONG
                except MemoryError:
                    if lane is Lane.LARGE:
                        raise Refusal("work-too-large", megabytes=lane.megabytes) from None
                    lane = Lane.LARGE
        finally:
            self._by_queue -= Counter([queue])

    async def _in_lane(
        self,
        lane: Lane,
        queue: int,
        work: Callable[..., T],
        arguments: tuple[Any, ...],
        deadline: float,
        download: Download | None,
    ) -> T:
        if self._by_lane[lane] >= MAX_JOBS:
            raise Refusal("too-busy")
        self._by_lane[lane] += 1
        try:
            async with self._schedulers[lane].worker(queue, LONGEST_WAIT):
                if download:
                    arguments = (await asyncio.wait_for(download(), _LONGEST_DOWNLOAD), *arguments)
                return await self._in_process(lane, work, arguments, deadline)
        except TimeoutError:
            raise Refusal("too-busy") from None
        finally:
            self._by_lane[lane] -= 1

    async def _in_process(
        self, lane: Lane, work: Callable[..., T], arguments: tuple[Any, ...], deadline: float
    ) -> T:
        try:
            return await self.processes.run(run_within, lane, work, arguments, deadline=deadline)
        except TimeoutError:
            raise Refusal(TOO_SLOW) from None
        except (ProcessExpired, BrokenPipeError, EOFError):
            # The last two come from a worker or a fork server that is killed as the job is handed over.
            raise Refusal("work-stopped") from None
