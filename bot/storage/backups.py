"""Consistent copies of a whole database, taken while the bot runs, and putting one back."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.engines import read_only, schema_transaction, snapshot, sqlite_file, sqlite_files, sqlite_url
from bot.storage.integrity import require_sound
from bot.storage.revisions import data_tables, has_rows, known_revision, upgrade
from bot.storage.schema import metadata
from bot.storage.stamps import mark_restored

_ROWS = 500
_POSTGRES_BACKUPS = Path("data")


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
    """Write and check a SQLite file that the bot can run on."""
    await require_stored(url)
    with new_file(file) as unfinished:
        if sqlite_file(url):
            async with read_only(url) as connection:
                await connection.execute(sa.text("VACUUM INTO :file"), {"file": str(unfinished)})
        else:
            await copy(url, sqlite_url(unfinished))
        await require_sound(unfinished)


async def copy(source_url: sa.URL, target_url: sa.URL) -> dict[str, int]:
    """Fill an empty database, wholly or not at all. Return the number of rows in each table."""
    revision = await require_stored(source_url)
    async with schema_transaction(target_url) as target:
        return await _fill(target, source_url, revision)


async def move(source_url: sa.URL, target_url: sa.URL, *, replace: bool = False) -> dict[str, int]:
    """Copy into a database for the bot to run on, which is migrated and marked as restored."""
    revision = await require_stored(source_url)
    async with schema_transaction(target_url) as target:
        if replace:
            await target.run_sync(metadata.drop_all)
            await target.execute(sa.text("DROP TABLE IF EXISTS alembic_version"))
        counts = await _fill(target, source_url, revision)
        await target.run_sync(upgrade, "head")
        await target.run_sync(mark_restored)
    return counts


async def restore(backup: Path, url: sa.URL) -> Path | None:
    """Replace a database with a backup. Return the file that keeps what was replaced, if anything was."""
    source, file = sqlite_url(backup), sqlite_file(url)
    await require_sound(backup)
    await require_stored(source)
    kept = dated_file(url, "replaced")
    if file is None:
        with suppress(NothingStored):
            await back_up(url, kept)
        await move(source, url, replace=True)
    else:
        with new_file(ready := dated_file(url, "restoring")) as unfinished:
            await move(source, sqlite_url(unfinished))
        # Moved as they are, since they may be too damaged to back up.
        for path in sqlite_files(file):
            path.rename(kept.with_name(kept.name + path.name.removeprefix(file.name)))
        ready.rename(file)
    return kept if kept.exists() else None


def dated_file(url: sa.URL, label: str) -> Path:
    """Name a new file beside a SQLite database, or in `data` for PostgreSQL."""
    beside = sqlite_file(url) or _POSTGRES_BACKUPS / "rentgen"
    return beside.with_name(f"{beside.stem}-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db")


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
        if file.exists():
            raise FileExistsError(file)
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


async def _fill(target: AsyncConnection, source_url: sa.URL, revision: str) -> dict[str, int]:
    if await target.run_sync(known_revision) not in (None, revision) or await target.run_sync(has_rows):
        raise NotEmpty
    await target.run_sync(upgrade, revision)
    async with snapshot(source_url) as source:
        stored = {table.name: table for table in await source.run_sync(data_tables)}
        counts = {
            table.name: await _copy_rows(source, stored[table.name], target, table)
            for table in await target.run_sync(data_tables)
            if table.name in stored
        }
        await target.run_sync(set_last_campaign, await source.run_sync(last_campaign))
    return counts


async def _copy_rows(source: AsyncConnection, old: sa.Table, target: AsyncConnection, new: sa.Table) -> int:
    count = 0
    async for rows in (await source.stream(old.select())).partitions(_ROWS):
        await target.execute(new.insert(), [row._asdict() for row in rows])
        count += len(rows)
    return count


def last_campaign(connection: sa.Connection) -> int:
    """Return the last id given out. Buttons carry ids, so an erased campaign's must not be reused."""
    query = (
        "SELECT seq FROM sqlite_sequence WHERE name = 'campaigns'"
        if connection.dialect.name == "sqlite"
        else "SELECT last_value FROM campaigns_id_seq WHERE is_called"
    )
    return connection.scalar(sa.text(query)) or 0


def set_last_campaign(connection: sa.Connection, last: int) -> None:
    if connection.dialect.name == "sqlite":
        connection.execute(sa.text("DELETE FROM sqlite_sequence WHERE name = 'campaigns'"))
        connection.execute(sa.text("INSERT INTO sqlite_sequence VALUES ('campaigns', :last)"), {"last": last})
    else:
        connection.execute(sa.text("SELECT setval('campaigns_id_seq', :next, false)"), {"next": last + 1})


async def skip_campaign_ids(url: sa.URL, up_to: int) -> None:
    async with schema_transaction(url) as connection:
        await connection.run_sync(set_last_campaign, max(up_to, await connection.run_sync(last_campaign)))
