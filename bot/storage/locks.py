"""Locks that give each shard of a database to one process. They end with the process, however it dies.

A process locks its own shards, and then looks for a lock on any other that shares servers with them, as
shard 0 of 2 does with shard 2 of 4.
"""

import asyncio
import glob
import logging
import math
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.engines import OWNER_ONLY, connect, sqlite_file
from bot.storage.queries.outbox import Shards

log = logging.getLogger(__name__)

_LOCK_NAME = re.compile(r"-shard-(\d+)-of-(\d+)\.lock$")
# Added to a count of shards, so that the keys are not those of another program's locks.
_KEY_BASE = 0x52000000
_OTHER_LOCKS = sa.text(
    "SELECT objid::bigint, classid::bigint - :base FROM pg_locks"
    " WHERE locktype = 'advisory' AND objsubid = 2 AND granted AND pid <> pg_backend_pid()"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
_MOST_SHARDS = 1_000_000
# The server frees the locks of a process that has been silent for so long, as after a power cut.
_HEARTBEAT_SECONDS, _SILENCE_SECONDS = 5, 30


class ShardTaken(Exception):
    """Another process serves some of the same servers."""


@asynccontextmanager
async def holding_shards(url: sa.URL, shards: Shards) -> AsyncIterator[None]:
    """Hold the shards for the block. Raises ShardTaken. If they are lost to another process, cancel it."""
    if file := sqlite_file(url):
        with _file_locks(file, shards):
            yield
        return
    async with AsyncExitStack() as held:
        connection = await held.enter_async_context(_advisory_locks(url, shards))
        keeping = asyncio.create_task(_keep(connection, held, url, shards, asyncio.current_task()))
        try:
            yield
        finally:
            keeping.cancel()
            await asyncio.wait([keeping])
            if not keeping.cancelled():
                keeping.result()


def _overlaps(shards: Shards, shard: int, count: int) -> bool:
    return any((own - shard) % math.gcd(shards.count, count) == 0 for own in shards.ids)


@contextmanager
def _file_locks(database: Path, shards: Shards) -> Iterator[None]:
    database = database.resolve()
    own = [
        database.with_name(f"{database.name}-shard-{shard}-of-{shards.count}.lock") for shard in shards.ids
    ]
    with ExitStack() as held:
        try:
            for path in own:
                held.enter_context(FileLock(path, blocking=False, mode=OWNER_ONLY))
            for path in set(database.parent.glob(f"{glob.escape(database.name)}-shard-*")).difference(own):
                if (named := _LOCK_NAME.search(path.name)) and _overlaps(shards, *map(int, named.groups())):
                    FileLock(path, blocking=False, mode=OWNER_ONLY).acquire().lock.release()
        except Timeout:
            raise ShardTaken from None
        yield


@asynccontextmanager
async def _advisory_locks(url: sa.URL, shards: Shards) -> AsyncIterator[AsyncConnection]:
    """Lock in a transaction that stays open, since a pooler would lend a session's locks to others."""
    async with connect(url) as connection:
        await connection.execute(
            sa.text(f"SET LOCAL idle_in_transaction_session_timeout = '{_SILENCE_SECONDS}s'")
        )
        for shard in shards.ids:
            lock = sa.func.pg_try_advisory_xact_lock(_KEY_BASE + shards.count, shard)
            if not await connection.scalar(sa.select(lock)):
                raise ShardTaken
        for shard, count in await connection.execute(_OTHER_LOCKS, {"base": _KEY_BASE}):
            if 0 < count <= _MOST_SHARDS and _overlaps(shards, shard, count):
                raise ShardTaken
        try:
            yield connection
        finally:
            # Closed without a rollback, which would fail if the server has gone.
            await connection.invalidate()


async def _keep(
    connection: AsyncConnection,
    held: AsyncExitStack,
    url: sa.URL,
    shards: Shards,
    owner: asyncio.Task[object] | None,
) -> None:
    """Keep the locks' connection alive, and take them again whenever it breaks."""
    while True:
        # The driver raises errors of many kinds for a broken connection.
        with suppress(Exception):
            while True:
                await asyncio.sleep(_HEARTBEAT_SECONDS)
                await connection.execute(sa.select(1))
        await held.aclose()
        try:
            connection = await _lock_again(held, url, shards)
        except ShardTaken:
            if owner:
                owner.cancel()
            raise


async def _lock_again(held: AsyncExitStack, url: sa.URL, shards: Shards) -> AsyncConnection:
    """Wait for the server to return, and for it to free the locks of our own broken connection."""
    refusals = 0
    while refusals * _HEARTBEAT_SECONDS <= 2 * _SILENCE_SECONDS:
        try:
            return await held.enter_async_context(_advisory_locks(url, shards))
        except ShardTaken:
            refusals += 1
        except Exception as error:  # noqa: BLE001 - as above
            log.debug("Could not lock the shards again: %s", error)
        await asyncio.sleep(_HEARTBEAT_SECONDS)
    raise ShardTaken
