"""Rolls in posts, as only Discord delivers them: edits, pins and the message menu."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.support.loopback import Bot, Table, until
from tests.support.loopback.models import Message
from tests.support.loopback.process import RENTGEN
from tests.support.posts import totals


def post_by(table, text):
    place = {"guild_id": str(table.channel.guild_id)}
    author = {"author": table.player.json(), "member": table.player.member()}
    return Message(table.channel.id, {"content": text}, {}).json() | place | author


def edit(table, post, text):
    now = datetime.now(UTC).isoformat()
    table.discord.dispatch("MESSAGE_UPDATE", post | {"content": text, "edited_timestamp": now})


def rolled_until(table, last):
    def seen():
        return [total for message in table.public() for total in totals(message.text)]

    until(lambda: last in seen(), "the roll is posted")
    return seen()


@pytest.mark.parametrize(
    "change",
    [
        {"pinned": True},
        {"pinned": False},
        {"pinned": False, "edited_timestamp": "2021-03-01T12:00:00+00:00"},
        {"embeds": [{"type": "link", "url": "https://example.com"}]},
    ],
)
def test_only_a_real_and_recent_edit_rolls(table, change):
    table.discord.dispatch("MESSAGE_UPDATE", post_by(table, "[[1d1+10]]") | change)
    edit(table, post_by(table, "No dice yet."), "[[1d1+20]]")
    assert rolled_until(table, 21) == [21]


def test_an_edit_rolls_only_what_it_adds(table):
    post = post_by(table, "[[1d1+10]]")
    table.discord.dispatch("MESSAGE_CREATE", post)
    rolled_until(table, 11)
    edit(table, post, "[[1d1+10]] and [[1d1+20]]")
    assert rolled_until(table, 21) == [11, 21]


def test_the_menu_rolls_an_old_post_once_and_for_its_author(table):
    post = post_by(table, "[[1d1+10]]")
    stranger, author, again = (
        table.discord.message_menu(user, table.channel, "Roll this post", post).wait()
        for user in (table.other, table.player, table.player)
    )
    assert (stranger.private, author.private, again.private) == (True, False, True)
    assert rolled_until(table, 11) == [11]


def test_each_new_fault_of_a_post_is_pointed_out_once(table):
    def warned_of(text):
        return sum(text in message.text for message in table.public())

    post = table.discord.say(table.player, table.channel, "[[1d0]]")
    until(lambda: warned_of("1d0"), "the first warning")
    edit(table, post, "[[1d0]] and [[2d0]]")
    until(lambda: warned_of("2d0"), "the second warning")
    edit(table, post, "[[1d0]], and then [[2d0]]")
    table.discord.say(table.player, table.channel, "[[1d1+20]]")
    rolled_until(table, 21)
    assert warned_of("2d0") == 1


def test_rolls_written_while_the_bot_was_down_are_answered_once(discord, new_bot):
    bot = new_bot().start()
    table, elsewhere = Table(discord, "sonne", "en"), discord.channel()
    thread = discord.channel(parent=table.channel)
    discord.say(table.player, table.channel, "[[1d1+10]]")
    rolled_until(table, 11)
    bot.stop()
    discord.say(table.player, elsewhere, "[[1d1+50]]")
    for channel, text in (
        (table.channel, "[[1d1+20]]"),
        (table.channel, "[[1d1+30]]"),
        (thread, "[[1d1+40]]"),
    ):
        discord.say(table.player, channel, text)
    bot.start()
    until(lambda: table.public(thread), "the thread's roll is answered")
    assert rolled_until(table, 31) == [11, 21, 31]
    assert not table.public(elsewhere)


def test_what_a_restored_database_has_forgotten_is_not_rolled_again(discord, new_bot):
    bot = new_bot().start()
    table = Table(discord, "sonne", "en")
    with closing(sqlite3.connect(bot.home / "bot.db")) as live:
        live.execute("VACUUM INTO ?", [str(bot.home / "copy.db")])
    discord.say(table.player, table.channel, "[[1d1+10]]")
    rolled_until(table, 11)
    bot.stop()
    restored = Bot(discord, bot.home, f"{RENTGEN} restore copy.db").launch()
    assert restored.exit_code() == 0, bot.log
    bot.start().stop()
    discord.say(table.player, table.channel, "[[1d1+20]]")
    bot.start()
    assert rolled_until(table, 21) == [11, 21]
