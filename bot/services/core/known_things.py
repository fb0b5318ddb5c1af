"""Make a catalogue's thing known in a channel once a player has been given it there."""

from collections import Counter
from collections.abc import Iterable

from bot.secrecy.catalogue import ENTRY, REVELATION
from bot.services.core.draft import CampaignDraft
from bot.storage.model.records import Campaign, Kind
from bot.storage.queries.saving import differences
from rules.catalogue.starter import number_of
from rules.core.things.catalogue import CatalogueEntry, Revelation
from rules.engine.inventory.lots import lots_of

# A GM's approval or undo gives a player nothing of the GM's.
_GIVING_NOTHING = (Kind.ANSWER, Kind.UNDO)


def reveal_things_given(draft: CampaignDraft, kind: Kind) -> None:
    """Reveal the things that the players gained from a GM or from an NPC. What they typed does not count."""
    start, catalogue = draft.start, draft.start.catalogue
    if not (start.catalogue_entries or catalogue.has_secrets):
        return
    after = draft.campaign
    changed = [number for number, _, _ in differences(start.members, after.members)]
    gained = _names_held(after, changed, npcs=False) - _names_held(start, changed, npcs=False)
    if not draft.context.is_gm or kind in _GIVING_NOTHING:
        gained &= _names_held(start, changed, npcs=True) - _names_held(after, changed, npcs=True)
    for entry in filter(None, map(catalogue.find, gained)):
        reveal(draft, entry)


def reveal(draft: CampaignDraft, entry: CatalogueEntry) -> None:
    number = number_of(entry)
    draft.show(ENTRY, number)
    if entry.secret:
        draft.update(revelations={**draft.campaign.revelations, number: Revelation(entry.name(""))})
        draft.show(REVELATION, number)


def _names_held(campaign: Campaign, characters: Iterable[int], *, npcs: bool) -> Counter[str]:
    """Count the things of those characters who are NPCs, or else of the others and of the party's pile."""
    holders = (campaign.members[number].character for number in characters if number in campaign.members)
    lots = [lot for holder in holders if holder.npc == npcs for lot in lots_of(campaign.game, holder)]
    counts: Counter[str] = Counter()
    for lot in (*lots, *(lot for pile in campaign.piles.values() if not npcs for lot in pile.lots)):
        counts[lot.name] += lot.count
    return counts
