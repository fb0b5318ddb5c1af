"""/map new, draw and off. A channel or thread has one map, and the GM lays it out."""

from dataclasses import replace

from bot.services.core import CallContext, CampaignDraft, Reply
from bot.services.maps.viewing import record_map_change, require_map
from bot.text.cards import clip
from bot.views.battle_map import heading, known_terrain
from rules.core.battle_map import MAX_SCALE, MIN_SCALE, BattleMap, Cell, Terrain, Tiling
from rules.engine.map.positions import on_map
from rules.map.notation import area_text, parse_area, parse_size
from rules.text.phrases import Refusal, Term, say

CLEAR = "clear"
KINDS = (*(kind.value for kind in Terrain), CLEAR)

_LONGEST_AREA = 200


def build_map(size: str, grid: str | None, scale: float | None) -> BattleMap:
    columns, rows = parse_size(size)
    board = BattleMap(columns=columns, rows=rows, grid=Tiling(grid or Tiling.HEX))
    if scale is not None and not MIN_SCALE <= scale <= MAX_SCALE:
        raise Refusal("map-scale-limit")
    return replace(board, scale=scale or board.scale)


def new(context: CallContext, board: BattleMap, picture: bytes | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    if picture:
        board = replace(board, picture=context.transaction.files.save(draft.start.id, picture))
    replaced = draft.channel in draft.scene.maps
    _remove_map(draft)
    draft.scene.maps[draft.channel] = board
    draft.announce("map-laid", map=heading(board))
    draft.scene.note(say("map-next-steps", replaced=replaced))
    return record_map_change(draft)


def off(context: CallContext) -> Reply:
    draft = CampaignDraft.of_gm(context)
    require_map(draft.start, draft.channel)
    _remove_map(draft)
    draft.announce("map-removed")
    return record_map_change(draft)


def draw(context: CallContext, kind: str, area: str, value: int | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    board = require_map(draft.start, draft.channel)
    cells, kind = set(parse_area(board, area)), draft.game.glossary.resolve("terrain", kind, KINDS)
    if value is None and kind == Terrain.RADIATION:
        raise Refusal("map-rads-needed")
    if value is not None and kind not in (Terrain.COVER, Terrain.RADIATION):
        raise Refusal("map-value-idle")
    if kind == CLEAR:
        drawn = _clear_terrain(board, cells)
    else:
        _check_terrain(draft, board, Terrain(kind), cells)
        drawn = _add_terrain(board, Terrain(kind), cells, value or 0)
    if drawn == board:
        raise Refusal("nothing-changed")
    draft.scene.maps[draft.channel] = drawn
    named = clip(area_text(cells), _LONGEST_AREA)
    draft.announce("map-drawn", kind=Term("terrain", kind), area=named, value=value)
    secret = kind == Terrain.RADIATION or known_terrain(drawn) == known_terrain(board)
    return record_map_change(draft, secret=secret)


def _check_terrain(draft: CampaignDraft, board: BattleMap, kind: Terrain, cells: set[Cell]) -> None:
    scene, game = draft.scene, draft.game
    if kind is Terrain.WALL:
        for character, position in on_map(scene, draft.channel):
            if position.cell in cells and not character.dead:
                raise Refusal("map-wall-on-token", who=character.who, cell=position.cell.name)
    elif cells <= board.cells_of(Terrain.WALL):
        raise Refusal("map-all-walls")
    played = {Terrain.WALL, Terrain.ROUGH, *game.hazards, *([Terrain.COVER] if game.default_cover else [])}
    if kind not in played:
        scene.note(say("map-only-drawn", kind=Term("terrain", kind.value)))


def _add_terrain(board: BattleMap, kind: Terrain, cells: set[Cell], value: int) -> BattleMap:
    """Add terrain to cells. Several kinds may share a cell, but a wall shares with none."""
    walls = board.cells_of(Terrain.WALL)
    if kind is Terrain.WALL:
        board, walls = _clear_terrain(board, cells), set()
    added = {cell.name: value for cell in sorted(cells - walls)}
    return replace(board, terrain={**board.terrain, kind: {**board.terrain.get(kind, {}), **added}})


def _clear_terrain(board: BattleMap, cells: set[Cell]) -> BattleMap:
    names = {cell.name for cell in cells}
    terrain = {
        kind: remaining
        for kind, values in board.terrain.items()
        if (remaining := {name: value for name, value in values.items() if name not in names})
    }
    detected = tuple(name for name in board.detected if name not in names)
    return replace(board, terrain=terrain, detected=detected)


def _remove_map(draft: CampaignDraft) -> None:
    scene = draft.scene
    scene.maps.pop(draft.channel, None)
    scene.positions = {
        number: position for number, position in scene.positions.items() if position.map != draft.channel
    }
