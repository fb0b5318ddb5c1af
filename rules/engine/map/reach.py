"""Whether the map allows an order. The table asks this of every order, in every game."""

from dataclasses import replace
from typing import Any

from rules.core.battle_map import TOUCH, Position
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.map.positions import distance_label, places_of
from rules.engine.map.routes import require_stride, route_of
from rules.map.grids import distance
from rules.map.lines import in_sight
from rules.text.phrases import Refusal


def require_in_place(scene: Scene[Any], order: Order) -> Order:
    """Its move must be possible, and its target within reach of where that ends.

    A GM who goes on regardless has overruled the map, also for when the order is resumed.
    """
    if route := route_of(scene, order):
        require_stride(scene, order, route)
    if places_of(scene, order.actor, order.target):
        reach = scene.system.reach(scene, order)
        if refusal := out_of_reach(scene, order, reach, route.end if route else None):
            scene.object(refusal)
            return replace(order, distance=None, gm_distance=True)
    return order


def out_of_reach(
    scene: Scene[Any], order: Order, reach: float | None, origin: Position | None = None
) -> Refusal | None:
    """Why something with this reach, in cells, cannot touch the order's target, if it cannot."""
    places = places_of(scene, order.actor, order.target)
    if reach is None or places is None or order.gm_distance:
        return None
    board, here, there = scene.maps[places[0].map], (origin or places[0]).cell, places[1].cell
    who, target, cells = scene[order.actor].who, scene[order.target].who, distance(board, here, there)
    if cells > reach:
        key = "map-not-adjacent" if reach == TOUCH else "map-out-of-range"
        away = distance_label(board, here, there)
        return Refusal(key, who=who, target=target, distance=away, reach=int(reach))
    return None if in_sight(board, here, there) else Refusal("map-no-sight", who=who, target=target)
