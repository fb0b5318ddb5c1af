"""`rentgen copy`."""

import argparse

import sqlalchemy as sa

from bot.cli.console import Failure, console_voice
from bot.cli.databases import checked_url, on_database, shown
from bot.storage.backups import NotEmpty, copy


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


async def _copy(source: sa.URL, target: sa.URL) -> dict[str, int]:
    try:
        return await copy(source, target)
    except NotEmpty:
        raise Failure("copy-not-empty", database=shown(target)) from None
