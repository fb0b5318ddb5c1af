"""Check, pay for and carry out orders."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rules.core.character import C
from rules.core.orders import Order, Verb
from rules.core.system import Action, Scene
from rules.engine.map.reach import require_in_reach, require_seen
from rules.engine.map.sight import acts_unseen
from rules.engine.points import pay_toward_long_action, spend
from rules.engine.rolled_amounts import with_amount_rolled
from rules.secrecy.revealing import reveal_actor
from rules.text.phrases import Refusal

_NEEDS_ABLE_ACTOR = (Verb.ATTACK, Verb.HEAL, Verb.ACT)
_REMEMBERED = ("verb", "action", "actor", "target", "weapon", "location")
_REVEALING = (*_NEEDS_ABLE_ACTOR, Verb.ROLL, Verb.BAG)


def perform(scene: Scene[C], order: Order) -> None:
    action, asked = scene.system.action(order.verb, order.action), order
    order = validate_order(scene, with_amount_rolled(scene, order))
    if order.actor and order.verb in _REVEALING and not acts_unseen(scene, order):
        reveal_actor(scene, scene[order.actor])
    if order.verb is Verb.ATTACK:
        _save_last_attack(scene, asked)
    if action.declare and scene[order.actor].fighter:
        action.declare(scene, order)
    elif _pay(scene, action, order):
        action.carry_out(scene, order)


def validate_order(scene: Scene[C], order: Order) -> Order:
    """Validate an order as if on its actor's turn, and return it with its defaults filled in."""
    action = scene.system.action(order.verb, order.action)
    if order.verb in _NEEDS_ABLE_ACTOR and not action.while_helpless:
        require_able(scene, scene[order.actor])
    require_seen(scene, order)
    return require_in_reach(scene, action.check(scene, order) or order)


def find_refusal(scene: Scene[C], order: Order) -> Refusal | None:
    """Return the refusal that `validate_order` would raise, if any."""
    try:
        validate_order(scene, order)
    except Refusal as refusal:
        return refusal
    return None


@contextmanager
def as_player(scene: Scene[C]) -> Iterator[None]:
    """Apply a player's limits within the block: what would only warn a GM is refused."""
    by_gm, scene.by_gm = scene.by_gm, False
    try:
        yield
    finally:
        scene.by_gm = by_gm


def _save_last_attack(scene: Scene[C], attack: Order) -> None:
    """Save the actor's last attack, without one-off details such as a modifier or a distance."""
    last_attack = Order(**{name: getattr(attack, name) for name in _REMEMBERED})
    scene.put(scene[attack.actor].with_fighter(last_attack=last_attack))


def _pay(scene: Scene[C], action: Action[C], order: Order) -> bool:
    """Charge the order's cost, and return whether it is fully paid."""
    if (cost := action.cost(scene, order)) is None:
        return True
    long = _is_long(scene, action, order, cost)
    if not long:
        spend(scene, scene[order.actor], cost)
    done = not long or pay_toward_long_action(scene, order, cost)
    scene.system.on_cost_paid(scene, order)
    return done


def _is_long(scene: Scene[C], action: Action[C], order: Order, cost: int) -> bool:
    if not callable(action.long):
        return action.long
    fighter = scene[order.actor].fighter
    payable_at_once = fighter is None or (cost <= fighter.points and fighter.plan is None)
    return not payable_at_once and action.long(scene, order)


def require_able(scene: Scene[C], actor: C) -> None:
    if actor.dead:
        raise Refusal("actor-dead", who=actor.who)
    if not scene.system.can_act(actor):
        scene.refuse_unless_gm(Refusal("actor-helpless", who=actor.who))


def perform_all(scene: Scene[C], orders: Sequence[Order]) -> None:
    """Carry out a group's orders. Report a refused one privately; raise only if all are refused."""
    refusals = []
    for number, order in enumerate(orders, 1):
        scene.more_orders = number < len(orders)
        try:
            with scene.transaction():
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
