"""First aid, and a doctor's daily care."""

from dataclasses import replace

from rules.core.character import HOUR, Condition
from rules.core.guards import require_alive
from rules.core.options import Flag
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.dice.formula import formula
from rules.engine.events import ConditionsEnded
from rules.games.duel.body import health
from rules.games.duel.character.sheet import (
    AID_WINDOW,
    DYING,
    IN_CARE,
    MAX_MEDICS,
    MEDICINE,
    UNCONSCIOUS,
    Duellist,
    DuelScene,
)
from rules.games.duel.checks import edge, roll
from rules.games.duel.combat.attack import require_free
from rules.games.duel.combat.declarations import declare
from rules.games.duel.tables import TABLES
from rules.text.phrases import Event, Mark, Phrase, Refusal, Span, Sum, Term, Who

KIT, HOSPITAL, UNDER_FIRE, STOP = Flag("kit"), Flag("hospital"), Flag("under_fire"), Flag("stop")


class AidTried(Event):
    who: Who
    patient: Who
    roll: Phrase
    passed: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.passed else Mark.NONE


class AidHelped(Event):
    who: Who
    dice: str
    points: int
    health: Phrase
    saved: bool


class WakingHastened(Event):
    who: Who
    span: Span


class CareBegan(Event):
    mark = Mark.SUCCESS
    who: Who
    patient: Who
    edge: int


def _too_late(patient: Duellist) -> bool:
    """Check whether it is too late for first aid on lethal damage. Blunt damage has no such limit."""
    return patient.state.wound_age > AID_WINDOW and not patient.has(DYING)


def _check_aid(scene: DuelScene, order: Order) -> None:
    medic, patient = scene[order.actor], scene[order.target]
    require_alive(patient)
    require_free(medic)
    if not patient.hurt and not patient.has(UNCONSCIOUS):
        raise Refusal("duel-unhurt", who=patient.who)
    if patient.state.aided:
        raise Refusal("duel-aid-given", who=patient.who)
    if _too_late(patient) and not patient.state.blunt and not patient.has(UNCONSCIOUS):
        raise Refusal("duel-aid-late", who=patient.who, span=Span(AID_WINDOW))
    if medic.id in patient.state.medics:
        raise Refusal("duel-aid-tried", who=medic.who, patient=patient.who)


def _aid_advantages(medic: Duellist, patient: Duellist, order: Order) -> Sum:
    # A hospital has its own instruments, so a kit adds nothing there.
    if HOSPITAL.of(order.options):
        equipment = edge(HOSPITAL.id, 2)
    else:
        equipment = edge(KIT.id, int(bool(order.options.get(KIT.id, medic.kit))))
    under_fire = order.options.get(UNDER_FIRE.id, bool(medic.fighter or patient.fighter))
    return equipment + edge(UNDER_FIRE.id, -1 if under_fire else 0) + edge("given", order.advantage)


def _give_aid(scene: DuelScene, order: Order) -> None:
    medic, patient = scene[order.actor], scene[order.target]
    advantages = _aid_advantages(medic, patient, order)
    result = roll(scene, medic, MEDICINE, "test", against=patient, modifier=order.modifier, edges=advantages)
    scene.tell(AidTried(medic.who, patient.who, result.brief, result.passed))
    medics = (*patient.state.medics, medic.id)[-MAX_MEDICS:]
    patient = scene.put(patient.with_state(medics=medics, aided=result.passed))
    if not result.passed:
        return
    late = _too_late(patient)
    if patient.state.blunt or (patient.state.lethal and not late):
        dice = TABLES.first_aid[result.grade]
        points = formula(dice).roll(scene.dice(medic, patient), "amount")
        treatable = min(points, patient.state.blunt) if late else points
        after = health.with_healing(patient.without_conditions(DYING), treatable, lethal_first=not late)
        scene.tell(
            AidHelped(after.who, dice, points, health.health_change(patient, after), patient.has(DYING))
        )
        patient = health.record_change(scene, patient, after)
    _hasten_waking(scene, patient)


def _hasten_waking(scene: DuelScene, patient: Duellist) -> None:
    sleep = patient.condition(UNCONSCIOUS)
    if sleep and not sleep.rounds:
        seconds = min(sleep.seconds or HOUR, HOUR)
        scene.put(patient.without_these(sleep).with_condition(replace(sleep, seconds=seconds)))
        scene.tell(WakingHastened(patient.who, Span(seconds)))


def _check_care(scene: DuelScene, order: Order) -> None:
    doctor, patient = scene[order.actor], scene[order.target]
    if STOP.of(order.options):
        if not patient.has(IN_CARE):
            raise Refusal("lacks-condition", who=patient.who, condition=Term("condition", IN_CARE))
        return
    require_alive(patient)
    if not patient.hurt:
        raise Refusal("duel-unhurt", who=patient.who)
    if patient.has(DYING):
        raise Refusal("duel-care-dying", who=patient.who)
    if doctor.fighter or patient.fighter:
        raise Refusal("duel-care-in-fight")
    if doctor.id == patient.id:
        raise Refusal("duel-care-needs-doctor")
    if not doctor.rating(MEDICINE):
        scene.refuse_unless_gm(Refusal("duel-care-needs-doctor"))


def _care(scene: DuelScene, order: Order) -> None:
    """Start or stop care, which needs no roll and lasts until the patient is well."""
    doctor, patient = scene[order.actor], scene[order.target]
    if STOP.of(order.options):
        scene.tell(
            ConditionsEnded(scene.put(patient.without_conditions(IN_CARE)).who, (Term("condition", IN_CARE),))
        )
        return
    steps = max(1, min(2, (2 if HOSPITAL.of(order.options) else 1) + order.advantage))
    scene.put(
        patient.without_conditions(IN_CARE).with_condition(
            Condition(id=IN_CARE, value=steps, against=doctor.id)
        )
    )
    scene.tell(CareBegan(doctor.who, patient.who, steps))


TREATMENTS = (
    Action(
        Verb.HEAL,
        "first_aid",
        _give_aid,
        _check_aid,
        declare=declare,
        takes=("modifier", "advantage"),
        options=(KIT, HOSPITAL, UNDER_FIRE),
    ),
    Action(Verb.HEAL, "care", _care, _check_care, takes=("advantage",), options=(HOSPITAL, STOP)),
)
