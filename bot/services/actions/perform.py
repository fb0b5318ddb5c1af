"""/attack, /heal, /act and the GM's actions, from the request to its post."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.actions.orders import Request, build_orders, find_action, find_targets
from bot.services.core import CallContext, CampaignDraft, Reply, is_group, record
from bot.services.core.replay import run_orders
from bot.storage.model.records import Kind, Secrecy
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.engine.fights import MAX_FIGHTERS
from rules.engine.inventory.plain_things import complete_plain_things
from rules.engine.perform import validate_order
from rules.engine.stated_options import tell_stated_options
from rules.text.phrases import Phrase, Refusal, Term

_KINDS = {Verb.ATTACK: Kind.ATTACK, Verb.HEAL: Kind.HEAL, Verb.ACT: Kind.ACT}
_LEVEL = "level"


def act(context: CallContext, verb: Verb, request: Request) -> Reply:
    """Perform a character's action."""
    draft = CampaignDraft(context)
    action = find_action(draft.game, verb, request.action)
    return carry_out(draft, _KINDS[verb], _orders(draft, action, request, acted=True))


def gm_action(context: CallContext, name: str, request: Request) -> Reply:
    """Apply a GM's action to a character, such as damage, radiation, poison or a level."""
    draft = CampaignDraft.of_gm(context)
    action = draft.game.action(Verb.GM, name)
    return carry_out(draft, Kind.GM, _orders(draft, action, request, acted=False))


def carry_out(
    draft: CampaignDraft, kind: Kind, orders: Sequence[Order], secrecy: Secrecy = Secrecy.OPEN
) -> Reply:
    roster = draft.roster()
    for order in orders:
        if order.actor and not roster.may_order(order):
            raise Refusal("not-your-character", who=draft.scene[order.actor].who)
    command = run_orders(draft, orders)
    if kind in _KINDS.values():
        tell_stated_options(draft.scene, orders[0])
    return record(draft, kind, command=command, involved=characters_in(orders), secrecy=secrecy)


def characters_in(orders: Sequence[Order]) -> set[int]:
    return {character for order in orders for character in (order.actor, order.target, *order.targets)}


def _orders(draft: CampaignDraft, action: Action[Any], request: Request, *, acted: bool) -> list[Order]:
    roster = draft.roster()
    if action.gm_only:
        draft.context.require_gm()
    by_targets = action.gm_only and request.target and not request.actor and action.verb is not Verb.ATTACK
    actors = roster.actors(request.actor) if acted and not by_targets else []
    for_party = action.verb is Verb.GM and action.id == _LEVEL and request.target
    targets = roster.party(for_party) if for_party else find_targets(action, roster, request.target, actors)
    if max(len(actors), len(targets)) > MAX_FIGHTERS:
        raise Refusal("group-too-large", limit=MAX_FIGHTERS)
    draft.supply_faces(request.faces)
    for actor in actors:
        complete_plain_things(draft.scene, actor.id)
    actors = [draft.scene[actor.id] for actor in actors]
    orders = build_orders(draft.game, action, request, actors, targets)
    if by_targets:
        orders = [replace(order, actor=order.target) for order in orders]
    gm_options = [option for option in action.options if option.gm_only and option.id in orders[0].options]
    if gm_options and not draft.context.is_gm:
        raise Refusal("option-is-the-gms", option=Term("option", gm_options[0].id))
    if request.to and (goal := roster.named(request.to)):
        orders = [replace(order, to=None, toward=goal.id) for order in orders]
    if action.verb is Verb.ATTACK:
        # A member of the attacking group does not attack itself.
        orders = [order for order in orders if order.actor != order.target] or orders
    if is_group(request.actor):
        orders = _drop_unable_actors(draft, orders)
        engaged = {target for order in orders for target in (order.target, *order.targets)}
        if untargeted := tuple(target.who for target in targets if target.id not in engaged):
            draft.announce("targets-left", who=untargeted)
    return orders


def _drop_unable_actors(draft: CampaignDraft, orders: list[Order]) -> list[Order]:
    """Drop a group's members who cannot act. A GM overrules the rules only for someone named alone."""
    reasons = {order.actor: reason for order in orders if (reason := _reason_to_refuse(draft, order))}
    able = [order for order in orders if order.actor not in reasons]
    if not able:
        raise Refusal("group-cannot-act", reasons=tuple(reasons.values()))
    if reasons:
        draft.announce("group-sits-out", who=tuple(draft.scene[actor].who for actor in reasons))
    for reason in reasons.values():
        draft.scene.note(reason)
    return able


def _reason_to_refuse(draft: CampaignDraft, order: Order) -> Phrase | None:
    trial = draft.scene.fork()
    try:
        validate_order(trial, order)
    except Refusal as refusal:
        return refusal.phrase
    return next(iter(trial.overruled), None)
