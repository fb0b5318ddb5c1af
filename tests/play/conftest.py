import asyncio
import io

import pytest

from bot.play.screen import Screen
from bot.play.session import Session
from bot.play.table import run_local_bot
from rules.registry import SYSTEMS


@pytest.fixture
def output():
    return io.StringIO()


@pytest.fixture
async def empty_session(output):
    ready, over = asyncio.get_running_loop().create_future(), asyncio.Event()

    # simcord must end in the task where it began, and pytest gives teardown a task of its own.
    async def keep_hosting():
        async with run_local_bot() as host:
            ready.set_result(host)
            await over.wait()

    running = asyncio.create_task(keep_hosting())
    (first, *_), _ = await asyncio.wait([ready, running], return_when=asyncio.FIRST_COMPLETED)
    yield Session(first.result(), Screen(output))
    over.set()
    await running


@pytest.fixture
async def session(empty_session, tmp_path):
    """Sonne in English, from Nail's seat."""
    await empty_session.set_up(SYSTEMS["sonne"], "en")
    empty_session.folder = tmp_path
    return empty_session


@pytest.fixture
def play(empty_session, output):
    """Runs lines, and gives what the last of them showed."""

    async def run(*lines):
        for line in lines:
            start = output.tell()
            await empty_session.run(line)
        return output.getvalue()[start:]

    return run
