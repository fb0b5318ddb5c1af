"""The four operations of Medicine. Each takes an hour, and each can go wrong."""

from collections.abc import Mapping

from rules.core.character import DAY, HOUR, Condition
from rules.core.orders import Order, Verb
from rules.games.sonne import action_costs
from rules.games.sonne import settings as house
from rules.games.sonne.action_costs import actor_stats, concentrates, skill_chance, tested_action
from rules.games.sonne.body import harm, poison, radiation, wounds
from rules.games.sonne.body.recovery import EnduranceRegained, LimbMended
from rules.games.sonne.character.sheet import Survivor, Wound
from rules.games.sonne.character.stats import Stats, stats_for
from rules.games.sonne.medicine import care
from rules.games.sonne.rolls import Grade, Hidden, Roll, SonneScene, secret_if_npc, stats_of
from rules.games.sonne.vocabulary import BODY, DAMAGED, DESTROYED, LOCATIONS, part
from rules.odds.distributions import chances_of_totals
from rules.text.phrases import Event, Refusal, Span, Sum, Term, Who

_LUCKY_PURGE = 250


class WoundsBandaged(Event):
    who: Who
    count: int


class PoisonEased(Event):
    who: Who
    bonus: Hidden
    removed: Hidden | None  # None if that was all of it


class SideEffect(Event):
    who: Who
    condition: Term


def _require_due(scene: SonneScene, order: Order, location: str) -> None:
    patient = scene[order.target]
    # A day for the same part, an hour for any other.
    waits = (left if name == location else left - DAY + HOUR for name, left in patient.state.operated.items())
    if (wait := max(waits, default=0)) > 0:
        raise Refusal("sonne-operated-lately", who=patient.who, wait=Span(wait))
    action_costs.require_no_fight(scene, order)


def _check_need(scene: SonneScene, order: Order) -> None:
    patient = care.patient_of(scene, order)
    if order.action == "detox" and not patient.state.poisons:
        raise Refusal("sonne-not-poisoned", who=patient.who)
    if order.action == "purge" and not patient.state.radiation:
        raise Refusal("sonne-not-irradiated", who=patient.who)
    if order.action == "surgery" and not (patient.harm or patient.state.lost_endurance):
        raise Refusal("sonne-unhurt", who=patient.who)
    _require_due(scene, order, BODY)


def _operate(
    scene: SonneScene, order: Order, location: str, damage: Mapping[Grade, str], penalty: Sum | None = None
) -> Roll | None:
    """Ask first if the `damage` is dangerous, then roll the test. Return None if nothing is done now."""
    patient = scene[order.target]
    healer = actor_stats(scene, order)
    skill = healer.best_of(*care.REPAIR_SKILLS) if patient.machine else "medicine"
    chance = skill_chance(healer, skill, order) + (penalty or Sum())
    odds, body = care.grade_odds(healer, skill, chance.total), stats_of(scene, patient.id)
    # A botched purge also costs a point of Endurance, which may be the last one.
    margins = dict.fromkeys(Grade, care.damage_margin(body))
    margins[Grade.FUMBLE] = care.damage_margin(body, endurance_lost=order.action == "purge")
    risk = sum(
        odds[grade] * care.chance_to_lose(margins[grade], [chances_of_totals(dice)])
        for grade, dice in damage.items()
    )
    if not care.confirm_risk(scene, order, risk, odds[Grade.SUCCESS] + odds[Grade.CRITICAL]):
        return None
    care.announce(scene, order, location if order.action in ("limb", "repair") else None, Span(HOUR))
    if not concentrates(scene, healer):
        return None
    scene.put(patient.with_state(operated={**patient.state.operated, location: DAY}))
    shown = secret_if_npc(chance, healer.character, patient if penalty and penalty.parts else None)
    return care.graded_test(scene, healer, skill, shown, patient)


def _cut(scene: SonneScene, order: Order, dice: str, *, bandaged: bool = False, location: str = BODY) -> int:
    """Deal and return the damage of an operation, without updating vitals."""
    points = care.roll_amount(scene, order, dice).total
    wound = Wound(location=location, bandaged=points) if bandaged else Wound(location=location, open=points)
    harm.add_wound(scene, order.target, wound, "bandaged" if bandaged else "treatment")
    return points


def _bandage(scene: SonneScene, patient: Survivor, *, half: bool = False) -> None:
    held = patient.state.wounds
    largest_first = [index for index in reversed(wounds.smallest_first(held)) if held[index].open]
    chosen = largest_first[: len(largest_first) // 2] if half else largest_first
    if chosen:
        bandaged = (
            wounds.bandage(wound, wound.open) if index in chosen else wound
            for index, wound in enumerate(held)
        )
        scene.put(wounds.with_wounds(patient, bandaged))
        scene.tell(WoundsBandaged(patient.who, len(chosen)))


def _regain_endurance(scene: SonneScene, patient: Survivor) -> None:
    if patient.state.lost_endurance:
        scene.put(patient.with_state(lost_endurance=patient.state.lost_endurance - 1))
        scene.tell(EnduranceRegained(patient.who, 1))


def _heal(scene: SonneScene, order: Order, amount: Sum, times: int = 1) -> None:
    points = care.roll_healing(scene, actor_stats(scene, order), scene[order.target], amount)
    harm.heal(scene, order.target, points * times)


def check_limb(scene: SonneScene, order: Order) -> None:
    patient = care.patient_of(scene, order, machine=order.action == "repair")
    location = order.location or max(LOCATIONS, key=patient.limb)
    if not patient.limb(location):
        raise Refusal(
            "sonne-limb-whole", who=patient.who, location=order.location and Term("location", location)
        )
    _require_due(scene, order, location)


def restore_limb(scene: SonneScene, order: Order) -> None:
    patient = scene[order.target]
    location = order.location or max(LOCATIONS, key=patient.limb)
    damage, roll = patient.limb(location), _operate(scene, order, location, {Grade.FUMBLE: "2d10"})
    if roll and roll.grade is Grade.FUMBLE:
        _cut(scene, order, "2d10", location=location)
        worse = care.roll_amount(scene, order, "5d10", "limb")
        harm.damage_limb(scene, patient.id, location, worse)
        harm.update_vitals(scene, patient.id)
    elif roll and roll.passed:
        mended = 10 if damage >= DESTROYED else 20 if damage >= DAMAGED else 30
        left = 0 if roll.grade is Grade.CRITICAL else max(0, damage - mended)
        treated = () if patient.machine else tuple(dict.fromkeys((*patient.state.treated, location)))
        scene.put(wounds.with_limb(scene[patient.id].with_state(treated=treated), location, left))
        scene.tell(
            LimbMended(
                patient.who,
                Term("location", location),
                patient.secret_if_npc(damage),
                patient.secret_if_npc(left),
            )
        )
        if not patient.machine:
            _bandage(scene, scene[patient.id])
        if location == BODY:
            _regain_endurance(scene, scene[patient.id])
        if roll.grade is Grade.CRITICAL and patient.harm:
            _heal(scene, order, care.roll_amount(scene, order, "d10"))


def detox(scene: SonneScene, order: Order) -> None:
    patient = scene[order.target]
    if (roll := _operate(scene, order, BODY, dict.fromkeys(Grade, "d6"))) is None:
        return
    _cut(scene, order, "d6", bandaged=roll.passed)
    if roll.passed:
        _give_antidote(
            scene, actor_stats(scene, order), scene[patient.id], fully=roll.grade is Grade.CRITICAL
        )
    elif roll.grade is Grade.FUMBLE:
        scene.put(scene[patient.id].with_condition(Condition(id="susceptible", seconds=DAY)))
        scene.tell(SideEffect(patient.who, Term("condition", "susceptible")))
    harm.update_vitals(scene, patient.id)


def _give_antidote(scene: SonneScene, healer: Stats, patient: Survivor, *, fully: bool) -> None:
    bonus = min(100, max(0, healer.skill("medicine") // 10))
    patient = patient.without_conditions("antidote").with_condition(
        Condition(id="antidote", seconds=DAY, value=bonus)
    )
    poisons = patient.state.poisons
    cured = healer.attribute("intelligence") + stats_for(patient, scene.settings).poison_resistance // 10
    longest = max(dose.ticks for dose in poisons)
    removed = longest if fully else cured
    secret = (patient if patient.npc else healer.character).secret_if_npc
    scene.tell(PoisonEased(patient.who, secret(bonus), secret(removed) if removed < longest else None))
    poison.cure(scene, patient, removed)


def purge(scene: SonneScene, order: Order) -> None:
    patient = scene[order.target]
    if (roll := _operate(scene, order, BODY, dict.fromkeys(Grade, "2d10"))) is None:
        return
    damage = _cut(scene, order, "2d10", bandaged=roll.passed)
    patient = scene[patient.id]
    if roll.passed:
        rads = roll.face if house.PURGE_ROLL.of(scene.settings) == "test_roll" else damage
        radiation.remove_rads(scene, patient, _LUCKY_PURGE if roll.grade is Grade.CRITICAL else rads)
    elif roll.grade is Grade.FUMBLE:
        lost = patient.state.lost_endurance + 1
        scene.put(patient.with_state(lost_endurance=lost))
        scene.tell(harm.EnduranceLost(patient.who, 1, patient.secret_if_npc(lost)))
    harm.update_vitals(scene, patient.id)


def general_surgery(scene: SonneScene, order: Order) -> None:
    patient = scene[order.target]
    penalty = Sum().plus(part("wounds"), -sum(1 for wound in patient.state.wounds if wound.open))
    if (roll := _operate(scene, order, BODY, {Grade.FUMBLE: "2d10"}, penalty)) is None:
        return
    if roll.grade is Grade.FUMBLE:
        _cut(scene, order, "2d10")
        harm.update_vitals(scene, patient.id)
        return
    _bandage(scene, scene[patient.id], half=not roll.passed)
    if not roll.passed:
        return
    if mummified := patient.has("mummified"):
        scene.put(scene[patient.id].with_condition(Condition(id="loosened", seconds=DAY)))
        scene.tell(SideEffect(patient.who, Term("condition", "loosened")))
    _regain_endurance(scene, scene[patient.id])
    if patient.harm:
        amount = care.roll_amount(scene, order, "d10" if mummified else "2d10")
        _heal(scene, order, amount, times=2 if roll.grade is Grade.CRITICAL else 1)
    scene.put(scene[patient.id].without_conditions("weakened"))


ACTIONS = (
    tested_action(Verb.HEAL, "limb", restore_limb, check_limb, locations=LOCATIONS),
    tested_action(Verb.HEAL, "detox", detox, _check_need),
    tested_action(Verb.HEAL, "purge", purge, _check_need),
    tested_action(Verb.HEAL, "surgery", general_surgery, _check_need),
)
