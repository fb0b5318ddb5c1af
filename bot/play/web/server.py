"""Serves the page and its requests. The address holds a key, so no other page can play here."""

import asyncio
import secrets
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from aiohttp import web

from bot.play.files import LARGEST_FILE, open_in_browser
from bot.play.session import Session
from bot.play.web import pages
from bot.play.web.room import Room, Tab
from bot.text.markdown import to_html
from rules.text.phrases import Markup, Refusal

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src-attr 'unsafe-inline'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def _tab(request: web.Request) -> Tab:
    return Tab(request.query.get("seat", ""), request.query.get("channel", ""))


class _Routes:
    def __init__(self, session: Session, room: Room) -> None:
        self._session, self._room = session, room

    def under(self, root: str) -> list[web.AbstractRouteDef]:
        room = self._room
        actions: dict[str, Callable[..., Awaitable[Any]]] = {
            "send": room.send,
            "suggest": room.suggest,
            "press": room.press,
            "submit": room.submit,
        }
        return [
            web.get(f"{root}/", self._page),
            web.get(f"{root}/posts", self._posts),
            web.get(f"{root}/files/{{id}}/{{name}}", self._file),
            web.static(f"{root}/static", Path(__file__).with_name("static")),
            *(web.post(f"{root}/{name}", self._json_handler(action)) for name, action in actions.items()),
        ]

    async def _page(self, request: web.Request) -> web.Response:
        html = pages.page(self._session, *self._room.resolve(_tab(request)))
        return web.Response(text=html, content_type="text/html", headers=_HEADERS)

    async def _posts(self, request: web.Request) -> web.Response:
        return web.json_response(await self._room.news(_tab(request), request.query.get("after")))

    async def _file(self, request: web.Request) -> web.Response:
        seat, channel = self._room.resolve(_tab(request))
        for message in channel.history(viewer=seat):
            for file in message.attachments:
                if str(file.id) == request.match_info["id"]:
                    saved = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.filename)}"}
                    body, headers = await file.read(), _HEADERS | saved
                    return web.Response(body=body, content_type=file.content_type, headers=headers)
        raise web.HTTPNotFound

    def _json_handler(self, action: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            try:
                return web.json_response(await action(_tab(request), **await request.json()))
            except Refusal as mistake:
                return web.json_response({"mistake": to_html(self._room.table.renderer.say(mistake.phrase))})

        return handle


@asynccontextmanager
async def serve_page(session: Session) -> AsyncIterator[str]:
    """Serve the page, and yield its address."""
    root, room = f"/{secrets.token_urlsafe(12)}", Room(session)
    application = web.Application(client_max_size=2 * LARGEST_FILE)  # a file comes in Base64
    application.add_routes(_Routes(session, room).under(root))
    application.on_shutdown.append(lambda _application: room.close())
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}{root}/"
    finally:
        await runner.cleanup()


async def play_in_browser(session: Session) -> None:
    """Serve the page and open it, until the program is interrupted."""
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # Windows
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, stopped.set)
    async with serve_page(session) as address:
        session.screen.show([[("", session.table.renderer("play-web-address", address=Markup(address)))]])
        open_in_browser(address)
        await stopped.wait()
