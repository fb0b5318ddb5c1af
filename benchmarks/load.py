"""Bots on loopback with tables ready to play, and ways to press on them."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.breadth.meter import cpu_seconds_when_idle
from tests.support.cast import NAIL, RAIDER
from tests.support.loopback import Bot, Discord, Reply, Table

TABLES, TARGETS = 25, 9
Send = Callable[[Table], Reply]

_SETTLING = 0.3  # seconds; longer than the bot waits to record its posts as sent
_PAUSE = 0.02
_turn = count()
_BARE = f"{sys.executable} {Path(__file__).with_name('bare_bot.py')}"


@contextmanager
def serving(home: Path, *, bare: bool = False) -> Iterator[Bot]:
    discord = Discord(guilds=TABLES)
    bot = Bot(discord, home, _BARE if bare else "").start()
    try:
        yield bot
    finally:
        bot.stop()
        discord.close()


def seated(bot: Bot, guild: int) -> Table:
    """A Sonne fight of ten. The player's turn and the NPCs outlast the run, and each hit adds a wound."""
    table = Table(bot.discord, "sonne", guild=guild)
    table.add(NAIL | {"fixed": {"ap": 9000, "initiative": 900}}, owner=table.player)
    sturdy = RAIDER | {"fixed": RAIDER["fixed"] | {"max_hp": 9000}}
    table.add(*(sturdy | {"name": f"Рейдер-{number}"} for number in range(TARGETS)))
    table.do("fight start")
    table.do("fight add", who="*")
    return table


def attack(table: Table) -> Reply:
    # The tables take turns too, and 7 shares no factor with their number.
    return table.send("attack", by=table.player, target=f"Рейдер-{next(_turn) // 7 % TARGETS}")


def complete(table: Table) -> Reply:
    return table.discord.slash(table.player, table.channel, "attack", {"target": "рей"}, focused="target")


def read_log(table: Table) -> Reply:
    return table.send("log", by=table.player)


def rate(tables: Sequence[Table], commands: int) -> float:
    """Attacks answered a second, with one in flight at each table."""
    in_flight: deque[Reply] = deque()
    began = time.perf_counter()
    for table in islice(cycle(tables), commands):
        if len(in_flight) == len(tables):
            _require_post(in_flight.popleft())
        in_flight.append(attack(table))
    for reply in in_flight:
        _require_post(reply)
    return commands / (time.perf_counter() - began)


def latency(tables: Sequence[Table], send: Send, commands: int) -> float:
    """The median time to an answer, one command at a time."""
    replies = [send(table).wait() for table in islice(cycle(tables), commands)]
    return median(reply.answered - reply.sent for reply in replies)


def latency_alone(tables: Sequence[Table], commands: int) -> float:
    """The median time to an attack's answer, each sent after the previous one's tracker is redrawn."""
    times = []
    for table in islice(cycle(tables), commands):
        _require_post(reply := attack(table))
        times.append(reply.answered - reply.sent)
        time.sleep(_PAUSE)
    return median(times)


def cpu_per_attack(bot: Bot, tables: Sequence[Table], commands: int) -> float:
    """The seconds of CPU that an attack takes with one in flight at each table, its tracker included."""
    before = _settled_cpu(bot)
    rate(tables, commands)
    return (_settled_cpu(bot) - before) / commands


def _settled_cpu(bot: Bot) -> float:
    """Wait until the bot has finished what follows its answers, and return its CPU time."""
    time.sleep(_SETTLING)
    return cpu_seconds_when_idle(bot.process.pid)


def _require_post(reply: Reply) -> None:
    if reply.wait(60).private:
        raise RuntimeError(f"an attack was refused, so the run measures nothing: {reply.text}")
