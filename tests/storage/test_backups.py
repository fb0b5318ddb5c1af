"""`rentgen backup` and `rentgen copy`."""

import asyncio
import os
import stat

import pytest

from bot.storage import backups, engines
from bot.storage.engines import sqlite_url
from bot.storage.locks import holding_shards
from bot.storage.migrating import migrate
from bot.storage.queries.outbox import Shards
from tests.storage.samples import CHANNEL, GUILD, campaign, contents, found, tick
from tests.support.loopback import free_port


@pytest.fixture
async def filled(database):
    """Two campaigns were founded, and the later one erased."""
    await database.write(found)
    erased = await database.write(lambda store: found(store, CHANNEL + 1))
    await database.write(lambda store: store.erase(erased.id))
    await database.write(lambda store: [tick(store) for _ in range(7)])
    await database.write(lambda store: store.servers.set_macro(GUILD, 1, "Удар", "2d6"))
    await database.write(lambda store: store.servers.set_creator_role(GUILD, None))
    return database


async def test_a_backup_is_restored_whole_and_play_goes_on(
    filled, url, rentgen, new_database, connect, tmp_path
):
    file, restored = tmp_path / "копии" / "весна 100%.db", new_database()
    code, text = await rentgen("backup", file)
    assert (code, str(file) in text) == (0, True)
    assert [path.name for path in file.parent.iterdir()] == [file.name]
    assert os.name == "nt" or stat.S_IMODE(file.stat().st_mode) == 0o600

    code, text = await rentgen("copy", restored, database=sqlite_url(file).render_as_string())

    assert (code, "Campaigns: 1; journal entries: 7." in text) == (0, True)
    before = await contents(url)
    for copy in (sqlite_url(file), engines.database_url(restored)):
        await migrate(copy)
        assert await contents(copy) == before
        assert await connect(copy).write(tick) == 8
        assert (await connect(copy).write(lambda store: found(store, CHANNEL + 1))).id == 3


@pytest.mark.parametrize("way", ["backup", "copy"])
async def test_a_backup_in_the_middle_of_play_is_of_one_moment(
    filled, url, connect, tmp_path, monkeypatch, way
):
    monkeypatch.setattr(backups, "_ROWS", 2)
    copy = sqlite_url(file := tmp_path / "backup.db")
    copying = asyncio.create_task(backups.back_up(url, file) if way == "backup" else backups.copy(url, copy))
    while not copying.done():
        await filled.write(tick)
    await copying
    assert len((await contents(copy))["journal"]) == (await connect(copy).read(campaign)).clock >= 7


async def test_a_backup_overwrites_nothing(filled, rentgen, tmp_path):
    (file := tmp_path / "notes.txt").write_text("mine")
    code, text = await rentgen("backup", file)
    assert (code, "exists" in text, file.read_text()) == (1, True, "mine")


async def test_a_copy_needs_an_empty_database(filled, url, rentgen, new_database, connect):
    await migrate(target := engines.database_url(address := new_database()))
    assert (await rentgen("copy", address))[0] == 0
    await connect(target).write(tick)
    before = await contents(target)

    for taken in (address, url.render_as_string(hide_password=False)):
        code, text = await rentgen("copy", taken)
        assert (code, "is not empty" in text) == (1, True)

    assert await contents(target) == before


async def test_a_move_is_refused_while_the_bot_runs(filled, url, rentgen, new_database):
    async with holding_shards(url, Shards()):
        code, text = await rentgen("copy", new_database())
    assert (code, "Stop it" in text) == (1, True)


async def test_a_copy_that_fails_can_be_run_again(filled, url, new_database, monkeypatch):
    target = engines.database_url(new_database())
    with monkeypatch.context() as patch:
        patch.setattr(backups, "set_last_campaign", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await backups.copy(url, target)
    await backups.copy(url, target)
    assert await contents(target) == await contents(url)


async def test_there_is_nothing_to_back_up_before_the_first_run(rentgen, tmp_path):
    code, text = await rentgen("backup", tmp_path / "backup.db", language="ru")
    assert (code, "нет базы Rentgen" in text) == (1, True)
    assert not list(tmp_path.iterdir())


async def test_mistakes_are_explained(filled, rentgen, tmp_path, monkeypatch):
    (junk := tmp_path / "junk.db").write_text("This is no database, though it is long enough for one.")
    assert "not the URL of a database" in (await rentgen("copy", "rentgen.db"))[1]
    assert "not a database" in (await rentgen("backup", "new.db", database=f"sqlite:///{junk}"))[1]
    code, text = await rentgen(
        "copy", f"postgresql://gm:hunter2@127.0.0.1:{free_port()}/db?connect_timeout=soon"
    )
    assert (code, "soon" in text, "hunter2" in text) == (1, True, False)
    monkeypatch.setenv("METRICS_PORT", "many")
    assert "METRICS_PORT" in (await rentgen("backup", "new.db"))[1]
