"""Distance, sight, cover and adjacency. They are known only for characters who are on the same map."""

from collections.abc import Container
from dataclasses import replace
from math import radians
from typing import Any

from rules.core.character import C, Character
from rules.core.maps.battle_map import BattleMap, Cell, Position, Terrain
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.map.boards import board_at
from rules.map.grids import GRIDS, adjacent_cells, distance
from rules.map.lines import in_sight, ray
from rules.text.phrases import Phrase, say


def position_of(scene: Scene[Any], character: int) -> Position | None:
    """Return a character's position. A token left on one channel's map does not count in another's fight."""
    position, found = scene.positions.get(character), scene.characters.get(character)
    if position is None or found is None or (found.fighter and found.fighter.fight != position.map):
        return None
    board = scene.maps.get(position.map)
    return position if board and position.column < board.columns and position.row < board.rows else None


def map_of(scene: Scene[Any], character: int) -> BattleMap | None:
    return board_at(scene, position.map) if (position := position_of(scene, character)) else None


def positions_of(scene: Scene[Any], first: int, second: int) -> tuple[Position, Position] | None:
    """Return both positions, if they are on the same map."""
    here, there = position_of(scene, first), position_of(scene, second)
    return (here, there) if here and there and here.map == there.map else None


def on_map(scene: Scene[C], channel: int, cells: Container[Cell] | None = None) -> list[tuple[C, Position]]:
    """List everyone on a channel's map, or in these cells of it, including the dead and the hidden."""
    tokens = sorted(
        token
        for token, position in scene.positions.items()
        if position.map == channel and (cells is None or (position.column, position.row) in cells)
    )
    return [(scene[token], position) for token in tokens if (position := position_of(scene, token))]


def everyone_on_map(scene: Scene[Any], character: Character) -> bool:
    """Return whether the character and all living members of their fight are on the same map."""
    fight = scene.fight_of(character)
    living = [member for member in (fight.members if fight else ()) if not scene[member].dead]
    return all(positions_of(scene, character.id, member) for member in (character.id, *living))


def cells_between(scene: Scene[Any], first: int, second: int) -> int | None:
    positions = positions_of(scene, first, second)
    return distance(scene.maps[positions[0].map], positions[0].cell, positions[1].cell) if positions else None


def gm_distance_of(order: Order) -> int | None:
    """Return the distance that a GM gave, which overrules the map."""
    return order.distance if order.gm_distance else None


def cells_to_target(scene: Scene[Any], order: Order, origin: Position | None = None) -> int | None:
    """Return the distance in cells: the GM's, or else the map's, or else the player's."""
    positions = positions_of(scene, order.actor, order.target)
    if positions is None or gm_distance_of(order) is not None:
        return order.distance
    return distance(scene.maps[positions[0].map], (origin or positions[0]).cell, positions[1].cell)


def metres_to_target(scene: Scene[Any], order: Order) -> int | None:
    """Do the same as `cells_to_target`, for a game whose `distance` is in metres."""
    cells, board = cells_between(scene, order.actor, order.target), map_of(scene, order.actor)
    if cells is None or board is None or gm_distance_of(order) is not None:
        return order.distance
    return in_metres(board, cells)


def distance_label(board: BattleMap, start: Cell, end: Cell) -> Phrase:
    cells = distance(board, start, end)
    return say("map-distance", cells=cells, grid=board.grid.value, metres=in_metres(board, cells))


def in_metres(board: BattleMap, cells: int) -> int:
    return int(cells * board.scale + 0.5)


def in_cells(board: BattleMap, metres: float) -> int:
    """Convert metres to cells, rounding down."""
    return int(round(metres / board.scale, 6))


def sees(scene: Scene[Any], viewer: int, target: int) -> bool:
    """Return True unless a wall is known to be between the two characters."""
    positions = positions_of(scene, viewer, target)
    return not positions or in_sight(board_at(scene, positions[0].map), positions[0].cell, positions[1].cell)


def cover_of(scene: Scene[Any], character: int) -> int:
    """Return the value of the cover that the character stands in, or 0."""
    position = position_of(scene, character)
    value = scene.maps[position.map].value_at(Terrain.COVER, position.cell) if position else None
    return 0 if value is None else value or scene.system.default_cover


def wear_cover(scene: Scene[Any], character: int) -> None:
    """Lower the cover that the character stands in by one, removing it at zero."""
    if value := cover_of(scene, character):
        position = scene.positions[character]
        board = scene.maps[position.map]
        worn = {**board.terrain[Terrain.COVER], position.cell.name: value - 1}
        if value == 1:
            del worn[position.cell.name]
        scene.maps[position.map] = replace(board, terrain={**board.terrain, Terrain.COVER: worn})


def neighbours(scene: Scene[C], character: int) -> list[C]:
    """List living adjacent characters of either side, except hidden ones, whom a modifier would reveal."""
    if (position := position_of(scene, character)) is None:
        return []
    around = adjacent_cells(scene.maps[position.map], position.cell)
    near = (other for other, _ in on_map(scene, position.map, around))
    return [other for other in near if not (other.dead or other.hidden)]


def scatter_position(
    scene: Scene[Any], source: Position, aim: Position, degrees: float, metres: float
) -> Position:
    """Return where a miss lands, stopping at a wall. `degrees` turn clockwise from straight on."""
    board = board_at(scene, aim.map)
    bearing = GRIDS[board.grid].bearing(source.cell, aim.cell) + radians(degrees)
    return aim.at([aim.cell, *ray(board, aim.cell, bearing, in_cells(board, metres + board.scale / 2))][-1])
