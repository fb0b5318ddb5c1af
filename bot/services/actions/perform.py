"""/attack, /heal, /act and the GM's actions: one road from a request to its post."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.actions.orders import Request, build_orders, named_action, targets_of
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.core.replay import ordered
from bot.storage.records import Kind, Secrecy
from rules.core.orders import Order, Verb
from rules.core.phrases import Refusal, Term
from rules.core.system import Action

_KINDS = {Verb.ATTACK: Kind.ATTACK, Verb.HEAL: Kind.HEAL, Verb.ACT: Kind.ACT}


def act(context: CallContext, verb: Verb, request: Request) -> Reply:
    """What a character does."""
    draft = CampaignDraft(context)
    action = named_action(draft.game, verb, request.action)
    return carry_out(draft, _KINDS[verb], _orders(draft, action, request, acted=True))


def gm_action(context: CallContext, name: str, request: Request) -> Reply:
    """What a GM does to a character: damage, radiation, poison, a level."""
    draft = CampaignDraft.of_gm(context)
    action = draft.game.action(Verb.GM, name)
    return carry_out(draft, Kind.GM, _orders(draft, action, request, acted=False))


def carry_out(
    draft: CampaignDraft, kind: Kind, orders: Sequence[Order], secrecy: Secrecy = Secrecy.OPEN
) -> Reply:
    command = ordered(draft, orders)
    return record(draft, kind, command=command, involved=people_in(orders), secrecy=secrecy)


def people_in(orders: Sequence[Order]) -> set[int]:
    return {one for order in orders for one in (order.actor, order.target)}


def _orders(draft: CampaignDraft, action: Action[Any], request: Request, *, acted: bool) -> list[Order]:
    roster = draft.roster()
    actors = roster.actors(request.actor) if acted else []
    targets = targets_of(action, roster, request.target, actors)
    draft.supply(request.faces)
    orders = build_orders(draft.game, action, request, actors, targets)
    given = [one for one in action.options if one.gm_only and one.id in orders[0].options]
    if given and not draft.context.is_gm:
        raise Refusal("option-is-the-gms", option=Term("option", given[0].id))
    if request.to and (goal := roster.named(request.to)):
        orders = [replace(order, to=None, toward=goal.id) for order in orders]
    if action.verb is Verb.ATTACK:
        # A group that turns on one of its own does not include that one.
        return [order for order in orders if order.actor != order.target] or orders
    return orders
