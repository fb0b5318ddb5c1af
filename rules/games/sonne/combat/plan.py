"""From an order to an attack that can be made: the weapon, the skill, the run and the cost."""

from dataclasses import dataclass, replace

from rules.core.battle_map import IN_SIGHT, TOUCH
from rules.core.options import Flag, Number
from rules.core.orders import Order
from rules.engine.map.positions import cells_to_target, cover_of
from rules.engine.map.routes import charging
from rules.engine.weapons import rounds_left
from rules.games.sonne.action_costs import HOUR_OPTIONS, SETTLE, acting, cost_of, drawing_cost
from rules.games.sonne.character import gear
from rules.games.sonne.character.sheet import Survivor, Weapon
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.combat.movement import cost_of_moving
from rules.games.sonne.combat.runs import HEXES, Run, run_of
from rules.games.sonne.rolls import SonneScene
from rules.games.sonne.vocabulary import ARMS, DESTROYED, Quantity, When
from rules.text.phrases import Refusal, say

LEFT = Flag("left")
DARKNESS = Number("darkness", 0, 0, 200)
VEHICLE = Number("vehicle", 0, 0, 200)
OPTIONS = (HEXES, LEFT, DARKNESS, VEHICLE, SETTLE, *HOUR_OPTIONS)

FIRED_ON_THE_RUN = "fired_on_the_run"  # a fighter's note
_MANNERS = {"throw": When.THROWING, "charge": When.MELEE, "running": When.SHOOTING}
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
    run: Run
    bullets: int
    distance: int | None  # to the target, once any run is over
    cover: int  # the armour class that the map gives the target

    @property
    def hexes(self) -> int:
        return self.run.hexes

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
        return _circumstances(self.weapon, self.manner)


def filled_in(scene: SonneScene, order: Order) -> Order:
    """With its weapon named and, for a charge on a map, its goal."""
    weapon = _weapon(scene, order)
    order = replace(order, weapon=weapon.name)
    charges = _manner(order, weapon) is When.MELEE and (order.action == "charge" or HEXES.of(order.options))
    return charging(scene, order) if charges else order


def reach_of(scene: SonneScene, order: Order) -> float:
    swung = gear.manner_of(_weapon(scene, order)) is When.MELEE and order.action != "throw"
    return TOUCH if swung else IN_SIGHT


def plan_of(scene: SonneScene, order: Order) -> Plan:
    """Refuses an attack that cannot be made."""
    stats = acting(scene, order)
    actor = stats.character
    weapon = _weapon(scene, order)
    manner = _manner(order, weapon)
    run = run_of(scene, order, melee=manner is When.MELEE)
    plan = Plan(
        order=order,
        weapon=weapon,
        manner=manner,
        skill=_best_skill(stats, weapon, manner),
        arms=_arms(scene, actor, weapon, left=LEFT.of(order.options)),
        run=run,
        bullets=_bullets(order, actor, weapon),
        distance=cells_to_target(scene, order, run.route.end if run.route else None),
        cover=0 if manner is When.MELEE else cover_of(scene, order.target),
    )
    if weapon in gear.ARMOURY.dropped(actor):
        scene.object(Refusal("sonne-disarmed", who=actor.who))
    if plan.aim and stats.under(manner).value(Quantity.AIMING, 1) <= 0:
        raise Refusal("sonne-cannot-aim", who=actor.who)
    _check_distance(scene, plan)
    return plan


def price(scene: SonneScene, plan: Plan) -> int:
    """The attack and its run, in action points."""
    order, stats = plan.order, acting(scene, plan.order, plan.circumstances)
    run = cost_of_moving(scene, stats, plan.run.paid, running=True) if plan.hexes else 0
    actor = stats.character
    if plan.on_the_run and actor.fighter:
        cost = _attack_price(stats, order, plan.weapon, plan.manner)
        if actor.note(FIRED_ON_THE_RUN) or cost > stats.action_points:
            scene.object(Refusal("sonne-one-running-shot", who=actor.who))
    return run + price_standing(scene, order, free=plan.on_the_run)


def price_standing(scene: SonneScene, order: Order, *, free: bool = False) -> int:
    """All but the run. A shot on the run is `free`, though drawing the weapon is not."""
    weapon = _weapon(scene, order)
    manner = When.THROWING if order.action == "throw" else gear.manner_of(weapon)
    stats = acting(scene, order, _circumstances(weapon, manner))
    return drawing_cost(stats, weapon) + (0 if free else _attack_price(stats, order, weapon, manner))


def _attack_price(stats: Stats, order: Order, weapon: Weapon, manner: When) -> int:
    base = weapon.ap or gear.USUAL_COSTS[manner]
    if order.action == "burst":
        base = weapon.burst_ap or base + 1
    calculation = _CALCULATION_COST if _best_skill(stats, weapon, manner) == "science" else 0
    return cost_of(stats, base + (order.location is not None) + calculation)


def _circumstances(weapon: Weapon, manner: When) -> tuple[str, ...]:
    if weapon is gear.FISTS:
        return (manner,)
    return manner, When.TWO_HANDED if gear.is_two_handed(weapon) else When.ONE_HANDED


def _weapon(scene: SonneScene, order: Order) -> Weapon:
    """The named one, or else the readiest that suits the move and reaches the target."""
    actor = scene[order.actor]
    if order.weapon:
        return gear.ARMOURY.named(actor, order.weapon)
    moves = order.action != "plain" or order.to or order.toward or HEXES.of(order.options)
    near = moves or (cells_to_target(scene, order) or 0) <= TOUCH
    return gear.ARMOURY.preferred(
        actor,
        lambda weapon: _suits(order.action, weapon),
        lambda weapon: bool(near) or gear.manner_of(weapon) is not When.MELEE,
        lambda weapon: order.action != "throw" or gear.manner_of(weapon) is When.THROWING,
    )


def _suits(move: str, weapon: Weapon) -> bool:
    manner = gear.manner_of(weapon)
    if move == "throw":
        return manner is not When.SHOOTING
    return weapon.burst is not None if move == "burst" else manner is _MANNERS.get(move, manner)


def _manner(order: Order, weapon: Weapon) -> When:
    manner = gear.manner_of(weapon)
    if order.action == "throw" and manner is When.MELEE and weapon is not gear.FISTS:
        return When.THROWING
    runs = HEXES.of(order.options) or order.to or order.toward
    if manner is not _MANNERS.get(order.action, manner) or (manner is When.THROWING and runs):
        raise Refusal("sonne-wrong-weapon", weapon=gear.ARMOURY.label(weapon), move=order.action)
    return manner


def _penalty_for(skill: str, manner: When) -> int:
    return _TOOL_PENALTY if skill == "mechanics" and manner is When.MELEE else 0


def _best_skill(stats: Stats, weapon: Weapon, manner: When) -> str:
    """A mechanic or a scientist uses their own skill where it is the better one."""
    if manner is When.THROWING:
        return "throwing"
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


def _bullets(order: Order, actor: Survivor, weapon: Weapon) -> int:
    wanted = weapon.burst if order.action == "burst" else 1
    if wanted is None:
        raise Refusal("sonne-no-burst", weapon=gear.ARMOURY.label(weapon))
    loaded = rounds_left(actor, weapon)
    if loaded == 0:
        raise Refusal("sonne-no-ammo", who=actor.who, weapon=weapon.name)
    return min(wanted, loaded or wanted)


def _check_distance(scene: SonneScene, plan: Plan) -> None:
    distance, reach = plan.distance or 0, gear.range_of(plan.weapon)
    if plan.manner is When.MELEE and (plan.order.distance or 0) > 1 and plan.order.action != "charge":
        scene.note(say("sonne-melee-distance"))
    # With no roll to penalise, its range is a hard limit.
    if plan.weapon.accuracy == 0 and reach and distance > reach:
        raise Refusal("sonne-out-of-range", weapon=plan.weapon.name, range=reach)
