"""Carrying out orders."""

from collections.abc import Sequence

from rules.core.character import C
from rules.core.orders import Order, Verb
from rules.core.phrases import Refusal
from rules.core.system import Action, Scene
from rules.table.points import spend, work_on

_NEEDS_STRENGTH = (Verb.ATTACK, Verb.HEAL, Verb.ACT)


def perform(scene: Scene[C], order: Order) -> None:
    action, order = scene.system.action(order.verb, order.action), checked(scene, order)
    if action.declare and scene[order.actor].fighter:
        action.declare(scene, order)
    elif _pay(scene, action, order):
        action.carry_out(scene, order)


def checked(scene: Scene[C], order: Order) -> Order:
    """The order with its defaults filled in, or the refusal that it would get on its actor's turn."""
    action = scene.system.action(order.verb, order.action)
    if order.verb in _NEEDS_STRENGTH and not action.while_helpless:
        require_able(scene, scene[order.actor])
    return action.check(scene, order) or order


def _pay(scene: Scene[C], action: Action[C], order: Order) -> bool:
    """Whether it is now paid for."""
    if (cost := action.cost(scene, order)) is None:
        return True
    if not action.long:
        spend(scene, scene[order.actor], cost)
    done = not action.long or work_on(scene, order, cost)
    scene.system.paid(scene, order)
    return done


def require_able(scene: Scene[C], actor: C) -> None:
    if actor.dead:
        raise Refusal("actor-dead", who=actor.who)
    if not scene.system.can_act(actor):
        scene.object(Refusal("actor-helpless", who=actor.who))


def perform_all(scene: Scene[C], orders: Sequence[Order]) -> None:
    """Carry out a group's orders. One that is refused is only noted, unless all are."""
    refusals = []
    for number, order in enumerate(orders, 1):
        scene.more_orders = number < len(orders)
        try:
            with scene.all_or_nothing():
                perform(scene, order)
        except Refusal as refusal:
            # A mistyped face would otherwise be handed on to the next member.
            if refusal.phrase.key == "face-impossible":
                raise
            refusals.append(refusal)
    if refusals and len(refusals) == len(orders):
        raise refusals[0]
    for skipped in refusals:
        scene.note(skipped.phrase)
