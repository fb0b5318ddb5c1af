"""`rentgen backup`."""

import argparse
from pathlib import Path

from bot.cli.console import console_renderer
from bot.cli.databases import refusing_overwrite, run_on_database
from bot.storage.backups import back_up
from bot.storage.engines import DatabaseUrl


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=console_renderer()("cli-backup-file"))


def main(arguments: argparse.Namespace) -> None:
    async def work(url: DatabaseUrl) -> None:
        with refusing_overwrite(arguments.file):
            await back_up(url, arguments.file)

    run_on_database(work)
    print(console_renderer()("backup-written", file=str(arguments.file)))
