"""What the party can see of its maps. Both functions take the whole campaign."""

from bot.storage.model.records import Campaign
from rules.caching import cached_by_identity
from rules.core.maps.battle_map import BattleMap, Cell
from rules.engine.map.boards import board_at
from rules.map.fog import party_view, sight_from


def known_map(campaign: Campaign, channel: int) -> BattleMap:
    """Return a channel's map as the party knows it."""
    return party_view(board_at(campaign, channel), *_party_cells(campaign, channel))


@cached_by_identity(8)
def out_of_sight(campaign: Campaign) -> frozenset[int]:
    """Return the ids of the NPCs who stand on a map where the party cannot see them."""
    sights = {
        channel: sight_from(board_at(campaign, channel), _party_cells(campaign, channel)[0])
        for channel, board in campaign.maps.items()
        if board.fog
    }
    return frozenset(
        number
        for number, position in campaign.positions.items()
        if position.map in sights and position.cell not in sights[position.map]
        if (member := campaign.members.get(number)) and member.character.npc
    )


def _party_cells(campaign: Campaign, channel: int) -> tuple[frozenset[Cell], frozenset[Cell]]:
    """Return the cells of the players' characters who can see, and those of all of them."""
    party = [
        (character, position.cell)
        for number, position in campaign.positions.items()
        if position.map == channel and (member := campaign.members.get(number)) and not member.archived
        if not ((character := member.character).npc or character.hidden)
        if character.fighter is None or character.fighter.fight == channel
    ]
    viewers = frozenset(cell for character, cell in party if not campaign.game.is_down(character))
    return viewers, frozenset(cell for _, cell in party)
