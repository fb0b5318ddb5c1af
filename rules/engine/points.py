"""Turns and action points. They are counted only inside a fight."""

from dataclasses import replace

from rules.core.character import C, Stage
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.events import PointsSpent, WorkAbandoned, WorkUnderWay
from rules.text.phrases import Refusal, Term


def require_turn(scene: Scene[C], actor: C) -> None:
    if actor.fighter and actor.fighter.stage is not Stage.ACTING:
        scene.refuse_unless_gm(Refusal("out-of-turn", who=actor.who))


def spend(scene: Scene[C], actor: C, cost: int) -> None:
    """Pay for an action, which cancels any long one."""
    if actor.fighter is None:
        return
    require_turn(scene, actor)
    available = actor.fighter.points
    if actor.fighter.stage is Stage.ACTING and cost > available:
        shown_cost, shown_left = actor.secret_if_npc(cost), actor.secret_if_npc(available)
        scene.refuse_unless_gm(Refusal("out-of-points", who=actor.who, cost=shown_cost, left=shown_left))
    actor, left = abandon_long_action(scene, actor), max(0, available - cost)
    scene.tell_about(actor, PointsSpent(actor.who, actor.secret_if_npc(cost), actor.secret_if_npc(left)))
    scene.put(actor.with_fighter(points=left, acted=True))


def pay_toward_long_action(scene: Scene[C], order: Order, cost: int) -> bool:
    """Pay toward a long action, and return whether it is fully paid.

    If it is not, the order is performed again at the start of each of the actor's turns.
    """
    actor = scene[order.actor]
    if actor.fighter is None:
        return True
    require_turn(scene, actor)
    plan, available = actor.fighter.plan, actor.fighter.points
    resumed = plan is not None and replace(plan, faces={}) == replace(order, faces={})
    owed = cost - actor.fighter.paid if resumed else cost
    if available == 0 and owed > 0:
        # A GM who overrides the lack of points wants it to happen now.
        spend(scene, actor, owed)
        return True
    actor = actor.with_fighter(plan=None, paid=0) if resumed else abandon_long_action(scene, actor)
    if owed <= available:
        scene.put(actor.with_fighter(points=available - max(0, owed), acted=True))
        return True
    paid = cost - owed + available
    scene.put(actor.with_fighter(points=0, acted=True, plan=scene.postpone(order), paid=paid))
    target = scene[order.target].who if order.target else None
    hide = actor.secret_if_npc
    scene.tell(WorkUnderWay(actor.who, target, _term(order), hide(paid), hide(cost)))
    return False


def abandon_long_action(scene: Scene[C], actor: C) -> C:
    if not (actor.fighter and actor.fighter.plan and actor.fighter.paid):
        return actor
    scene.tell(WorkAbandoned(actor.who, _term(actor.fighter.plan)))
    return scene.put(actor.with_fighter(plan=None, paid=0))


def _term(order: Order) -> Term:
    return Term(order.verb.value, order.action)
