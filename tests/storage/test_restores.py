"""Every way of going back to an earlier copy is noticed, and a restart is not taken for one."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from bot.storage import backups, engines
from bot.storage.engines import sqlite_file, sqlite_url
from bot.storage.migrating import migrate
from bot.storage.stamps import renew_stamp, was_restored
from tests.storage.samples import campaign, contents, found, tick
from tests.support.releases import RELEASES


async def start(url):
    await migrate(url)
    restored = await was_restored(url)
    await renew_stamp(url, restored=restored)
    return restored


@pytest.fixture
def file(url):
    return sqlite_file(url) or pytest.skip("only SQLite is a file")


async def test_a_restart_is_no_restore(url, database):
    assert not await start(url)
    first = await database.read(lambda store: store.installation.unbroken_since())
    await database.write(found)
    assert not await start(url)
    assert await database.read(lambda store: store.installation.unbroken_since()) == first > 0


async def test_a_backup_copied_into_place_after_a_kill(url, file, tmp_path):
    await start(url)
    await backups.back_up(url, tmp_path / "backup.db")
    shutil.copyfile(tmp_path / "backup.db", file)
    assert [await start(url), await start(url)] == [True, False]


async def test_a_cold_copy_of_the_file(url, file):
    await start(url)
    cold = file.read_bytes()
    await start(url)
    file.write_bytes(cold)
    assert await start(url)


async def test_a_cold_copy_of_the_whole_folder(tmp_path):
    await start(url := sqlite_url(tmp_path / "data" / "rentgen.db"))
    shutil.copytree(tmp_path / "data", tmp_path / "saved")
    await start(url)
    shutil.rmtree(tmp_path / "data")
    (tmp_path / "saved").rename(tmp_path / "data")
    assert await start(url)


async def test_an_upgrade_is_no_restore_but_going_back_to_its_backup_is(url, file):
    shutil.copyfile(RELEASES / "0.2.0" / "rentgen.db", file)
    with closing(sqlite3.connect(file)) as as_the_bot_left_it:
        as_the_bot_left_it.execute("PRAGMA journal_mode=WAL")
    assert not await start(url)
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    [backup] = file.parent.glob("*-backup-*.db")
    assert await start(sqlite_url(backup))


@pytest.mark.skipif(not os.environ.get("TEST_POSTGRES_URL"), reason="needs PostgreSQL")
def test_a_dump_of_postgresql(url):
    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    assert not asyncio.run(start(url))
    dump = subprocess.run(["pg_dump", "--clean", address], capture_output=True, check=True).stdout
    subprocess.run(["psql", address], input=dump, capture_output=True, check=True)
    assert [asyncio.run(start(url)), asyncio.run(start(url))] == [True, False]


async def test_restore_keeps_what_it_replaces(url, connect, rentgen, tmp_path):
    database = connect()
    await database.write(found)
    await rentgen("backup", backup := tmp_path / "backup.db")
    then, saved = await contents(url), backup.read_bytes()
    await database.write(tick)
    await database.close()

    code, text = await rentgen("restore", backup)

    [kept] = tmp_path.rglob("*-replaced-*.db")
    assert (code, kept.name in text) == (0, True)
    assert (await contents(url), backup.read_bytes()) == (then, saved)
    assert (await connect(sqlite_url(kept)).read(campaign)).clock == 1
    assert await start(url)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda _: b"notes" * 99, lambda data: data[:-8192]])
async def test_a_damaged_backup_replaces_nothing(url, database, rentgen, tmp_path, damage):
    await database.write(found)
    await rentgen("backup", backup := tmp_path / "backup.db")
    backup.write_bytes(damage(backup.read_bytes()))
    before = await contents(url)
    code, text = await rentgen("restore", backup)
    assert (code, "Nothing has changed" in text, await contents(url)) == (1, True, before)


async def test_a_move_counts_as_a_restore(database, rentgen, new_database):
    await database.write(found)
    await rentgen("copy", target := new_database())
    assert await start(engines.database_url(target))
