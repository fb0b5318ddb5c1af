"""Bringing a database up to this release's schema."""

import logging
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from bot.storage.backups import back_up, dated_file, new_file
from bot.storage.engines import (
    OWNER_ONLY,
    connect,
    read_only,
    schema_transaction,
    sqlite_file,
    sqlite_files,
    sqlite_url,
)
from bot.storage.revisions import has_rows, known_revision, latest_revision, upgrade
from bot.storage.stamps import mark_restored

log = logging.getLogger(__name__)

# Any number will do, so long as every process takes the same lock.
_MIGRATION_LOCK = 0x52454E54


async def migrate(url: sa.URL) -> None:
    """Upgrade the schema. A database with data is backed up first, and is unchanged if either step fails."""
    if file := sqlite_file(url):
        await _prepare_file(url, file)
    async with schema_transaction(url) as connection:
        if file is None:
            await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        revision = await connection.run_sync(known_revision)
        if revision != latest_revision():
            filled = await connection.run_sync(has_rows)
            if revision and filled:
                await back_up(url, backup := dated_file(url, f"backup-{revision}"))
                log.info("Backed the database up to %s before migrating it", backup)
            await connection.run_sync(upgrade, "head")
        # A database that the bot has run on has a write-ahead log, and no release's backup has one.
        if file and revision and await connection.scalar(sa.text("PRAGMA journal_mode")) != "wal":
            await connection.run_sync(mark_restored)
    if file:
        await _start_log(url)


async def read_revision(url: sa.URL) -> str | None:
    async with read_only(url) as connection:
        return await connection.run_sync(known_revision)


async def holds_data(url: sa.URL) -> bool:
    async with read_only(url) as connection:
        return await connection.run_sync(has_rows)


async def _start_log(url: sa.URL) -> None:
    async with connect(url) as connection:
        await connection.execute(sa.text("PRAGMA journal_mode=WAL"))


async def _prepare_file(url: sa.URL, file: Path) -> None:
    """Create a missing file, and make an existing one its owner's alone. SQLite's logs follow the file."""
    if file not in sqlite_files(file):
        # Renamed into place, so that a kill leaves no empty file, which would pass for a damaged one.
        with suppress(FileExistsError), new_file(file) as unfinished:
            await _start_log(sqlite_url(unfinished))
    if file.with_name(f"{file.name}-wal").exists():
        # Closing a connection that may write would fold the log into a newer release's file.
        await read_revision(url)
    for path in sqlite_files(file):
        try:
            path.chmod(path.stat().st_mode & OWNER_ONLY)
        except FileNotFoundError:
            continue  # another connection has just closed the log
        except PermissionError:
            log.warning("%s belongs to another user, so its permissions stay as they are", path)
