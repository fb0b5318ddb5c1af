"""/map draw, reveal and conceal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from bot.secrecy.fog import known_map
from bot.services.core import CallContext, CampaignDraft, Reply
from bot.services.maps.viewing import record_map_change, require_map
from bot.text.cards import clip
from rules.core.maps.battle_map import CELLS, BattleMap, Cell, Door, DoorState, Fixture, Note, Terrain, Trap
from rules.core.maps.exploration import Explorer
from rules.core.system import Scene
from rules.dice.formula import formula
from rules.engine.map.boards import board_at, put_explorer
from rules.engine.map.positions import on_map
from rules.engine.map.sight import GroundSeen, party_sight
from rules.engine.rolled_amounts import MAX_AMOUNT
from rules.map.fog import appearance
from rules.map.notation import area_text, parse_area
from rules.map.plans import require_few_fixtures
from rules.text.phrases import Refusal, Term, say

CLEAR, LOCKED, TRAP, NOTE, GM_NOTE = "clear", "locked", "trap", "note", "gm_note"
_DOORS = {"door": DoorState.CLOSED, LOCKED: DoorState.LOCKED, "secret": DoorState.SECRET}
KINDS = (*(kind.value for kind in Terrain), *_DOORS, TRAP, NOTE, GM_NOTE, CLEAR)

# The kinds that take each option.
_TAKEN_BY = {
    "value": (Terrain.COVER, Terrain.RADIATION, LOCKED),
    "text": (TRAP, NOTE, GM_NOTE),
    "dice": (TRAP,),
    "key": (LOCKED,),
}
_UNANNOUNCED = (Terrain.RADIATION, "secret", TRAP, NOTE, GM_NOTE)
_LONGEST_AREA = 200


@dataclass(frozen=True)
class Details:
    value: int | None = None
    text: str | None = None
    dice: str | None = None
    key: str | None = None


def draw(context: CallContext, kind: str, area: str, details: Details) -> Reply:
    draft = CampaignDraft.of_gm(context)
    board = require_map(draft.start, draft.channel)
    cells, kind = set(parse_area(board, area)), draft.game.glossary.resolve("terrain", kind, KINDS)
    details = _checked_details(kind, details)
    _check_cells(draft, board, kind, cells)
    if (drawn := _drawn(board, kind, cells, details)) == board:
        raise Refusal("nothing-changed")
    require_few_fixtures(drawn.fixtures)
    _store(draft.scene, draft.channel, board, drawn)
    if board.fog:
        _keep_from_party(draft, cells)
    named, value = clip(area_text(cells), _LONGEST_AREA), None if kind == LOCKED else details.value
    draft.announce("map-drawn", kind=Term("terrain", kind), area=named, value=value)
    unnoticed = board.fog or known_map(draft.campaign, draft.channel) == known_map(draft.start, draft.channel)
    return record_map_change(draft, secret=unnoticed or kind in _UNANNOUNCED)


def reveal(context: CallContext, area: str) -> Reply:
    draft, board, cells = _fog_area(context, area)
    redrawn = {cell for cell in cells if board.fixture_at(cell).last_seen}
    if cells <= board.explored and not redrawn:
        raise Refusal("nothing-changed")
    _store(draft.scene, draft.channel, board, _with_fixtures(board, redrawn, last_seen=None))
    layout = draft.scene.maps[draft.channel]
    draft.scene.maps[draft.channel] = replace(layout, explored=layout.explored | cells)
    draft.announce("map-revealed", area=clip(area_text(cells), _LONGEST_AREA))
    draft.scene.tell(GroundSeen())
    return record_map_change(draft)


def conceal(context: CallContext, area: str) -> Reply:
    draft, board, cells = _fog_area(context, area)
    scene, in_sight = draft.scene, party_sight(draft.scene, draft.channel)
    if not (hidden := (cells & board.explored) - in_sight):
        raise Refusal("nothing-changed" if cells.isdisjoint(in_sight) else "map-conceal-in-sight")
    layout = scene.maps[draft.channel]
    scene.maps[draft.channel] = replace(layout, explored=layout.explored - hidden)
    _change_explorers(scene, draft.channel, lambda explorer: replace(explorer, seen=explorer.seen - hidden))
    draft.announce("map-concealed", area=clip(area_text(hidden), _LONGEST_AREA))
    if not cells.isdisjoint(in_sight):
        scene.note(say("map-conceal-in-sight"))
    return record_map_change(draft, secret=True)


def _keep_from_party(draft: CampaignDraft, cells: set[Cell]) -> None:
    """Let the party's map go on showing the cells that were redrawn out of their sight as they were."""
    before, after = known_map(draft.start, draft.channel), known_map(draft.campaign, draft.channel)
    unseen = (cells & before.explored) - party_sight(draft.scene, draft.channel)
    board = board_at(draft.scene, draft.channel)
    remembered = {
        cell.name: replace(board.fixture_at(cell), last_seen=seen)
        for cell in sorted(unseen)
        if (seen := appearance(before, cell)) != appearance(after, cell)
    }
    if remembered:
        _store(draft.scene, draft.channel, board, replace(board, fixtures={**board.fixtures, **remembered}))
        draft.scene.note(say("map-drawn-out-of-sight"))


def _fog_area(context: CallContext, area: str) -> tuple[CampaignDraft, BattleMap, set[Cell]]:
    draft = CampaignDraft.of_gm(context)
    if not (board := require_map(draft.start, draft.channel)).fog:
        raise Refusal("map-no-fog")
    return draft, board, set(parse_area(board, area))


def _checked_details(kind: str, typed: Details) -> Details:
    text, dice, key = ((words or "").strip() or None for words in (typed.text, typed.dice, typed.key))
    details = Details(typed.value, text, dice, key)
    for option, kinds in _TAKEN_BY.items():
        if getattr(details, option) is not None and kind not in kinds:
            raise Refusal(f"map-{option}-idle")
    if details.value is None and kind == Terrain.RADIATION:
        raise Refusal("map-rads-needed")
    if details.value is not None and details.value < 1 and kind != LOCKED:
        raise Refusal("map-value-positive")
    if kind in _TAKEN_BY["text"] and not (text or dice):
        raise Refusal("map-trap-empty" if kind == TRAP else "map-note-empty")
    if dice and max((rolled := formula(dice)).maximum, -rolled.minimum) > MAX_AMOUNT:
        raise Refusal("amount-too-large", dice=dice, limit=MAX_AMOUNT)
    return details


def _check_cells(draft: CampaignDraft, board: BattleMap, kind: str, cells: set[Cell]) -> None:
    scene, game = draft.scene, draft.game
    if kind == Terrain.WALL or kind in _DOORS:
        for character, position in on_map(scene, draft.channel):
            if position.cell in cells and not character.dead:
                raise Refusal("map-wall-on-token", who=character.who, cell=position.cell.name)
    elif kind not in (CLEAR, NOTE, GM_NOTE) and cells <= _walls(board):
        raise Refusal("map-all-walls")
    played = {*game.hazards, *([Terrain.COVER] if game.default_cover else [])}
    if kind in {Terrain.COVER, Terrain.RADIATION, Terrain.FIRE} - played:
        scene.note(say("map-only-drawn", kind=Term("terrain", kind)))


def _walls(board: BattleMap) -> set[Cell]:
    secret = (cell for cell, door in board.doors.items() if door.state is DoorState.SECRET)
    return board.cells_of(Terrain.WALL).union(secret)


def _drawn(board: BattleMap, kind: str, cells: set[Cell], details: Details) -> BattleMap:
    """Return the map with something drawn on it. A wall or a door replaces what its cell held."""
    if kind in (NOTE, GM_NOTE):
        note = Note(text=details.text or "", area=frozenset(cells), for_gm=kind == GM_NOTE)
        notes = (
            other
            for other in board.fixture_at(min(cells)).notes
            if (other.area, other.for_gm) != (note.area, note.for_gm)
        )
        return _with_fixtures(board, {min(cells)}, notes=(*notes, note))
    if kind == TRAP:
        return _with_fixtures(board, cells - _walls(board), trap=Trap(text=details.text, dice=details.dice))
    if kind == CLEAR:
        return _without_notes(_cleared(board, cells), cells)
    if kind in _DOORS:
        door = Door(state=_DOORS[kind], key=details.key, modifier=details.value or 0)
        return _with_fixtures(_cleared(board, cells), cells, door=door)
    board, cells = (_cleared(board, cells), cells) if kind == Terrain.WALL else (board, cells - _walls(board))
    added = {cell.name: details.value or 0 for cell in sorted(cells)}
    return replace(
        board, terrain={**board.terrain, Terrain(kind): {**board.terrain.get(Terrain(kind), {}), **added}}
    )


def _with_fixtures(board: BattleMap, cells: set[Cell], **changes: Any) -> BattleMap:
    changed = {cell.name: replace(board.fixture_at(cell), **changes) for cell in sorted(cells)}
    fixtures = {
        name: fixture for name, fixture in {**board.fixtures, **changed}.items() if fixture != Fixture()
    }
    return replace(board, fixtures=fixtures)


def _cleared(board: BattleMap, cells: set[Cell]) -> BattleMap:
    """Remove terrain, doors and traps."""
    names = {cell.name for cell in cells}
    terrain = {
        kind: remaining
        for kind, values in board.terrain.items()
        if (remaining := {name: value for name, value in values.items() if name not in names})
    }
    board = replace(
        board, terrain=terrain, detected=tuple(name for name in board.detected if name not in names)
    )
    return _with_fixtures(board, cells & {*board.doors, *board.traps}, door=None, trap=None)


def _without_notes(board: BattleMap, cells: set[Cell]) -> BattleMap:
    for name, fixture in board.fixtures.items():
        if (notes := tuple(note for note in fixture.notes if cells.isdisjoint(note.area))) != fixture.notes:
            board = _with_fixtures(board, {CELLS[name]}, notes=notes)
    return board


def _store(scene: Scene[Any], channel: int, before: BattleMap, drawn: BattleMap) -> None:
    """Put a change into the layout. The records of play stay, except those of the cells that were redrawn."""
    layout, names = scene.maps[channel], before.fixtures.keys() | drawn.fixtures.keys()
    redrawn = {name for name in names if before.fixtures.get(name) != drawn.fixtures.get(name)}
    fixtures = {
        name: fixture if name in redrawn else layout.fixtures[name]
        for name, fixture in drawn.fixtures.items()
    }
    lost = {CELLS[name] for name in set(before.detected).difference(drawn.detected)}
    detected = tuple(name for name in layout.detected if CELLS[name] not in lost)
    scene.maps[channel] = replace(layout, terrain=drawn.terrain, fixtures=fixtures, detected=detected)
    scene.changed_cells = {
        key: change
        for key, change in scene.changed_cells.items()
        if change.map != channel or change.cell not in redrawn
    }
    _change_explorers(scene, channel, lambda explorer: replace(explorer, detected=explorer.detected - lost))


def _change_explorers(scene: Scene[Any], channel: int, change: Callable[[Explorer], Explorer]) -> None:
    for explorer in list(scene.explorers.values()):
        if explorer.map == channel:
            put_explorer(scene, change(explorer))
