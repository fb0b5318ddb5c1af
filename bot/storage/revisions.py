"""Which schema a database has, and running migrations on it."""

import sqlalchemy as sa

from bot.storage import schema
from migrations import REVISIONS

SCRIPTS = "migrations:."

_VERSION = sa.Table(
    "alembic_version",
    sa.MetaData(),
    sa.Column("version_num", sa.String(32)),
    sa.PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


class NewerDatabase(Exception):
    """The database was written by a later release, and has been left as it was."""


def stored_revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table(_VERSION.name):
        return None
    revision: str | None = connection.scalar(_VERSION.select())
    return revision


def known_revision(connection: sa.Connection) -> str | None:
    revision = stored_revision(connection)
    if revision is not None and revision not in REVISIONS:
        raise NewerDatabase(revision)
    return revision


def create(connection: sa.Connection) -> None:
    """The latest schema at once, as the migrations would leave it."""
    schema.metadata.create_all(connection, checkfirst=False)
    _VERSION.create(connection, checkfirst=True)
    connection.execute(_VERSION.insert().values(version_num=REVISIONS[-1]))


def upgrade(connection: sa.Connection, revision: str) -> None:
    # Alembic takes 12 MB for good, and most starts have no need of it.
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", SCRIPTS)
    command.upgrade(settings, revision)
    if connection.dialect.name == "sqlite" and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RuntimeError("a migration left rows without their parents")


def stored_tables(connection: sa.Connection) -> list[sa.Table]:
    """Our tables as this database has them, whatever its revision. Parents come first."""
    metadata = sa.MetaData()
    metadata.reflect(connection, only=lambda name, _: name != _VERSION.name)
    return metadata.sorted_tables


def has_rows(connection: sa.Connection) -> bool:
    return any(connection.scalar(sa.select(table.select().exists())) for table in stored_tables(connection))
