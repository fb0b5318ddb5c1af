"""What holds for every action: the conditions that forbid it, and the half action that a delay keeps."""

from dataclasses import replace

from rules.core.character import Condition, Stage
from rules.core.orders import Order, Verb
from rules.core.system import Action, flat
from rules.engine.map.destinations import away_from
from rules.engine.map.positions import places_of
from rules.games.heresy.action_costs import HALF, stir
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.combat.acts import DeedDone
from rules.text.phrases import Refusal, Term

_FLIGHT = ("move", "run", "disengage", "stand", "escape", "cross")


def limited(action: Action[Acolyte]) -> Action[Acolyte]:
    def check(scene: HeresyScene, order: Order) -> Order:
        order = action.check(scene, order) or order
        if (actor := scene[order.actor]).state.conditions:
            _require_free(scene, order, actor)
            if _is_too_long(actor, order) and (action.cost(scene, order) or 0) > HALF:
                scene.object(Refusal("heresy-half-actions-only", who=actor.who))
        return order

    def is_delayed(scene: HeresyScene, order: Order) -> bool:
        actor = scene[order.actor]
        out_of_turn = actor.fighter is not None and actor.fighter.stage is not Stage.ACTING
        return out_of_turn and actor.has("delaying") and action.cost(scene, order) == HALF

    def cost(scene: HeresyScene, order: Order) -> int | None:
        return None if is_delayed(scene, order) else action.cost(scene, order)

    def carry_out(scene: HeresyScene, order: Order) -> None:
        if is_delayed(scene, order):
            scene.put(scene[order.actor].without("delaying"))
            stir(scene, order)
        action.carry_out(scene, order)

    return replace(action, check=check, cost=cost, carry_out=carry_out)


def _is_too_long(actor: Acolyte, order: Order) -> bool:
    """Whether a full action is beyond them, even where no turn counts their actions."""
    return (actor.has("routed") and order.action not in _FLIGHT) or (
        actor.has("pinned") and not actor.fighter
    )


def _require_free(scene: HeresyScene, order: Order, actor: Acolyte) -> None:
    for condition, allowed in abilities(actor).restraints.items():
        if order.action not in allowed:
            left = tuple(Term("act", name) for name in allowed)
            scene.object(Refusal("heresy-restrained", who=actor.who, condition=condition, allowed=left))
    if (rout := actor.condition("routed")) and order.action not in _FLIGHT and _can_flee(scene, actor, rout):
        scene.object(Refusal("heresy-must-flee", who=actor.who))


def _can_flee(scene: HeresyScene, actor: Acolyte, rout: Condition) -> bool:
    """With no map, nothing is known to be in the way."""
    if not places_of(scene, actor.id, rout.against):
        return True
    return (
        away_from(scene, Order(verb=Verb.ACT, action="run", actor=actor.id), scene[rout.against]) is not None
    )


def _check_delay(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    if not actor.fighter:
        raise Refusal("not-fighting", who=actor.who)
    if actor.has("delaying"):
        raise Refusal("heresy-already-delaying", who=actor.who)


def _delay(scene: HeresyScene, order: Order) -> None:
    actor = scene.put(scene[order.actor].with_condition(Condition(id="delaying", until="end_of_round")))
    scene.tell(DeedDone(actor.who, Term("act", "delay")))


DELAY = Action(Verb.ACT, "delay", _delay, _check_delay, flat(HALF), target="none")
