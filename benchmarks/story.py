"""`/campaign story` on a long channel, in the real process. Run as `python -m benchmarks.story [POSTS]`."""

import sys
import time
from bisect import bisect_right
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from benchmarks import load
from benchmarks.serving import report
from tests.support.loopback import Bot, Table
from tests.support.loopback.messaging import Messaging
from tests.support.loopback.models import Message, snowflake

POSTS, MOST_MEGABYTES = 20_000, 50
HOURS_APART = 1.3
PARAGRAPH = "Ветер гнал пыль по *пустой* улице, и где-то за водокачкой скрипела дверь. " * 6


def long_history(table: Table, count: int) -> Callable[..., list[Any]]:
    """Three years of play, in which every fourth post is one of the bot's."""
    result = load.attack(table).wait().messages[0].json()
    story = Message(table.channel.id, {"content": PARAGRAPH}, {}).json()
    kinds = [result, *(story | {"author": user.json()} for user in (table.gm, table.player, table.other))]
    ids = [snowflake(age=(count - number) * HOURS_APART * 3600) for number in range(count)]

    def page(_messaging: Messaging, _channel: int, query: Mapping[str, str]) -> list[Any]:
        first = bisect_right(ids, int(query["after"]))
        numbers = range(first, min(count, first + int(query["limit"])))
        return [kinds[number % 4] | {"id": str(ids[number])} for number in reversed(numbers)]

    return page


def main(home: Path, count: int) -> None:
    with load.serving(home) as bot:
        table, other = load.seated(bot, 0), load.seated(bot, 1)
        with patch.object(Messaging, "history", long_history(table, count)):
            before = bot.megabytes
            began, shown, slowest = time.perf_counter(), set(), 0.0
            reply = table.do("campaign story", by=table.player)
            while "История готова" not in (text := reply.messages[0].text):
                shown.add(text)
                slowest = max(slowest, load.latency([other], load.read_log, 1))
                time.sleep(0.05)
        sizes = [len(data) / 2**20 for message in reply.messages for data in message.files.values()]
        more = _peak_megabytes(bot) - before
        report(
            f"Memory for {count:,} posts",
            f"{more:.0f} MB more",
            f"{MOST_MEGABYTES} MB",
            met=more < MOST_MEGABYTES,
        )
        print(f"{time.perf_counter() - began:.1f} s, {len(shown)} messages of progress")
        print("Files:", ", ".join(f"{size:.1f} MB" for size in sizes))
        print(f"Slowest /log at another table meanwhile: {1000 * slowest:.0f} ms")


def _peak_megabytes(bot: Bot) -> float:
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


if __name__ == "__main__":
    with TemporaryDirectory(prefix="rentgen-bench-") as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else POSTS)
