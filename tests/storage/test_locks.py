import asyncio

import pytest
import sqlalchemy as sa

from bot.storage import locks
from bot.storage.engines import connect, sqlite_file
from bot.storage.locks import ShardTaken, holding_shards
from bot.storage.queries.outbox import Shards


async def is_free(url, shards):
    try:
        async with holding_shards(url, shards):
            return True
    except ShardTaken:
        return False


@pytest.mark.parametrize(
    ("first", "second", "free"),
    [
        (Shards(), Shards(), False),
        (Shards(), Shards(2, (1,)), False),
        (Shards(4, (0, 1)), Shards(4, (1, 2)), False),
        (Shards(4, (0, 1)), Shards(4, (2, 3)), True),
        (Shards(2, (0,)), Shards(4, (2,)), False),
        (Shards(2, (0,)), Shards(4, (1, 3)), True),
    ],
)
async def test_shards_that_share_a_server_exclude_each_other(url, first, second, free):
    async with holding_shards(url, first):
        assert await is_free(url, second) is free
    assert await is_free(url, second)


async def test_a_lock_is_taken_again_after_its_connection_breaks(url, monkeypatch):
    if sqlite_file(url):
        pytest.skip("a file's lock has no connection")
    monkeypatch.setattr(locks, "_HEARTBEAT_SECONDS", 0.05)
    holders = "SELECT pid FROM pg_locks JOIN pg_database ON oid = database WHERE datname = current_database()"
    holders += " AND locktype = 'advisory'"
    async with holding_shards(url, Shards()), connect(url) as connection, asyncio.timeout(30):
        first = await connection.scalar(sa.text(holders))
        await connection.execute(sa.select(sa.func.pg_terminate_backend(first)))
        while await connection.scalar(sa.text(holders)) in (None, first):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert not await is_free(url, Shards())
