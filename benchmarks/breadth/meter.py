"""The CPU time of a process tree, and the moment when it has nothing left to do. Linux only."""

import ctypes
import os
import time
from contextlib import suppress
from pathlib import Path

from tests.support.loopback.process import descendants

_PAUSE, _QUIET_READINGS = 0.002, 3
_STATE, _ENDED_CHILDREN = 0, slice(13, 15)  # among the fields of `stat` that follow the name


def cpu_seconds(root: int) -> float:
    """Count ended threads and workers too. The kernel reports an ended worker's time in steps of 10 ms."""
    total = 0.0
    for pid in (root, *descendants(root)):
        clock = ctypes.c_int()
        with suppress(OSError):
            if not ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
                ticks = sum(map(int, _fields(Path(f"/proc/{pid}/stat"))[_ENDED_CHILDREN]))
                total += time.clock_gettime(clock.value) + ticks / os.sysconf("SC_CLK_TCK")
    return total


def cpu_seconds_when_idle(root: int, round_trip: float = 0) -> float:
    """Wait until every thread sleeps, and the time stands still for longer than a request would take."""
    last, quiet = 0.0, 0
    while quiet < _QUIET_READINGS:
        time.sleep(_PAUSE + round_trip / 2)
        now = cpu_seconds(root)
        last, quiet = now, quiet + 1 if now == last and _is_asleep(root) else 0
    return last


def _is_asleep(root: int) -> bool:
    try:
        tasks = [task for pid in (root, *descendants(root)) for task in Path(f"/proc/{pid}/task").iterdir()]
        return all(_fields(task / "stat")[_STATE] == "S" for task in tasks)
    except OSError:
        return False


def _fields(stat: Path) -> list[str]:
    return stat.read_text().rpartition(")")[2].split()
