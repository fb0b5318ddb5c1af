"""Interactions that come twice, come late, or cannot be answered."""

import sqlite3
from contextlib import closing

import pytest
import yaml

from tests.support.cast import NAIL
from tests.support.loopback import Table, until
from tests.support.loopback.stored import wait_for_posts

EXPIRED = {"status": 404, "code": 10062}
DAMAGE_ENTRY = 4  # after the campaign and its two imports


def damage(table, amount=5):
    return table.send("gm damage", target="Рейдер", amount=amount)


def posts_of_damage(bot, table):
    """Once the outbox is empty, nothing more can come."""
    until(lambda: DAMAGE_ENTRY in [post.entry for post in table.public()], "the post arrives")
    wait_for_posts(bot)
    return [post for post in table.public() if post.entry == DAMAGE_ENTRY]


def test_a_repeat_applies_once(bot, table):
    reply = damage(table)
    bot.discord.repeat(reply)
    bot.discord.repeat(reply.wait())
    damage(table, 1).wait()
    assert table.hp("Рейдер") == 54
    assert len(posts_of_damage(bot, table)) == 1


def test_one_that_died_on_its_way_is_not_applied_beside_its_retyping(bot, table):
    expired = bot.discord.trouble("/callback", **EXPIRED)
    bot.discord.held_up = 600
    damage(table)
    bot.discord.held_up = 0
    until(lambda: expired.met, "the bot tries to answer")
    damage(table).wait()
    assert table.hp("Рейдер") == 55


def test_one_that_only_seems_late_is_served_and_its_refusal_stays_private(bot, table):
    bot.discord.held_up = 600
    assert not damage(table).wait().private
    bot.discord.held_up = 1200
    assert table.do("gm damage", by=table.player, target="Рейдер", amount=5).private
    assert table.hp("Рейдер") == 55
    assert [post.entry for post in table.public()] == [1, 2, 3, DAMAGE_ENTRY]


def test_one_that_expires_while_it_is_stored_is_posted_in_the_channel(bot, table):
    bot.discord.trouble("/callback", **EXPIRED)
    damage(table)
    assert len(posts_of_damage(bot, table)) == 1
    assert table.hp("Рейдер") == 55


@pytest.mark.parametrize(
    "trouble",
    [{"status": 429, "times": 2}, {"status": 500}, {"status": 502, "served": True}],
    ids=["429", "500", "the response is lost"],
)
def test_a_reply_gets_through_once(bot, table, trouble):
    met = bot.discord.trouble("/callback", **trouble)
    damage(table)
    assert len(posts_of_damage(bot, table)) == 1
    assert met.met == met.times
    assert table.hp("Рейдер") == 55


def test_what_is_typed_while_the_gateway_is_down_is_served_when_it_resumes(bot, table):
    reconnecting = bot.discord.trouble("CONNECT", held=True)
    bot.discord.drop_gateway()
    until(lambda: reconnecting.met, "the bot tries to reconnect")
    expired = bot.discord.trouble(f"{damage(table, 7).payload['token']}/callback", **EXPIRED)
    alive = damage(table)
    reconnecting.held = False
    assert not alive.wait().private
    until(lambda: expired.met, "the bot tries the other")
    assert table.hp("Рейдер") == 55


def test_a_gateway_that_refuses_for_a_while_is_tried_again(bot, table):
    refusing = bot.discord.trouble("CONNECT", 503)
    bot.discord.drop_gateway()
    until(lambda: refusing.met and bot.discord.connections, "the bot begins a new session")
    assert not damage(table).wait().private


def test_each_user_has_a_limit_and_past_it_nothing_changes(discord, new_bot):
    new_bot(COMMANDS_PER_MINUTE="4").start()
    table = Table(discord, "sonne", "en")
    table.add(NAIL, owner=table.player)
    replies = [table.do("gm damage", target="Гвоздь", amount=5) for _ in range(3)]
    assert [reply.private for reply in replies] == [False, False, True]
    assert "too many commands" in replies[-1].text
    exported = table.do("sheet export", by=table.player, character="Гвоздь").file
    assert yaml.safe_load(exported)["derived"]["hp"] == 45
    suggested = discord.slash(table.gm, table.channel, "attack", {"target": "гво"}, focused="target")
    assert [choice["value"] for choice in suggested.wait().data["choices"]] == ["Гвоздь"]


def test_a_value_past_its_options_range_is_refused(table):
    before = table.sheet("*")
    for path, options, limit in [
        ("gm spawn", {"template": "Рейдер", "count": 10**9}, "from 1 to 50"),
        ("gm level", {"target": "Гвоздь", "count": 0}, "from 1 to 100"),
        ("gm undo", {"entry": 0}, "no entry #0"),
        ("attack", {"as_": "Гвоздь", "target": "Рейдер", "distance": -1}, "from 0 to"),
        ("say", {"as_": "Рейдер", "text": "я" * 2001}, "at most 2000"),
    ]:
        reply = table.do(path, **options)
        assert reply.private
        assert limit in reply.text
    assert table.sheet("*") == before


def test_a_press_that_comes_again_and_is_slow_keeps_its_post(new_bot, discord):
    bot = new_bot().start()
    table = Table(discord, "sonne")
    table.add(NAIL | {"money": 900}, owner=table.player)
    table.add({"name": "Торговец", "npc": True, "items": ["Нож ×3"]})
    counter = table.do("shop open", who="Торговец").messages[0]
    (menu,) = counter.menus
    discord.select(table.player, counter, menu["custom_id"], menu["options"][0]["value"]).wait()
    offer = discord.seen_by(table.player, table.channel)[-1]
    bought = discord.click(table.player, offer, next(iter(offer.buttons.values()))).wait()
    wait_for_posts(bot)
    bot.kill()
    bot.start()

    answered, before = len(bought.messages), len(discord.requests)
    with closing(sqlite3.connect(bot.home / "bot.db", timeout=60)) as other:
        other.execute("BEGIN EXCLUSIVE")
        discord.repeat(bought)
        until(lambda: any("callback" in path for _, path, _ in list(discord.requests)[before:]), "it defers")
    until(lambda: len(bought.messages) > answered, "the repeat is answered")
    assert sum("покупает" in post.text for post in table.public()) == 1
