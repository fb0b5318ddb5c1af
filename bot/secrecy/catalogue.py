"""The part of a campaign's catalogue that a viewer may know."""

from bot.secrecy.viewer import Viewer
from rules.catalogue.starter import catalogue_with, for_players
from rules.core.things.catalogue import Catalogue

ENTRY, REVELATION = "catalogue", "revelation"  # parts of a campaign


def known_catalogue(viewer: Viewer) -> Catalogue:
    """Return the entries that may be listed, suggested and matched for this viewer."""
    campaign = viewer.campaign
    if viewer.is_gm:
        return campaign.catalogue
    revealed = frozenset(number for number in campaign.revelations if viewer.knows_of(REVELATION, number))
    # An unknown entry must not hide the starter entry that it replaces, or that would give it away.
    own = [
        entry
        for number, entry in campaign.catalogue_entries.items()
        if (number in revealed if entry.secret else viewer.knows_of(ENTRY, number))
    ]
    return for_players(catalogue_with(campaign.game, own), revealed)
