"""The real process against a bare bot, in one run. Run as `python -m benchmarks.serving [PART ...]`."""

import sys
from collections.abc import Callable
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

        mine, yardstick = in_turns(
            *(lambda at=at: load.latency(at, load.attack, 200) for at in (ours, theirs))
        )
        figure = f"{mine / yardstick:.1f}× ({1000 * mine:.2f} ms against {1000 * yardstick:.2f})"
        report("Latency of /attack alone", figure, "4×", met=mine <= 4 * yardstick)

        mine, yardstick = in_turns(*(lambda at=at: load.rate(at, 1000) for at in (ours, theirs)))
        figure = f"{mine / yardstick:.2f} ({mine:.0f} a second against {yardstick:.0f})"
        report(f"Rate with {load.TABLES} in flight", figure, "0.30", met=mine >= 0.30 * yardstick)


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
        tables = [load.seated(bot, guild) for guild in range(load.TABLES)]
        samples = []
        for _ in range(MEMORY_SAMPLES):
            load.rate(tables, MEMORY_COMMANDS // MEMORY_SAMPLES)
            samples.append(load.resident_megabytes(bot))
        figure = " → ".join(f"{sample:.0f}" for sample in samples) + " MB"
        report(f"Resident over {MEMORY_COMMANDS:,} commands", figure, "110 MB", met=max(samples) < 110)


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
