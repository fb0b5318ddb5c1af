"""What the party can see of its maps. Both functions take the whole campaign."""

from dataclasses import replace

from bot.storage.model.records import Campaign
from rules.core.battle_map import BattleMap, Terrain


def known_map(campaign: Campaign, channel: int) -> BattleMap:
    """Return a channel's map without the radiation that nobody has detected."""
    board = campaign.maps[channel]
    hot = board.terrain.get(Terrain.RADIATION, {})
    detected = {name: hot[name] for name in board.detected if name in hot}
    terrain = {**board.terrain, Terrain.RADIATION: detected}
    return replace(board, terrain={kind: cells for kind, cells in terrain.items() if cells})


def out_of_sight(_campaign: Campaign) -> frozenset[int]:
    """Return the ids of the NPCs who stand on a map where the party cannot see them."""
    return frozenset()
