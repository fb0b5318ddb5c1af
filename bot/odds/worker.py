"""One process, started when it is needed, killed at a deadline, and ended when idle to free its memory."""

import asyncio
import multiprocessing
import signal
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection

from bot.odds.jobs import Job, Report
from rules.core.phrases import Refusal

_IDLE_SECONDS = 120
_MOST_WAITING = 10


class Worker:
    def __init__(self) -> None:
        self.deadline = 30.0
        self._turn, self._waiting = asyncio.Lock(), 0
        self._child: _Child | None = None
        self._idling: asyncio.TimerHandle | None = None

    async def work_out(self, job: Job) -> Report:
        """Raises the refusal that the job met."""
        if self._waiting >= _MOST_WAITING:
            raise Refusal("too-busy")
        self._waiting += 1
        try:
            async with self._turn:
                answer = await self._exchange(job)
        finally:
            self._waiting -= 1
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop(self) -> None:
        if self._idling:
            self._idling.cancel()
        if self._child:
            self._child.process.kill()
        self._child = None

    async def _exchange(self, job: Job) -> Report | Exception:
        if self._idling:
            self._idling.cancel()
        if self._child is None or not self._child.process.is_alive():
            self._child = _Child()
        try:
            answer = await asyncio.to_thread(self._child.ask, job, self.deadline)
        except BaseException:
            # Its late answer would be taken for the next job's.
            self.stop()
            raise
        self._idling = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.stop)
        return answer


class _Child:
    def __init__(self) -> None:
        # A fork would share the bot's sockets and its database connections.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self.process.start()
        far_end.close()

    def ask(self, job: Job, deadline: float) -> Report | Exception:
        self._pipe.send(job)
        if not self._pipe.poll(deadline):
            raise Refusal("odds-too-slow")
        answer: Report | Exception = self._pipe.recv()
        return answer


def _serve(pipe: Connection) -> None:
    """Ends with the bot, however that ends: the pipe closes."""
    # Imported here, so that the bot itself does not carry icepool.
    from bot.odds.reports import report

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                pipe.send(report(job))
            except Refusal as refusal:
                pipe.send(refusal)
            except Exception:  # noqa: BLE001 - the bot logs it, and a traceback cannot be pickled
                pipe.send(RuntimeError(traceback.format_exc()))
