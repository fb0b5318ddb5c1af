"""Finding damage in a SQLite file."""

import asyncio
from pathlib import Path

import sqlalchemy as sa

from bot.storage.engines import read_only, sqlite_url

_DAMAGE = ("SQLITE_NOTADB", "SQLITE_CORRUPT")


class Damaged(Exception):
    """The file is not a sound database. `reason` is SQLite's, or None if the file is empty."""

    def __init__(self, file: Path, reason: str | None) -> None:
        super().__init__(f"{file}: {reason or 'empty'}")
        self.file, self.reason = file, reason


async def require_sound(file: Path) -> None:
    """Read every page and index, and change nothing. Raises Damaged."""
    # SQLite would take an empty file for a new database, and delete its log.
    if not (await asyncio.to_thread(file.stat)).st_size:
        raise Damaged(file, None)
    try:
        async with read_only(sqlite_url(file)) as connection:
            verdict = await connection.scalar(sa.text("PRAGMA integrity_check(1)"))
    except sa.exc.DatabaseError as error:
        if not getattr(error.orig, "sqlite_errorname", "").startswith(_DAMAGE):
            raise
        verdict = str(error.orig)
    if verdict != "ok":
        raise Damaged(file, verdict.splitlines()[-1])
