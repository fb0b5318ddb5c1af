"""Bringing a database up to this release's schema."""

import sqlalchemy as sa

from bot.storage.engines import begin_immediately, plain_engine, sqlite_file
from migrations import REVISIONS

# Any number will do, so long as every process takes the same lock.
_MIGRATION_LOCK = 0x52454E54


class NewerDatabase(Exception):
    """The database was written by a later release, and has been left as it was."""


async def migrate(url: sa.URL) -> None:
    # Foreign keys stay off here: altering a SQLite table with them on deletes its children.
    engine = plain_engine(url, poolclass=sa.NullPool)
    if file := sqlite_file(url):
        file.parent.mkdir(parents=True, exist_ok=True)
        begin_immediately(engine)
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade)
    finally:
        await engine.dispose()


def stored_revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def _upgrade(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    revision = stored_revision(connection)
    if revision == REVISIONS[-1]:
        return
    if revision is not None and revision not in REVISIONS:
        raise NewerDatabase(revision)

    # Alembic is slow to import, and most starts have no need of it.
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "migrations:.")
    command.upgrade(settings, "head")
    if connection.dialect.name == "sqlite" and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RuntimeError("a migration left rows without their parents")
