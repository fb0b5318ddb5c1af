"""Walking, running and getting up. With no map, the order says how many hexes."""

from functools import partial

from rules.core.character import PRONE, Condition, Stage
from rules.core.options import Number
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.engine.conditions import requires_condition
from rules.engine.map.movement import stand, walk
from rules.engine.map.positions import gm_distance_of
from rules.engine.map.routes import Route, require_destination, route_of
from rules.games.sonne.action_costs import fixed_cost
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.rolls import SonneScene, stats_of
from rules.games.sonne.vocabulary import DESTROYED, LEGS, Quantity
from rules.text.phrases import Event, Refusal, Who

HEXES = Number("hexes", 1, 1, 100)
_WALK, _RUN, _STAND = 2, 1, 3


class Moved(Event):
    who: Who
    hexes: int
    gait: str


class PointsReturned(Event):
    who: Who
    points: int


def crawls(stats: Stats) -> bool:
    character = stats.character
    legless = all(character.limb(leg) >= DESTROYED for leg in LEGS)
    return legless or character.limb("groin") >= DESTROYED or character.has("prone")


def cost_of_moving(scene: SonneScene, stats: Stats, hexes: int, *, running: bool) -> int:
    character = stats.character
    if running:
        if crawls(stats) or any(character.limb(leg) >= DESTROYED for leg in LEGS):
            scene.refuse_unless_gm(
                Refusal("sonne-cannot-run", who=character.who, prone=character.has("prone"))
            )
        if stats.overloaded:
            scene.refuse_unless_gm(Refusal("sonne-overloaded", who=character.who))
    return hexes * _per_hex(stats, running=running)


def hexes_affordable(stats: Stats, *, running: bool, besides: int = 0) -> int | None:
    """Count the hexes affordable after paying `besides`. Off the mover's turn there is no limit."""
    fighter = stats.character.fighter
    if fighter is None or fighter.stage is not Stage.ACTING:
        return None
    return max(0, fighter.points - besides) // _per_hex(stats, running=running)


def _per_hex(stats: Stats, *, running: bool) -> int:
    return max(1, stats.value(Quantity.MOVE_COST, _RUN if running else _WALK))


def _hexes(scene: SonneScene, order: Order) -> int:
    if route := route_of(scene, order):
        return gm_distance_of(order) or route.length
    return order.distance or HEXES.of(order.options)


def _cost(scene: SonneScene, order: Order) -> int:
    stats = stats_of(scene, order.actor)
    return cost_of_moving(scene, stats, _hexes(scene, order), running=order.action == "run")


def move(scene: SonneScene, order: Order) -> None:
    stats, running = stats_of(scene, order.actor), order.action == "run"
    if running:
        scene.put(stats.character.with_condition(Condition(id="running")))
    gait = "run" if running else "crawl" if crawls(stats) else "walk"
    if route := route_of(scene, order):
        follow_route(scene, order, route, gait, _hexes(scene, order) * _per_hex(stats, running=running))
    else:
        scene.tell(Moved(stats.character.who, _hexes(scene, order), gait))


def follow_route(scene: SonneScene, order: Order, route: Route, gait: str, paid: int) -> bool:
    """Move along the route and return whether they arrived. If not, refund the unused part of `paid`."""
    walked = walk(scene, route, gait)
    stats = stats_of(scene, order.actor)
    fighter = stats.character.fighter
    if walked != route and fighter and fighter.stage is Stage.ACTING:
        unspent = max(0, paid - walked.length * _per_hex(stats, running=gait in ("run", "charge")))
        scene.put(stats.character.with_fighter(points=fighter.points + unspent))
        scene.tell_about(stats.character, PointsReturned(stats.character.who, unspent))
    return walked == route


def _get_up(scene: SonneScene, order: Order) -> None:
    scene.put(scene[order.actor].without_conditions("running"))
    stand(scene, order)


_moving = partial(Action, Verb.ACT, target="none", takes=("distance", "to"), options=(HEXES,))
ACTIONS = (
    _moving("move", move, require_destination, _cost),
    _moving("run", move, require_destination, _cost),
    Action(Verb.ACT, "stand", _get_up, requires_condition(PRONE), fixed_cost(_STAND), target="none"),
)
