"""Starts a process for each job. The fork server that does so runs only while there are jobs."""

import asyncio
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from multiprocessing import forkserver
from typing import Any, TypeVar

from pebble import concurrent

T = TypeVar("T")

# The server holds a second copy of the bot's code, and takes over a second to load it.
IDLE_SECONDS = 600
# The outer layers hold no jobs, and would bring discord.py into the fork server's memory.
_JOBS_PACKAGES = ("rules.", "bot.services.", "bot.odds.", "bot.pictures.", "bot.inputs.", "bot.workers.")
# Every worker runs the program's script again, which needs these.
_SCRIPT_MODULES = ("bot.cli", "pkgutil", "multiprocessing.popen_forkserver")
# A plain fork would share the bot's sockets. A fork server starts a worker in milliseconds.
_FORKS = "forkserver" in multiprocessing.get_all_start_methods()
_CONTEXT: Any = multiprocessing.get_context("forkserver" if _FORKS else "spawn")


class Processes:
    def __init__(self) -> None:
        self._running = 0
        self._last_job: float | None = None  # None if there has been none since the server stopped
        self._stopping = asyncio.Lock()

    async def run(self, work: Callable[..., T], *arguments: Any, deadline: float | None) -> T:
        """Run `work` in a new process. Raise TimeoutError, and kill it, after `deadline` seconds."""
        async with self._stopping:
            self._running += 1
        try:
            return await _in_new_process(work, arguments, deadline)
        finally:
            self._running -= 1
            self._last_job = time.monotonic()

    async def stop_if_idle(self, seconds: float = IDLE_SECONDS) -> None:
        """Stop the fork server if it has had no job for this long. The next job starts another."""
        if sys.platform != "linux" or self._running or self._last_job is None:
            return
        if time.monotonic() - self._last_job >= seconds:
            async with self._stopping:
                self._last_job = None
                server = await _in_new_process(os.getppid, (), None)
                os.kill(server, signal.SIGTERM)
                # `multiprocessing` must be the one to collect it, or it would not start another.
                await asyncio.to_thread(os.waitid, os.P_PID, server, os.WEXITED | os.WNOWAIT)


async def _in_new_process(work: Callable[..., T], arguments: tuple[Any, ...], deadline: float | None) -> T:
    if _FORKS:
        # The server imports what this process has, so that no job has to import its own code.
        ours = [name for name in sys.modules.copy() if name.startswith(_JOBS_PACKAGES)]
        forkserver.set_forkserver_preload([*ours, *_SCRIPT_MODULES])
    # Pebble reads `context`. It ignores `mp_context`, which its type hints name, and then forks.
    options: dict[str, Any] = {"timeout": deadline, "context": _CONTEXT}
    start: Any = concurrent.process(**options)(work)
    outcome: asyncio.Future[T] = asyncio.wrap_future(await asyncio.to_thread(start, *arguments))
    return await outcome
