"""Bringing a database up to this release's schema."""

import logging
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from bot.storage.backups import back_up
from bot.storage.engines import read_only, schema_transaction, sqlite_file
from bot.storage.revisions import has_rows, known_revision, latest_revision, upgrade

log = logging.getLogger(__name__)

# Any number will do, so long as every process takes the same lock.
_MIGRATION_LOCK = 0x52454E54
_POSTGRES_BACKUPS = Path("data")


async def migrate(url: sa.URL) -> None:
    """Upgrade the schema. A database with data is backed up first, and is unchanged if either step fails."""
    if (file := sqlite_file(url)) and file.with_name(f"{file.name}-wal").exists():
        # Closing a connection that may write would fold the log into the file.
        await read_revision(url)
    async with schema_transaction(url) as connection:
        if file is None:
            await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        revision = await connection.run_sync(known_revision)
        if revision == latest_revision():
            return
        filled = await connection.run_sync(has_rows)
        if revision and filled:
            backup = _backup_file(file, revision)
            await back_up(url, backup)
            log.info("Backed the database up to %s before migrating it", backup)
        await connection.run_sync(upgrade, "head")


async def read_revision(url: sa.URL) -> str | None:
    async with read_only(url) as connection:
        return await connection.run_sync(known_revision)


async def check_writable(url: sa.URL) -> None:
    """Make a write that changes nothing, to raise whatever a real one would."""
    async with schema_transaction(url) as connection:
        await connection.execute(sa.text("UPDATE alembic_version SET version_num = version_num"))


def _backup_file(database: Path | None, revision: str) -> Path:
    beside = database or _POSTGRES_BACKUPS / "rentgen"
    return beside.with_name(f"{beside.stem}-backup-{revision}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db")
