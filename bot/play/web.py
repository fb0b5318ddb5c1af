"""The same table in a browser, on loopback."""

import asyncio
import signal
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.play import commands, values
from bot.play.page import open_page, post_as_bot
from bot.play.session import Session
from bot.play.simulation import InteractionResult, MemberActor, Preview
from bot.play.table import Table
from rules.core.phrases import Markup, Refusal


@asynccontextmanager
async def serving(session: Session) -> AsyncIterator[Preview]:
    table = session.table
    viewers = [table.seat, *(seat for seat in table.seats if seat is not table.seat)]
    run_line = partial(_run_line, table)
    async with open_page(table.host.env, table.channel, viewers, table.language, run_line) as preview:
        yield preview


async def _run_line(table: Table, seat: MemberActor, line: str) -> InteractionResult | None:
    try:
        typed = commands.parse(table.commands, line)
        # With no folder, since a page must not read this computer's files.
        return await seat.slash(table.channel, typed.path, **values.arguments(table, typed, None))
    except Refusal as mistake:
        post_as_bot(table.host.env, table.channel, table.renderer.say(mistake.phrase))
        return None


def post_welcome(session: Session) -> None:
    table = session.table
    post_as_bot(table.host.env, table.channel, f"{session.welcome()}\n\n{table.renderer('play-web-words')}")


async def play_in_browser(session: Session) -> None:
    """Until the page ends its session, or the program is interrupted."""
    async with serving(session) as preview:
        closed = asyncio.ensure_future(preview.wait_closed())
        with suppress(NotImplementedError):  # Windows
            for stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stop, closed.cancel)
        session.screen.show([[("", session.table.renderer("play-web-address", address=Markup(preview.url)))]])
        # Some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=(preview.url,), daemon=True).start()
        await asyncio.wait([closed])
