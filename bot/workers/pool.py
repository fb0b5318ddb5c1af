"""Runs each heavy job in its own process, under one limit for the whole bot."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing import forkserver
from typing import Any, TypeVar

from pebble import concurrent

from rules.text.phrases import Refusal

T = TypeVar("T")

TOO_SLOW = "work-too-slow"
MAX_QUEUED_JOBS = 12  # jobs in one queue, running or waiting

_RUNNING_PER_QUEUE, _MOST_RUNNING = 2, 32
# At the very lowest priority, a job on a busy host would get almost no time at all.
_CHEAP_SECONDS, _NICENESS = 1.0, 10
# A plain fork would share the bot's sockets. A fork server starts a worker in milliseconds.
_FORKS = "forkserver" in multiprocessing.get_all_start_methods()
_CONTEXT: Any = multiprocessing.get_context("forkserver" if _FORKS else "spawn")


@dataclass
class _Queue:
    jobs: int = 0
    slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_RUNNING_PER_QUEUE))


class Workers:
    def __init__(self) -> None:
        self._running = 0
        self._queues: dict[int, _Queue] = {}

    async def run(self, work: Callable[..., T], *arguments: Any, queue: int = 0, deadline: float = 30) -> T:
        """Run `work` in a process, and kill it after `deadline` seconds. It and its arguments must pickle.

        `queue` is the id of a queue, such as a campaign or a user. A job waits only for others in its
        queue.
        """
        state = self._queues.setdefault(queue, _Queue())
        if state.jobs >= MAX_QUEUED_JOBS:
            raise Refusal("table-too-busy", limit=MAX_QUEUED_JOBS)
        state.jobs += 1
        try:
            async with state.slots:
                return await self._in_process(work, arguments, deadline)
        finally:
            state.jobs -= 1
            if not state.jobs:
                del self._queues[queue]

    async def _in_process(self, work: Callable[..., T], arguments: tuple[Any, ...], deadline: float) -> T:
        if self._running >= _MOST_RUNNING:
            raise Refusal("too-busy")
        self._running += 1
        try:
            # Pebble reads `context`. It ignores `mp_context`, which its type hints name, and then forks.
            options: dict[str, Any] = {"timeout": deadline, "context": _CONTEXT}
            start = concurrent.process(**options)(_run_at_low_priority)
            await asyncio.to_thread(start_fork_server)
            future = await asyncio.to_thread(start, work, arguments)
            outcome: asyncio.Future[T] = asyncio.wrap_future(future)
            return await outcome
        except TimeoutError:
            raise Refusal(TOO_SLOW) from None
        finally:
            self._running -= 1


def start_fork_server() -> None:
    """Start the fork server in the background, unless it is running."""
    if _FORKS:
        # The server imports what this process has, so that no job has to import its own code.
        ours = [name for name in sys.modules.copy() if name.startswith(("bot.", "rules."))]
        forkserver.set_forkserver_preload(ours)
        forkserver.ensure_running()


def _run_at_low_priority(work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    """Run a job, and lower its priority once it has used a second of CPU. Windows cannot do that."""
    if _FORKS:
        signal.signal(signal.SIGPROF, lambda _signal, _frame: os.nice(_NICENESS))
        signal.setitimer(signal.ITIMER_PROF, _CHEAP_SECONDS)
    return work(*arguments)
