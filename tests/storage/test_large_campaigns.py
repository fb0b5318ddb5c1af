"""A large campaign's commands are worked out in a thread, and still lose nothing."""

import asyncio
import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.services.core.caller import Caller
from bot.services.core.context import CallContext
from bot.storage import transaction
from bot.storage.model.records import Member
from bot.storage.queries.loading import load_campaign
from tests.storage.samples import CHANNEL, GUILD, campaign, found, survivor, tick


@pytest.fixture
async def large(database):
    def crowd(store):
        members = {
            number: Member(replace(survivor(), id=number, name=f"Крыса-{number}")) for number in range(1, 60)
        }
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


@pytest.mark.parametrize("where", [{"channels": [CHANNEL]}, {"campaign": 1}], ids=["a command", "a timer"])
async def test_so_does_the_first_work_after_a_start(large, connect, url, where):
    threads = []

    def work(store):
        threads.append(threading.current_thread())
        return tick(store)

    assert await connect(url).write(work, **where) == 1
    assert threading.current_thread() not in threads


async def test_a_small_campaign_is_loaded_in_a_thread_too(database, connect, url, monkeypatch):
    await database.write(found)
    threads = []

    def load(*arguments):
        threads.append(threading.current_thread())
        return load_campaign(*arguments)

    monkeypatch.setattr(transaction, "load_campaign", load)
    assert await connect(url).write(tick, [CHANNEL]) == 1
    assert len(threads) == 1
    assert threading.current_thread() not in threads


async def test_commands_that_overlap_each_apply_once(large):
    clocks = await asyncio.gather(*(large.write(tick, [CHANNEL]) for _ in range(20)))
    assert sorted(clocks) == list(range(1, 21))
    assert (await large.read(campaign)).clock == 20


async def test_other_records_are_saved_too(large):
    await large.write(lambda store: store.servers.set_macro(GUILD, 1, "Удар", "1d6"), [CHANNEL])
    assert await large.read(lambda store: store.servers.macros(GUILD, 1)) == {"Удар": "1d6"}


async def test_a_read_leaves_the_event_loop_free(large):
    assert await large.read(lambda _: threading.current_thread(), [CHANNEL]) != threading.current_thread()


async def test_work_is_done_again_if_the_campaign_changed_meanwhile(large, connect):
    computed, overtaken, threads = threading.Event(), threading.Event(), []

    def slow(store):
        threads.append(threading.current_thread())
        clock = tick(store)
        computed.set()
        assert overtaken.wait(20)
        return clock

    waiting = asyncio.create_task(large.write(slow, [CHANNEL]))
    await asyncio.to_thread(computed.wait)
    # Neither another campaign nor another process waits for it.
    await large.write(lambda store: found(store, CHANNEL + 1), [CHANNEL + 1])
    assert await connect().write(tick) == 1
    overtaken.set()

    assert await waiting == 2
    assert len(threads) == 2
    assert threading.current_thread() not in threads


async def test_work_sees_the_entries_that_it_has_staged(large):
    def work(store):
        tick(store)
        return store.journal(campaign(store).id).get(1).origin

    assert await large.write(work, [CHANNEL]) == "tick-1"
    assert (await large.read(campaign)).clock == 1


async def test_a_thread_that_is_finding_its_campaign_does_not_hold_the_loop():
    entered, other_done, answers = threading.Event(), threading.Event(), []

    def found_by(look_up):
        def campaign_at(*_):
            answers.append(look_up())

        assert (
            CallContext(SimpleNamespace(campaign_at=campaign_at), Caller(user=1, origin="test"), 0).campaign
            is None
        )

    slow = asyncio.create_task(asyncio.to_thread(found_by, lambda: entered.set() or other_done.wait(5)))
    await asyncio.to_thread(entered.wait)
    found_by(other_done.set)
    await slow
    assert True in answers
