"""Keeping the maps of an archive's other channels, as saved maps."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from bot.storage.archive import Head
from bot.storage.model.documents import from_document
from bot.storage.model.parts import RECORDS
from bot.storage.model.records import Campaign
from bot.text.renderer import Renderer
from rules.core.maps.exploration import SavedMap
from rules.engine.map.boards import board_at
from rules.text.names import fold


def with_other_maps_saved(campaign: Campaign, head: Head, moved: int) -> Campaign:
    """Save each map but that of the channel `moved`, as it stood, with its NPCs' cells."""
    by_channel: dict[str, Any] = {
        part.field: {
            number: from_document(part.kind, document)
            for number, document in head.parts.get(part.name, {}).items()
        }
        for part in RECORDS
        if part.channel
    }
    archived = replace(campaign, **by_channel)
    saved, renderer = dict(campaign.saved_maps), Renderer(campaign.language, plain=True)
    taken = {fold(earlier.name) for earlier in saved.values()}
    names = (renderer("import-map-name", number=number) for number in count(1))
    for channel in sorted(archived.maps.keys() - {moved}):
        # Play keys a saved map by its entry's number, which never comes near a channel's id.
        key = next(number for number in count(channel) if number not in saved)
        name = next(name for name in names if fold(name) not in taken)
        saved[key] = SavedMap(
            name=name, board=board_at(archived, channel), npcs=_npc_cells(archived, channel)
        )
    return replace(campaign, saved_maps=saved)


def _npc_cells(campaign: Campaign, channel: int) -> Mapping[int, str]:
    return {
        number: position.cell.name
        for number, position in campaign.positions.items()
        if position.map == channel and number in campaign.members and campaign.members[number].character.npc
    }
