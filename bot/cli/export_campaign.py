"""`rentgen export`."""

import argparse
from pathlib import Path

from bot.cli.console import Failure, console_voice
from bot.cli.databases import identifier, keeping, on_database, opened
from bot.services.archive.exporting import write_archive
from bot.storage import bulk
from bot.storage.backups import new_file, require_stored
from bot.storage.engines import DatabaseUrl
from bot.storage.model.records import Campaign


def configure(parser: argparse.ArgumentParser) -> None:
    renderer = console_voice()
    parser.add_argument("campaign", type=identifier, metavar="CAMPAIGN", help=renderer("cli-export-campaign"))
    parser.add_argument("file", type=Path, metavar="FILE", help=renderer("cli-export-file"))


def main(arguments: argparse.Namespace) -> None:
    campaign = on_database(lambda url: _export(url, arguments.campaign, arguments.file))
    print(
        console_voice()(
            "export-written", name=campaign.name, entries=campaign.last_entry, file=str(arguments.file)
        )
    )


async def _export(url: DatabaseUrl, number: int, file: Path) -> Campaign:
    await require_stored(url)
    async with opened(url) as database:
        campaign = await database.read(lambda store: bulk.find_campaign(store, number))
        if campaign is None:
            raise Failure("export-no-campaign", number=str(number))
        with keeping(file), new_file(file) as unfinished, unfinished.open("wb") as stream:
            return await write_archive(database, campaign, stream)
