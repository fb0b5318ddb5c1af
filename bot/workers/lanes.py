"""The pool's lanes. Each has a few workers of its own, so that one kind of job does not wait for another."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import Enum


class Lane(Enum):
    """How many jobs run at once, how many of them from one queue, and the megabytes that each may take."""

    QUICK = 2, 1, 24  # a job that runs long is moved to another lane
    LONG = 2, 2, 24
    DRAWING = 1, 1, 80
    LARGE = 1, 1, 170  # uploads

    def __init__(self, workers: int, per_queue: int, megabytes: int) -> None:
        self.workers, self.per_queue, self.megabytes = workers, per_queue, megabytes


@dataclass(eq=False)
class _Ticket:
    queue: int
    admitted: asyncio.Event


class LaneScheduler:
    """Admits jobs to a lane's workers. The queue with the fewest jobs in the lane goes first."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._tickets: list[_Ticket] = []

    @asynccontextmanager
    async def worker(self, queue: int, patience: float) -> AsyncIterator[None]:
        """Hold one of the lane's workers. Raise TimeoutError if none is free within `patience` seconds."""
        ticket = _Ticket(queue, asyncio.Event())
        # Any of the jobs that wait in the quick lane may run long, so a new one does not wait for them all.
        self._tickets.insert(0 if self._lane is Lane.QUICK else len(self._tickets), ticket)
        try:
            self._admit()
            async with asyncio.timeout(patience):
                await ticket.admitted.wait()
            yield
        finally:
            self._tickets.remove(ticket)
            self._admit()

    def _admit(self) -> None:
        jobs = Counter(ticket.queue for ticket in self._tickets)
        running = Counter(ticket.queue for ticket in self._tickets if ticket.admitted.is_set())
        for ticket in sorted(self._tickets, key=lambda ticket: jobs[ticket.queue]):
            has_room = running.total() < self._lane.workers and running[ticket.queue] < self._lane.per_queue
            if has_room and not ticket.admitted.is_set():
                running[ticket.queue] += 1
                ticket.admitted.set()
