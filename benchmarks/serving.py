"""The real process against a bare bot, in one run. Run as `python -m benchmarks.serving [PART ...]`."""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import load
from benchmarks.population import ENTRIES, populate
from tests.support.loopback import Table

ROUNDS = 5
BURST, DEADLINE = 500, 3
MEMORY_COMMANDS, MEMORY_SAMPLES = 10_000, 5
SMALL, LARGE = 1000, 10_000


def report(name: str, figure: str, target: str, *, met: bool) -> None:
    print(f"{name:<34}{figure:<52}{'meets' if met else 'MISSES'} {target}", flush=True)


def in_turns(first: Callable[[], float], second: Callable[[], float]) -> tuple[float, float]:
    """Medians of rounds that alternate, so that a busy moment on the machine costs both alike."""
    rounds = [(first(), second()) for _ in range(ROUNDS)]
    return median(one for one, _ in rounds), median(other for _, other in rounds)


def speed(home: Path) -> None:
    with load.serving(home / "real") as real, load.serving(home / "bare", bare=True) as bare:
        ours = [load.seated(real, guild) for guild in range(load.TABLES)]
        theirs = [Table(bare.discord, None, guild=guild) for guild in range(load.TABLES)]
        for tables in (ours, theirs):
            load.rate(tables, 250)

        mine, yardstick = in_turns(*(partial(load.latency_alone, at, 50) for at in (ours, theirs)))
        figure = f"{mine / yardstick:.1f}× ({1000 * mine:.2f} ms against {1000 * yardstick:.2f})"
        report("Latency of /attack alone", figure, "6×", met=mine <= 6 * yardstick)

        sides = (real, ours), (bare, theirs)
        mine, yardstick = in_turns(*(partial(load.cpu_per_attack, *side, 500) for side in sides))
        figure = f"{mine / yardstick:.1f}× ({1000 * mine:.2f} ms against {1000 * yardstick:.2f})"
        report(f"CPU with {load.TABLES} in flight", figure, "12×", met=mine <= 12 * yardstick)


def burst(home: Path) -> None:
    with load.serving(home) as bot:
        tables = [load.seated(bot, guild) for guild in range(load.TABLES)]
        replies = [load.attack(tables[number % load.TABLES]) for number in range(BURST)]
        answered = [reply for reply in replies if reply.done.wait(30)]
        slowest = max(reply.acknowledged - reply.sent for reply in answered)
        served = sum(not reply.private for reply in answered)
        figure = f"{served} served, {len(answered) - served} told to retry, slowest ack {slowest:.2f} s"
        report(
            f"Burst of {BURST}", figure, f"{DEADLINE} s", met=len(answered) == BURST and slowest < DEADLINE
        )


def memory(home: Path) -> None:
    with load.serving(home) as bot:
        time.sleep(5)
        report("Idle after the start", f"{(idle := bot.megabytes):.0f} MB", "170 MB", met=idle < 170)
        tables = [load.seated(bot, guild) for guild in range(load.TABLES)]
        samples = []
        for _ in range(MEMORY_SAMPLES):
            load.rate(tables, MEMORY_COMMANDS // MEMORY_SAMPLES)
            samples.append(bot.megabytes)
        figure = " → ".join(f"{sample:.0f}" for sample in samples) + " MB"
        report(f"Over {MEMORY_COMMANDS:,} attacks", figure, "600 MB", met=max(samples) < 600)


def scale(home: Path) -> None:
    with load.serving(home / "small") as small, load.serving(home / "large") as large:
        sides = populate(small, SMALL), populate(large, LARGE)
        print(f"{LARGE:,} campaigns and {LARGE * ENTRIES:,} entries, against a tenth of each:")
        # Each round of the first measure visits campaigns that the process has not loaded yet.
        unvisited = [iter([tables[start::ROUNDS] for start in range(ROUNDS)]) for tables in sides]
        measures = {
            "first /attack in a campaign": [lambda at=at: _first_attacks(next(at)) for at in unvisited]
        }
        for name, send in {
            "/attack": load.attack,
            "autocomplete": load.complete,
            "/log": load.read_log,
        }.items():
            measures[name] = [lambda at=at, send=send: load.latency(at, send, len(at)) for at in sides]
        for name, measure in measures.items():
            before, after = in_turns(*measure)
            figure = f"{after / before:.2f}× ({1000 * after:.2f} ms against {1000 * before:.2f})"
            report(f"  {name}", figure, "1.3×", met=after < 1.3 * before)


def _first_attacks(tables: list[Table]) -> float:
    return load.latency(tables, load.attack, len(tables))


PARTS = {part.__name__: part for part in (speed, burst, memory, scale)}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or PARTS:
        with TemporaryDirectory(prefix="rentgen-bench-") as folder:
            PARTS[chosen](Path(folder))
