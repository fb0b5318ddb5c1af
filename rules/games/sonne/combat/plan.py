"""Planning an attack from its order: the weapon, the skill, the run and the cost."""

from dataclasses import dataclass, replace

from rules.core.maps.battle_map import IN_SIGHT, TOUCH
from rules.core.options import Flag, Number
from rules.core.orders import Order
from rules.engine.map.positions import cells_to_target, cover_of
from rules.engine.map.routes import with_charge_destination
from rules.engine.weapons import rounds_left
from rules.games.sonne.action_costs import HOUR_OPTIONS, SETTLE, actor_stats, drawing_cost, modified_cost
from rules.games.sonne.character import gear
from rules.games.sonne.character.sheet import Survivor, Weapon
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.combat.movement import cost_of_moving
from rules.games.sonne.combat.runs import HEXES, Run, plan_run
from rules.games.sonne.rolls import SonneScene
from rules.games.sonne.vocabulary import ARMS, DESTROYED, Quantity, When
from rules.text.phrases import Refusal, say

LEFT = Flag("left")
DARKNESS = Number("darkness", 0, 0, 200)
VEHICLE = Number("vehicle", 0, 0, 200)
OPTIONS = (HEXES, LEFT, DARKNESS, VEHICLE, SETTLE, *HOUR_OPTIONS)

FIRED_ON_THE_RUN = "fired_on_the_run"  # a fighter's note
_MODE_OF_MOVE = {"throw": When.THROWING, "charge": When.MELEE, "running": When.SHOOTING}
_TOOL_PENALTY, _CALCULATION_COST = 20, 2
_SUBSTITUTE_SKILLS = {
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
    mode: When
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
        return self.hexes > 0 and self.mode is When.MELEE

    @property
    def on_the_run(self) -> bool:
        return self.hexes > 0 and self.mode is not When.MELEE

    @property
    def circumstances(self) -> tuple[str, ...]:
        return gear.circumstances_of(self.weapon, self.mode)


def complete_order(scene: SonneScene, order: Order) -> Order:
    """Fill in the order's weapon and, for a charge on a map, its destination, or refuse the attack."""
    weapon = _weapon(scene, order)
    order = replace(order, weapon=weapon.name)
    runs = order.action == "charge" or HEXES.of(order.options)
    charges = _attack_mode(order, weapon) is When.MELEE and runs
    return plan_attack(scene, with_charge_destination(scene, order) if charges else order).order


def reach_of(scene: SonneScene, order: Order) -> float:
    swung = gear.attack_mode(_weapon(scene, order)) is When.MELEE and order.action != "throw"
    return TOUCH if swung else IN_SIGHT


def plan_attack(scene: SonneScene, order: Order) -> Plan:
    """Plan the attack, or refuse one that cannot be made."""
    stats = actor_stats(scene, order)
    actor = stats.character
    weapon = _weapon(scene, order)
    mode = _attack_mode(order, weapon)
    run = plan_run(scene, order, melee=mode is When.MELEE)
    plan = Plan(
        order=order,
        weapon=weapon,
        mode=mode,
        skill=_best_skill(stats, weapon, mode),
        arms=_arms(scene, actor, weapon, left=LEFT.of(order.options)),
        run=run,
        bullets=_bullets(order, actor, weapon),
        distance=cells_to_target(scene, order, run.route.end if run.route else None),
        cover=0 if mode is When.MELEE else cover_of(scene, order.target),
    )
    if weapon in gear.ARMOURY.dropped(actor):
        scene.refuse_unless_gm(Refusal("sonne-disarmed", who=actor.who))
    if plan.aim and stats.under(mode).value(Quantity.AIMING, 1) <= 0:
        raise Refusal("sonne-cannot-aim", who=actor.who)
    _check_distance(scene, plan)
    return plan


def total_cost(scene: SonneScene, plan: Plan) -> int:
    """Get the action points of the attack and its run."""
    order, stats = plan.order, actor_stats(scene, plan.order, plan.circumstances)
    run = cost_of_moving(scene, stats, plan.run.paid, running=True) if plan.hexes else 0
    actor = stats.character
    if plan.on_the_run and actor.fighter:
        cost = _attack_price(stats, order, plan.weapon, plan.mode)
        if actor.note(FIRED_ON_THE_RUN) or cost > stats.action_points:
            scene.refuse_unless_gm(Refusal("sonne-one-running-shot", who=actor.who))
    return run + cost_without_run(scene, order, free=plan.on_the_run)


def cost_without_run(scene: SonneScene, order: Order, *, free: bool = False) -> int:
    """Get the cost without the run. A shot on the run is `free`, but drawing the weapon is not."""
    weapon = _weapon(scene, order)
    mode = When.THROWING if order.action == "throw" else gear.attack_mode(weapon)
    stats = actor_stats(scene, order, gear.circumstances_of(weapon, mode))
    return drawing_cost(stats, weapon) + (0 if free else _attack_price(stats, order, weapon, mode))


def _attack_price(stats: Stats, order: Order, weapon: Weapon, mode: When) -> int:
    base = gear.attack_cost(weapon, mode)
    if order.action == "burst":
        base = weapon.burst_ap or base + 1
    calculation = _CALCULATION_COST if _best_skill(stats, weapon, mode) == "science" else 0
    return modified_cost(stats, base + (order.location is not None) + calculation)


def _weapon(scene: SonneScene, order: Order) -> Weapon:
    """Choose the named weapon, or else the readiest that suits the move and reaches the target."""
    actor = scene[order.actor]
    if order.weapon:
        return gear.ARMOURY.named(actor, order.weapon)
    moves = order.action != "plain" or order.to or order.toward or HEXES.of(order.options)
    near = moves or (cells_to_target(scene, order) or 0) <= TOUCH
    return gear.ARMOURY.preferred(
        actor,
        lambda weapon: _suits(order.action, weapon),
        lambda weapon: bool(near) or gear.attack_mode(weapon) is not When.MELEE,
        lambda weapon: order.action != "throw" or gear.attack_mode(weapon) is When.THROWING,
    )


def _suits(move: str, weapon: Weapon) -> bool:
    mode = gear.attack_mode(weapon)
    if move == "throw":
        return mode is not When.SHOOTING
    return weapon.burst is not None if move == "burst" else mode is _MODE_OF_MOVE.get(move, mode)


def _attack_mode(order: Order, weapon: Weapon) -> When:
    mode = gear.attack_mode(weapon)
    if order.action == "throw" and mode is When.MELEE and weapon is not gear.FISTS:
        return When.THROWING
    runs = HEXES.of(order.options) or order.to or order.toward
    if mode is not _MODE_OF_MOVE.get(order.action, mode) or (mode is When.THROWING and runs):
        raise Refusal("sonne-wrong-weapon", weapon=gear.ARMOURY.label(weapon), move=order.action)
    return mode


def substitute_penalty(skill: str, mode: When) -> int:
    return _TOOL_PENALTY if skill == "mechanics" and mode is When.MELEE else 0


def _best_skill(stats: Stats, weapon: Weapon, mode: When) -> str:
    """Choose the weapon's skill, or Mechanics or Science where it may be used and is better."""
    if mode is When.THROWING:
        return "throwing"
    own, substitute = gear.skill_of(weapon), _SUBSTITUTE_SKILLS.get(weapon.kind or "")
    if substitute and stats.skill(substitute) - substitute_penalty(substitute, mode) > stats.skill(own):
        return substitute
    return own


def _arms(scene: SonneScene, actor: Survivor, weapon: Weapon, *, left: bool) -> tuple[str, ...]:
    right_arm, left_arm = ARMS
    arms: tuple[str, ...] = ARMS
    if not gear.is_two_handed(weapon):
        arms = (left_arm if left or actor.limb(right_arm) >= DESTROYED else right_arm,)
    if any(actor.limb(arm) >= DESTROYED for arm in arms):
        scene.refuse_unless_gm(
            Refusal("sonne-arm-destroyed", who=actor.who, weapon=gear.ARMOURY.label(weapon))
        )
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
    if plan.mode is When.MELEE and (plan.order.distance or 0) > 1 and plan.order.action != "charge":
        scene.note(say("sonne-melee-distance"))
    # With no roll to penalise, its range is a hard limit.
    if plan.weapon.accuracy == 0 and reach and distance > reach:
        raise Refusal("sonne-out-of-range", weapon=plan.weapon.name, range=reach)
