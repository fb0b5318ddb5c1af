"""The Medicae skill: first aid, stopping blood loss and extended care."""

from functools import partial

from rules.core.character import Condition
from rules.core.options import Flag
from rules.core.orders import Order, Verb
from rules.core.system import Action, fixed_cost
from rules.games.heresy import settings
from rules.games.heresy.action_costs import FULL
from rules.games.heresy.body.conditions import RISKS, lasting_until
from rules.games.heresy.body.death import kill, require_alive
from rules.games.heresy.body.recovery import end_injuries, record_healing, with_healing
from rules.games.heresy.body.wounds import health_change, with_damage
from rules.games.heresy.character.profile import bonus, healing_severity, severity
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.checks import NO_MODIFIERS, Result, require_training, stated_modifier, take_test
from rules.text.phrases import Event, Mark, Phrase, Refusal, Sum, Term, Who

STRENUOUS = Flag("strenuous")
BOTCH_DEGREES = 3


class MedicaeApplied(Event):
    who: Who
    patient: Who
    treatment: Term
    roll: int
    result: Phrase
    passed: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.passed else Mark.NONE


class AidBotched(Event):
    who: Who
    outcome: Phrase


class ShockTested(Event):
    who: Who
    roll: int
    passed: bool


class CareBegun(Event):
    who: Who
    passed: bool
    daily: bool


def _check_aid(scene: HeresyScene, order: Order) -> None:
    patient = _require_hurt_patient(scene, order)
    if patient.state.aided:
        raise Refusal("heresy-already-aided", who=patient.who)
    require_training(scene, scene[order.actor], "medicae")


def first_aid(scene: HeresyScene, order: Order) -> None:
    result = _test_medicae(scene, order)
    patient = scene.put(scene[order.target].with_state(aided=True))
    if result.passed:
        points = bonus(scene[order.actor], "int") if healing_severity(patient) == "light" else 1
        record_healing(scene, patient, with_healing(patient, points))
        end_injuries(scene, scene[patient.id], "treated", *RISKS)
    elif result.degrees >= BOTCH_DEGREES:
        _botch(scene, patient)


def _botch(scene: HeresyScene, patient: Acolyte) -> None:
    """Deal one point of damage. It has no type or location, so no critical table applies."""
    hurt = scene.put(with_damage(patient, 1))
    scene.tell(AidBotched(patient.who, health_change(patient, hurt)))
    if hurt.wounds:
        return
    result = take_test(scene, hurt, "t", "toughness")
    scene.tell(ShockTested(patient.who, result.roll, result.passed))
    if not result.passed:
        kill(scene, scene[patient.id])


def _check_bleeding(scene: HeresyScene, order: Order) -> None:
    require_alive(patient := scene[order.target])
    if not patient.has("blood_loss", *RISKS):
        raise Refusal("heresy-not-bleeding", who=patient.who)
    require_training(scene, scene[order.actor], "medicae")


def stop_bleeding(scene: HeresyScene, order: Order) -> None:
    patient, modifiers = scene[order.target], NO_MODIFIERS
    if patient.has("blood_loss"):
        penalty = settings.STAUNCH_STRENUOUS if STRENUOUS.of(order.options) else settings.STAUNCH
        modifiers = modifiers.plus(Term("condition", "blood_loss"), penalty.of(scene.settings))
    if _test_medicae(scene, order, modifiers).passed:
        end_injuries(scene, scene[patient.id], "treated", "blood_loss", *RISKS)


def _check_care(scene: HeresyScene, order: Order) -> None:
    patient = _require_hurt_patient(scene, order)
    if patient.has("in_care", "well_tended"):
        raise Refusal("heresy-already-in-care", who=patient.who)
    if scene[order.actor].fighter:
        scene.refuse_unless_gm(Refusal("heresy-care-in-fight"))
    require_training(scene, scene[order.actor], "medicae")


def care(scene: HeresyScene, order: Order) -> None:
    """Test for one day or week of care. Even a failure counts as the care that a critical wound needs."""
    patient, result = scene[order.target], _test_medicae(scene, order)
    if severity(patient) != "unhurt":
        tending = (
            Condition(id="well_tended", value=result.degrees) if result.passed else Condition(id="in_care")
        )
        scene.put(scene[patient.id].with_condition(tending))
        scene.tell(CareBegun(patient.who, result.passed, healing_severity(patient) == "light"))
    if result.passed:
        end_injuries(scene, scene[patient.id], "treated", *RISKS)


def _require_hurt_patient(scene: HeresyScene, order: Order) -> Acolyte:
    patient = scene[order.target]
    require_alive(patient)
    if severity(patient) == "unhurt" and not lasting_until(patient, "treated") and not patient.has(*RISKS):
        raise Refusal("heresy-unhurt", who=patient.who)
    return patient


def _test_medicae(scene: HeresyScene, order: Order, modifiers: Sum = NO_MODIFIERS) -> Result:
    medic, patient = scene[order.actor], scene[order.target]
    result = take_test(scene, medic, "medicae", modifiers=modifiers + stated_modifier(order), target=patient)
    treatment = Term("treatment", order.action)
    scene.tell(
        MedicaeApplied(medic.who, patient.who, treatment, result.roll, result.phrase(medic), result.passed)
    )
    return result


_treatment = partial(Action, Verb.HEAL, cost=fixed_cost(FULL), takes=("modifier",))
TREATMENTS = (
    _treatment("first_aid", first_aid, _check_aid),
    _treatment("stop_bleeding", stop_bleeding, _check_bleeding, options=(STRENUOUS,)),
    _treatment("care", care, _check_care),
)
