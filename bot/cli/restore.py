"""`rentgen restore`."""

import argparse
from pathlib import Path

from bot.cli.console import Failure, console_renderer, open_for_reading
from bot.cli.databases import run_on_database
from bot.storage.backups import NothingStored, restore
from bot.storage.engines import DatabaseUrl
from bot.storage.integrity import Damaged
from bot.storage.locks import ShardTaken, holding_shards
from bot.storage.queries.outbox import Shards


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=console_renderer()("cli-restore-file"))


def main(arguments: argparse.Namespace) -> None:
    open_for_reading(arguments.file).close()
    kept = run_on_database(lambda url: _restore(arguments.file, url))
    print(console_renderer()("restore-done", file=str(arguments.file), kept=str(kept) if kept else None))


async def _restore(file: Path, url: DatabaseUrl) -> Path | None:
    try:
        async with holding_shards(url, Shards()):
            return await restore(file, url)
    except ShardTaken:
        raise Failure("data-bot-running") from None
    except (Damaged, NothingStored):
        raise Failure("restore-unusable", file=str(file)) from None
