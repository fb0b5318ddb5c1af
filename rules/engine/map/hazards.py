"""Fire and radiation on the map. What they do to a character is the game's."""

from dataclasses import replace

from rules.core.battle_map import BattleMap, Cell, Terrain
from rules.core.character import C
from rules.core.system import Scene
from rules.engine.map.positions import place_of
from rules.map.grids import touching
from rules.text.phrases import Event, Term, Who


class HazardMet(Event):
    who: Who
    kind: Term
    cell: str


def suffer_ground(scene: Scene[C], character: int) -> None:
    """At the end of their turn."""
    for kind in (Terrain.FIRE, Terrain.RADIATION):
        suffer(scene, character, kind)


def suffer(scene: Scene[C], character: int, kind: Terrain) -> bool:
    """Whether they stand in a hazard of this kind, which the game has then applied."""
    place, harm, victim = place_of(scene, character), scene.system.hazards.get(kind), scene[character]
    if place is None or harm is None or victim.dead:
        return False
    board = scene.maps[place.map]
    if (value := board.value_at(kind, place.cell)) is None:
        return False
    scene.tell(HazardMet(victim.who, Term("terrain", kind.value), place.cell.name))
    harm(scene, victim, value)
    if kind is Terrain.RADIATION and not victim.hidden and place.cell.name not in board.detected:
        found = {*board.detected, *(cell.name for cell in _patch(board, place.cell))}
        scene.maps[place.map] = replace(board, detected=tuple(sorted(found)))
    return True


def _patch(board: BattleMap, start: Cell) -> list[Cell]:
    """The radiation that is joined to this cell."""
    patch, rest = [start], board.cells_of(Terrain.RADIATION) - {start}
    for cell in patch:
        joined = rest.intersection(touching(board, cell))
        rest -= joined
        patch.extend(joined)
    return patch
