"""The chance to hit, and the target's armour class."""

from rules.games.sonne import settings as house
from rules.games.sonne.action_costs import HURRIED
from rules.games.sonne.character import gear
from rules.games.sonne.character.modifiers import clamp
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.combat.plan import DARKNESS, VEHICLE, Plan, substitute_penalty
from rules.games.sonne.tables import PARTS
from rules.games.sonne.vocabulary import DAMAGED, Quantity, When, part, part_kind
from rules.text.phrases import Sum, Term

_IMPENETRABLE = 10
_ARM_PENALTY, _CLOSE_BONUS, _PER_HEX_BEYOND = 20, 10, 5
_AFTER_A_RUN, _ON_THE_RUN = 2, 5


def own_armour_class(target: Stats, aim: str | None) -> Sum:
    """Get the armour class from armour and perks alone, which is secret for an NPC."""
    worn = Sum().plus(part("armour"), gear.armour_class_at(target.character, aim))
    return target.modified(Quantity.ARMOUR_CLASS, worn)


def armour_class(plan: Plan, attacker: Stats, target: Stats) -> Sum:
    total = own_armour_class(target, plan.aim).plus(Term("terrain", "cover"), plan.cover)
    if plan.aim:
        total = total.plus(Term("location", plan.aim), PARTS[part_kind(plan.aim)].armour_class)
    if plan.on_the_run:
        total = total.plus(part("run"), _ON_THE_RUN)
    elif attacker.is_under(HURRIED):
        total = total.plus(part("run"), _AFTER_A_RUN)
    if plan.charging and plan.aim:
        total = total.plus(part("charge"), 1)
    return clamp(total, 0, _IMPENETRABLE)


def skill_with_penalties(plan: Plan, attacker: Stats) -> Sum:
    skill = attacker.chance(plan.skill, plan.weapon.accuracy)
    skill = skill.plus(part("stand_in"), -substitute_penalty(plan.skill, plan.mode))
    for arm in plan.arms:
        if attacker.character.limb(arm) >= DAMAGED:
            skill = skill.plus(Term("location", arm), -_ARM_PENALTY)
    for quantity, option in ((Quantity.DARKNESS, DARKNESS), (Quantity.VEHICLE_PENALTY, VEHICLE)):
        if penalty := option.of(plan.order.options):
            skill = skill.plus(Term("quantity", quantity.value), -max(0, attacker.value(quantity, penalty)))
    return skill


def hit_chance(plan: Plan, attacker: Stats, cover: int) -> Sum:
    """Scale the skill by armour class, then add range and the order's modifier."""
    chance = skill_with_penalties(plan, attacker)
    if chance.total > 0:
        scaled = chance.total * (_IMPENETRABLE - cover) // _IMPENETRABLE
        chance = chance.adjusted_to(Term("quantity", Quantity.ARMOUR_CLASS.value), scaled)
    return (chance + _range(plan, attacker)).plus(part("modifier"), plan.order.modifier)


def _range(plan: Plan, attacker: Stats) -> Sum:
    distance, reach = plan.distance, gear.range_of(plan.weapon)
    if distance is None or plan.mode is When.MELEE:
        return Sum()
    spare = attacker.attribute("strength" if plan.mode is When.THROWING else "perception") - distance
    steps = int(spare >= 0) if house.CLOSE_RANGE.of(attacker.settings) == "flat" else max(0, spare)
    beyond = max(0, distance - reach) if reach else 0
    return Sum().plus(part("close"), _CLOSE_BONUS * steps).plus(part("far"), -_PER_HEX_BEYOND * beyond)
