"""The same table in a browser, on loopback."""

import asyncio
import signal
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.play.session import Session
from bot.play.simulation import LOCALES, Preview
from bot.play.table import BOT_NAME
from rules.core.phrases import Markup


@asynccontextmanager
async def serving(session: Session) -> AsyncIterator[Preview]:
    table = session.table
    viewers = [table.seat, *(seat for seat in table.seats if seat is not table.seat)]
    async with session.host.env.preview(
        table.channel, viewers=viewers, layout="channel", locale=LOCALES[table.language]
    ) as preview:
        yield preview


async def post_welcome(session: Session) -> None:
    table = session.table
    text = f"{session.welcome()}\n\n{table.voice('play-web-words')}"
    await table.guild.create_webhook(table.channel, BOT_NAME).send(text)


async def play_in_browser(session: Session) -> None:
    """Until the page ends its session, or the program is interrupted."""
    async with serving(session) as preview:
        closed = asyncio.ensure_future(preview.wait_closed())
        with suppress(NotImplementedError):  # Windows
            for stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stop, closed.cancel)
        session.screen.show([[("", session.table.voice("play-web-address", address=Markup(preview.url)))]])
        # Some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
        await asyncio.wait([closed])
