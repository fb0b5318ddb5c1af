"""Looking into the database of a running process."""

import asyncio

from bot.storage import engines
from bot.storage.schema import outbox
from tests.support.loopback.process import until


def query(bot, statement):
    async def ask():
        async with engines.read_only(engines.database_url(bot.settings["DATABASE_URL"])) as connection:
            return (await connection.execute(statement)).all()

    return asyncio.run(ask())


def wait_for_posts(bot):
    until(lambda: not query(bot, outbox.select().limit(1)), "the outbox empties", 120)
