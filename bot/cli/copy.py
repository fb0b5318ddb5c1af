"""`rentgen copy`."""

import argparse

from bot.cli.console import Failure, console_voice
from bot.cli.databases import checked_url, on_database, shown
from bot.storage.backups import NotEmpty, copy
from bot.storage.engines import DatabaseUrl


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help=console_voice()("cli-copy-url"))


def main(arguments: argparse.Namespace) -> None:
    target = checked_url(arguments.url)
    counts = on_database(lambda source: _copy(source, target))
    print(
        console_voice()(
            "copy-done", database=shown(target), campaigns=counts["campaigns"], entries=counts["journal"]
        )
    )


async def _copy(source: DatabaseUrl, target: DatabaseUrl) -> dict[str, int]:
    try:
        return await copy(source, target)
    except NotEmpty:
        raise Failure("copy-not-empty", database=shown(target)) from None
