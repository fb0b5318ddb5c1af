"""The web table's HTML, without a browser."""

import io

from bot.play.screen import Screen
from bot.play.session import Session
from bot.play.table import run_local_bot
from bot.play.web import pages
from rules.registry import SYSTEMS


async def test_a_post_shows_its_markdown_and_mentions_and_no_tags():
    async with run_local_bot() as host:
        session = Session(host, Screen(io.StringIO()))
        await session.set_up(next(iter(SYSTEMS.values())), "en")
        table = session.table
        await session.run(f"> **Stop**, {table.gm.mention}! <img src=x>")
        html = pages.posts(table, table.seat, table.channel)[-1]["html"]
        assert f'<strong>Stop</strong>, <span class="mention">@{table.gm.name}</span>! &lt;img' in html
        assert "<code>/turn</code>" in pages.page(session, table.seat, table.channel)
