"""Resolving an attack, from the order to the last bullet."""

from dataclasses import replace

from rules.core.character import Condition
from rules.core.guards import require_alive
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.engine.weapons import after_firing, rounds_left, with_weapons_dropped
from rules.games.sonne import rolls
from rules.games.sonne import settings as house
from rules.games.sonne.action_costs import FlawStruck, add_settling_cost, begin_action, passes_flaw_test
from rules.games.sonne.body import harm
from rules.games.sonne.character import gear
from rules.games.sonne.character.innate import AVERAGE
from rules.games.sonne.character.modifiers import clamp
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.combat import accuracy, criticals
from rules.games.sonne.combat import plan as planning
from rules.games.sonne.combat.damage import Hit, defender_stats, resolve_hit
from rules.games.sonne.combat.movement import follow_route
from rules.games.sonne.combat.plan import FIRED_ON_THE_RUN, Plan, plan_attack
from rules.games.sonne.rolls import (
    Grade,
    Hidden,
    HiddenSum,
    Roll,
    SonneScene,
    Tested,
    secret_if_npc,
    stats_of,
)
from rules.games.sonne.tables import CALIBRES
from rules.games.sonne.vocabulary import BODY, LOCATIONS, Quantity, When, check_name, part
from rules.text.phrases import Event, Mark, Name, Phrase, Refusal, Sum, Term, Who

_BY_LAST_DIGIT = {6: "left_leg", 7: "right_leg", 8: "left_arm", 9: "right_arm", 0: "head"}
_SPREAD_SWING, _SPREAD_PER_CLASS = 50, 5


class AttackMade(Event):
    who: Who
    target: Who
    weapon: Name
    move: str
    aim: Term | None


class CoverCounted(Event):
    armour_class: HiddenSum


class AttackMissed(Event):
    face: int
    fumble: bool


class AttackHit(Event):
    mark = Mark.SUCCESS

    location: Term
    face: int | None
    critical: str


class BurstSpread(Event):
    spread: HiddenSum
    bullets: int
    hits: int

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.hits else Mark.NONE


class BurstLanded(Event):
    who: Who
    damage: int
    health: Phrase


class RoundsFired(Event):
    who: Who
    left: Hidden
    empty: bool


class RecoilFelt(Event):
    who: Who


def _check(scene: SonneScene, order: Order) -> Order:
    victim = scene[order.target]
    require_alive(victim)
    if order.actor == order.target:
        scene.refuse_unless_gm(Refusal("self-target", who=victim.who))
    return planning.complete_order(scene, order)


def _cost(scene: SonneScene, order: Order) -> int:
    plan = plan_attack(scene, order)
    return add_settling_cost(scene, order, planning.total_cost(scene, plan), ran=plan.charging)


def _outlasts_a_turn(scene: SonneScene, order: Order) -> bool:
    """Tell whether the attack costs more than a whole turn's points, and so is paid over several."""
    actor = scene[order.actor]
    if actor.fighter is None or plan_attack(scene, order).hexes:
        return False
    under_way = actor.fighter.plan is not None and replace(actor.fighter.plan, faces=order.faces) == order
    return under_way or _cost(scene, order) > stats_of(scene, actor.id).action_points


def attack(scene: SonneScene, order: Order) -> None:
    victim, plan = scene[order.target], plan_attack(scene, order)
    route, gait = plan.run.route, "charge" if plan.charging else "run"
    if route and not follow_route(scene, order, route, gait, _cost(scene, order)):
        return
    scene.put(gear.ARMOURY.with_weapon_drawn(scene[order.actor], plan.weapon))
    move = "charge" if plan.charging else "running" if plan.on_the_run and plan.bullets == 1 else order.action
    aim = Term("location", plan.aim) if plan.aim else None
    scene.tell(AttackMade(scene[order.actor].who, victim.who, gear.ARMOURY.label(plan.weapon), move, aim))
    # A shot on the run is part of the run, so the penalty falls on the next action.
    attacker = begin_action(scene, order, plan.circumstances, ran=plan.charging)
    if plan.on_the_run:
        runner = scene[order.actor].with_condition(Condition(id="running"))
        scene.put(runner.with_notes(**{FIRED_ON_THE_RUN: 1}))
    if attacker and _handles_weapon(scene, plan, attacker):
        _resolve(scene, plan, attacker, defender_stats(scene, victim.id))
        scene.put(scene[victim.id].without_conditions("exposed"))
        _apply_ammo_and_recoil(scene, plan, attacker)
        if scene[victim.id].dead and attacker.character.fighter:
            rage = attacker.modified(Quantity.KILL_POINTS, None, scene.dice(attacker.character), "rage")
            harm.add_rage_points(scene, scene[order.actor], rage.total)


def _handles_weapon(scene: SonneScene, plan: Plan, attacker: Stats) -> bool:
    """Roll the tests that low Intelligence and Strength call for. Return whether the attack goes on."""
    actor = plan.order.actor
    shoots = plan.mode is When.SHOOTING
    if shoots and not passes_flaw_test(scene, attacker, "intelligence", "perception", "baffled"):
        return False
    if plan.weapon is gear.FISTS or "strength" not in attacker.innate.low_attributes:
        return True
    holds = passes_flaw_test(scene, attacker, "strength", "endurance", "dropped")
    if not holds and not plan.weapon.natural:
        scene.put(with_weapons_dropped(scene[actor], [plan.weapon]))
    if not rolls.attribute_test(scene, attacker, "endurance", "flaw").passed and harm.knock_down(
        scene, actor
    ):
        scene.tell(FlawStruck(attacker.character.who, "fell"))
    return holds


def _resolve(scene: SonneScene, plan: Plan, attacker: Stats, target: Stats) -> None:
    striker, victim = attacker.character, target.character
    if plan.weapon.accuracy == 0:
        location = _location(scene, plan, None)
        scene.tell(AttackHit(Term("location", location), None, "none"))
        resolve_hit(scene, plan, attacker, target, Hit(location=location))
        return
    cover = accuracy.armour_class(plan, attacker, target)
    shielded = (victim,) if accuracy.own_armour_class(target, plan.aim).parts else ()
    if cover.parts:
        scene.tell(CoverCounted(secret_if_npc(cover, *shielded)))
    chance = secret_if_npc(accuracy.hit_chance(plan, attacker, cover.total), striker, *shielded)
    roll = rolls.skill_test(
        scene, attacker, plan.skill, chance, target=victim, purpose="hit", event_type=Tested, luck=0
    )
    if not roll.face:
        return
    if roll.passed:
        _main_hit(scene, plan, attacker, target, roll)
    else:
        scene.tell(AttackMissed(roll.face, roll.grade is Grade.FUMBLE))
    if roll.grade is Grade.FUMBLE:
        rolls.resolve_fumble(scene, attacker, victim)
    if plan.bullets > 1 and not scene[victim.id].dead:
        spread = _spread(scene, plan, attacker, roll, cover.total)
        hits = _extra_hits(scene, plan.bullets, spread.total, main_hit=roll.passed)
        scene.tell(BurstSpread(secret_if_npc(spread, striker, *shielded), plan.bullets, hits))
        _apply_extra_hits(scene, plan, attacker, target, hits)


def _main_hit(scene: SonneScene, plan: Plan, attacker: Stats, target: Stats, roll: Roll) -> None:
    location = _location(scene, plan, roll.face)
    kind = criticals.critical_kind(scene, plan, attacker, target, location, roll.face)
    scene.tell(AttackHit(Term("location", location), roll.face, kind))
    critical = criticals.roll_critical(scene, plan, attacker, target, location, kind)
    power_roll = roll.face if house.POWER_FROM_HIT.of(scene.settings) else None
    hit = Hit(location=location, critical=critical, power_roll=power_roll)
    resolve_hit(scene, plan, attacker, target, hit)


def _location(scene: SonneScene, plan: Plan, attack_roll: int | None) -> str:
    if plan.aim:
        return plan.aim
    if attack_roll is None or house.LOCATION_DIE.of(scene.settings):
        attack_roll = scene.dice(scene[plan.order.actor], scene[plan.order.target]).roll(10, "location")
    return _BY_LAST_DIGIT.get(attack_roll % 10, BODY)


def _spread(scene: SonneScene, plan: Plan, attacker: Stats, main: Roll, cover: int) -> Sum:
    """Roll the percentage of the burst that hits."""
    striker = attacker.character
    dice = scene.dice(striker, scene[plan.order.target])
    skill = accuracy.skill_with_penalties(plan, attacker)
    half, face = skill.adjusted_to(part("half"), skill.total // 2), dice.roll(100, "steady")
    steady = rolls.grade_of(face, half.total, luck=0)
    scene.tell(
        Tested(striker.who, check_name(plan.skill), 100, face, striker.secret_if_npc(half), steady.value)
    )
    spread = Sum.of(part("roll"), dice.roll(100, "spread"))
    spread = spread.plus(Term("quantity", Quantity.ARMOUR_CLASS.value), -_SPREAD_PER_CLASS * cover)
    spread = spread.plus(part("miss"), 0 if main.passed else -_SPREAD_SWING)
    return clamp(spread.plus(part("steady"), _SPREAD_SWING if steady.passed else 0), 0, 100)


def _extra_hits(scene: SonneScene, bullets: int, spread: int, *, main_hit: bool) -> int:
    if house.BURST_SHARE.of(scene.settings) == "other_bullets":
        return (bullets - 1) * spread // 100
    return max(0, min(bullets - 1, bullets * spread // 100 - main_hit))


def _apply_extra_hits(scene: SonneScene, plan: Plan, attacker: Stats, target: Stats, hits: int) -> None:
    """Apply a burst's further hits. Each is a wound of its own, and never critical."""
    victim_id = target.character.id
    before = scene[victim_id]
    for _ in range(hits):
        if not scene[victim_id].dead:
            hit = Hit(location=_location(scene, plan, None), cause="bullet")
            resolve_hit(scene, plan, attacker, target, hit)
    if hits:
        after = scene[victim_id]
        health = harm.health_change(before, after, scene.settings)
        scene.tell(BurstLanded(after.who, after.harm - before.harm, health))


def _apply_ammo_and_recoil(scene: SonneScene, plan: Plan, attacker: Stats) -> None:
    shooter, weapon = scene[attacker.character.id], plan.weapon
    if weapon.magazine:
        left = rounds_left(scene.put(after_firing(shooter, weapon, plan.bullets)), weapon) or 0
        scene.tell(RoundsFired(shooter.who, shooter.secret_if_npc(left), empty=not left))
    if weapon.ammo and CALIBRES[weapon.ammo].recoil and attacker.attribute("strength") < AVERAGE:
        scene.tell_about(shooter, RecoilFelt(shooter.who))


ACTIONS = tuple(
    Action(
        Verb.ATTACK,
        move,
        attack,
        _check,
        _cost,
        long=_outlasts_a_turn,
        takes=("weapon", "distance", "modifier", *(() if move == "throw" else ("to",))),
        locations=LOCATIONS,
        options=planning.OPTIONS,
    )
    for move in ("plain", "burst", "charge", "running", "throw")
)
