"""Posts that the bot sends by itself, when their channel or Discord is in trouble."""

import pytest

from tests.support.cast import CRITICAL, NAIL, RAIDER
from tests.support.loopback import Table, until
from tests.support.loopback.models import ATTACH_FILES, EMBED_LINKS, MANAGE_WEBHOOKS, SEND_MESSAGES
from tests.support.loopback.stored import wait_for_posts


def name_crit_channel(table, channel):
    assert not table.do("campaign set", option="crit_channel", value=f"<#{channel.id}>").private
    return channel


@pytest.fixture
def crits(bot, table):
    return name_crit_channel(table, bot.discord.channel())


def critical(table):
    """Returns its post."""
    return table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL).messages[0]


def sent_to(bot, user):
    return [message for message in list(bot.discord.messages.values()) if message.channel_id == user.id]


@pytest.mark.parametrize(
    "trouble",
    [
        {"status": 429, "times": 6},
        {"status": 503},
        {"status": 502, "served": True},
        {"status": 403},
    ],
    ids=["429 past the library's retries", "503", "the response is lost", "a block page"],
)
def test_crit_posts_arrive_once_and_in_order(bot, table, crits, trouble):
    met = bot.discord.trouble(f"POST /channels/{crits.id}/messages", **trouble)
    posts = [critical(table), critical(table)]
    wait_for_posts(bot)
    assert met.met == met.times
    assert [copy.text for copy in table.public(crits)] == [post.text for post in posts]


def delete(discord, table):
    discord.delete(channel := name_crit_channel(table, discord.channel()))
    return channel


def lock(discord, table):
    thread = name_crit_channel(table, discord.channel(parent=discord.channel()))
    thread.locked = True
    return thread


def mute(discord, table):
    discord.deny(channel := name_crit_channel(table, discord.channel()), SEND_MESSAGES)
    return channel


@pytest.mark.parametrize("spoil", [delete, lock, mute])
def test_a_post_that_its_channel_will_not_take_goes_to_the_gm(bot, table, spoil):
    channel = spoil(bot.discord, table)
    post = critical(table)
    wait_for_posts(bot)
    [handed] = sent_to(bot, table.gm)
    assert f"<#{channel.id}>" in handed.text
    assert post.text in handed.text
    assert table.hp("Гвоздь") == 42


def test_a_gm_who_takes_no_private_messages_is_told_at_the_table_once(bot, table):
    channel, bot.discord.allows_direct = delete(bot.discord, table), False
    first = critical(table)
    critical(table)
    wait_for_posts(bot)
    [notice] = [post for post in table.public() if post.id > first.id and f"<#{channel.id}>" in post.text]
    assert f"<@{table.gm.id}>" in notice.text


def test_without_embeds_a_post_is_plain_text(bot, table, crits):
    bot.discord.deny(crits, EMBED_LINKS | ATTACH_FILES)
    post = critical(table)
    wait_for_posts(bot)
    [copy] = table.public(crits)
    assert post.body["embeds"][0]["description"] in copy.body["content"]
    assert (copy.entry, copy.buttons) == (post.entry, post.buttons)


def test_a_deleted_tracker_is_posted_again(bot, table):
    def trackers():
        wait_for_posts(bot)
        return [post for post in table.public() if "▶" in post.text and not post.entry]

    table.do("fight start")
    table.do("fight add", who="*")
    [old] = trackers()
    del bot.discord.messages[old.id]
    table.do("fight next")
    [new] = trackers()
    assert ["Рейдер" in line for line in new.text.splitlines() if "▶" in line] == [True]


def test_without_webhooks_the_bot_speaks_for_a_character(bot, table):
    bot.discord.deny(table.channel, MANAGE_WEBHOOKS)
    assert table.do("say", by=table.player, text="Тихо.").private
    assert table.public()[-1].text == "**Гвоздь**\nТихо."


def test_a_tracker_that_is_redrawn_while_its_move_is_held_up_is_not_left_double(new_bot, discord):
    bot = new_bot().start()
    table = Table(discord, "sonne")
    table.add(NAIL, RAIDER)
    table.do("fight start")
    table.do("fight add", who="*")
    wait_for_posts(bot)

    deleting = discord.trouble("DELETE /channels", 503, times=float("inf"))
    table.do("fight round")
    until(lambda: deleting.met, "the new tracker is posted, and the old one is being deleted")
    table.do("gm damage", target="Гвоздь", amount=1)
    until(lambda: deleting.met > 1, "the redrawing takes the move's place")

    discord.calm()
    wait_for_posts(bot)
    trackers = [post for post in table.public() if "Раунд" in post.text[:12] and not post.entry]
    assert len(trackers) == 1
