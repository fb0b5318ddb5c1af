"""Check that the map allows an order. The engine does this for every order, in every game."""

from dataclasses import replace
from typing import Any

from rules.core.maps.battle_map import TOUCH, Position
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.map.boards import board_at
from rules.engine.map.positions import distance_label, positions_of
from rules.engine.map.routes import require_affordable_route, route_of
from rules.engine.map.sight import is_out_of_sight, require_no_wait
from rules.map.grids import distance
from rules.map.lines import in_sight
from rules.text.phrases import Refusal


def require_seen(scene: Scene[Any], order: Order) -> None:
    """Refuse to aim at an NPC under fog. Do it first, since a game's refusal may give the distance."""
    if not (order.actor and order.target) or scene[order.actor].npc or order.gm_distance:
        return
    unseen = positions_of(scene, order.actor, order.target) and is_out_of_sight(scene, order.target)
    if unseen and scene.system.reach(scene, order) is not None:
        scene.refuse_unless_gm(Refusal("map-out-of-sight", who=scene[order.target].who))


def require_in_reach(scene: Scene[Any], order: Order) -> Order:
    """Require that the order's move is possible, and that its target is in reach of where that ends.

    If a GM overrides this, the returned order also ignores the map when it is resumed.
    """
    if route := route_of(scene, order):
        require_no_wait(scene, order.actor)
        require_affordable_route(scene, order, route)
    if positions_of(scene, order.actor, order.target):
        reach = scene.system.reach(scene, order)
        if refusal := out_of_reach(scene, order, reach, route.end if route else None):
            scene.refuse_unless_gm(refusal)
            return replace(order, distance=None, gm_distance=True)
    return order


def out_of_reach(
    scene: Scene[Any], order: Order, reach: float | None, origin: Position | None = None
) -> Refusal | None:
    """Return the refusal if the order's target is beyond `reach` cells or out of sight."""
    positions = positions_of(scene, order.actor, order.target)
    if reach is None or positions is None or order.gm_distance:
        return None
    board, here, there = board_at(scene, positions[0].map), (origin or positions[0]).cell, positions[1].cell
    who, target, cells = scene[order.actor].who, scene[order.target].who, distance(board, here, there)
    if cells > reach:
        key = "map-not-adjacent" if reach == TOUCH else "map-out-of-range"
        away = distance_label(board, here, there)
        return Refusal(key, who=who, target=target, distance=away, reach=int(reach))
    return None if in_sight(board, here, there) else Refusal("map-no-sight", who=who, target=target)
