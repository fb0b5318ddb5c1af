"""From an order to an attack that can be made: the weapon, the skill, the run and the cost."""

from dataclasses import dataclass

from rules.core.options import Flag, Number
from rules.core.orders import Order
from rules.core.phrases import Refusal, say
from rules.sonne.character import gear
from rules.sonne.character.sheet import Survivor, Weapon
from rules.sonne.character.stats import Stats
from rules.sonne.combat.movement import cost_of_moving
from rules.sonne.effort import HOUR_OPTIONS, SETTLE, acting, cost_of
from rules.sonne.rolls import SonneScene
from rules.sonne.vocabulary import ARMS, DESTROYED, Quantity, When
from rules.table.weapons import rounds_left

HEXES = Number("hexes", 0, 1, 100)
LEFT = Flag("left")
DARKNESS = Number("darkness", 0, 0, 200)
VEHICLE = Number("vehicle", 0, 0, 200)
OPTIONS = (HEXES, LEFT, DARKNESS, VEHICLE, SETTLE, *HOUR_OPTIONS)

FIRED_ON_THE_RUN = "fired_on_the_run"  # a fighter's note
_SHORTEST_CHARGE, _LONGEST_CHARGE, _SHORTEST_FIRING_RUN = 3, 8, 6
_COSTS = {When.MELEE: 4, When.THROWING: 4, When.SHOOTING: 5}
_TOOL_PENALTY, _CALCULATION_COST = 20, 2
_STAND_INS = {
    "flamer": "mechanics",
    "homemade": "mechanics",
    "tool": "mechanics",
    "launcher": "science",
    "gadget": "science",
}


@dataclass(frozen=True, kw_only=True)
class Plan:
    order: Order
    weapon: Weapon
    manner: When
    skill: str
    arms: tuple[str, ...]
    hexes: int  # run on the way
    bullets: int

    @property
    def aim(self) -> str | None:
        return self.order.location

    @property
    def charging(self) -> bool:
        return self.hexes > 0 and self.manner is When.MELEE

    @property
    def on_the_run(self) -> bool:
        return self.hexes > 0 and self.manner is not When.MELEE

    @property
    def stand_in_penalty(self) -> int:
        return _penalty_for(self.skill, self.manner)

    @property
    def circumstances(self) -> tuple[str, ...]:
        if self.weapon is gear.FISTS:
            return (self.manner,)
        return self.manner, When.TWO_HANDED if gear.is_two_handed(self.weapon) else When.ONE_HANDED


def plan_of(scene: SonneScene, order: Order) -> Plan:
    """Refuses an attack that cannot be made."""
    stats = acting(scene, order)
    actor = stats.character
    weapon = gear.ARMOURY.named(actor, order.weapon)
    manner = _manner(order, weapon)
    plan = Plan(
        order=order,
        weapon=weapon,
        manner=manner,
        skill="throwing" if manner is When.THROWING else _best_skill(stats, weapon, manner),
        arms=_arms(scene, actor, weapon, left=LEFT.of(order.options)),
        hexes=_hexes(order, manner),
        bullets=_bullets(order, actor, weapon),
    )
    if weapon in gear.ARMOURY.dropped(actor):
        scene.object(Refusal("sonne-disarmed", who=actor.who))
    if plan.aim and stats.under(manner).value(Quantity.AIMING, 1) <= 0:
        raise Refusal("sonne-cannot-aim", who=actor.who)
    _check_distance(scene, plan)
    return plan


def price(scene: SonneScene, plan: Plan) -> int:
    """The attack and its run, in action points."""
    stats, weapon = acting(scene, plan.order, plan.circumstances), plan.weapon
    base = weapon.ap or _COSTS[plan.manner]
    if plan.order.action == "burst":
        base = weapon.burst_ap or base + 1
    calculation = _CALCULATION_COST if plan.skill == "science" else 0
    cost = cost_of(stats, base + (plan.aim is not None) + calculation)
    run = cost_of_moving(scene, stats, plan.hexes, running=True) if plan.hexes else 0
    if not plan.on_the_run:
        return cost + run
    actor = stats.character
    if actor.fighter and (actor.note(FIRED_ON_THE_RUN) or cost > stats.action_points):
        scene.object(Refusal("sonne-one-running-shot", who=actor.who))
    return run


def _manner(order: Order, weapon: Weapon) -> When:
    manner = gear.manner_of(weapon)
    if order.action == "throw" and manner is When.MELEE and weapon is not gear.FISTS:
        return When.THROWING
    needed = {"throw": When.THROWING, "charge": When.MELEE, "running": When.SHOOTING}.get(
        order.action, manner
    )
    if manner is not needed or (manner is When.THROWING and HEXES.of(order.options)):
        raise Refusal("sonne-wrong-weapon", weapon=gear.ARMOURY.label(weapon), move=order.action)
    return manner


def _penalty_for(skill: str, manner: When) -> int:
    return _TOOL_PENALTY if skill == "mechanics" and manner is When.MELEE else 0


def _best_skill(stats: Stats, weapon: Weapon, manner: When) -> str:
    """A mechanic or a scientist uses their own skill where it is the better one."""
    own, stand_in = gear.skill_of(weapon), _STAND_INS.get(weapon.kind or "")
    if stand_in and stats.skill(stand_in) - _penalty_for(stand_in, manner) > stats.skill(own):
        return stand_in
    return own


def _arms(scene: SonneScene, actor: Survivor, weapon: Weapon, *, left: bool) -> tuple[str, ...]:
    right_arm, left_arm = ARMS
    arms: tuple[str, ...] = ARMS
    if not gear.is_two_handed(weapon):
        arms = (left_arm if left or actor.limb(right_arm) >= DESTROYED else right_arm,)
    if any(actor.limb(arm) >= DESTROYED for arm in arms):
        scene.object(Refusal("sonne-arm-destroyed", who=actor.who, weapon=gear.ARMOURY.label(weapon)))
    return arms


def _hexes(order: Order, manner: When) -> int:
    hexes = HEXES.of(order.options)
    if order.action == "charge":
        hexes = hexes or order.distance or 0
    elif order.action == "running":
        hexes = hexes or _SHORTEST_FIRING_RUN
    elif not hexes:
        return 0
    if manner is When.MELEE and not _SHORTEST_CHARGE <= hexes <= _LONGEST_CHARGE:
        raise Refusal("sonne-charge-length", low=_SHORTEST_CHARGE, high=_LONGEST_CHARGE)
    if manner is not When.MELEE and hexes < _SHORTEST_FIRING_RUN:
        raise Refusal("sonne-run-length", low=_SHORTEST_FIRING_RUN)
    return hexes


def _bullets(order: Order, actor: Survivor, weapon: Weapon) -> int:
    wanted = weapon.burst if order.action == "burst" else 1
    if wanted is None:
        raise Refusal("sonne-no-burst", weapon=gear.ARMOURY.label(weapon))
    loaded = rounds_left(actor, weapon)
    if loaded == 0:
        raise Refusal("sonne-no-ammo", who=actor.who, weapon=weapon.name)
    return min(wanted, loaded or wanted)


def _check_distance(scene: SonneScene, plan: Plan) -> None:
    distance, reach = plan.order.distance or 0, gear.range_of(plan.weapon)
    if plan.manner is When.MELEE and distance > 1 and plan.order.action != "charge":
        scene.note(say("sonne-melee-distance"))
    # With no roll to penalise, its range is a hard limit.
    if plan.weapon.accuracy == 0 and reach and distance > reach:
        raise Refusal("sonne-out-of-range", weapon=plan.weapon.name, range=reach)
