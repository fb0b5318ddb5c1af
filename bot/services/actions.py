"""/attack, /heal, /act and the GM's actions: one road from a request to its post."""

from collections.abc import Sequence
from typing import Any

from bot.services.calls import Reply
from bot.services.orders import Request, build_orders, named_action, targets_of
from bot.services.recording import record
from bot.services.redoing import ordered
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage.records import Kind, Secrecy
from rules.core.orders import Order, Verb
from rules.core.system import Action

_KINDS = {Verb.ATTACK: Kind.ATTACK, Verb.HEAL: Kind.HEAL, Verb.ACT: Kind.ACT}


def act(visit: Visit, verb: Verb, request: Request) -> Reply:
    """What a character does."""
    sitting = Sitting(visit)
    action = named_action(sitting.game, verb, request.action)
    return carry_out(sitting, _KINDS[verb], _orders(sitting, action, request, acted=True))


def decree(visit: Visit, name: str, request: Request) -> Reply:
    """What a GM does to a character: damage, radiation, poison, a level."""
    sitting = Sitting.of_gm(visit)
    action = sitting.game.action(Verb.GM, name)
    return carry_out(sitting, Kind.GM, _orders(sitting, action, request, acted=False))


def carry_out(
    sitting: Sitting, kind: Kind, orders: Sequence[Order], secrecy: Secrecy = Secrecy.OPEN
) -> Reply:
    command = ordered(sitting, orders)
    return record(sitting, kind, command=command, involved=people_in(orders), secrecy=secrecy)


def people_in(orders: Sequence[Order]) -> set[int]:
    return {one for order in orders for one in (order.actor, order.target)}


def _orders(sitting: Sitting, action: Action[Any], request: Request, *, acted: bool) -> list[Order]:
    roster = sitting.roster()
    actors = roster.actors(request.actor) if acted else []
    targets = targets_of(action, roster, request.target, actors)
    sitting.supply(request.faces)
    orders = build_orders(sitting.game, action, request, actors, targets)
    if action.verb is Verb.ATTACK:
        # A group that turns on one of its own does not include that one.
        return [order for order in orders if order.actor != order.target] or orders
    return orders
