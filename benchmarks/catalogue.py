"""Times a search of a full catalogue. Run as `python -m benchmarks.catalogue`."""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import median
from types import SimpleNamespace
from typing import Any

from bot.secrecy.viewer import Viewer
from bot.services.catalogue.browsing import list_entries
from bot.storage.model.audiences import KnownIn, known_key
from bot.storage.model.records import Campaign
from rules.catalogue.files import read_catalogue
from rules.catalogue.starter import number_of, starter_of
from rules.core.things.catalogue import MAX_ENTRIES
from rules.registry import get_game

SEARCH_SECONDS = 0.030
ROUNDS = 21
CHANNEL = 1


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def full_campaign() -> Campaign:
    game = get_game("sonne", "")
    starter = starter_of(game)
    lines = (f"- {{name: Клинок {number}, damage: 1d8, price: {number}}}" for number in range(MAX_ENTRIES))
    start = time.perf_counter()
    entries = {number_of(entry): entry for entry in read_catalogue(game, "\n".join(lines), starter)}
    print(f"reading {len(entries)} entries: {time.perf_counter() - start:.2f} s")
    known = {
        known_key("catalogue", number): KnownIn(part="catalogue", number=number, channels=(CHANNEL,))
        for number in entries
    }
    return Campaign(
        guild_id=1, name="-", system=game.id, language="ru", catalogue_entries=entries, known=known
    )


def search(campaign: Campaign, text: str) -> None:
    """Answer a player's `/catalogue list`, from the choice of what they may know to the finished card."""
    viewer = Viewer(campaign=campaign, channel=CHANNEL, language="ru", user=2)
    context: Any = SimpleNamespace(
        viewer=viewer, renderer=viewer.renderer(campaign.game), require_campaign=lambda: campaign
    )
    list_entries(context, None, text)


def reloaded(campaign: Campaign) -> Campaign:
    """Copy the entries, as loading the campaign again does, so that nothing about them is cached."""
    entries = {number: replace(entry) for number, entry in campaign.catalogue_entries.items()}
    return replace(campaign, catalogue_entries=entries)


def main() -> int:
    campaign, slowest = full_campaign(), 0.0
    for text in ("", "клинок", "нок 19"):
        usual = median(seconds(partial(search, campaign, text)) for _ in range(ROUNDS))
        first = median(seconds(partial(search, reloaded(campaign), text)) for _ in range(ROUNDS))
        print(f"search {text!r}: {usual * 1000:.1f} ms, and {first * 1000:.1f} ms just after loading")
        slowest = max(slowest, usual)
    return int(slowest > SEARCH_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
