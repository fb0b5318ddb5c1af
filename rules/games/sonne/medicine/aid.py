"""Treatments in a fight: first aid, stopping bleeding, reviving, and restarting a robot."""

from functools import partial

from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.games.sonne.action_costs import HOUR_OPTIONS, SETTLE, begin_action, fixed_cost, skill_chance
from rules.games.sonne.body import harm, wounds
from rules.games.sonne.combat.rounds import Recovered
from rules.games.sonne.medicine.care import REPAIR_SKILLS, announce, patient_of
from rules.games.sonne.rolls import SonneScene, roll_with_fumble, secret_if_npc, stats_of
from rules.games.sonne.vocabulary import Quantity, part
from rules.text.phrases import Event, Refusal, Sum, Who

AIDED_CONDITIONS = ("pain_shock", "winded", "stunned", "unconscious")
_HEALING = ("herbalism", "medicine")
_AID_COST, _REVIVE_COST = 10, 20
_BADLY_HURT_PENALTY, _PER_PENETRATION, _PER_LOST_ENDURANCE = 20, 10, 10


class BleedingStopped(Event):
    who: Who


def _succeeds(scene: SonneScene, order: Order, penalty: Sum) -> bool:
    """Test the better of the two skills."""
    announce(scene, order)
    if (healer := begin_action(scene, order)) is None:
        return False
    patient = scene[order.target]
    skill = healer.best_of(*(REPAIR_SKILLS if patient.machine else _HEALING))
    chance = secret_if_npc(
        skill_chance(healer, skill, order) + penalty, healer.character, patient if penalty.parts else None
    )
    return roll_with_fumble(scene, healer, skill, chance, patient).passed


def aid_cost(scene: SonneScene, order: Order) -> int:
    patient = scene[order.target]
    usual = _REVIVE_COST if patient.has("dying") else _AID_COST
    if patient.has("dying", "unconscious"):
        quantity = Quantity.RESTART_COST if patient.machine else Quantity.REVIVE_COST
        usual = stats_of(scene, order.actor).value(quantity, usual)
    return fixed_cost(usual)(scene, order)


def _check_aid(scene: SonneScene, order: Order) -> None:
    patient = patient_of(scene, order)
    if patient.has("dying"):
        raise Refusal("sonne-needs-reviving", who=patient.who)
    if not patient.has(*AIDED_CONDITIONS):
        raise Refusal("sonne-needs-no-aid", who=patient.who)


def give_aid(scene: SonneScene, order: Order) -> None:
    patient = stats_of(scene, order.target)
    character = patient.character
    penalty = Sum().plus(part("badly_hurt"), -_BADLY_HURT_PENALTY if patient.badly_hurt else 0)
    if _succeeds(scene, order, penalty):
        scene.put(scene[character.id].without_conditions(*AIDED_CONDITIONS))
        scene.tell(Recovered.of(character.who, filter(character.has, AIDED_CONDITIONS)))


def _check_bleeding(scene: SonneScene, order: Order) -> None:
    if not (patient := patient_of(scene, order)).has("bleeding"):
        raise Refusal("sonne-not-bleeding", who=patient.who)


def stop_bleeding(scene: SonneScene, order: Order) -> None:
    patient = scene[order.target]
    depth = bleeding.value if (bleeding := patient.condition("bleeding")) else 0
    if _succeeds(scene, order, Sum().plus(part("penetration"), -_PER_PENETRATION * depth)):
        scene.put(wounds.stop_ongoing_damage(scene[patient.id], "bleeding"))
        scene.tell(BleedingStopped(patient.who))
        harm.heal(scene, patient.id, 1)


def _check_revival(scene: SonneScene, order: Order) -> None:
    patient = patient_of(scene, order)
    if not patient.has("dying"):
        raise Refusal("sonne-not-dying", who=patient.who)


def revive(scene: SonneScene, order: Order) -> None:
    penalty = Sum().plus(part("lost"), -_PER_LOST_ENDURANCE * scene[order.target].state.lost_endurance)
    if _succeeds(scene, order, penalty):
        patient = stats_of(scene, order.target)
        raised = wounds.with_harm(patient.character, min(patient.character.harm, patient.max_hp - 1))
        harm.report_healing(scene, patient.character, raised)


_help = partial(Action, Verb.HEAL, long=True, takes=("modifier",), options=(SETTLE, *HOUR_OPTIONS))
ACTIONS = (
    _help("aid", give_aid, _check_aid, aid_cost),
    _help("stop_bleeding", stop_bleeding, _check_bleeding, fixed_cost(_AID_COST)),
    _help("revive", revive, _check_revival, aid_cost),
)
