"""`rentgen copy`."""

import argparse

from bot.cli.console import Failure, console_renderer
from bot.cli.databases import checked_url, display_url, run_on_database
from bot.storage.backups import NotEmpty, move, require_stored
from bot.storage.engines import DatabaseUrl
from bot.storage.locks import ShardTaken, holding_shards
from bot.storage.queries.outbox import Shards


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help=console_renderer()("cli-copy-url"))


def main(arguments: argparse.Namespace) -> None:
    target = checked_url(arguments.url)
    counts = run_on_database(lambda source: _copy(source, target))
    print(
        console_renderer()(
            "copy-done",
            database=display_url(target),
            campaigns=counts["campaigns"],
            entries=counts["journal"],
        )
    )


async def _copy(source: DatabaseUrl, target: DatabaseUrl) -> dict[str, int]:
    try:
        await require_stored(source)
        async with holding_shards(source, Shards()):
            return await move(source, target)
    except ShardTaken:
        raise Failure("data-bot-running") from None
    except NotEmpty:
        raise Failure("copy-not-empty", database=display_url(target)) from None
