"""`rentgen run`."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

from bot.cli.console import Failure
from bot.client import Rentgen
from bot.hosting.connecting import (
    check_discord_connection,
    explain_discord_errors,
    invite_link,
    require_intent,
    require_token,
)
from bot.hosting.database import serving_database
from bot.hosting.logs import start_logging
from bot.hosting.monitoring import metrics_server_if_enabled, require_metrics
from bot.settings import Settings, load_settings
from bot.storage.locks import ShardTaken
from rules.text.phrases import Refusal

log = logging.getLogger(__name__)

_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)
_THREAD_SLICE = 0.001  # seconds for which work in a thread may hold up the event loop


def configure(parser: argparse.ArgumentParser) -> None:
    """Add no arguments: everything is a setting."""


def main(_arguments: argparse.Namespace) -> None:
    settings = load_settings()
    start_logging(settings)
    require_token(settings)
    require_metrics(settings)
    try:
        asyncio.run(_serve_until_stopped(settings))
    except Refusal:
        raise
    except ShardTaken:
        raise Failure("shard-taken") from None
    except Exception:
        # Python's own report would bypass the formatter that hides secrets.
        log.exception("Stopped by an unexpected error")
        raise Failure("host-crashed") from None


async def _serve_until_stopped(settings: Settings) -> None:
    serving, loop = asyncio.create_task(_serve(settings)), asyncio.get_running_loop()

    def stop() -> None:
        # Make passes a signal on to a child that has had it already, so a second one changes nothing.
        if not serving.cancelling():
            log.info("Stopping")
            serving.cancel()

    for number in _STOP_SIGNALS:
        # Windows has no such handlers. There asyncio cancels this task on Ctrl-C, to the same effect.
        with suppress(NotImplementedError):
            loop.add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await serving


async def _serve(settings: Settings) -> None:
    async with serving_database(settings):
        await _serve_discord(settings)


async def _serve_discord(settings: Settings) -> None:
    account = await check_discord_connection(settings)
    require_intent(account.application, settings)
    log.info("To add the bot to a server, open %s", invite_link(account.application.id))
    # Left to count the shards itself, discord.py would ignore DISCORD_GATEWAY_URL.
    counted = settings.model_copy(update={"shard_count": settings.shard_count or account.shards})
    with explain_discord_errors(settings):
        async with Rentgen(counted) as bot, metrics_server_if_enabled(bot):
            await bot.login(require_token(settings))
            gc.freeze()  # spares the collector from walking the loaded modules and catalogues again
            sys.setswitchinterval(_THREAD_SLICE)
            await bot.connect()
