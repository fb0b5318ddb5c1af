import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.play.simulation import simulate
from bot.storage import engines
from bot.storage.migrating import migrate
from tests.support.cast import FOX, NAIL, RAIDER
from tests.support.table import World


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """An empty SQLite database to copy, which is quicker than migrating one for each test."""
    file = tmp_path_factory.mktemp("template") / "empty.db"
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, migrate(engines.sqlite_url(file))).result()
    return file


@pytest.fixture
async def world(database_url, migrated_file, request):
    """Host settings come from the marker `settings`."""
    if (file := engines.sqlite_file(engines.database_url(database_url))) and not file.exists():
        shutil.copy(migrated_file, file)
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
