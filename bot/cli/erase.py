"""`rentgen erase`."""

import argparse
import sys
import time
from functools import partial

from bot.cli.campaigns import print_campaigns, read_campaigns
from bot.cli.console import Failure, console_renderer
from bot.cli.databases import identifier, open_database, run_on_database
from bot.storage import bulk
from bot.storage.engines import DatabaseUrl
from bot.storage.queries.installation import ListedCampaign
from bot.storage.transaction import Transaction

_YES = ("yes", "y", "да")


def configure(parser: argparse.ArgumentParser) -> None:
    renderer, subject = console_renderer(), parser.add_mutually_exclusive_group(required=True)
    subject.add_argument(
        "campaign", type=identifier, nargs="?", metavar="CAMPAIGN", help=renderer("cli-export-campaign")
    )
    subject.add_argument("--server", type=identifier, metavar="ID", help=renderer("cli-erase-server"))
    parser.add_argument("--yes", action="store_true", help=renderer("cli-erase-yes"))


def main(arguments: argparse.Namespace) -> None:
    renderer = console_renderer()
    chosen = run_on_database(lambda url: _choose(url, arguments.campaign, arguments.server))
    print_campaigns(chosen)
    asks = not arguments.yes and sys.stdin.isatty() and sys.stdout.isatty()
    if asks and input(f"{renderer('erase-confirm')} ").strip().lower() not in _YES:
        raise Failure("erase-declined")
    run_on_database(lambda url: _erase(url, chosen, arguments.server))
    print(renderer("erase-done", count=len(chosen)))


async def _choose(url: DatabaseUrl, number: int | None, server: int | None) -> list[ListedCampaign]:
    listed = await read_campaigns(url)
    if number is None:
        return [campaign for campaign in listed if campaign.guild_id == server]
    async with open_database(url) as database:
        found = await database.read(lambda store: bulk.find_campaign(store, number))
    if found is None:
        raise Failure("export-no-campaign", number=str(number))
    return [campaign for campaign in listed if campaign.id == found.id]


async def _erase(url: DatabaseUrl, chosen: list[ListedCampaign], server: int | None) -> None:
    async with open_database(url) as database:
        for listed in chosen:
            await database.write(partial(_erase_campaign, listed=listed))
        if server:
            await database.write(lambda store: store.installation.erase_server(server))
        await bulk.purge(database, time.time())


def _erase_campaign(store: Transaction, listed: ListedCampaign) -> None:
    """Erase a campaign, and with the last one of a server that is gone, the rest of that server's data."""
    if campaign := store.campaign(listed.guild_id, listed.id):
        bulk.mark_deleted(store, campaign)
    remaining = (other for other in store.installation.campaigns() if other.guild_id == listed.guild_id)
    if listed.server_gone and not any(remaining):
        store.installation.erase_server(listed.guild_id)
