"""What the treatments share: who may be treated, the healer's test, and the risk of killing the patient."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TypeAlias

from rules.core.guards import require_alive
from rules.core.orders import Order
from rules.dice.formula import formula
from rules.games.sonne import rolls
from rules.games.sonne import settings as house
from rules.games.sonne.body.wounds import HP_PER_ENDURANCE
from rules.games.sonne.character.sheet import Survivor
from rules.games.sonne.character.stats import Stats, stats_for
from rules.games.sonne.rolls import Checked, Grade, HiddenSum, Roll, SonneScene, Tested, stats_of
from rules.games.sonne.vocabulary import Quantity, part
from rules.text.phrases import Event, Refusal, Secret, Span, Sum, Term, Who, say

# The chance of each change in health; damage is positive.
Spread: TypeAlias = Mapping[int, float]
NO_CHANGE: Spread = {0: 1.0}
_IMPOSSIBLE = 1e-12
REPAIR_SKILLS = ("mechanics", "science")  # the skills that treat a machine


class TreatmentBegan(Event):
    who: Who
    patient: Who
    treatment: Term
    part: Term | None
    span: Span | None


class HealingWorked(Event):
    amount: HiddenSum


def patient_of(scene: SonneScene, order: Order, *, machine: bool = False) -> Survivor:
    patient = scene[order.target]
    require_alive(patient)
    if patient.machine and not machine:
        raise Refusal("sonne-machine", who=patient.who)
    if machine and not patient.machine:
        raise Refusal("sonne-not-a-machine", who=patient.who)
    return patient


def announce(scene: SonneScene, order: Order, location: str | None = None, span: Span | None = None) -> None:
    healer, patient = scene[order.actor].who, scene[order.target].who
    where = Term("location", location) if location else None
    scene.tell(TreatmentBegan(healer, patient, Term("treatment", order.action), where, span))


def graded_test(
    scene: SonneScene,
    healer: Stats,
    skill: str,
    chance: HiddenSum,
    patient: Survivor,
    event_type: type[Tested] = Checked,
) -> Roll:
    """Roll a test with four grades. A setting may tie the best grade to a Luck test instead."""
    if house.LUCKY_TREATMENT.of(scene.settings) == "low_roll":
        return rolls.skill_test(scene, healer, skill, chance, target=patient, event_type=event_type)
    roll = rolls.skill_test(scene, healer, skill, chance, target=patient, event_type=event_type, luck=0)
    lucky = roll.passed and rolls.attribute_test(scene, healer, "luck", "luck").passed
    return Roll(roll.face, Grade.CRITICAL) if lucky else roll


def roll_healing(scene: SonneScene, healer: Stats, patient: Survivor, base: Sum) -> int:
    """Roll the points that a treatment heals, with the healer's and the patient's bonuses."""
    quantity = Quantity.REPAIR if patient.machine else Quantity.TREATMENT
    total = healer.modified(quantity, base, scene.dice(healer.character, patient), "amount")
    bonus = stats_for(patient, scene.settings).modified(Quantity.RECOVERY)
    hidden = healer.character.npc or (patient.npc and bonus.parts)
    scene.tell(HealingWorked(Secret(total + bonus) if hidden else total + bonus))
    return max(0, (total + bonus).total)


def roll_amount(scene: SonneScene, order: Order, dice: str, purpose: str = "amount") -> Sum:
    return Sum.of(
        part("roll"), formula(dice).roll(scene.dice(scene[order.actor], scene[order.target]), purpose)
    )


def grade_odds(healer: Stats, skill: str, chance: int) -> dict[Grade, float]:
    luck = healer.attribute("luck")
    lucky = sum(rolls.passes(face, luck) for face in range(1, 11)) / 10
    counts = Counter(rolls.grade_of(face, chance, luck) for face in range(1, 101))
    odds = {grade: counts[grade] / 100 for grade in Grade}
    if house.LUCKY_TREATMENT.of(healer.settings) == "luck_test":
        passed = odds[Grade.CRITICAL] + odds[Grade.SUCCESS]
        odds |= {Grade.CRITICAL: passed * lucky, Grade.SUCCESS: passed * (1 - lucky)}
    if rolls.needs_chip_test(healer, skill):
        odds = {grade: share * lucky for grade, share in odds.items()}
        odds[Grade.FAILURE] += 1 - lucky
    return odds


def mix_spreads(odds: Mapping[Grade, float], spreads: Mapping[Grade, Spread]) -> Spread:
    total: dict[int, float] = {}
    for grade, share in odds.items():
        for change, chance in spreads.get(grade, NO_CHANGE).items():
            total[change] = total.get(change, 0) + share * chance
    return total


def floor_spread(spread: Spread, lowest: int) -> Spread:
    total: dict[int, float] = {}
    for change, chance in spread.items():
        total[max(change, lowest)] = total.get(max(change, lowest), 0) + chance
    return total


def damage_margin(patient: Stats, *, endurance_lost: int = 0) -> int:
    """Find the damage that would bring the patient to 0 health, or kill them if they are there already."""
    spare = patient.innate.attributes["endurance"] - patient.character.state.lost_endurance - endurance_lost
    if spare < 0:
        return 0
    if patient.hp > 0:
        return patient.hp
    return (spare + 1) * HP_PER_ENDURANCE - -patient.hp % HP_PER_ENDURANCE


def chance_to_lose(margin: int, steps: Sequence[Spread]) -> float:
    """Find the chance that these changes add up to the margin or more."""
    lowest, chances = 0, [1.0]
    for step in steps:
        chances = _convolve(chances, step)
        # Dropping negligible chances at both ends keeps a long list of wounds quick.
        likely = [index for index, chance in enumerate(chances) if chance > _IMPOSSIBLE]
        lowest, chances = lowest + min(step) + likely[0], chances[likely[0] : likely[-1] + 1]
    return sum(chances[max(0, margin - lowest) :])


def _convolve(chances: list[float], step: Spread) -> list[float]:
    """Convolve the chances of consecutive totals with one more step.

    A die's chances are level, so only the few values where they change are used, and the result is
    accumulated.
    """
    changes = [0.0] * (len(chances) + max(step) - min(step) + 1)
    for index, value in enumerate(range(min(step), max(step) + 2)):
        if rise := step.get(value, 0) - step.get(value - 1, 0):
            span = slice(index, index + len(chances))
            changes[span] = [old + rise * chance for old, chance in zip(changes[span], chances, strict=True)]
    return list(accumulate(changes))


def confirm_risk(scene: SonneScene, order: Order, risk: float, *successes: float) -> bool:
    """Tell whether the treatment may go ahead now. A dangerous one shows its odds and asks first."""
    if not risk:
        return True
    healer, patient = scene[order.actor], scene[order.target]
    whole, tenths = divmod(max(1, round(risk * 1000)), 10)
    each = tuple(say("sonne-percent", percent=round(success * 100)) for success in successes)
    odds = say("sonne-chances", each=each, tests=len(each), whole=whole, tenths=tenths)
    prompt = say(
        "sonne-ask-danger",
        who=healer.who,
        patient=patient.who,
        treatment=Term("treatment", order.action),
        dying=stats_of(scene, patient.id).hp <= 0,
        odds=Secret(odds) if healer.npc or patient.npc else odds,
    )
    return scene.confirm(order, prompt, asked_of=healer.id)
