import asyncio

import pytest

from bot.play.simulation import simulate
from tests.support.cast import FOX, NAIL, RAIDER
from tests.support.table import World


@pytest.fixture
async def world(database_url, request):
    """Host settings come from the marker `settings`."""
    marker = request.node.get_closest_marker("settings")
    world = World(database_url, **(marker.kwargs if marker else {}))
    ready, over = asyncio.get_running_loop().create_future(), asyncio.Event()

    # simcord must end in the task where it began, and pytest gives teardown a task of its own.
    async def keep_running():
        async with simulate(world.new_bot(), world.languages, "ru") as world.env:
            ready.set_result(None)
            await over.wait()

    running = asyncio.create_task(keep_running())
    await asyncio.wait([ready, running], return_when=asyncio.FIRST_COMPLETED)
    if running.done():
        running.result()
    yield world
    over.set()
    await running


@pytest.fixture
async def table(world):
    """A Russian Sonne campaign: Гвоздь is the player's, Лиса the other's, and Рейдер an NPC."""
    table = await world.table("sonne")
    await table.add(NAIL, owner=table.player)
    await table.add(FOX, owner=table.other)
    await table.add(RAIDER)
    return table
