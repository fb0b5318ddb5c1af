"""Fire and radiation on the map. Each game defines their effects."""

from dataclasses import replace

from rules.core.battle_map import BattleMap, Cell, Terrain
from rules.core.character import C
from rules.core.system import Scene
from rules.engine.map.positions import position_of
from rules.map.grids import adjacent_cells
from rules.text.phrases import Event, Term, Who


class HazardMet(Event):
    who: Who
    kind: Term
    cell: str


def apply_hazards(scene: Scene[C], character: int) -> None:
    """Apply the hazards of the character's cell, at the end of their turn."""
    for kind in (Terrain.FIRE, Terrain.RADIATION):
        apply_hazard(scene, character, kind)


def apply_hazard(scene: Scene[C], character: int, kind: Terrain) -> bool:
    """Apply a hazard of this kind if the character stands in one, and return whether they do."""
    position, harm, victim = position_of(scene, character), scene.system.hazards.get(kind), scene[character]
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
        joined = rest.intersection(adjacent_cells(board, cell))
        rest -= joined
        patch.extend(joined)
    return patch
