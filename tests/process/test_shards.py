"""Two processes on one PostgreSQL, each with a shard."""

import asyncio
import math
import os
from dataclasses import replace

import pytest

from bot.storage.database import Database
from bot.storage.engines import database_url as parsed
from tests.support.cast import CRITICAL, NAIL, RAIDER
from tests.support.loopback import Table, until
from tests.support.loopback.stored import wait_for_posts

pytestmark = pytest.mark.skipif(not os.environ.get("TEST_POSTGRES_URL"), reason="needs .ci/with-postgres")


@pytest.fixture
def bots(database_url, discord, new_bot):
    """In the order of `discord.guilds`. They start together, and so race to create the schema."""
    bots = [
        new_bot(DATABASE_URL=database_url, SHARD_COUNT="2", SHARD_IDS=str((guild >> 22) % 2)).launch()
        for guild in discord.guilds
    ]
    until(lambda: discord.connections == 2, "both connect", 120)
    yield bots
    for bot in bots:
        bot.kill()


@pytest.fixture
def tables(bots, discord):
    tables = [Table(discord, "sonne", "en", guild) for guild in (0, 1)]
    for table in tables:
        table.add(NAIL, owner=table.player)
        table.add(RAIDER)
    return tables


async def let_a_day_pass(url, table):
    def age(store):
        campaign = store.campaign_at(table.channel.guild_id, table.channel.id)
        fights = {at: replace(fight, since=fight.since - 86_400) for at, fight in campaign.fights.items()}
        store.stage(replace(campaign, fights=fights, wake_at=campaign.wake_at - 86_400))

    database = Database(parsed(url))
    await database.write(age)
    await database.close()


def test_each_post_and_reminder_is_sent_by_one_process(bots, tables, discord, database_url):
    # With nonces ignored, a post that both processes sent would show twice.
    discord.drops_repeats = False
    crit_channels = [discord.channel(guild) for guild in (0, 1)]
    for table, crits in zip(tables, crit_channels, strict=True):
        table.do("campaign set", option="crit_channel", value=f"<#{crits.id}>")
        table.do("campaign set", option="reminder_hours", value="12")
        table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
        table.do("fight start")
        table.do("fight add", who="*")
    wait_for_posts(bots[0])
    seen = [len(table.public()) for table in tables]

    def news(number):
        return [post.body.get("content") for post in tables[number].public()[seen[number] :]]

    # The process that is left passes over the other's reminder, which fell due first.
    bots[0].kill()
    for table in tables:
        asyncio.run(let_a_day_pass(database_url, table))
    until(lambda: news(1), "the reminder of the running shard")
    wait_for_posts(bots[1])
    assert not news(0)

    bots[0].start()
    until(lambda: news(0), "the reminder of the restarted shard")
    wait_for_posts(bots[0])
    for number, table in enumerate(tables):
        assert news(number) == [f"<@{table.player.id}>"]
        assert len(table.public(crit_channels[number])) == 1


def test_an_unsent_post_waits_for_the_process_of_its_own_shard(bots, tables, discord):
    discord.drops_repeats = False
    crit_channels = [discord.channel(guild) for guild in (0, 1)]
    for table, crits in zip(tables, crit_channels, strict=True):
        table.do("campaign set", option="crit_channel", value=f"<#{crits.id}>")
        refused = discord.trouble(f"POST /channels/{crits.id}/messages", 503, times=math.inf)
        table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
        until(lambda refused=refused: refused.met, "the crit post is refused")
    for bot in bots:
        bot.kill()
    discord.calm()

    bots[1].start()
    until(lambda: tables[1].public(crit_channels[1]), "the post of the running shard")
    assert tables[1].hp("Гвоздь") == 42
    assert not tables[0].public(crit_channels[0])

    bots[0].start()
    wait_for_posts(bots[0])
    assert [len(table.public(crits)) for table, crits in zip(tables, crit_channels, strict=True)] == [1, 1]
