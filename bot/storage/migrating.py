"""Bringing a database up to this release's schema."""

import logging
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from bot.storage.backups import back_up
from bot.storage.engines import snapshot, sole_transaction, sqlite_file
from bot.storage.revisions import NewerDatabase, create, has_rows, known_revision, stored_revision, upgrade
from migrations import REVISIONS

__all__ = ["NewerDatabase", "migrate", "stored_revision"]

log = logging.getLogger(__name__)

# Any number will do, so long as every process takes the same lock.
_MIGRATION_LOCK = 0x52454E54
_POSTGRES_BACKUPS = Path("data")


async def migrate(url: sa.URL) -> None:
    """A database with data is backed up first, and stays as it was if that or the migration fails."""
    if (file := sqlite_file(url)) and file.with_name(f"{file.name}-wal").exists():
        # Closing a connection that may write would fold the log into the file.
        async with snapshot(url) as connection:
            await connection.run_sync(known_revision)
    async with sole_transaction(url) as connection:
        if file is None:
            await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        revision = await connection.run_sync(known_revision)
        if revision == REVISIONS[-1]:
            return
        if revision is None:
            await connection.run_sync(create)
            return
        if await connection.run_sync(has_rows):
            backup = _backup_file(file, revision)
            await back_up(url, backup)
            log.info("Backed the database up to %s before migrating it", backup)
        await connection.run_sync(upgrade, REVISIONS[-1])


def _backup_file(database: Path | None, revision: str) -> Path:
    beside = database or _POSTGRES_BACKUPS / "rentgen"
    return beside.with_name(f"{beside.stem}-backup-{revision}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db")
