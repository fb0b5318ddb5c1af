"""Which schema a database has, and running migrations on it."""

import sqlalchemy as sa

from migrations import REVISIONS

SCRIPTS = "migrations:."


class NewerDatabase(Exception):
    """The database was written by a later release, and has been left as it was."""


def stored_revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def known_revision(connection: sa.Connection) -> str | None:
    revision = stored_revision(connection)
    if revision is not None and revision not in REVISIONS:
        raise NewerDatabase(revision)
    return revision


def upgrade(connection: sa.Connection, revision: str) -> None:
    # Alembic is slow to import, and most starts have no need of it.
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", SCRIPTS)
    command.upgrade(settings, revision)
    if connection.dialect.name == "sqlite" and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RuntimeError("a migration left rows without their parents")


def stored_tables(connection: sa.Connection) -> list[sa.Table]:
    """Our tables as this database has them, whatever its revision. Parents come first."""
    metadata = sa.MetaData()
    metadata.reflect(connection, only=lambda name, _: name != "alembic_version")
    return metadata.sorted_tables


def has_rows(connection: sa.Connection) -> bool:
    return any(connection.scalar(sa.select(table.select().exists())) for table in stored_tables(connection))
