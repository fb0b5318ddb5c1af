"""Which schema a database has, and running Alembic on it."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.storage.schema import installation

SCRIPTS = "migrations:."


class NewerDatabase(Exception):
    """The database was written by a later release, and has been left as it was."""


def latest_revision() -> str:
    return _revisions()[0]


def known_revision(connection: sa.Connection) -> str | None:
    """Return the database's revision, or None if it is empty. Raises NewerDatabase."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in _revisions():
        raise NewerDatabase(revision)
    return revision


def upgrade(connection: sa.Connection, revision: str) -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
    if connection.dialect.name == "sqlite" and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RuntimeError("a migration left rows without their parents")


def stored_tables(connection: sa.Connection) -> list[sa.Table]:
    """Reflect our tables as this database has them, whatever its revision. Parents come first."""
    metadata = sa.MetaData()
    metadata.reflect(connection, only=lambda name, _: name != "alembic_version")
    return metadata.sorted_tables


def data_tables(connection: sa.Connection) -> list[sa.Table]:
    """Reflect the tables that a copy takes along: all but the one that describes this very database."""
    return [table for table in stored_tables(connection) if table.name != installation.name]


def has_rows(connection: sa.Connection) -> bool:
    return any(connection.scalar(sa.select(table.select().exists())) for table in data_tables(connection))


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", SCRIPTS)
    return config


def _revisions() -> list[str]:
    """List this release's revisions, newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]
