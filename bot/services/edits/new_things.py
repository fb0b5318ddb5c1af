"""Point out the things that an edit writes onto a sheet: their prices, and names that just miss an entry."""

from collections import Counter
from itertools import islice
from typing import Any

from bot.secrecy.catalogue import known_catalogue
from bot.services.core import CampaignDraft
from bot.services.edits.applying import SheetEdit
from rules.core.things.belongings import ITEMS, money_name
from rules.engine.inventory.lots import lots_in, lots_of
from rules.text.phrases import say

_MOST_COMPARED, _MOST_SUGGESTIONS = 200, 10


def announce_written_in(draft: CampaignDraft, edit: SheetEdit) -> None:
    """Say in the post which of the catalogue's things a player has given their own character."""
    if draft.context.is_gm or edit.stored is None:
        return
    gained = _counts(draft, edit.new) - _counts(draft, edit.stored)
    things = tuple(
        say("catalogue-priced", name=name, count=count, price=price)
        for (name, price), count in gained.items()
    )
    if things:
        draft.announce("catalogue-written-in", things=things, money=money_name(draft.scene.settings))


def suggest_entries(draft: CampaignDraft, edits: list[SheetEdit]) -> None:
    """Tell the caller which new plain things nearly have the name of an entry."""
    names: dict[str, None] = {}
    for edit in edits:
        had = {item.name for item in edit.stored.items} if edit.stored else set()
        plain = (lot.name for lot in lots_in(draft.game, edit.new, ITEMS) if not lot.details)
        names |= dict.fromkeys(name for name in plain if name not in had)
    catalogue = known_catalogue(draft.context.viewer)
    pairs = ((name, catalogue.near(name)) for name in islice(names, _MOST_COMPARED))
    for name, near in islice((pair for pair in pairs if pair[1]), _MOST_SUGGESTIONS):
        draft.scene.note(say("catalogue-near", name=name, suggestion=near))


def _counts(draft: CampaignDraft, character: Any) -> Counter[tuple[str, int | None]]:
    """Count a character's things by the name and the price of their entries."""
    counts: Counter[tuple[str, int | None]] = Counter()
    for lot in lots_of(draft.game, character):
        if entry := draft.scene.catalogue.entry_of(lot):
            counts[entry.name(draft.start.language), entry.price] += lot.count
    return counts
