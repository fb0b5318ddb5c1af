import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.hosting.backups import back_up_if_due, newest_backup, surplus
from bot.storage.database import Database
from bot.storage.engines import sqlite_url
from bot.storage.migrating import migrate
from tests.storage.samples import contents, found


def test_seven_days_and_four_weeks_are_kept():
    made = {}
    for day in range(60):
        now = datetime(2027, 1, 1, 12, tzinfo=UTC) + timedelta(days=day)
        made[Path(f"{now:%m-%d}")] = now
        made = {file: time for file, time in made.items() if file not in surplus(made, now)}
    days = ["02-23", "02-24", "02-25", "02-26", "02-27", "02-28", "03-01"]
    assert list(map(str, made)) == ["02-07", "02-14", "02-21", "02-22", *days]


async def test_a_backup_is_made_once_a_day_and_the_hosts_own_stay(tmp_path):
    await migrate(url := sqlite_url(file := tmp_path / "rentgen.db"))
    await back_up_if_due(file, 24, now := datetime.now(UTC))
    assert newest_backup(file) is None
    database = Database(url)
    await database.write(found)
    await database.close()
    (folder := tmp_path / "backups").mkdir()
    for week in range(1, 16):
        for kind in ("auto", "mine"):
            (old := folder / f"rentgen-{kind}-{week}.db").touch()
            os.utime(old, (0, (now - timedelta(weeks=week)).timestamp()))

    await back_up_if_due(file, 24, now)
    first = newest_backup(file)
    await back_up_if_due(file, 24, now + timedelta(hours=23))

    assert newest_backup(file) == first
    assert await contents(sqlite_url(first)) == await contents(url)
    assert [len(list(folder.glob(f"*-{kind}-*"))) for kind in ("auto", "mine")] == [7 + 4, 15]
    await back_up_if_due(file, 24, now + timedelta(hours=25))
    assert newest_backup(file) != first
