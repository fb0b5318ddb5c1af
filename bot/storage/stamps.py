"""Telling the database that the bot last ran on from a restored copy of it.

The database holds a stamp, which describes something that no copy takes along. On SQLite that is an empty
file beside it, with the time at which the file was made. On PostgreSQL it is the transaction that wrote the
stamp, and the ids of its table and database. A copy's stamp therefore matches nothing.
"""

import glob
import secrets
import time
from importlib.metadata import version
from pathlib import Path

import sqlalchemy as sa

from bot.storage.engines import OWNER_ONLY, read_only, schema_transaction, sqlite_file
from bot.storage.queries.statements import upsert_statement
from bot.storage.schema import installation

_RESTORED = "restored"
_RELEASE = version("rentgen-bot")
_DATABASE_ID = "(SELECT oid FROM pg_database WHERE datname = current_database())"
_NEW_ROW = sa.text(
    f"SELECT concat_ws('/', txid_current() % 4294967296, 'installation'::regclass::oid, {_DATABASE_ID})"
)
_STORED_ROW = sa.text(f"SELECT concat_ws('/', xmin, tableoid, {_DATABASE_ID}) FROM installation")


def stamp_files(database: Path) -> list[Path]:
    return list(database.parent.glob(f"{glob.escape(database.name)}-stamp-*"))


def mark_restored(connection: sa.Connection) -> None:
    """Give a database of the latest revision a stamp that matches nothing."""
    _save(connection, _RESTORED, unbroken_since=0)


async def was_restored(url: sa.URL) -> bool:
    """Say whether this is a copy, and not the database that was last stamped."""
    file = sqlite_file(url)
    # SQLite's write lock keeps another process from replacing the stamp's file meanwhile.
    async with schema_transaction(url) if file else read_only(url) as connection:
        stamp = await connection.scalar(sa.select(installation.c.stamp))
        if file is None:
            return bool(stamp != await connection.scalar(_STORED_ROW))
        if stamp is None:
            return bool(stamp_files(file))
        named = (path for path in stamp_files(file) if path.name.endswith(stamp.partition("/")[0]))
        return stamp not in map(_describe, named)


async def renew_stamp(url: sa.URL, *, restored: bool = False) -> None:
    """Replace the stamp, so that no copy made so far matches. Note the time of a restore or an upgrade."""
    file = sqlite_file(url)
    async with schema_transaction(url) as connection:
        row = (await connection.execute(installation.select())).first()
        since = row.unbroken_since if row and row.release == _RELEASE and not restored else time.time()
        outdated = stamp_files(file) if file else []
        stamp = _new_file_stamp(file) if file else await connection.scalar(_NEW_ROW)
        await connection.run_sync(_save, stamp, since)
    for path in outdated:
        path.unlink(missing_ok=True)


def _new_file_stamp(database: Path) -> str:
    path = database.with_name(f"{database.name}-stamp-{secrets.token_hex(4)}")
    path.touch(OWNER_ONLY)
    return _describe(path)


def _describe(path: Path) -> str:
    # No copying tool can set this time, unlike that of modification.
    return f"{path.name.rpartition('-')[2]}/{path.stat().st_ctime_ns}"


def _save(connection: sa.Connection, stamp: str, unbroken_since: float) -> None:
    row = {"id": 1, "stamp": stamp, "release": _RELEASE, "unbroken_since": unbroken_since}
    connection.execute(upsert_statement(installation, connection.dialect.name), row)
