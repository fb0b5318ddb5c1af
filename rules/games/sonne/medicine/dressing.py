"""Treating wounds one by one: a herbalist's dressings, a mechanic's repairs, and taking bandages off."""

from dataclasses import replace

from rules.core.character import DAY, MINUTE, Condition
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.games.sonne import action_costs, rolls
from rules.games.sonne.action_costs import actor_stats, concentrates, skill_chance, tested_action
from rules.games.sonne.body import harm, wounds
from rules.games.sonne.body.recovery import EnduranceRegained
from rules.games.sonne.character.sheet import MAX_HARM, MAX_POINTS, Survivor, Wound
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.medicine import aid, care, operations
from rules.games.sonne.rolls import Grade, Hidden, Roll, SonneScene, Tested, secret_if_npc, stats_of
from rules.games.sonne.vocabulary import LOCATIONS, check_name, part
from rules.odds.distributions import chances_of_totals
from rules.text.phrases import Event, Mark, Phrase, Refusal, Span, Sum, Term, Who

_LUCKY_MINUTES, _RISK_PER_DRESSING = 3, 3
# A risk below one in ten thousand needs several critical failures in a row, and is not worth a day's wait.
_NEGLIGIBLE = 1e-4


class WoundTreated(Event):
    location: Term
    face: int
    grade: str
    change: int  # healed, bandaged or added, by the grade

    def marks(self) -> Mark:
        return Mark.SUCCESS if Grade(self.grade).passed else Mark.NONE


class Mummified(Event):
    who: Who


class WoundsTreated(Event):
    who: Who
    health: Phrase
    bandaged: Hidden
    span: Span
    risk: int | None  # of mummification at the next dressing


class Undressed(Event):
    who: Who


def _check_dressing(scene: SonneScene, order: Order) -> None:
    _treatable_wounds(care.patient_of(scene, order, machine=order.action == "repair"), order.location)
    action_costs.require_no_fight(scene, order)


def _only_a_part_to_mend(robot: Survivor, location: str | None) -> bool:
    damaged = robot.limb(location) if location else robot.state.limbs
    return bool(damaged) and all(robot.state.wounds[index].wait for index in _wounds_at(robot, location))


def _check_repair(scene: SonneScene, order: Order) -> None:
    robot = care.patient_of(scene, order, machine=True)
    if not robot.has("dying", *aid.AIDED_CONDITIONS):
        check = operations.check_limb if _only_a_part_to_mend(robot, order.location) else _check_dressing
        check(scene, order)


def _repair_cost(scene: SonneScene, order: Order) -> int | None:
    return aid.aid_cost(scene, order) if scene[order.target].has("dying", *aid.AIDED_CONDITIONS) else None


def repair(scene: SonneScene, order: Order) -> None:
    """Restart a robot that is down. Otherwise mend its wounds or, after them, a damaged part."""
    robot = scene[order.target]
    if robot.has("dying"):
        aid.revive(scene, order)
    elif robot.has(*aid.AIDED_CONDITIONS):
        aid.give_aid(scene, order)
    elif _only_a_part_to_mend(robot, order.location):
        operations.restore_limb(scene, order)
    else:
        _treat_wounds(scene, order)
    # A machine cannot rest, so its Endurance returns with the last of its health.
    robot = scene[robot.id]
    if (lost := robot.state.lost_endurance) and not robot.harm:
        scene.put(robot.with_state(lost_endurance=0))
        scene.tell(EnduranceRegained(robot.who, lost))


def _wounds_at(patient: Survivor, location: str | None) -> list[int]:
    held = patient.state.wounds
    return [index for index in wounds.smallest_first(held) if location in (None, held[index].location)]


def _treatable_wounds(patient: Survivor, location: str | None) -> list[int]:
    """List the indexes of the wounds that may be treated now, bandaged ones included, smallest first."""
    held, found = patient.state.wounds, _wounds_at(patient, location)
    if not found:
        raise Refusal("sonne-no-wounds", who=patient.who, location=location and Term("location", location))
    if all(held[index].wait for index in found):
        raise Refusal(
            "sonne-dressed-today", who=patient.who, wait=Span(min(held[index].wait for index in found))
        )
    return [index for index in found if not held[index].wait]


def _treat_wounds(scene: SonneScene, order: Order) -> None:
    before = scene[order.target]
    due, healer = _treatable_wounds(before, order.location), actor_stats(scene, order)
    skill = healer.best_of(*care.REPAIR_SKILLS) if before.machine else "herbalism"
    chance = skill_chance(healer, skill, order)
    if not _confirm_if_dangerous(scene, order, healer, skill, [before.state.wounds[index] for index in due]):
        return
    care.announce(scene, order)
    if not concentrates(scene, healer):
        return
    minutes = 0
    for index in due:
        wound = scene[before.id].state.wounds[index]
        against = secret_if_npc(chance.plus(part("wound"), -wound.size), healer.character, before)
        roll = care.graded_test(scene, healer, skill, against, before, Tested)
        _treat(scene, order, healer, index, roll)
        minutes += roll.face // 5 + (_LUCKY_MINUTES if roll.grade is Grade.CRITICAL else 0)
    treated = scene[before.id]
    after = scene.put(
        wounds.with_wounds(treated.with_state(wounds=before.state.wounds), treated.state.wounds)
    )
    bandaged = sum(wound.bandaged for wound in after.state.wounds)
    risk = 101 - _mummifies_from(after) if bandaged and not after.has("mummified") else None
    health = harm.health_change(before, after, scene.settings)
    scene.tell(WoundsTreated(after.who, health, after.secret_if_npc(bandaged), Span(minutes * MINUTE), risk))
    harm.update_vitals(scene, after.id)


def _treat(scene: SonneScene, order: Order, healer: Stats, index: int, roll: Roll) -> None:
    """Treat one wound. A closed wound stays in the list for now, so that the others keep their indexes."""
    patient = scene[order.target]
    old = patient.state.wounds[index]
    new, change = _apply_grade(scene, order, healer, old, roll.grade)
    held = list(patient.state.wounds)
    held[index] = replace(new, wait=DAY, cause=None)
    scene.tell(WoundTreated(Term("location", old.location), roll.face, roll.grade.value, change))
    if not patient.machine:
        if roll.face >= _mummifies_from(patient) and not patient.has("mummified"):
            patient = patient.with_condition(Condition(id="mummified"))
            scene.tell(Mummified(patient.who))
        patient = patient.with_state(dressings=min(MAX_POINTS, patient.state.dressings + 1))
    scene.put(patient.with_state(wounds=tuple(held)))


def _apply_grade(
    scene: SonneScene, order: Order, healer: Stats, wound: Wound, grade: Grade
) -> tuple[Wound, int]:
    patient = scene[order.target]
    if grade is Grade.FAILURE and (patient.machine or not wound.open):
        return wound, 0
    amount = care.roll_amount(scene, order, "d10")
    if grade is Grade.FUMBLE:
        return replace(wound, open=min(MAX_HARM, wound.open + amount.total)), amount.total
    if grade is Grade.FAILURE:
        return wounds.bandage(wound, amount.total), min(amount.total, wound.open)
    if grade is Grade.CRITICAL:
        amount += Sum.of(check_name("intelligence"), healer.attribute("intelligence"))
    points = care.roll_healing(scene, healer, patient, amount)
    left = wounds.shrink(wound, points)
    return left if patient.machine else wounds.bandage(left, left.open), min(points, wound.size)


def _mummifies_from(patient: Survivor) -> int:
    return max(1, rolls.FUMBLE_FROM - _RISK_PER_DRESSING * patient.state.dressings)


def _confirm_if_dangerous(
    scene: SonneScene, order: Order, healer: Stats, skill: str, due: list[Wound]
) -> bool:
    """Ask first if the dressing is dangerous. The odds omit healing bonuses, so may overstate the risk."""
    margin, d10 = care.damage_margin(stats_of(scene, order.target)), chances_of_totals("d10")
    if order.confirmed or margin > max(d10) * len(due):
        return True
    chance, steps, successes = skill_chance(healer, skill, order).total, [], []
    for wound in due:
        odds = care.grade_odds(healer, skill, chance - wound.size)
        healed = care.floor_spread({-points: share for points, share in d10.items()}, -wound.size)
        steps.append(
            care.mix_spreads(odds, {Grade.FUMBLE: d10, Grade.SUCCESS: healed, Grade.CRITICAL: healed})
        )
        successes.append(odds[Grade.SUCCESS] + odds[Grade.CRITICAL])
    risk = care.chance_to_lose(margin, steps)
    return risk < _NEGLIGIBLE or care.confirm_risk(scene, order, risk, *successes)


def _check_undressing(scene: SonneScene, order: Order) -> None:
    patient = care.patient_of(scene, order)
    if not (patient.has("mummified") or any(wound.bandaged for wound in patient.state.wounds)):
        raise Refusal("sonne-no-bandages", who=patient.who)
    action_costs.require_no_fight(scene, order)


def undress(scene: SonneScene, order: Order) -> None:
    patient = scene[order.target]
    care.announce(scene, order)
    opened = (wounds.bandage(wound, -wound.bandaged) for wound in patient.state.wounds)
    scene.put(wounds.without_bandages(wounds.with_wounds(patient, opened)))
    scene.tell(Undressed(patient.who))


ACTIONS = (
    tested_action(Verb.HEAL, "dress", _treat_wounds, _check_dressing, locations=LOCATIONS),
    Action(Verb.HEAL, "undress", undress, _check_undressing),
    tested_action(Verb.HEAL, "repair", repair, _check_repair, _repair_cost, long=True, locations=LOCATIONS),
)
