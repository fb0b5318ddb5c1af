"""A large campaign's commands are worked out in a thread, and still lose nothing."""

import asyncio
import threading
from dataclasses import replace

import pytest

from bot.storage import servers
from bot.storage.records import Member
from tests.storage.samples import CHANNEL, GUILD, campaign, found, survivor, tick


@pytest.fixture
async def large(database):
    def crowd(store):
        members = {one: Member(replace(survivor(), id=one, name=f"Крыса-{one}")) for one in range(1, 60)}
        store.stage(replace(found(store), members=members))

    await database.write(crowd)
    return database


async def test_the_work_leaves_the_event_loop_free(large):
    threads = []

    def work(store):
        threads.append(threading.current_thread())
        return tick(store)

    assert await large.write(work, [CHANNEL]) == 1
    assert threads != [threading.current_thread()]
    assert (
        await large.read(lambda store: store.journal(campaign(store).id).get(1).origin, [CHANNEL]) == "tick-1"
    )


async def test_commands_that_overlap_each_apply_once(large):
    clocks = await asyncio.gather(*(large.write(tick, [CHANNEL]) for _ in range(20)))
    assert sorted(clocks) == list(range(1, 21))
    assert (await large.read(campaign)).clock == 20


async def test_a_command_that_writes_at_once_waits_for_the_lock(large):
    await large.write(lambda store: servers.keep_macro(store.connection, GUILD, 1, "Удар", "1d6"), [CHANNEL])
    assert await large.read(lambda store: servers.macros_of(store.connection, GUILD, 1)) == {"Удар": "1d6"}
