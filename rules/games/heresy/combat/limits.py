"""Rules for every action: the conditions that forbid it, and using a delayed half action."""

from dataclasses import replace

from rules.core.character import Condition, Stage
from rules.core.orders import Order, Verb
from rules.core.system import Action, fixed_cost
from rules.engine.map.destinations import away_from
from rules.engine.map.positions import positions_of
from rules.games.heresy.action_costs import HALF, end_interrupted_conditions
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.combat.acts import DeedDone
from rules.text.phrases import Refusal, Term

_FLEEING_ACTIONS = ("move", "run", "disengage", "stand", "escape", "cross")


def with_action_limits(action: Action[Acolyte]) -> Action[Acolyte]:
    def check(scene: HeresyScene, order: Order) -> Order:
        order = action.check(scene, order) or order
        actor = scene[order.actor]
        _require_free(scene, order, actor)
        if _half_actions_only(actor, order) and (action.cost(scene, order) or 0) > HALF:
            scene.refuse_unless_gm(Refusal("heresy-half-actions-only", who=actor.who))
        return order

    def is_delayed(scene: HeresyScene, order: Order) -> bool:
        actor = scene[order.actor]
        out_of_turn = actor.fighter is not None and actor.fighter.stage is not Stage.ACTING
        return out_of_turn and actor.has("delaying") and action.cost(scene, order) == HALF

    def cost(scene: HeresyScene, order: Order) -> int | None:
        return None if is_delayed(scene, order) else action.cost(scene, order)

    def carry_out(scene: HeresyScene, order: Order) -> None:
        if is_delayed(scene, order):
            scene.put(scene[order.actor].without_conditions("delaying"))
            end_interrupted_conditions(scene, order)
        action.carry_out(scene, order)

    return replace(action, check=check, cost=cost, carry_out=carry_out)


def _half_actions_only(actor: Acolyte, order: Order) -> bool:
    """Check whether the actor is denied full actions, even outside a fight."""
    routed = actor.has("routed") and order.action not in _FLEEING_ACTIONS
    return routed or (actor.has("pinned") and not actor.fighter)


def _require_free(scene: HeresyScene, order: Order, actor: Acolyte) -> None:
    for condition, allowed in abilities(actor).allowed_actions.items():
        if order.action not in allowed:
            left = tuple(Term("act", name) for name in allowed)
            scene.refuse_unless_gm(
                Refusal("heresy-restrained", who=actor.who, condition=condition, allowed=left)
            )
    rout = actor.condition("routed")
    if rout and order.action not in _FLEEING_ACTIONS and _can_flee(scene, actor, rout):
        scene.refuse_unless_gm(Refusal("heresy-must-flee", who=actor.who))


def _can_flee(scene: HeresyScene, actor: Acolyte, rout: Condition) -> bool:
    """Check for a way to flee. With no map, assume that there is one."""
    if not positions_of(scene, actor.id, rout.against):
        return True
    run = Order(verb=Verb.ACT, action="run", actor=actor.id)
    return away_from(scene, run, scene[rout.against]) is not None


def _check_delay(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    if not actor.fighter:
        raise Refusal("not-fighting", who=actor.who)
    if actor.has("delaying"):
        raise Refusal("heresy-already-delaying", who=actor.who)


def _delay(scene: HeresyScene, order: Order) -> None:
    actor = scene.put(scene[order.actor].with_condition(Condition(id="delaying", until="end_of_round")))
    scene.tell(DeedDone(actor.who, Term("act", "delay")))


DELAY = Action(Verb.ACT, "delay", _delay, _check_delay, fixed_cost(HALF), target="none")
