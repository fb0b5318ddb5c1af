"""This game's rules for the battle map: reach, distance moved, cover and hazards."""

from types import MappingProxyType

from rules.core.maps.battle_map import IN_SIGHT, TOUCH, Terrain
from rules.core.orders import Order, Verb
from rules.engine.map.positions import gm_distance_of
from rules.games.sonne.action_costs import add_settling_cost
from rules.games.sonne.body.radiation import irradiate
from rules.games.sonne.character.sheet import Survivor
from rules.games.sonne.combat.movement import hexes_affordable
from rules.games.sonne.combat.plan import cost_without_run, reach_of
from rules.games.sonne.rolls import SonneScene, stats_of

USUAL_COVER = 2  # armour class. The rulebook has no cover, so this is a house ruling.

_REACHES = {"trip": TOUCH, "steal": TOUCH, "inspect": IN_SIGHT, "foresight": IN_SIGHT}


def reach(scene: SonneScene, order: Order) -> float | None:
    if order.verb is Verb.HEAL:
        return TOUCH
    if order.verb is Verb.ATTACK and order.action not in _REACHES:
        return reach_of(scene, order)
    return _REACHES.get(order.action)


def stride(scene: SonneScene, order: Order) -> int | None:
    stats = stats_of(scene, order.actor)
    if order.verb is not Verb.ATTACK:
        return None if gm_distance_of(order) else hexes_affordable(stats, running=order.action == "run")
    melee = reach_of(scene, order) == TOUCH
    if melee and gm_distance_of(order):
        return None
    besides = add_settling_cost(scene, order, cost_without_run(scene, order, free=not melee), ran=melee)
    return hexes_affordable(stats, running=True, besides=besides)


def _dose(scene: SonneScene, character: Survivor, rads: int) -> None:
    irradiate(scene, Order(verb=Verb.GM, action="radiation", target=character.id, amount=rads))


HAZARDS = MappingProxyType({Terrain.RADIATION: _dose})
