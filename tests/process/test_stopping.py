"""The process is killed, is asked to stop, or runs out of disk."""

import signal

import pytest

from bot.play.simulation import simulate
from tests.support.cast import CRITICAL, NAIL, RAIDER
from tests.support.loopback import Table, until
from tests.support.loopback.stored import wait_for_posts
from tests.support.table import World


def test_sigterm_finishes_what_was_begun_and_turns_the_rest_away(discord, new_bot):
    bot = new_bot().start()
    table, crits = Table(discord, "sonne", "en"), discord.channel()
    table.add(NAIL, RAIDER)
    table.do("campaign set", option="crit_channel", value=f"<#{crits.id}>")
    answering = discord.trouble("/callback", held=True)
    begun = table.send("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    until(lambda: answering.met, "the bot begins to answer")

    bot.process.send_signal(signal.SIGTERM)
    until(lambda: "Stopping" in bot.log, "it heeds the signal")
    turned_away = table.do("gm damage", target="Гвоздь", amount=1)
    answering.held = False

    assert bot.exit_code() == 0
    assert not (bot.home / "bot.db-wal").exists()
    assert turned_away.private
    assert "restarting" in turned_away.text
    assert [post.text for post in table.public(crits)] == [begun.text]
    wait_for_posts(bot)
    until(lambda: not discord.connections, "the gateway closes")
    bot.start()
    assert table.hp("Гвоздь") == 42
    assert bot.log.count("Registered") == 1


async def test_a_bot_whose_tasks_are_cancelled_closes_its_database(tmp_path):
    world = World(f"sqlite:///{tmp_path}/bot.db")
    async with simulate(world.new_bot(), world.languages, "ru") as world.env:
        await world.table("sonne")
        assert (tmp_path / "bot.db-wal").exists()
    # SQLite removes its log when the last connection closes.
    assert not (tmp_path / "bot.db-wal").exists()


def test_a_full_disk_refuses_changes_and_play_goes_on_once_there_is_room(discord, new_bot):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit a running process")
    bot = new_bot().start()
    table = Table(discord, "sonne", "en")
    table.add(RAIDER)
    table.do("gm damage", target="Рейдер", amount=5)
    wait_for_posts(bot)

    # No file may grow past the size that the database's log has now.
    unlimited = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    size = (bot.home / "bot.db-wal").stat().st_size
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, unlimited[1]))
    refused = table.do("gm damage", target="Рейдер", amount=7)
    assert refused.private
    assert "disk is full" in refused.text
    assert table.hp("Рейдер") == 55

    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, unlimited)
    table.do("gm damage", target="Рейдер", amount=1)
    assert table.hp("Рейдер") == 54
