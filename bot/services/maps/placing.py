"""/map place."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.services.core import CallContext, CampaignDraft, Reply
from bot.services.maps.viewing import record_map_change, require_map
from bot.views.battle_map import characters_on_map
from rules.core.battle_map import BattleMap, Cell, Position, Terrain
from rules.map.notation import parse_cell
from rules.map.paths import Search
from rules.text.names import fold
from rules.text.phrases import Refusal, say

OFF = "-"


def place(context: CallContext, who: str, at: str) -> Reply:
    draft = CampaignDraft(context)
    board, roster = require_map(draft.start, draft.channel), draft.roster()
    characters = [roster.require_control(character) for character in roster.many(who)]
    in_fight = draft.channel in draft.scene.fights or any(character.fighter for character in characters)
    if in_fight and not context.is_gm:
        raise Refusal("map-place-in-fight")
    if fold(at) == OFF:
        _take_off(draft, characters)
    else:
        _put(draft, characters, _free_cells(draft, board, characters, at))
    return record_map_change(draft, involved=[character.id for character in characters])


def _take_off(draft: CampaignDraft, characters: Sequence[Any]) -> None:
    here = {character.id for character, _ in characters_on_map(draft.start, draft.channel)}
    if not (leaving := [character for character in characters if character.id in here]):
        raise Refusal("map-not-placed", who=characters[0].who)
    for character in leaving:
        del draft.scene.positions[character.id]
    for group in _split_by_hidden(leaving):
        draft.announce("map-taken-off", who=tuple(character.who for character in group))


def _put(draft: CampaignDraft, characters: Sequence[Any], free: Iterator[Cell]) -> None:
    cells = {character.id: cell for character, cell in zip(characters, free, strict=False)}
    if len(cells) < len(characters):
        raise Refusal("map-no-room", free=len(cells), count=len(characters))
    for character in characters:
        column, row = cells[character.id]
        draft.scene.positions[character.id] = Position(map=draft.channel, column=column, row=row)
        if character.fighter and character.fighter.fight != draft.channel:
            draft.scene.note(say("map-fights-elsewhere", who=character.who))
    for group in _split_by_hidden(characters):
        lines = (say("map-place", who=character.who, cell=cells[character.id].name) for character in group)
        draft.announce("map-placed", places=tuple(lines))


def _free_cells(draft: CampaignDraft, board: BattleMap, movers: Sequence[Any], at: str) -> Iterator[Cell]:
    """Yield free cells by walking distance from a cell or a character, so that a group stays in its room."""
    moving = {character.id for character in movers}
    on_map = characters_on_map(draft.context.seen_campaign(), draft.channel)
    others = [(character, cell) for character, cell in on_map if character.id not in moving]
    taken = {cell: character for character, cell in others if not character.dead}
    if beside := draft.roster().named(at):
        if (start := next((cell for character, cell in others if character.id == beside.id), None)) is None:
            raise Refusal("map-not-placed", who=beside.who)
    elif board.value_at(Terrain.WALL, start := parse_cell(board, at)) is not None:
        raise Refusal("map-cell-wall", cell=start.name)
    elif len(movers) == 1 and start in taken:
        raise Refusal("map-cell-held", cell=start.name, who=taken[start].who)
    return (cell for cell, _ in Search(board, start) if cell not in taken)


def _split_by_hidden(characters: Sequence[Any]) -> list[list[Any]]:
    """Split visible from hidden characters, since a line that names a hidden one is kept from players."""
    visible = [character for character in characters if not character.hidden]
    hidden = [character for character in characters if character.hidden]
    return [group for group in (visible, hidden) if group]
