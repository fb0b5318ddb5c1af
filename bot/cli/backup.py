"""`rentgen backup`."""

import argparse
from pathlib import Path

from bot.cli.console import console_voice
from bot.cli.databases import keeping, on_database
from bot.storage.backups import back_up
from bot.storage.engines import DatabaseUrl


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=console_voice()("cli-backup-file"))


def main(arguments: argparse.Namespace) -> None:
    async def work(url: DatabaseUrl) -> None:
        with keeping(arguments.file):
            await back_up(url, arguments.file)

    on_database(work)
    print(console_voice()("backup-written", file=str(arguments.file)))
