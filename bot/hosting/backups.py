"""Automatic backups of a SQLite database, in the folder `backups` beside it."""

import glob
import logging
from collections.abc import Callable, Hashable, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.storage.backups import back_up
from bot.storage.engines import sqlite_url
from bot.storage.migrating import holds_data

log = logging.getLogger(__name__)

_DAYS, _WEEKS = 7, 4


async def back_up_if_due(database: Path, hours: float, now: datetime) -> None:
    """Make a backup unless one is recent or there is nothing to keep, and then delete the surplus."""
    made = _times(_automatic(database))
    # One from the future, as after the clock was put right, must not stop the backups.
    if any(abs(now - time) < timedelta(hours=hours) for time in made.values()):
        return
    if not await holds_data(url := sqlite_url(database)):
        return
    for unfinished in _automatic(database, ".db.*.part*"):
        unfinished.unlink()
    _folder(database).mkdir(mode=0o700, exist_ok=True)
    await back_up(url, file := _folder(database) / f"{database.stem}-auto-{now:%Y%m%d-%H%M%S}.db")
    log.info("Backed the database up to %s", file)
    for old in surplus(made | {file: now}, now):
        old.unlink()


def surplus(made: Mapping[Path, datetime], now: datetime) -> set[Path]:
    """Choose what to delete: all but the last day's, the last of 7 days, and of 4 weeks before those."""

    def last_of_each(files: Iterable[Path], period: Callable[[datetime], Hashable]) -> list[Path]:
        return list({period(made[file]): file for file in sorted(files, key=made.__getitem__)}.values())

    daily = last_of_each(made, datetime.date)
    weekly = last_of_each(daily[:-_DAYS], lambda time: time.isocalendar()[:2])
    recent = [file for file, time in made.items() if now - time < timedelta(days=1)]
    return made.keys() - {*recent, *daily[-_DAYS:], *weekly[-_WEEKS:]}


def newest_backup(database: Path) -> Path | None:
    """Find the newest of the automatic backups, the host's own in that folder, and those of migrations."""
    stem = glob.escape(database.stem)
    made = _times([*_folder(database).glob(f"{stem}-*.db"), *database.parent.glob(f"{stem}-backup-*.db")])
    return max(made, key=made.__getitem__, default=None)


def _folder(database: Path) -> Path:
    return database.parent / "backups"


def _automatic(database: Path, ending: str = ".db") -> list[Path]:
    return list(_folder(database).glob(f"{glob.escape(database.stem)}-auto-*{ending}"))


def _times(files: Iterable[Path]) -> dict[Path, datetime]:
    return {file: datetime.fromtimestamp(file.stat().st_mtime, UTC) for file in files}
