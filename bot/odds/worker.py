"""A process for each question, killed at a deadline, so that a cheap one never waits for a dear one."""

import asyncio
import multiprocessing
from collections.abc import Callable
from typing import Any, TypeVar

from pebble import concurrent

from rules.core.phrases import Refusal

T = TypeVar("T")

_MOST_RUNNING = 10
# A plain fork would share the bot's sockets. A fork server starts a worker in milliseconds.
_FORKS = "forkserver" in multiprocessing.get_all_start_methods()
_CONTEXT: Any = multiprocessing.get_context("forkserver" if _FORKS else "spawn")
_CONTEXT.set_forkserver_preload(["__main__", "bot.odds.reports"])


class Workers:
    def __init__(self) -> None:
        self.deadline = 30.0
        self._running = 0

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Raises whatever the work raised. It and its arguments are pickled."""
        if self._running >= _MOST_RUNNING:
            raise Refusal("too-busy")
        self._running += 1
        try:
            start = concurrent.process(timeout=self.deadline, mp_context=_CONTEXT)(work)
            outcome: asyncio.Future[T] = asyncio.wrap_future(await asyncio.to_thread(start, *arguments))
            return await outcome
        except TimeoutError:
            raise Refusal("odds-too-slow") from None
        finally:
            self._running -= 1
