"""What follows from where characters stand. Without places on one map, a question has no answer."""

from dataclasses import replace
from math import radians
from typing import Any

from rules.core.battle_map import BattleMap, Cell, Position, Terrain
from rules.core.character import C, Character
from rules.core.orders import Order
from rules.core.system import Scene
from rules.map.grids import GRIDS, distance, touching
from rules.map.lines import in_sight, ray
from rules.text.phrases import Phrase, say


def place_of(scene: Scene[Any], character: int) -> Position | None:
    """A token left on one channel's map says nothing about a fight in another."""
    place, one = scene.positions.get(character), scene.characters.get(character)
    if place is None or one is None or (one.fighter and one.fighter.fight != place.map):
        return None
    board = scene.maps.get(place.map)
    return place if board and place.column < board.columns and place.row < board.rows else None


def map_of(scene: Scene[Any], character: int) -> BattleMap | None:
    return scene.maps[place.map] if (place := place_of(scene, character)) else None


def places_of(scene: Scene[Any], one: int, other: int) -> tuple[Position, Position] | None:
    """Both places, if they are on the same map."""
    here, there = place_of(scene, one), place_of(scene, other)
    return (here, there) if here and there and here.map == there.map else None


def on_map(scene: Scene[C], channel: int) -> list[tuple[C, Position]]:
    """Everyone there, with the dead and the hidden."""
    places = ((one, place_of(scene, one)) for one in sorted(scene.positions))
    return [(scene[one], place) for one, place in places if place and place.map == channel]


def everyone_placed(scene: Scene[Any], character: Character) -> bool:
    """Whether the map can say who is near them: they and all who live in their fight are on it."""
    fight = scene.fight_of(character)
    living = [one for one in (fight.members if fight else ()) if not scene[one].dead]
    return all(places_of(scene, character.id, one) for one in (character.id, *living))


def cells_between(scene: Scene[Any], one: int, other: int) -> int | None:
    places = places_of(scene, one, other)
    return distance(scene.maps[places[0].map], places[0].cell, places[1].cell) if places else None


def stated_distance(order: Order) -> int | None:
    """A distance that overrules the map."""
    return order.distance if order.gm_distance else None


def cells_to_target(scene: Scene[Any], order: Order, origin: Position | None = None) -> int | None:
    """For a game whose `distance` is in cells: the GM's word, or else the map's, or else the player's."""
    places = places_of(scene, order.actor, order.target)
    if places is None or stated_distance(order) is not None:
        return order.distance
    return distance(scene.maps[places[0].map], (origin or places[0]).cell, places[1].cell)


def metres_to_target(scene: Scene[Any], order: Order) -> int | None:
    """The same for a game whose `distance` is in metres."""
    cells, board = cells_between(scene, order.actor, order.target), map_of(scene, order.actor)
    if cells is None or board is None or stated_distance(order) is not None:
        return order.distance
    return in_metres(board, cells)


def distance_label(board: BattleMap, start: Cell, end: Cell) -> Phrase:
    cells = distance(board, start, end)
    return say("map-distance", cells=cells, grid=board.grid.value, metres=in_metres(board, cells))


def in_metres(board: BattleMap, cells: int) -> int:
    return int(cells * board.scale + 0.5)


def in_cells(board: BattleMap, metres: float) -> int:
    """The whole cells that fit."""
    return int(round(metres / board.scale, 6))


def sees(scene: Scene[Any], one: int, other: int) -> bool:
    """True unless a wall is known to be between them."""
    places = places_of(scene, one, other)
    return not places or in_sight(scene.maps[places[0].map], places[0].cell, places[1].cell)


def cover_of(scene: Scene[Any], character: int) -> int:
    """The value of the cover that they stand in, or 0."""
    place = place_of(scene, character)
    value = scene.maps[place.map].value_at(Terrain.COVER, place.cell) if place else None
    return 0 if value is None else value or scene.system.usual_cover


def wear_cover(scene: Scene[Any], character: int) -> None:
    """Lower the cover that they stand in by one. At nothing it is gone."""
    if value := cover_of(scene, character):
        place = scene.positions[character]
        board = scene.maps[place.map]
        worn = {**board.terrain[Terrain.COVER], place.cell.name: value - 1}
        if value == 1:
            del worn[place.cell.name]
        scene.maps[place.map] = replace(board, terrain={**board.terrain, Terrain.COVER: worn})


def neighbours(scene: Scene[C], character: int) -> list[C]:
    """The living next to them, of either side. The hidden are left out, or a modifier would betray them."""
    if (place := place_of(scene, character)) is None:
        return []
    around = touching(scene.maps[place.map], place.cell)
    near = [one for one, there in scene.positions.items() if there.map == place.map and there.cell in around]
    present = (scene[one] for one in sorted(near) if place_of(scene, one))
    return [one for one in present if not (one.dead or one.hidden)]


def scattered(scene: Scene[Any], source: Position, aim: Position, degrees: float, metres: float) -> Position:
    """Where a miss lands, short of any wall. `degrees` turn clockwise from straight on."""
    board = scene.maps[aim.map]
    bearing = GRIDS[board.grid].bearing(source.cell, aim.cell) + radians(degrees)
    return aim.at([aim.cell, *ray(board, aim.cell, bearing, in_cells(board, metres + board.scale / 2))][-1])
