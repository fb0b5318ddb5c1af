"""`rentgen export`."""

import argparse
from pathlib import Path

from bot.cli.console import Failure, console_renderer
from bot.cli.databases import identifier, open_database, refusing_overwrite, run_on_database
from bot.services.archive.exporting import not_carried, write_archive
from bot.storage import bulk
from bot.storage.backups import new_file, require_stored
from bot.storage.engines import DatabaseUrl
from bot.storage.model.records import Campaign


def configure(parser: argparse.ArgumentParser) -> None:
    renderer = console_renderer()
    parser.add_argument("campaign", type=identifier, metavar="CAMPAIGN", help=renderer("cli-export-campaign"))
    parser.add_argument("file", type=Path, metavar="FILE", help=renderer("cli-export-file"))


def main(arguments: argparse.Namespace) -> None:
    campaign = run_on_database(lambda url: _export(url, arguments.campaign, arguments.file))
    print(
        console_renderer()(
            "export-written", name=campaign.name, entries=campaign.last_entry, file=str(arguments.file)
        )
    )
    for warning in not_carried(campaign):
        print(console_renderer().say(warning))


async def _export(url: DatabaseUrl, number: int, file: Path) -> Campaign:
    await require_stored(url)
    async with open_database(url) as database:
        campaign = await database.read(lambda store: bulk.find_campaign(store, number))
        if campaign is None:
            raise Failure("export-no-campaign", number=str(number))
        with refusing_overwrite(file), new_file(file) as unfinished, unfinished.open("wb") as stream:
            return await write_archive(database, campaign, stream)
