"""Channels that the bot may not post in, and an application without user installs."""

import pytest

from tests.support.cast import NAIL, RAIDER
from tests.support.loopback import Table, until
from tests.support.loopback.models import ATTACH_FILES, SEND_MESSAGES, VIEW_CHANNEL
from tests.support.loopback.stored import wait_for_posts


def hide(discord, table):
    discord.deny(table.channel, VIEW_CHANNEL)


def mute(discord, table):
    discord.deny(table.channel, SEND_MESSAGES)


def leave_outside_a_thread(discord, table):
    table.channel = discord.private_thread(table.channel)


@pytest.mark.parametrize("shut_out", [hide, mute, leave_outside_a_thread])
def test_the_panel_posts_once_where_the_bot_cannot(bot, shut_out):
    table = Table(bot.discord, None, "en")
    shut_out(bot.discord, table)
    table.do("campaign create", name=f"c{table.channel.id}", system="sonne", language="en")
    table.add(NAIL, owner=table.player)
    table.add(RAIDER)
    table.do("turn", by=table.player)
    table.press(table.player, "Attack").wait()
    wait_for_posts(bot)
    assert ["Гвоздь → Рейдер" in post.text for post in table.public()].count(True) == 1


@pytest.mark.parametrize(("secret", "shown"), [({}, 1), ({"secret": "blind"}, 0)])
@pytest.mark.parametrize("shut_out", [hide, mute, leave_outside_a_thread])
def test_a_requested_roll_is_shown_once_where_the_bot_cannot_post(bot, shut_out, secret, shown):
    table = Table(bot.discord, None, "en")
    shut_out(bot.discord, table)
    table.do("campaign create", name=f"c{table.channel.id}", system="sonne", language="en")
    table.add(NAIL, owner=table.player)
    table.do("gm ask", check="1d1+700", **secret)
    table.press(table.player, "Roll").wait()
    wait_for_posts(bot)
    assert ["**701**" in post.text for post in table.public()].count(True) == shown


@pytest.mark.parametrize(
    ("language", "denied", "named", "unnamed"),
    [
        ("en", VIEW_CHANNEL, "View Channel, Send Messages", "Embed Links"),
        ("ru", ATTACH_FILES, "Прикреплять файлы", "Просмотр канала"),
        ("en", 0, "", "permissions"),
    ],
)
def test_a_new_campaign_says_what_the_bot_lacks(bot, language, denied, named, unnamed):
    table = Table(bot.discord, None, language)
    bot.discord.deny(table.channel, denied)
    text = table.do("campaign create", name=f"c{table.channel.id}", system="sonne").text
    assert named in text
    assert unnamed not in text


def test_an_application_without_user_installs_offers_none(discord, new_bot):
    discord.user_installs = False
    new_bot().start()
    until(lambda: discord.commands, "the commands are registered")
    assert {tuple(command["integration_types"]) for command in discord.commands} == {(0,)}
    assert next(command["contexts"] for command in discord.commands if command["name"] == "roll") == [0, 1]
