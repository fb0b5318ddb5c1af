"""Fire and radiation on the map. Each game defines their effects."""

from dataclasses import replace
from typing import Any

from rules.core.character import HOUR, C, Character
from rules.core.maps.battle_map import Position, Terrain
from rules.core.system import Scene
from rules.engine.map.boards import board_at, explorer_of, put_explorer
from rules.engine.map.positions import position_of
from rules.engine.map.sight import is_out_of_sight, keep_secret
from rules.map.grids import patch_around
from rules.text.phrases import Event, Mark, Phrase, Secret, Term, Who, say


class HazardMet(Event):
    who: Who
    kind: Term
    cell: str


class HoursInRadiation(Event):
    who: Who
    hours: int


def apply_hazards(scene: Scene[C], character: int) -> None:
    """Apply the hazards of the character's cell, at the end of their turn."""
    for kind in (Terrain.FIRE, Terrain.RADIATION):
        apply_hazard(scene, character, kind)


def apply_hazard(scene: Scene[C], character: int, kind: Terrain) -> bool:
    """Apply a hazard of this kind if the character stands in one, and return whether they do."""
    if (value := _hazard_at(scene, character, kind)) is None:
        return False
    position, victim, first = scene.positions[character], scene[character], len(scene.events)
    unseen = is_out_of_sight(scene, character)
    scene.tell(HazardMet(victim.who, Term("terrain", kind.value), position.cell.name))
    scene.system.hazards[kind](scene, victim, value)
    if unseen:
        keep_secret(scene, first)
    elif kind is Terrain.RADIATION and not victim.hidden:
        _detect_radiation(scene, character, position)
    return True


def radiation_warning(scene: Scene[Any], character: Character, seconds: int) -> Phrase | None:
    hours = _hours_in_radiation(scene, character, seconds)
    return say("map-radiation-warning", who=character.who, hours=hours) if hours else None


def apply_hourly_radiation(scene: Scene[Any], character: int, seconds: int) -> None:
    """Dose a character for each hour that their clock is about to reach. Tell only the last dose."""
    if not (hours := _hours_in_radiation(scene, scene[character], seconds)):
        return
    if hours > 1 and not is_out_of_sight(scene, character):
        scene.tell(HoursInRadiation(scene[character].who, hours))
    for hour in range(1, hours + 1):
        before, first = scene[character], len(scene.events)
        apply_hazard(scene, character, Terrain.RADIATION)
        if hour == hours or scene[character] == before or scene[character].dead:
            return
        scene.events[first:] = filter(_calls_gm, scene.events[first:])


def _calls_gm(event: Event | Secret[Event]) -> bool:
    return Mark.CALLS_GM in (event.value if isinstance(event, Secret) else event).marks()


def _hours_in_radiation(scene: Scene[Any], character: Character, seconds: int) -> int:
    if _hazard_at(scene, character.id, Terrain.RADIATION) is None:
        return 0
    return (character.clock + seconds) // HOUR - character.clock // HOUR


def _hazard_at(scene: Scene[Any], character: int, kind: Terrain) -> int | None:
    position = position_of(scene, character)
    if position is None or kind not in scene.system.hazards or scene[character].dead:
        return None
    return scene.maps[position.map].value_at(kind, position.cell)


def _detect_radiation(scene: Scene[Any], character: int, position: Position) -> None:
    """Show players the connected patch of radiation. Under fog, it ends where the explored cells do."""
    board = board_at(scene, position.map)
    if position.cell.name not in board.detected:
        hot = board.cells_of(Terrain.RADIATION)
        patch = patch_around(board, position.cell, hot & board.explored if board.fog else hot)
        explorer = explorer_of(scene, position.map, character)
        put_explorer(scene, replace(explorer, detected=explorer.detected.union(patch)))
