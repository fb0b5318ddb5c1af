"""`rentgen campaigns`."""

import argparse
from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import groupby

from bot.cli.console import console_renderer
from bot.cli.databases import open_database, run_on_database
from bot.storage.backups import require_stored
from bot.storage.engines import DatabaseUrl
from bot.storage.queries.installation import ListedCampaign


def configure(parser: argparse.ArgumentParser) -> None:
    """Add no arguments."""


def main(_arguments: argparse.Namespace) -> None:
    print_campaigns(listed := run_on_database(read_campaigns))
    if not listed:
        print(console_renderer()("campaigns-none"))


async def read_campaigns(url: DatabaseUrl) -> list[ListedCampaign]:
    await require_stored(url)
    async with open_database(url) as database:
        return await database.read(lambda store: store.installation.campaigns())


def print_campaigns(listed: Iterable[ListedCampaign]) -> None:
    renderer = console_renderer()
    for (server, gone), campaigns in groupby(listed, lambda row: (row.guild_id, row.server_gone)):
        print(renderer("campaigns-server", server=str(server), gone=_date(gone)))
        for campaign in campaigns:
            line = renderer(
                "campaigns-line",
                number=str(campaign.id),
                name=campaign.name,
                closed=campaign.closed,
                entries=campaign.last_entry,
                played=_date(campaign.last_played),
            )
            print(f"  {line}")


def _date(moment: float | None) -> str | None:
    return None if moment is None else f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d}"
