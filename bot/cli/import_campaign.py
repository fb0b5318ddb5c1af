"""`rentgen import`. The bot announces the campaign in its channel, at once or when it next runs."""

import argparse
import secrets
from pathlib import Path
from typing import IO

from bot.cli.console import Failure, console_language, console_renderer, open_for_reading
from bot.cli.databases import identifier, open_database, run_on_database
from bot.services.archive.importing import import_campaign
from bot.services.core import CallContext, Caller, ServiceRunner
from bot.storage import bulk
from bot.storage.engines import DatabaseUrl
from bot.storage.json_lines import HOST_LIMITS
from bot.storage.model.records import Campaign


def configure(parser: argparse.ArgumentParser) -> None:
    renderer = console_renderer()
    parser.add_argument("file", type=Path, metavar="FILE", help=renderer("cli-import-file"))
    for name in ("server", "channel", "gm"):
        parser.add_argument(
            f"--{name}", type=identifier, required=True, metavar="ID", help=renderer(f"cli-import-{name}")
        )


def main(arguments: argparse.Namespace) -> None:
    caller = Caller(
        user=arguments.gm,
        guild=arguments.server,
        channel=arguments.channel,
        origin=f"import-{secrets.token_hex(8)}",
        language=console_language(),
        manages_server=True,
    )
    with open_for_reading(arguments.file) as file:
        campaign = run_on_database(lambda url: _import(url, caller, file))
    print(console_renderer()("import-done", name=campaign.name, number=campaign.id))


async def _import(url: DatabaseUrl, caller: Caller, file: IO[bytes]) -> Campaign:
    async with open_database(url) as database:
        # Discord vouches for a command's server, but nothing does for this one.
        holder = await database.read(lambda store: bulk.find_campaign(store, caller.channel))
        if holder and caller.channel in holder.channels and holder.guild_id != caller.guild:
            raise Failure("import-other-server", server=str(holder.guild_id))
        runner = ServiceRunner(database)
        if (await import_campaign(runner, caller, file, HOST_LIMITS)).wakes is None:
            raise Failure("import-overtaken")
        return await runner.query(caller, CallContext.require_campaign)
