"""What only Discord has: installs, private and archived threads, downloads and a nonce that lapses."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.cast import CRITICAL, NAIL, RAIDER
from tests.support.loopback import Table, until
from tests.support.loopback.models import APP_ID
from tests.support.loopback.stored import wait_for_posts


def test_only_dice_are_offered_to_a_users_own_install(bot):
    offers = {one["name"]: (one["integration_types"], one["contexts"]) for one in bot.discord.commands}
    for name in ("roll", "odds", "crit"):
        assert offers.pop(name) == ([0, 1], [0, 1, 2])
    for name in ("help", "rule", "macro", "privacy"):
        assert offers.pop(name) == ([0], [0, 1])
    assert all(offer == ([0], [0]) for offer in offers.values())


def test_a_users_own_install_rolls_outside_any_campaign(bot, table):
    bot.discord.installed_by.add(table.player.id)
    [post] = table.do("roll", by=table.player, dice="2d1+3").messages
    assert ("**5**" in post.text, post.entry) == (True, 0)


def test_a_cut_download_is_no_incident(bot, table):
    bot.discord.cuts_downloads = True
    reply = table.add(RAIDER | {"name": "Второй"})
    assert reply.private
    assert "Attach it again" in reply.text


def test_an_undo_corrects_a_post_in_an_archived_thread(bot, table):
    thread = bot.discord.channel(parent=table.channel)
    [post] = table.do("gm damage", at=thread, target="Рейдер", amount=5).messages
    thread.archived = True
    table.do("gm undo", entry=post.entry)
    until(lambda: "undone" in post.text, "the post is corrected")


def fight_in(table, thread):
    started = table.do("fight start", at=thread)
    table.do("fight add", at=thread, who="*")
    return started


def test_a_private_thread_asks_for_a_mention_and_then_gets_its_tracker(bot, table):
    thread = bot.discord.private_thread(table.channel)
    started = fight_in(table, thread)
    until(lambda: f"mention me in a message: <@{APP_ID}>" in started.text, "the GM is told")
    assert started.messages[-1].viewer == table.gm.id
    wait_for_posts(bot)
    assert all(post.entry for post in table.public(thread))
    bot.discord.let_in(thread)
    until(lambda: not all(post.entry for post in table.public(thread)), "the tracker appears")


TWO_HOURS_LATER = """
import time
_real = time.time
time.time = lambda: _real() + 2 * 3600
"""


def test_no_deadline_runs_where_the_bot_cannot_post(discord, new_bot):
    bot = new_bot().start()
    tables = [Table(discord, "sonne", "en") for _ in range(2)]
    threads = [discord.private_thread(table.channel) for table in tables]
    discord.let_in(threads[1])
    for table, thread in zip(tables, threads, strict=True):
        table.add(NAIL, owner=table.player)
        table.add(RAIDER)
        assert not table.do("campaign set", option="skip_hours", value="1").private
        fight_in(table, thread)
    wait_for_posts(bot)
    bot.stop()
    with (bot.home / "sitecustomize.py").open("a") as start_up:
        start_up.write(TWO_HOURS_LATER)

    def last_entries():
        with closing(sqlite3.connect(bot.home / "bot.db")) as database:
            return [last for (last,) in database.execute("SELECT last_entry FROM campaigns ORDER BY id")]

    before = last_entries()
    bot.start()
    until(lambda: last_entries()[1] > before[1], "a turn is passed")
    assert last_entries()[0] == before[0]


@pytest.mark.parametrize("token_lives", [True, False])
def test_a_post_sent_before_a_crash_is_found_when_its_nonce_has_lapsed(discord, new_bot, token_lives):
    bot = new_bot().start()
    table, crits = Table(discord, "sonne", "en"), discord.channel()
    table.add(NAIL, RAIDER)
    table.do("campaign set", option="crit_channel", value=f"<#{crits.id}>")
    wait_for_posts(bot)
    for channel in (table.channel, crits) * 150:  # more than a page of history
        discord.say(table.player, channel, "Talk")
    for path in ("/callback", f"POST /channels/{crits.id}/messages"):
        discord.trouble(path, 502, served=True)
        discord.trouble(path, held=True)
    [post] = table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL).messages
    until(lambda: table.public(crits), "the copy is posted")
    bot.kill()
    discord.calm()
    discord.drops_repeats = False
    if not token_lives:
        discord.trouble("GET /webhooks/", 401, code=50027)
    wait_for_posts(bot.start())
    assert [one.entry for one in table.public(crits)] == [post.entry]
    assert [one.entry for one in table.public()].count(post.entry) == 1
