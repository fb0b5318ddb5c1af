"""The run before an attack: a charge, or a shot on the run."""

from dataclasses import dataclass

from rules.core.options import Number
from rules.core.orders import Order
from rules.engine.map.boards import board_at
from rules.engine.map.positions import gm_distance_of, position_of, positions_of
from rules.engine.map.routes import Route, route_of
from rules.games.sonne.rolls import SonneScene
from rules.map.grids import distance
from rules.map.lines import in_sight
from rules.text.phrases import Refusal

HEXES = Number("hexes", 0, 1, 100)

_SHORTEST_CHARGE, _LONGEST_CHARGE, _SHORTEST_FIRING_RUN = 3, 8, 6


@dataclass(frozen=True)
class Run:
    hexes: int = 0
    paid: int = 0  # more than `hexes` over rough ground
    route: Route | None = None


def plan_run(scene: SonneScene, order: Order, *, melee: bool) -> Run:
    """Plan the run before an attack, or refuse one that does not allow the attack."""
    if route := route_of(scene, order):
        return _charge(scene, order, route) if melee else _firing_run(scene, order, route)
    hexes = HEXES.of(order.options)
    if order.action == "charge":
        hexes = hexes or order.distance or 0
    elif order.action == "running":
        hexes = hexes or _SHORTEST_FIRING_RUN
    elif not hexes:
        return Run()
    if not melee and position_of(scene, order.actor):
        scene.refuse_unless_gm(Refusal("map-where-to", who=scene[order.actor].who))
    if melee and not _SHORTEST_CHARGE <= hexes <= _LONGEST_CHARGE:
        raise Refusal("sonne-charge-length", low=_SHORTEST_CHARGE, high=_LONGEST_CHARGE)
    if not melee and hexes < _SHORTEST_FIRING_RUN:
        raise Refusal("sonne-run-length", low=_SHORTEST_FIRING_RUN)
    return Run(hexes, hexes)


def _charge(scene: SonneScene, order: Order, route: Route) -> Run:
    board, start, end = board_at(scene, route.start.map), route.start.cell, route.end.cell
    stated, straight = gm_distance_of(order), distance(board, start, end)
    hexes = stated or straight
    if not _SHORTEST_CHARGE <= hexes <= _LONGEST_CHARGE:
        raise Refusal("sonne-charge-span", low=_SHORTEST_CHARGE, high=_LONGEST_CHARGE, hexes=hexes)
    if not stated and (len(route.steps) > straight or not in_sight(board, start, end)):
        scene.refuse_unless_gm(Refusal("sonne-charge-bent", who=scene[order.actor].who))
    return Run(hexes, stated or route.length, route)


def _firing_run(scene: SonneScene, order: Order, route: Route) -> Run:
    hexes = max(len(route.steps), distance(scene.maps[route.start.map], route.start.cell, route.end.cell))
    if hexes < _SHORTEST_FIRING_RUN:
        raise Refusal("sonne-run-span", low=_SHORTEST_FIRING_RUN, hexes=hexes)
    if (positions := positions_of(scene, order.actor, order.target)) and not order.gm_distance:
        board, goal = board_at(scene, route.start.map), positions[1].cell
        way = (route.start.cell, *(cell for cell, _ in route.steps))
        if blind := next((cell for cell in way if not in_sight(board, cell, goal)), None):
            scene.refuse_unless_gm(
                Refusal("sonne-run-blind", target=scene[order.target].who, cell=blind.name)
            )
    return Run(hexes, route.length, route)
