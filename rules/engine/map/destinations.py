"""Suggest cells to move to, so that nobody has to type one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from rules.core.character import Character
from rules.core.maps.battle_map import TOUCH, Cell, Terrain
from rules.core.orders import NOBODY, Order, Verb
from rules.core.system import Scene
from rules.engine.map.doors import DOOR_ACTIONS
from rules.engine.map.positions import on_map, position_of, positions_of
from rules.engine.map.routes import MoverView, knows_position
from rules.map.grids import adjacent_cells, distance
from rules.map.lines import in_sight
from rules.map.paths import Step
from rules.text.phrases import Phrase, say

Kind = Literal["towards", "away", "cover", "door"]

# How far to back away where a move is free.
_RETREAT = 6
# Each takes a search of the map, and a menu is short.
_MAX_ENEMIES, _MAX_ALLIES = 6, 4


@dataclass(frozen=True)
class Destination:
    kind: Kind
    other: Character | None
    order: Order  # with its `to`

    @property
    def label(self) -> Phrase:
        return say(f"map-go-{self.kind}", who=self.other.who if self.other else None, cell=self.order.to)


def default_move(scene: Scene[Any], actor: int) -> Order | None:
    """Return the game's default move order, with no destination. None if the actor is not on a map."""
    ways = [
        action
        for action in scene.system.actions_of(Verb.ACT)
        if "to" in action.takes and action.id not in DOOR_ACTIONS
    ]
    return (
        Order(verb=Verb.ACT, action=ways[0].id, actor=actor) if ways and position_of(scene, actor) else None
    )


def approach(scene: Scene[Any], order: Order) -> Order | None:
    """Return an affordable move along the cheapest route to where the order would reach its target."""
    move, positions = default_move(scene, order.actor), positions_of(scene, order.actor, order.target)
    if move is None or positions is None or (budget := scene.system.movement_budget(scene, move)) == 0:
        return None
    if not knows_position(scene, scene[order.actor], scene[order.target]):
        return None
    ground, goal = MoverView.for_character(scene, order.actor), positions[1].cell
    board, reach = ground.board, scene.system.reach(scene, order) or TOUCH
    end = ground.closest(
        goal, lambda cell: distance(board, cell, goal) <= reach and in_sight(board, cell, goal), budget
    )
    return None if end == ground.start.cell else replace(move, to=end.name)


def destinations(scene: Scene[Any], order: Order) -> list[Destination]:
    """Suggest affordable destinations for an order that takes `to`. Empty if the actor is not on a map.

    They lead towards the nearest enemies, away from the nearest, into cover, and towards the nearest
    allies.
    """
    if (position := position_of(scene, order.actor)) is None:
        return []
    if order.action in DOOR_ACTIONS:
        known = MoverView.for_character(scene, order.actor).board
        doors = [cell for cell in adjacent_cells(known, position.cell) if cell in known.doors]
        return [Destination("door", None, replace(order, to=cell.name)) for cell in doors]
    mover, board = scene[order.actor], scene.maps[position.map]
    nearby = sorted(
        (distance(board, position.cell, there.cell), other.id)
        for other, there in on_map(scene, position.map)
        if other.id != mover.id and not other.dead and knows_position(scene, mover, other)
    )
    enemies = [scene[other] for _, other in nearby if scene[other].npc != mover.npc]
    allies = [scene[other] for _, other in nearby if scene[other].npc == mover.npc]
    threats = [enemy for enemy in enemies if not scene.system.is_down(enemy)]
    found = [
        *(towards(scene, order, enemy) for enemy in enemies[:_MAX_ENEMIES]),
        *(away_from(scene, order, enemy) for enemy in threats[:1]),
        into_cover(scene, order),
        *(towards(scene, order, ally) for ally in allies[:_MAX_ALLIES]),
    ]
    return [destination for destination in found if destination]


def towards(scene: Scene[Any], order: Order, other: Character) -> Destination | None:
    """Suggest a move next to a character, or as near as is affordable. None if that is no move at all."""
    if (positions := positions_of(scene, order.actor, other.id)) is None:
        return None
    ground, goal = MoverView.for_character(scene, order.actor), positions[1].cell
    beside = adjacent_cells(ground.board, goal)
    end = ground.closest(goal, lambda cell: cell in beside, scene.system.movement_budget(scene, order))
    return _destination(ground, "towards", other, order, end)


def away_from(scene: Scene[Any], order: Order, other: Character) -> Destination | None:
    if (positions := positions_of(scene, order.actor, other.id)) is None:
        return None
    ground, budget = MoverView.for_character(scene, order.actor), scene.system.movement_budget(scene, order)
    stops = _outside_fire(ground, ground.stops(_RETREAT if budget is None else budget))
    end = max(stops, key=lambda cell: distance(ground.board, cell, positions[1].cell), default=None)
    return _destination(ground, "away", other, order, end)


def into_cover(scene: Scene[Any], order: Order) -> Destination | None:
    """Suggest a move to the nearest cover. None if the actor is in cover, or none is near enough."""
    if position_of(scene, order.actor) is None:
        return None
    ground = MoverView.for_character(scene, order.actor)
    if not (cover := ground.board.cells_of(Terrain.COVER)):
        return None
    stops = _outside_fire(ground, ground.stops(scene.system.movement_budget(scene, order)))
    return _destination(ground, "cover", None, order, next((cell for cell in stops if cell in cover), None))


def _outside_fire(ground: MoverView, steps: Iterable[Step]) -> Iterator[Cell]:
    fire = ground.board.cells_of(Terrain.FIRE)
    return (cell for cell, _ in steps if cell not in fire)


def _destination(
    ground: MoverView, kind: Kind, other: Character | None, order: Order, end: Cell | None
) -> Destination | None:
    if end is None or end == ground.start.cell:
        return None
    return Destination(kind, other, replace(order, to=end.name, toward=NOBODY))
