"""Fire and radiation on the map. Each game defines their effects."""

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
    """Apply the hazards of the character's cell, at the end of their turn."""
    for kind in (Terrain.FIRE, Terrain.RADIATION):
        suffer(scene, character, kind)


def suffer(scene: Scene[C], character: int, kind: Terrain) -> bool:
    """Apply a hazard of this kind if the character stands in one, and return whether they do."""
    position, harm, victim = place_of(scene, character), scene.system.hazards.get(kind), scene[character]
    if position is None or harm is None or victim.dead:
        return False
    board = scene.maps[position.map]
    if (value := board.value_at(kind, position.cell)) is None:
        return False
    scene.tell(HazardMet(victim.who, Term("terrain", kind.value), position.cell.name))
    harm(scene, victim, value)
    if kind is Terrain.RADIATION and not victim.hidden and position.cell.name not in board.detected:
        found = {*board.detected, *(cell.name for cell in _connected_radiation(board, position.cell))}
        scene.maps[position.map] = replace(board, detected=tuple(sorted(found)))
    return True


def _connected_radiation(board: BattleMap, start: Cell) -> list[Cell]:
    """Return the radioactive cells that are connected to this one."""
    patch, rest = [start], board.cells_of(Terrain.RADIATION) - {start}
    for cell in patch:
        joined = rest.intersection(touching(board, cell))
        rest -= joined
        patch.extend(joined)
    return patch
