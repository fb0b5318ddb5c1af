"""Runs a job inside its worker process, within its lane's limits. Only Linux can limit its memory."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from bot.workers.lanes import Lane

if sys.platform == "linux":
    import resource

T = TypeVar("T")

# At the very lowest priority, a job on a busy host would get almost no time at all.
_CHEAP_SECONDS, _NICENESS = 1.0, 10
_DATA_FIELD = 5  # of /proc/self/statm


class TooSlowForLane(BaseException):
    """A job in the quick lane has used up its time. A job's own handlers do not catch this."""


def run_within(lane: Lane, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    """Run a job. After a second of CPU, stop it if it is in the quick lane, and else lower its priority."""

    def on_time_used(_signal: int, _frame: object) -> None:
        if lane is Lane.QUICK:
            raise TooSlowForLane
        os.nice(_NICENESS)

    gc.freeze()  # a collection would copy every page that is shared with the fork server
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, on_time_used)
        signal.setitimer(signal.ITIMER_PROF, _CHEAP_SECONDS)
    if sys.platform == "linux":
        unlimited = resource.getrlimit(resource.RLIMIT_DATA)
        used = int(Path("/proc/self/statm").read_text().split()[_DATA_FIELD]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (used + (lane.megabytes << 20), unlimited[1]))
    try:
        return work(*arguments)
    finally:
        # The outcome has yet to be sent back.
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, unlimited)
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, 0)
