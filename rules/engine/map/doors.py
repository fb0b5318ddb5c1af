"""Doors and their keys."""

from dataclasses import replace
from typing import Any

from rules.core.character import Character
from rules.core.maps.battle_map import BattleMap, Cell, Door, DoorState
from rules.core.system import Scene
from rules.engine.map.boards import board_at, put_fixture
from rules.engine.map.sight import is_out_of_sight, is_under_fog
from rules.text.names import fold
from rules.text.phrases import Event, Secret, Who

# The actions whose `to` is a door, and not where to move.
OPEN, CLOSE, UNLOCK, FORCE = DOOR_ACTIONS = ("open", "close", "unlock", "force")


class DoorChanged(Event):
    who: Who
    cell: str
    how: str  # one of the door actions
    key: str | None


class DoorMoved(Event):
    """A door in sight was opened or closed by somebody out of sight."""

    cell: str
    how: str


def has_key(scene: Scene[Any], character: Character, door: Door) -> bool:
    carried = (thing for field in scene.system.inventory_fields for thing in getattr(character, field, ()))
    names = (fold(thing.name) for thing in carried if getattr(thing, "count", None) != 0)
    return door.key is not None and fold(door.key) in names


def can_open(scene: Scene[Any], character: Character, door: Door) -> bool:
    return door.state is DoorState.CLOSED or (
        door.state is DoorState.LOCKED and has_key(scene, character, door)
    )


def openable_doors(scene: Scene[Any], character: Character, board: BattleMap) -> set[Cell]:
    return {cell for cell, door in board.doors.items() if can_open(scene, character, door)}


def change_door(scene: Scene[Any], actor: int, channel: int, cell: Cell, how: str) -> None:
    """Open, close, unlock or force a door. The party learns only as much as it sees."""
    fixture = board_at(scene, channel).fixture_at(cell)
    door, was_unseen = fixture.door or Door(), is_out_of_sight(scene, actor)
    state = {CLOSE: DoorState.CLOSED, FORCE: DoorState.BROKEN}.get(how, DoorState.OPEN)
    unnoticed = scene[actor].npc and is_under_fog(scene, channel, cell)
    remembered = (door.last_seen or door.state) if unnoticed else None
    changed = replace(door, state=state, last_seen=None if remembered is state else remembered)
    put_fixture(scene, channel, cell, replace(fixture, door=changed))
    key = door.key if how == OPEN and door.state is DoorState.LOCKED and not scene[actor].npc else None
    event = DoorChanged(scene[actor].who, cell.name, how, key)
    if not unnoticed and not (was_unseen and is_out_of_sight(scene, actor)):
        scene.tell(event)
    else:
        scene.events += [Secret(event), *([] if unnoticed else [DoorMoved(cell.name, how)])]
