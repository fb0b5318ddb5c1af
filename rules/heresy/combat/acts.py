"""The other things to do with a turn."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.character import Condition, Stage
from rules.core.options import Flag, Text
from rules.core.orders import Order, Verb
from rules.core.phrases import Event, Mark, Name, Refusal, Secret, Sum, Term, Who
from rules.core.system import Action
from rules.heresy import settings
from rules.heresy.body.conditions import RISKS
from rules.heresy.body.death import require_alive
from rules.heresy.character.profile import pace
from rules.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.heresy.character.weapons import in_hand, weapon_named, wielding
from rules.heresy.checks import NO_MODIFIERS, take_test
from rules.heresy.effort import FULL, HALF, pay, toil

AIM_PER_HALF_ACTION = 10
WHOLE_TURN = Flag("full")
WEAPON = Text("weapon", offer=lambda actor: [weapon.name for weapon in actor.weapons])


@dataclass(frozen=True)
class DeedDone(Event):
    who: Who
    act: Term
    weapon: Name | None = None
    amount: int | Secret[int] = 0


@dataclass(frozen=True)
class DeedTested(Event):
    who: Who
    act: Term
    roll: int
    passed: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.passed else Mark.NONE


def aim(scene: HeresyScene, order: Order) -> None:
    """Two half actions of aiming in a row are as good as a full one."""
    actor = scene[order.actor]
    cost = FULL if WHOLE_TURN.of(order.options) else HALF
    bonus = AIM_PER_HALF_ACTION * (FULL if actor.has("aiming") else cost)
    scene.put(pay(scene, actor, cost).with_condition(Condition(id="aiming", value=bonus)))
    scene.tell(DeedDone(actor.who, Term("act", "aim"), amount=bonus))


def move(scene: HeresyScene, order: Order) -> None:
    cost = FULL if WHOLE_TURN.of(order.options) else HALF
    actor = pay(scene, scene[order.actor], cost)
    scene.tell(DeedDone(actor.who, Term("act", "move"), amount=actor.secret(cost * pace(actor))))


def stand(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    if not actor.has("prone"):
        raise Refusal("heresy-not-prone", who=actor.who)
    if toil(scene, order, FULL if actor.has("slow_to_rise") else HALF):
        scene.put(scene[actor.id].without("prone", "slow_to_rise"))
        scene.tell(DeedDone(actor.who, Term("act", "stand")))


def ready(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    stowed = [weapon for weapon in actor.weapons if weapon not in in_hand(actor)]
    weapon = _chosen(order, actor, sorted(stowed, key=lambda weapon: weapon.name not in actor.state.dropped))
    scene.put(wielding(pay(scene, actor, HALF), weapon))
    scene.tell(DeedDone(actor.who, Term("act", "ready"), weapon.name))


def reload(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    fired = actor.state.fired
    weapon = _chosen(
        order, actor, [weapon for weapon in (*in_hand(actor), *actor.weapons) if fired.get(weapon.name)]
    )
    if toil(scene, order, weapon.reload):
        others = {name: shots for name, shots in fired.items() if name != weapon.name}
        scene.put(scene[actor.id].with_state(fired=others))
        scene.tell(DeedDone(actor.who, Term("act", "reload"), weapon.name))


def unjam(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    jammed = actor.state.jammed
    weapon = _chosen(
        order, actor, [weapon for weapon in (*in_hand(actor), *actor.weapons) if weapon.name in jammed]
    )
    if toil(scene, order, FULL) and _passes(scene, order, "bs"):
        scene.put(scene[actor.id].with_state(jammed=tuple(name for name in jammed if name != weapon.name)))


def extinguish(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    if not actor.has("on_fire"):
        raise Refusal("heresy-not-burning", who=actor.who)
    if not toil(scene, order, FULL):
        return
    scene.put(scene[actor.id].with_condition(Condition(id="prone")))
    modifiers = NO_MODIFIERS.plus(Term("setting", "extinguish"), settings.EXTINGUISH.of(scene.settings))
    if _passes(scene, order, "ag", modifiers):
        scene.put(scene[actor.id].without("on_fire"))


def keep_still(scene: HeresyScene, order: Order) -> None:
    """It replaces a turn, so someone who has acted already is too late for this one."""
    actor = scene[order.actor]
    require_alive(actor)
    if not actor.has(*RISKS):
        raise Refusal("heresy-nothing-to-nurse", who=actor.who)
    if actor.fighter and actor.fighter.acted and actor.fighter.stage is Stage.ACTING:
        scene.object(Refusal("heresy-too-late-to-rest", who=actor.who))
    if actor.has("loose_ribs"):
        actor = actor.with_condition(Condition(id="prone"))
    scene.put(actor.with_condition(Condition(id="keeping_still")))
    scene.tell(DeedDone(actor.who, Term("act", "keep_still")))


def cross(scene: HeresyScene, order: Order) -> None:
    """The test is part of a move, so it takes no action of its own."""
    if not _passes(scene, order, "ag"):
        scene.put(scene[order.actor].with_condition(Condition(id="prone")))


def _chosen(order: Order, actor: Acolyte, suitable: Sequence[Weapon]) -> Weapon:
    named = WEAPON.of(order.options)
    weapon = weapon_named(actor, named) if named else next(iter(suitable), None)
    if weapon is None or weapon not in suitable:
        raise Refusal("heresy-no-weapon-for", who=actor.who, act=Term("act", order.action))
    return weapon


def _passes(scene: HeresyScene, order: Order, check: str, modifiers: Sum = NO_MODIFIERS) -> bool:
    actor = scene[order.actor]
    result = take_test(scene, actor, check, modifiers=modifiers)
    scene.tell(DeedTested(actor.who, Term("act", order.action), result.roll, result.passed))
    return result.passed


ACTS = (
    Action(Verb.ACT, "aim", aim, target="none", options=(WHOLE_TURN,)),
    Action(Verb.ACT, "move", move, target="none", options=(WHOLE_TURN,)),
    Action(Verb.ACT, "stand", stand, target="none"),
    Action(Verb.ACT, "ready", ready, target="none", options=(WEAPON,)),
    Action(Verb.ACT, "reload", reload, target="none", options=(WEAPON,)),
    Action(Verb.ACT, "unjam", unjam, target="none", options=(WEAPON,)),
    Action(Verb.ACT, "extinguish", extinguish, target="none"),
    Action(Verb.ACT, "keep_still", keep_still, target="none", while_helpless=True),
    Action(Verb.ACT, "cross", cross, target="none"),
)
