"""What the tests of archives and of verification share."""

import gzip
import json
import re

import sqlalchemy as sa

from tests.support.cast import CASSIA, HERETIC


def lines_of(data):
    text = gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data
    return [json.loads(line) for line in text.splitlines()]


def file_of(lines):
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines).encode()


def digests(text):
    return re.findall(r"\b[0-9a-f]{64}\b", text)


async def exported(table, **how):
    return await (await table.do("campaign export", **how)).file()


async def restore(table, data, **how):
    return await table.do("campaign import", file=("campaign.jsonl.gz", data), **how)


async def stored(table):
    """The campaign as the database has it, secrets and all."""
    database = table.world.bot.runner.database
    return await database.read(lambda store: store.campaign_at(table.guild.id, table.channel.id))


async def count(world, table):
    query = sa.select(sa.func.count()).select_from(table)
    return await world.bot.runner.database.read(lambda store: store.connection.scalar(query))


async def with_open_question(world):
    """A Dark Heresy table where Кассия has been hit, and is asked for her defence."""
    table = await world.table("heresy")
    await table.add(CASSIA | {"defence": "ask"}, owner=table.player)
    await table.add(HERETIC)
    await table.do("attack", as_="Еретик", target="Кассия", faces="hit=34 damage=6 reaction=99")
    return table
