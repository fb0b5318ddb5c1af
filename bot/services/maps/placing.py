"""/map place."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.services.core import CallContext, CampaignDraft, Reply
from bot.services.maps.viewing import board_here, recorded
from bot.views.battle_map import placed
from rules.core.battle_map import BattleMap, Cell, Position, Terrain
from rules.map.notation import parse_cell
from rules.map.paths import Search
from rules.text.names import fold
from rules.text.phrases import Refusal, say

OFF = "-"


def place(context: CallContext, who: str, at: str) -> Reply:
    draft = CampaignDraft(context)
    board, roster = board_here(draft.start, draft.channel), draft.roster()
    characters = [roster.require_control(one) for one in roster.many(who)]
    if not context.is_gm and (draft.channel in draft.scene.fights or any(one.fighter for one in characters)):
        raise Refusal("map-place-in-fight")
    if fold(at) == OFF:
        _take_off(draft, characters)
    else:
        _put(draft, characters, _free_cells(draft, board, characters, at))
    return recorded(draft, involved=[one.id for one in characters])


def _take_off(draft: CampaignDraft, characters: Sequence[Any]) -> None:
    here = {one.id for one, _ in placed(draft.start, draft.channel)}
    if not (leaving := [one for one in characters if one.id in here]):
        raise Refusal("map-not-placed", who=characters[0].who)
    for one in leaving:
        del draft.scene.positions[one.id]
    for group in _by_secrecy(leaving):
        draft.announce("map-taken-off", who=tuple(one.who for one in group))


def _put(draft: CampaignDraft, characters: Sequence[Any], free: Iterator[Cell]) -> None:
    cells = {one.id: cell for one, cell in zip(characters, free, strict=False)}
    if len(cells) < len(characters):
        raise Refusal("map-no-room", free=len(cells), count=len(characters))
    for one in characters:
        draft.scene.positions[one.id] = Position(
            map=draft.channel, column=cells[one.id][0], row=cells[one.id][1]
        )
        if one.fighter and one.fighter.fight != draft.channel:
            draft.scene.note(say("map-fights-elsewhere", who=one.who))
    for group in _by_secrecy(characters):
        draft.announce(
            "map-placed",
            places=tuple(say("map-place", who=one.who, cell=cells[one.id].name) for one in group),
        )


def _free_cells(draft: CampaignDraft, board: BattleMap, movers: Sequence[Any], at: str) -> Iterator[Cell]:
    """Outwards from a cell or a character, by the way that one would walk, so a group stays in its room."""
    moving = {one.id for one in movers}
    others = [
        (one, cell) for one, cell in placed(draft.context.seen(), draft.channel) if one.id not in moving
    ]
    taken = {cell: one for one, cell in others if not one.dead}
    if beside := draft.roster().named(at):
        if (start := next((cell for one, cell in others if one.id == beside.id), None)) is None:
            raise Refusal("map-not-placed", who=beside.who)
    elif board.value_at(Terrain.WALL, start := parse_cell(board, at)) is not None:
        raise Refusal("map-cell-wall", cell=start.name)
    elif len(movers) == 1 and start in taken:
        raise Refusal("map-cell-held", cell=start.name, who=taken[start].who)
    return (cell for cell, _ in Search(board, start) if cell not in taken)


def _by_secrecy(characters: Sequence[Any]) -> list[list[Any]]:
    """The hidden get a line of their own, since a line that names one is kept from players."""
    groups = ([one for one in characters if one.hidden is hidden] for hidden in (False, True))
    return [group for group in groups if group]
