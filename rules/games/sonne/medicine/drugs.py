"""Healing drugs, and brewing them."""

from dataclasses import replace
from itertools import zip_longest

from rules.core.character import DAY, Condition
from rules.core.options import Text
from rules.core.orders import Order, Verb
from rules.dice.formula import formula
from rules.engine.inventory.actions import ThingsUsed, apply_item_effect
from rules.games.sonne import action_costs, rolls
from rules.games.sonne.action_costs import HOUR_OPTIONS, SETTLE, skill_chance, tested_action
from rules.games.sonne.body import harm
from rules.games.sonne.character.describe import item_name
from rules.games.sonne.character.sheet import DRUGS, MAX_DOSES, MAX_HARM, Drug, Survivor
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.medicine import care, supplies
from rules.games.sonne.medicine.food import potency
from rules.games.sonne.rolls import Grade, HiddenSum, SonneScene, Tested, secret_if_npc, stats_of
from rules.games.sonne.vocabulary import Quantity, check_name, part
from rules.text.phrases import Event, Mark, Name, Refusal, Sum, Who, say

ITEM = Text("item", suggest=lambda character: supplies.names(character.drugs), of_target=True)
HEALS = Text("heals", gm_only=True)
_PER_EXTRA_DOSE, _STEP, _FURTHER_TESTS = 50, 50, (100, 200)


class DrugGiven(Event):
    drug: Name
    percent: int
    amount: HiddenSum
    delayed: bool


class DrugStated(Event):
    heals: str


class Overdosed(Event):
    mark = Mark.CALLS_GM

    who: Who


class RemedyBrewed(Event):
    who: Who
    heals: HiddenSum


def _find_drug(scene: SonneScene, order: Order) -> tuple[int | None, Drug]:
    """Find the drug and its owner: the healer, or else the patient. A GM's `heals` has no owner."""
    name, healer, patient = ITEM.of(order.options), scene[order.actor], scene[order.target]
    if heals := HEALS.of(order.options):
        formula(heals)
        return None, Drug(name=name or "remedy", heals=heals)
    for owner in (healer, patient):
        healing = [drug for drug in owner.drugs if drug.heals and drug.count != 0]
        if drug := supplies.find(scene, owner, DRUGS, name) if name else next(iter(healing), None):
            return owner.id, drug
    # A suggestion must not reveal an NPC's drugs.
    known = (*healer.drugs, *(patient.drugs if scene.by_gm or not patient.npc else ()))
    if supplies.names(known):
        raise supplies.not_found(name, known)
    raise Refusal("sonne-no-drugs", who=healer.who)


def _check_drug(scene: SonneScene, order: Order) -> None:
    patient, drug = care.patient_of(scene, order), _find_drug(scene, order)[1]
    if not (patient.harm or drug.effect or drug.lasts or drug.rads):
        raise Refusal("sonne-unhurt", who=patient.who)


def give_drug(scene: SonneScene, order: Order) -> None:
    """Give a drug. Only healing takes a test and counts toward an overdose; other effects come in full."""
    owner, drug = _find_drug(scene, order)
    care.announce(scene, order)
    if (healer := action_costs.begin_action(scene, order)) is None:
        return
    if owner is None:
        scene.tell(DrugStated(drug.heals or ""))
    else:
        scene.put(replace(scene[owner], drugs=supplies.use_one(scene[owner].drugs, drug)))
    if drug.heals:
        _heal(scene, order, healer, drug, drug.heals)
    else:
        scene.tell(ThingsUsed(scene[order.target].who, (say("lot", name=item_name(drug), count=1),)))
    apply_item_effect(scene, order.target, drug.name, vars(drug))
    rolls.remind(scene, scene[order.target], "drug")


def _heal(scene: SonneScene, order: Order, healer: Stats, drug: Drug, dice: str) -> None:
    patient, body = scene[order.target], stats_of(scene, order.target)
    excess = max(0, len(patient.state.doses) + 1 - body.attribute("endurance"))
    chance = skill_chance(healer, drug.skill, order).plus(part("overdose"), -_PER_EXTRA_DOSE * excess)
    percent = _roll_effect_percent(
        scene, healer, drug.skill, chance, patient, about=[patient] if excess else []
    )
    amount = care.roll_amount(scene, order, dice)
    amount = body.modified(
        Quantity.DRUG_EFFECT, amount.adjusted_to(check_name(drug.skill), amount.total * percent // 100)
    )
    amount = body.modified(Quantity.RECOVERY, amount) if amount.total > 0 else amount
    scene.tell(
        DrugGiven(
            item_name(drug), percent, patient.secret_if_npc(amount), delayed=patient.fighter is not None
        )
    )
    _absorb(scene, scene[patient.id], max(0, amount.total))
    if excess and percent < 100:
        scene.put(scene[patient.id].with_condition(Condition(id="overdose", seconds=DAY)))
        scene.tell(Overdosed(patient.who))


def _roll_effect_percent(
    scene: SonneScene, healer: Stats, skill: str, chance: Sum, patient: Survivor, about: list[Survivor]
) -> int:
    """Roll the drug's effect: 50 per cent, plus 50 for each test passed in a row (at 0, -100 and -200)."""
    giver = healer.character
    if not rolls.roll_with_fumble(scene, healer, skill, secret_if_npc(chance, giver, *about), patient).passed:
        return _STEP
    percent = 2 * _STEP
    for penalty in _FURTHER_TESTS:
        harder = chance.plus(part("mastery"), -penalty)
        if harder.total <= 0:
            break
        face = scene.dice(giver, patient).roll(100, "test")
        grade = rolls.grade_of(face, harder.total, luck=0)
        scene.tell(
            Tested(giver.who, check_name(skill), 100, face, secret_if_npc(harder, giver, *about), grade.value)
        )
        if grade is not Grade.SUCCESS:
            break
        percent += _STEP
    return percent


def _absorb(scene: SonneScene, patient: Survivor, points: int) -> None:
    """Record the dose and heal. In a fight, half arrives on each of the patient's next two turns."""
    patient = scene.put(patient.with_state(doses=(*patient.state.doses, DAY)[-MAX_DOSES:]))
    if patient.fighter is None:
        harm.heal(scene, patient.id, points)
        return
    halves = zip_longest(patient.state.pending, (points // 2, points - points // 2), fillvalue=0)
    scene.put(patient.with_state(pending=tuple(min(MAX_HARM, old + new) for old, new in halves)))


def _check_brewing(scene: SonneScene, order: Order) -> None:
    action_costs.require_no_fight(scene, order)
    supplies.require_room(scene[order.actor], scene[order.actor].drugs)


def brew(scene: SonneScene, order: Order) -> None:
    herbalist = action_costs.actor_stats(scene, order)
    brewer = herbalist.character
    if not action_costs.concentrates(scene, herbalist):
        return
    roll = rolls.roll_with_fumble(
        scene, herbalist, "herbalism", brewer.secret_if_npc(skill_chance(herbalist, "herbalism", order))
    )
    if roll.passed:
        heals = potency(scene, herbalist, "herbalism", roll)
        remedy = Drug(name="remedy", heals=str(heals.total), count=1)
        supplies.add(scene, brewer.id, DRUGS, remedy)
        scene.tell(RemedyBrewed(brewer.who, brewer.secret_if_npc(heals)))


_DRUG_OPTIONS = (ITEM, HEALS, SETTLE, *HOUR_OPTIONS)
ACTIONS = (
    tested_action(
        Verb.HEAL, "drug", give_drug, _check_drug, action_costs.backpack_cost, options=_DRUG_OPTIONS
    ),
    tested_action(Verb.ACT, "brew", brew, _check_brewing, target="none"),
)
