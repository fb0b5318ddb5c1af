"""A process for each heavy job, killed at a deadline, so that no table waits for another's."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing import forkserver
from typing import Any, TypeVar

from pebble import concurrent

from rules.text.phrases import Refusal

T = TypeVar("T")

TOO_SLOW = "work-too-slow"
MOST_ASKED = 12  # by one table, running or waiting

_RUNNING_FOR_A_TABLE, _MOST_RUNNING = 2, 32
# At the very lowest priority, a job on a busy host would get almost no time at all.
_CHEAP_SECONDS, _NICENESS = 1.0, 10
# A plain fork would share the bot's sockets. A fork server starts a worker in milliseconds.
_FORKS = "forkserver" in multiprocessing.get_all_start_methods()
_CONTEXT: Any = multiprocessing.get_context("forkserver" if _FORKS else "spawn")
_CONTEXT.set_forkserver_preload(["__main__", __name__, "bot.odds.reports", "bot.odds.simulations"])


@dataclass
class _Queue:
    asked: int = 0
    slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_RUNNING_FOR_A_TABLE))


class Workers:
    def __init__(self) -> None:
        self.deadline = 30.0
        self._running = 0
        self._queues: dict[int, _Queue] = {}

    async def run(self, work: Callable[..., T], *arguments: Any, table: int = 0) -> T:
        """Raises whatever the work raised. It and its arguments are pickled.

        Jobs with the same `table`, a campaign or a user, wait for each other and for no one else's.
        """
        queue = self._queues.setdefault(table, _Queue())
        if queue.asked >= MOST_ASKED:
            raise Refusal("table-too-busy", limit=MOST_ASKED)
        queue.asked += 1
        try:
            async with queue.slots:
                return await self._in_process(work, arguments)
        finally:
            queue.asked -= 1
            if not queue.asked:
                del self._queues[table]

    async def _in_process(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        if self._running >= _MOST_RUNNING:
            raise Refusal("too-busy")
        self._running += 1
        try:
            # Pebble reads `context`. It ignores `mp_context`, which its type hints name, and then forks.
            options: dict[str, Any] = {"timeout": self.deadline, "context": _CONTEXT}
            start = concurrent.process(**options)(_giving_way)
            future = await asyncio.to_thread(start, work, arguments)
            outcome: asyncio.Future[T] = asyncio.wrap_future(future)
            return await outcome
        except TimeoutError:
            raise Refusal(TOO_SLOW) from None
        finally:
            self._running -= 1


def warm_up() -> None:
    """Start the fork server in the background. Otherwise the first job waits while it loads the rules."""
    if _FORKS:
        forkserver.ensure_running()


def _giving_way(work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    """A job that proves dear drops below the bot and every cheap job. Windows has no such means."""
    if _FORKS:
        signal.signal(signal.SIGPROF, lambda _signal, _frame: os.nice(_NICENESS))
        signal.setitimer(signal.ITIMER_PROF, _CHEAP_SECONDS)
    return work(*arguments)
