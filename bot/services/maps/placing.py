"""/map place."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.services.core import CallContext, CampaignDraft, Reply
from bot.services.maps.viewing import record_map_change, require_map
from bot.views.battle_map import characters_on_map
from rules.core.maps.battle_map import CELLS, BattleMap, Cell, DoorState, PartyMap, Position
from rules.engine.map.sight import is_out_of_sight, look_around
from rules.map.notation import nearest_cell, parse_cell
from rules.map.paths import Search
from rules.text.names import fold
from rules.text.phrases import Phrase, Refusal, say

OFF, ENTRANCE = "-", "@"


def place(context: CallContext, who: str, at: str) -> Reply:
    draft = CampaignDraft(context)
    board, roster = require_map(draft.start, draft.channel), draft.roster()
    named = roster.party(who) if at.strip() == ENTRANCE else roster.many(who)
    characters = [roster.require_control(character) for character in named]
    if not context.is_gm:
        _require_player_may_place(draft, board, characters, at)
    if fold(at) == OFF:
        is_public = _take_off(draft, characters)
    else:
        is_public = _put(draft, characters, _free_cells(draft, board, characters, at))
    return record_map_change(draft, involved=[character.id for character in characters], secret=not is_public)


def _require_player_may_place(
    draft: CampaignDraft, board: BattleMap, characters: Sequence[Any], at: str
) -> None:
    if draft.channel in draft.scene.fights or any(character.fighter for character in characters):
        raise Refusal("map-place-in-fight")
    here = {character.id for character, _ in characters_on_map(draft.start, draft.channel)}
    if fold(at) == OFF and board.fog:
        raise Refusal("map-gm-takes-off")
    if fold(at) != OFF:
        for character in (character for character in characters if character.id in here):
            raise Refusal("map-already-placed", who=character.who)


def _take_off(draft: CampaignDraft, characters: Sequence[Any]) -> bool:
    here = {character.id for character, _ in characters_on_map(draft.start, draft.channel)}
    if not (leaving := [character for character in characters if character.id in here]):
        raise Refusal("map-not-placed", who=characters[0].who)
    seen, unseen = _split_by_sight(draft, leaving)
    for character in leaving:
        del draft.scene.positions[character.id]
    lines = (
        say("map-taken-off", who=tuple(character.who for character in group)) if group else None
        for group in (seen, unseen)
    )
    return _report(draft, *lines)


def _put(draft: CampaignDraft, characters: Sequence[Any], free: Iterator[Cell]) -> bool:
    cells = {character.id: cell for character, cell in zip(characters, free, strict=False)}
    if len(cells) < len(characters):
        raise Refusal("map-no-room", free=len(cells), count=len(characters))
    for character in characters:
        column, row = cells[character.id]
        draft.scene.positions[character.id] = Position(map=draft.channel, column=column, row=row)
        if character.fighter and character.fighter.fight != draft.channel:
            draft.scene.note(say("map-fights-elsewhere", who=character.who))

    def line(group: Sequence[Any]) -> Phrase | None:
        places = tuple(
            say("map-place", who=character.who, cell=cells[character.id].name) for character in group
        )
        return say("map-placed", places=places) if group else None

    if is_public := _report(draft, *map(line, _split_by_sight(draft, characters))):
        look_around(draft.scene, draft.channel, waits=True)
    return is_public


def _report(draft: CampaignDraft, seen: Phrase | None, unseen: Phrase | None) -> bool:
    """Announce what players see, and tell the GM the rest. Return whether players see anything."""
    if line := seen or unseen:
        draft.announce(line.key, **line.args)
    if seen and unseen:
        draft.scene.note(unseen)
    return seen is not None


def _split_by_sight(draft: CampaignDraft, characters: Sequence[Any]) -> tuple[list[Any], list[Any]]:
    unseen = {
        character.id
        for character in characters
        if character.hidden or is_out_of_sight(draft.scene, character.id)
    }
    return (
        [character for character in characters if character.id not in unseen],
        [character for character in characters if character.id in unseen],
    )


def _free_cells(draft: CampaignDraft, board: BattleMap, movers: Sequence[Any], at: str) -> Iterator[Cell]:
    """Yield free cells by walking distance from a cell or a character, so that a group stays in its room."""
    moving, solid = {character.id for character in movers}, board.solid
    if at.strip() == ENTRANCE:
        start = _entrance(board)
    else:
        board = require_map(draft.context.seen_campaign(), draft.channel)
        start = _named_cell(draft, board, moving, at)
    taken = {
        cell
        for other, cell in characters_on_map(draft.start, draft.channel)
        if not (other.id in moving or other.dead) and (draft.context.is_gm or not other.hidden)
    }
    return (cell for cell, _ in Search(board, start) if cell not in taken and cell not in solid)


def _entrance(board: BattleMap) -> Cell:
    if board.entrance is None or CELLS[board.entrance] in board.solid:
        raise Refusal("map-no-entrance")
    return CELLS[board.entrance]


def _named_cell(draft: CampaignDraft, known: BattleMap, moving: set[int], at: str) -> Cell:
    on_map = characters_on_map(draft.context.seen_campaign(), draft.channel)
    others = [(character, cell) for character, cell in on_map if character.id not in moving]
    if beside := draft.roster().named(at):
        if (start := next((cell for character, cell in others if character.id == beside.id), None)) is None:
            raise Refusal(
                "map-out-of-sight" if isinstance(known, PartyMap) else "map-not-placed", who=beside.who
            )
        return start
    start, exact = nearest_cell(known, at)
    if isinstance(known, PartyMap) and not (exact and start in known.explored):
        raise Refusal("map-place-unexplored")
    if parse_cell(known, at) in known.solid:
        is_door = start in known.doors and known.doors[start].state is not DoorState.SECRET
        raise Refusal("map-cell-door" if is_door else "map-cell-wall", cell=start.name)
    holder = next((character for character, cell in others if cell == start and not character.dead), None)
    if holder and len(moving) == 1:
        raise Refusal("map-cell-held", cell=start.name, who=holder.who)
    return start
