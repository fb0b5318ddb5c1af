import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
import sqlalchemy as sa

from bot.storage.database import AlreadyApplied
from bot.storage.engines import database_url, sqlite_url
from bot.storage.migrating import migrate
from bot.storage.model.records import Member
from tests.storage.samples import CHANNEL, GUILD, campaign, contents, found, survivor, tick


@pytest.fixture(autouse=True)
async def founded(database):
    return await database.write(found)


async def test_a_campaign_comes_back_as_it_was_stored(founded, connect):
    assert await connect().read(campaign) == founded


async def test_another_server_cannot_find_it(founded, database):
    assert await database.read(lambda store: store.campaign(GUILD + 1, founded.id)) is None
    assert await database.read(lambda store: store.campaign_at(GUILD + 1, CHANNEL)) is None


async def test_wounds_are_rows_and_radiation_a_column(database, url):
    stored = await contents(url)
    [character] = stored["characters"]
    assert [(row.location, row.open, row.bandaged) for row in stored["wounds"]] == [
        ("body", 13, 0),
        ("head", 2, 4),
    ]
    assert (character.radiation, character.document["state"]) == (258, {})

    healed = {1: Member(survivor(wounds=[{"location": "head", "bandaged": 1}]))}
    await database.write(lambda store: store.stage(replace(campaign(store), members=healed)))

    stored = await contents(url)
    assert [(row.location, row.open, row.bandaged, row.document) for row in stored["wounds"]] == [
        ("head", 0, 1, {})
    ]
    assert not stored["characters"][0].radiation


@pytest.mark.parametrize("channels", [(), (CHANNEL,)], ids=["found alone", "found for the batch"])
async def test_two_processes_writing_at_once_lose_nothing(connect, url, channels):
    async def play(database):
        return [await database.write(tick, channels) for _ in range(10)]

    databases = connect(), connect()
    clocks = await asyncio.gather(*(play(database) for database in databases for _ in range(5)))

    assert sorted(clock for run in clocks for clock in run) == list(range(1, 101))
    assert [row.number for row in (await contents(url))["journal"]] == list(range(1, 101))
    assert (await connect().read(campaign)).clock == 100


async def test_a_failing_job_takes_nothing_of_its_batch_and_leaves_nothing(database):
    def fail(store):
        tick(store)
        store.flush()
        raise LookupError

    first, failed, last = await asyncio.gather(
        *map(database.write, (tick, fail, tick)), return_exceptions=True
    )

    assert (first, type(failed), last) == (1, LookupError, 2)
    assert (await database.read(campaign)).last_entry == 2


async def test_an_origin_applies_once_even_within_a_batch(database):
    writes = [database.write(lambda store: tick(store, "twice")) for _ in range(2)]
    first, second = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, type(second)) == (1, AlreadyApplied)
    assert (await database.read(campaign)).clock == 1


async def test_a_cancelled_caller_does_not_interrupt_the_batch(database):
    def cancel_own_caller(store):
        cancelled.cancel()
        return tick(store)

    cancelled = asyncio.create_task(database.write(cancel_own_caller))
    other = asyncio.create_task(database.write(tick))

    assert await other == 2
    assert cancelled.cancelled()
    assert await database.write(tick) == 3


async def test_closing_finishes_what_is_waiting(connect):
    database = connect()
    waiting = [asyncio.create_task(database.write(tick)) for _ in range(60)]
    await asyncio.sleep(0)
    await database.close()
    assert (await connect().read(campaign)).clock == 60
    assert all(task.done() for task in waiting)


async def test_the_cache_serves_until_another_process_writes(founded, database, connect):
    assert await database.read(campaign) is await database.read(campaign)
    other = connect()
    await other.write(tick)
    assert (await database.read(campaign)).clock == 1
    await other.write(lambda store: store.erase(founded.id))
    assert await database.read(lambda store: store.campaign(GUILD, founded.id)) is None


def test_a_hosted_address_keeps_its_tls_mode():
    url = database_url("postgres://user:secret@db.example/rentgen?sslmode=require")
    assert (url.drivername, dict(url.query)) == ("postgresql+asyncpg", {"ssl": "require"})


async def test_sqlite_syncs_each_commit_and_locks_before_the_first_read(tmp_path, connect):
    await migrate(url := sqlite_url(file := tmp_path / "local.db"))

    def work(store):
        with closing(sqlite3.connect(file, timeout=0)) as other, pytest.raises(sqlite3.Error, match="locked"):
            other.execute("BEGIN IMMEDIATE")
        return [
            store.connection.scalar(sa.text(f"PRAGMA {name}")) for name in ("synchronous", "journal_mode")
        ]

    assert await connect(url).write(work) == [2, "wal"]


async def test_a_reader_cannot_write(database):
    with pytest.raises(TypeError):
        await database.read(lambda store: store.servers.set_creator_role(GUILD, 1))
