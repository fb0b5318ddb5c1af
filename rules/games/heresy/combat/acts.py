"""Actions other than attacks and movement: aiming, readying, reloading and the like."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rules.core.character import PRONE, Condition, Stage
from rules.core.options import Flag, Text
from rules.core.orders import Order, Verb
from rules.core.system import Action, fixed_cost
from rules.engine.conditions import requires_condition
from rules.engine.map.movement import stand
from rules.engine.weapons import is_dropped, reload
from rules.games.heresy import settings
from rules.games.heresy.action_costs import FULL, HALF
from rules.games.heresy.body.conditions import RISKS
from rules.games.heresy.body.death import require_alive
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.character.weapons import ARMOURY
from rules.games.heresy.checks import NO_MODIFIERS, take_test
from rules.games.heresy.combat.firing import burn_if_scalding
from rules.text.glossary import id_of
from rules.text.phrases import Event, Mark, Name, Refusal, Secret, Sum, Term, Who

AIM_PER_HALF_ACTION = 10
WHOLE_TURN = Flag("full")
WEAPON = Text("weapon", suggest=lambda actor: [weapon.name for weapon in actor.weapons])


class DeedDone(Event):
    who: Who
    act: Term
    weapon: Name | None = None
    amount: int | Secret[int] = 0


class DeedTested(Event):
    who: Who
    act: Term
    roll: int
    passed: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.passed else Mark.NONE


def _aim_cost(_scene: HeresyScene, order: Order) -> int:
    return FULL if WHOLE_TURN.of(order.options) else HALF


def aim(scene: HeresyScene, order: Order) -> None:
    """Aim. Two half actions of aiming in a row count as a full one."""
    actor = scene[order.actor]
    bonus = AIM_PER_HALF_ACTION * (FULL if actor.has("aiming") else _aim_cost(scene, order))
    scene.put(actor.with_condition(Condition(id="aiming", value=bonus)))
    scene.tell(DeedDone(actor.who, Term("act", "aim"), amount=bonus))


def _standing_cost(scene: HeresyScene, order: Order) -> int:
    return FULL if scene[order.actor].has("slow_to_rise") else HALF


def _check_ready(scene: HeresyScene, order: Order) -> Order:
    actor, order = scene[order.actor], _with_named_weapon(scene, order)
    stowed = [weapon for weapon in actor.weapons if weapon not in ARMOURY.in_hand(actor)]
    return _with_weapon(order, actor, (not order.weapon and ARMOURY.dropped(actor)) or stowed)


def ready(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    weapon = ARMOURY.named(actor, order.weapon)
    scene.put(ARMOURY.with_weapon_drawn(actor, weapon))
    scene.tell(DeedDone(actor.who, Term("act", "ready"), order.weapon))
    if is_dropped(actor, weapon):
        burn_if_scalding(scene, scene[actor.id], weapon)


def _check_reload(scene: HeresyScene, order: Order) -> Order:
    return ARMOURY.check_reload(scene, _with_named_weapon(scene, order))


def _reloading_cost(scene: HeresyScene, order: Order) -> int:
    return ARMOURY.named(scene[order.actor], order.weapon).reload


def _check_unjam(scene: HeresyScene, order: Order) -> Order:
    actor = scene[order.actor]
    jammed = [weapon for weapon in actor.weapons if weapon.name in actor.state.jammed]
    return _with_weapon(_with_named_weapon(scene, order), actor, jammed)


def unjam(scene: HeresyScene, order: Order) -> None:
    if _roll_test(scene, order, "bs"):
        actor = scene[order.actor]
        scene.put(actor.with_state(jammed=tuple(name for name in actor.state.jammed if name != order.weapon)))


def extinguish(scene: HeresyScene, order: Order) -> None:
    scene.put(scene[order.actor].with_condition(Condition(id=PRONE)))
    modifiers = NO_MODIFIERS.plus(Term("setting", "extinguish"), settings.EXTINGUISH.of(scene.settings))
    if _roll_test(scene, order, "ag", modifiers):
        scene.put(scene[order.actor].without_conditions("on_fire"))


def _check_keeping_still(scene: HeresyScene, order: Order) -> None:
    """Require a wound that needs it, and an unused turn, since keeping still takes the whole turn."""
    actor = scene[order.actor]
    require_alive(actor)
    if not actor.has(*RISKS):
        raise Refusal("heresy-nothing-to-nurse", who=actor.who)
    if actor.fighter and actor.fighter.acted and actor.fighter.stage is Stage.ACTING:
        scene.refuse_unless_gm(Refusal("heresy-too-late-to-rest", who=actor.who))


def keep_still(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    if actor.has("loose_ribs"):
        actor = actor.with_condition(Condition(id="prone"))
    scene.put(actor.with_condition(Condition(id="keeping_still")))
    scene.tell(DeedDone(actor.who, Term("act", "keep_still")))


def roll_to_stay_up(scene: HeresyScene, order: Order) -> None:
    """Test Agility or fall prone. The test is part of a move, so it takes no action."""
    if not _roll_test(scene, order, "ag"):
        scene.put(scene[order.actor].with_condition(Condition(id="prone")))


def _with_named_weapon(scene: HeresyScene, order: Order) -> Order:
    """Move a weapon that is named in the options to the order's `weapon` field."""
    if not (text := WEAPON.of(order.options)):
        return order
    name = scene.system.glossary.choose("weapon", text, ARMOURY.labels(scene[order.actor]))
    return replace(order, weapon=id_of(name))


def _with_weapon(order: Order, actor: Acolyte, suitable: Sequence[Weapon]) -> Order:
    if (weapon := ARMOURY.chosen(actor, order.weapon, suitable)) is None:
        raise Refusal("heresy-no-weapon-for", who=actor.who, act=Term("act", order.action))
    return replace(order, weapon=weapon.name)


def _roll_test(scene: HeresyScene, order: Order, check: str, modifiers: Sum = NO_MODIFIERS) -> bool:
    actor = scene[order.actor]
    result = take_test(scene, actor, check, modifiers=modifiers)
    scene.tell(DeedTested(actor.who, Term("act", order.action), result.roll, result.passed))
    return result.passed


_act = partial(Action, Verb.ACT, target="none")
_weapon_act = partial(_act, takes=("weapon",), options=(WEAPON,))
ACTS = (
    _act("aim", aim, cost=_aim_cost, options=(WHOLE_TURN,)),
    _act("stand", stand, requires_condition(PRONE), _standing_cost, long=True),
    _weapon_act("ready", ready, _check_ready, fixed_cost(HALF)),
    _weapon_act("reload", reload, _check_reload, _reloading_cost, long=True),
    _weapon_act("unjam", unjam, _check_unjam, fixed_cost(FULL), long=True),
    _act("extinguish", extinguish, requires_condition("on_fire"), fixed_cost(FULL), long=True),
    _act("keep_still", keep_still, _check_keeping_still, while_helpless=True),
    _act("cross", roll_to_stay_up),
)
