"""`rentgen copy`."""

import argparse

from bot.cli.console import Failure, console_renderer
from bot.cli.databases import checked_url, display_url, run_on_database
from bot.storage.backups import NotEmpty, move
from bot.storage.engines import DatabaseUrl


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
        return await move(source, target)
    except NotEmpty:
        raise Failure("copy-not-empty", database=display_url(target)) from None
