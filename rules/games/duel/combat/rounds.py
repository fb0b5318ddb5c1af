"""Resolve a round: carry out every declaration, from the fastest fighter to the slowest."""

from dataclasses import replace

from rules.core.fight import Fight
from rules.core.orders import Order, Verb
from rules.engine.perform import validate_order
from rules.games.duel.character.sheet import Duellist, DuelScene
from rules.games.duel.combat import defence, openings
from rules.games.duel.combat.acts import WAIT
from rules.games.duel.combat.attack import require_able
from rules.games.duel.combat.declarations import REPEAT, declared_faces
from rules.games.duel.combat.initiative import acting_order
from rules.text.phrases import Event, Phrase, Refusal, Term, Who


class RoundResolved(Event):
    round: int
    order: tuple[Who, ...]


class PlanDropped(Event):
    who: Who
    action: Term
    reason: Phrase


def wait_if_helpless(scene: DuelScene, character: Duellist) -> None:
    """Make a character who cannot act on their turn wait, even if they recover before the round resolves."""
    if not scene.system.can_act(character):
        scene.put(character.with_fighter(plan=Order(verb=Verb.ACT, action=WAIT, actor=character.id)))


def resolve_round(scene: DuelScene, fight: Fight) -> None:
    order = acting_order(scene, fight)
    living = tuple(scene[member].who for member in order if not scene[member].dead)
    scene.tell(RoundResolved(fight.round, living))
    for member in order:
        openings.carry_into_round(scene, scene[member])
    for member in order:
        if plan := scene[member].plan or _standing_flight(scene[member]):
            _carry_out(scene, plan)
    for member in order:
        scene.put(scene[member].with_fighter(plan=_plan_to_repeat(scene, scene[member]), notes={}))


def _standing_flight(character: Duellist) -> Order | None:
    """Build the order for a standing defence of fleeing, which does not wait for an attack."""
    fleeing = character.defence == defence.FLEE and not character.dead
    return Order(verb=Verb.ACT, action=defence.FLEE, actor=character.id) if fleeing else None


def _carry_out(scene: DuelScene, plan: Order) -> None:
    """Carry out a plan, or post why it is no longer possible."""
    try:
        with scene.transaction(), declared_faces(scene, plan.actor):
            scene.system.action(plan.verb, plan.action).carry_out(scene, _checked(scene, plan))
    except Refusal as refusal:
        # A cancelled defence or wait is not worth a line.
        if plan.verb is not Verb.ACT or plan.action not in (WAIT, *defence.ACTIVE):
            action = Term(plan.verb.value, plan.action)
            scene.tell(PlanDropped(scene[plan.actor].who, action, refusal.phrase))


def _plan_to_repeat(scene: DuelScene, character: Duellist) -> Order | None:
    """Return the plan to keep for the next round, unless it is impossible or its target is down."""
    plan = character.plan
    if plan is None or not REPEAT.of(plan.options):
        return None
    try:
        _checked(scene, plan)
    except Refusal:
        return None
    target_down = plan.verb is Verb.ATTACK and scene.system.is_down(scene[plan.target])
    return None if target_down else replace(plan, faces={})


def _checked(scene: DuelScene, plan: Order) -> Order:
    require_able(scene, scene[plan.actor])
    return validate_order(scene, plan)
