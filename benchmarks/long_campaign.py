"""The host's tools on 100,000 entries. Run as `python -m benchmarks.long_campaign`."""

import json
import os
import sqlite3
import subprocess
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import load
from tests.support.cast import FOX, NAIL, RAIDER
from tests.support.loopback import Bot, Table
from tests.support.loopback.process import RENTGEN

PLAYED, ENTRIES = 500, 100_000
_MEGABYTE = 1 << 20


def play(table: Table) -> None:
    """Skirmishes in which half the entries are attacks. Лиса is in none, so /log must look far back."""
    table.add(NAIL, owner=table.player)
    table.add(FOX, RAIDER)
    number = 0
    while number < PLAYED:
        for _ in range(2):
            table.do("attack", by=table.player, target="Рейдер")
            table.do("attack", as_="Рейдер", target="Гвоздь")
        table.do("roll", by=table.player, dice="Выживание")
        for sheet in (NAIL, RAIDER):
            table.do("sheet import", file=_healthy(sheet), replace=True)
        number = int(table.do("roll", by=table.player, dice="2d6+1").text.rpartition("#")[2])


def _healthy(sheet: dict[str, object]) -> tuple[str, bytes]:
    return "sheet.yaml", json.dumps(sheet | {"state": {}}, ensure_ascii=False).encode()


def lengthen(file: Path, channel: int) -> None:
    """Repeat what was played. One repeat is far longer than what gzip can see, so it packs no better."""
    with closing(sqlite3.connect(file)) as database, database:
        columns = [row[1] for row in database.execute("PRAGMA table_info(journal)")]
        renumbered = {"number": "number + :shift", "origin": "origin + :shift * 1000000007"}
        values = ", ".join(renumbered.get(column, column) for column in columns)
        database.execute(
            "CREATE TEMP TABLE played AS SELECT * FROM journal WHERE number > 3 AND channel_id = ?",
            (channel,),
        )
        [(count,)] = database.execute("SELECT count(*) FROM played")
        database.executemany(
            f"INSERT INTO journal SELECT {values} FROM played WHERE number + :shift <= {ENTRIES}",
            [{"shift": shift} for shift in range(count, ENTRIES, count)],
        )
        database.execute(
            "UPDATE campaigns SET last_entry = ? WHERE id IN (SELECT campaign_id FROM played)", (ENTRIES,)
        )


def program(bot: Bot, *arguments: str) -> None:
    began = time.perf_counter()
    process = subprocess.Popen(
        [RENTGEN, *arguments], cwd=bot.home, env=bot.settings, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"rentgen {arguments[0]} failed, so the run measures nothing")
    seconds, resident = time.perf_counter() - began, usage.ru_maxrss / 1024
    print(f"{'rentgen ' + arguments[0]:<28}{seconds:6.1f} s{resident:6.0f} MB resident", flush=True)


def searches(table: Table) -> None:
    for options in ({}, {"character": "Гвоздь"}, {"kind": "attack"}, {"character": "Лиса"}, {"kind": "crit"}):
        seconds = load.latency([table], partial(Table.send, path="log", **options), 9)
        print(f"{'/log ' + ' '.join(options.values()):<28}{1000 * seconds:6.0f} ms", flush=True)


def import_alone(bot: Bot, archive: bytes) -> None:
    reply = Table(bot.discord, None, guild=1).send("campaign import", file=("campaign.gz", archive)).wait(600)
    if reply.private:
        raise RuntimeError(f"the import was refused, so the run measures nothing: {reply.text}")
    print(f"{'/campaign import':<28}{reply.answered - reply.sent:6.1f} s", flush=True)


def measure(bot: Bot) -> None:
    play(table := Table(bot.discord, "sonne"))
    bot.stop()
    lengthen(bot.home / "bot.db", table.channel.id)
    bot.start()
    searches(table)

    program(bot, "backup", "backup.db")
    program(bot, "export", "1", "campaign.gz")
    program(bot, "verify", "campaign.gz")
    import_alone(bot, (bot.home / "campaign.gz").read_bytes())
    sizes = [(bot.home / name).stat().st_size / _MEGABYTE for name in ("backup.db", "campaign.gz")]
    print("{:,} entries are {:.0f} MB of database and {:.1f} MB of archive".format(ENTRIES, *sizes))


if __name__ == "__main__":
    with TemporaryDirectory(prefix="rentgen-bench-") as folder, load.serving(Path(folder)) as running:
        measure(running)
