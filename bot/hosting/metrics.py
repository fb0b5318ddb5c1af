"""`/health` and `/metrics`, served on METRICS_PORT."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest

from bot.client import Rentgen
from bot.storage.errors import STORAGE_FAILURES
from rules.text.phrases import Refusal

_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)
_DATABASE_SECONDS = 2


@asynccontextmanager
async def serving(bot: Rentgen, address: str, port: int) -> AsyncIterator[None]:
    monitor, application = _Monitor(bot), web.Application()
    application.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        await _listen(runner, address, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, address: str, port: int) -> None:
    try:
        await web.TCPSite(runner, address, port).start()
    except (OSError, UnicodeError) as error:
        raise Refusal("metrics-port-taken", reason=str(error)) from None


class _Monitor:
    def __init__(self, bot: Rentgen) -> None:
        self._bot = bot
        commands = Histogram(
            "rentgen_command_seconds", "From receiving a command to its answer", ["outcome"], buckets=_BUCKETS
        )
        posts = Counter("rentgen_posts", "Attempts to send a post of the outbox", ["outcome"])
        bot.responder.on_answer = lambda outcome, seconds: commands.labels(outcome).observe(seconds)
        bot.sender.on_attempt = lambda outcome: posts.labels(outcome).inc()
        self._unsent = Gauge("rentgen_campaigns_with_unsent_posts", "Campaigns whose outbox is not empty")
        Gauge("rentgen_connected", "1 if every shard is connected").set_function(lambda: bot.connected)
        Gauge("rentgen_servers", "Servers of this process").set_function(lambda: len(bot.guilds))
        Gauge("rentgen_write_queue", "Commands waiting for the database").set_function(
            lambda: bot.runner.database.backlog
        )

    async def health(self, _request: web.Request) -> web.Response:
        parts = {"discord": self._bot.connected, "database": await self._count_unsent()}
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def metrics(self, _request: web.Request) -> web.Response:
        await self._count_unsent()
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _count_unsent(self) -> bool:
        """Update the gauge of unsent posts, and return whether the database answered."""
        bot = self._bot
        try:
            async with asyncio.timeout(_DATABASE_SECONDS):
                posts = await bot.runner.database.read(
                    lambda store: store.outbox.waiting_keys(bot.own_shards)
                )
        except STORAGE_FAILURES:
            return False
        self._unsent.set(len({campaign for campaign, _ in posts}))
        return True
