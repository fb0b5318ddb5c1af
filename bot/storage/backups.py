"""Consistent copies of a whole database, taken while the bot runs."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.engines import read_only, schema_transaction, snapshot, sqlite_file, sqlite_url
from bot.storage.revisions import has_rows, known_revision, stored_tables, upgrade

_ROWS = 500


class NothingStored(Exception):
    """The bot has never run on this database."""


class NotEmpty(Exception):
    """The database to copy into is in use, and has been left as it was."""


async def require_stored(url: sa.URL) -> str:
    """Return the database's revision. Raises NothingStored."""
    if (file := sqlite_file(url)) and not file.is_file():
        raise NothingStored
    async with snapshot(url) as connection:
        revision = await connection.run_sync(known_revision)
    if revision is None:
        raise NothingStored
    return revision


async def back_up(url: sa.URL, file: Path) -> None:
    """Write a SQLite file that the bot can run on."""
    await require_stored(url)
    with new_file(file) as unfinished:
        if sqlite_file(url):
            async with read_only(url) as connection:
                await connection.execute(sa.text("VACUUM INTO :file"), {"file": str(unfinished)})
        else:
            await copy(url, sqlite_url(unfinished))


async def copy(source_url: sa.URL, target_url: sa.URL) -> dict[str, int]:
    """Fill an empty database, wholly or not at all. Return the number of rows in each table."""
    revision = await require_stored(source_url)
    async with snapshot(source_url) as source, schema_transaction(target_url) as target:
        if await target.run_sync(known_revision) not in (None, revision) or await target.run_sync(has_rows):
            raise NotEmpty
        await target.run_sync(upgrade, revision)
        stored = {table.name: table for table in await source.run_sync(stored_tables)}
        counts = {
            table.name: await _copy_rows(source, stored[table.name], target, table)
            for table in await target.run_sync(stored_tables)
            if table.name in stored
        }
        await target.run_sync(_set_last_campaign, await source.run_sync(_last_campaign))
    return counts


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """Yield a temporary file that only its owner can read, and rename it to `file` once it is synced."""
    if file.exists():
        raise FileExistsError(file)
    file.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=f"{file.name}.", suffix=".part")
    unfinished = Path(name)
    try:
        with os.fdopen(handle, "wb") as stream:
            yield unfinished
            os.fsync(stream.fileno())
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


async def _copy_rows(source: AsyncConnection, old: sa.Table, target: AsyncConnection, new: sa.Table) -> int:
    count = 0
    async for rows in (await source.stream(old.select())).partitions(_ROWS):
        await target.execute(new.insert(), [row._asdict() for row in rows])
        count += len(rows)
    return count


def _last_campaign(connection: sa.Connection) -> int:
    """Return the last id given out. Buttons carry ids, so an erased campaign's must not be reused."""
    query = (
        "SELECT seq FROM sqlite_sequence WHERE name = 'campaigns'"
        if connection.dialect.name == "sqlite"
        else "SELECT last_value FROM campaigns_id_seq WHERE is_called"
    )
    return connection.scalar(sa.text(query)) or 0


def _set_last_campaign(connection: sa.Connection, last: int) -> None:
    if connection.dialect.name == "sqlite":
        connection.execute(sa.text("DELETE FROM sqlite_sequence WHERE name = 'campaigns'"))
        connection.execute(sa.text("INSERT INTO sqlite_sequence VALUES ('campaigns', :last)"), {"last": last})
    else:
        connection.execute(sa.text("SELECT setval('campaigns_id_seq', :next, false)"), {"next": last + 1})
