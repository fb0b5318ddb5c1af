"""The two kinds of critical, and the exploding die that gives critical power."""

from dataclasses import dataclass

from rules.core.rolling import Dice
from rules.dice.formula import formula
from rules.games.sonne.character.modifiers import clamp
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.combat import chains
from rules.games.sonne.combat.plan import Plan
from rules.games.sonne.rolls import HiddenSum, SonneScene, secret_if_npc
from rules.games.sonne.tables import PARTS
from rules.games.sonne.vocabulary import DAMAGED, Quantity, check_name, part, part_kind
from rules.text.phrases import Event, Mark, Sum, Term

_DAMAGED_LIMB_BONUS, _SPEAR_PER_HEX, _SPEAR_DAMAGE_CHANCE = 5, 10, 25
_BACKFIRE, _DOUBLE_EVENT_PENALTY = 6, 2


@dataclass(frozen=True)
class Critical:
    power: Sum
    chain: chains.Chain | None = None


NO_CRITICAL = Critical(Sum())


class CriticalChances(Event):
    events: HiddenSum
    damage: HiddenSum


class CriticalPower(Event):
    mark = Mark.CRITICAL

    power: HiddenSum
    cancelled: bool
    exploded: int | None  # the d100


def critical_kind(
    scene: SonneScene, plan: Plan, attacker: Stats, target: Stats, location: str, face: int
) -> str:
    """Decide which critical a hit brings: "events", "damage" alone, or "none"."""
    row, where = PARTS[part_kind(location)], Term("location", location)
    events = attacker.modified(Quantity.CRIT_CHANCE, Sum.of(check_name("luck"), attacker.attribute("luck")))
    exposure = target.value(Quantity.INCOMING_CRIT_CHANCE)
    exposure += _DAMAGED_LIMB_BONUS if target.character.limb(location) >= DAMAGED else 0
    events = events.plus(part("weapon"), plan.weapon.crit_chance).plus(part("target"), exposure)
    events = events.plus(where, row.event_chance)
    damage = events.plus(part("aim"), row.damage_chance if plan.aim else 0)
    damage = attacker.modified(
        Quantity.CRIT_DAMAGE_CHANCE, damage.plus(part("weapon"), plan.weapon.crit_damage_chance)
    )
    if plan.charging and plan.weapon.kind == "spear":
        events = events.plus(part("charge"), _SPEAR_PER_HEX * plan.hexes)
        damage = damage.plus(part("charge"), max(_SPEAR_PER_HEX * plan.hexes, _SPEAR_DAMAGE_CHANCE))
    people = (attacker.character, target.character) if exposure else (attacker.character,)
    scene.tell(CriticalChances(secret_if_npc(events, *people), secret_if_npc(damage, *people)))
    return "events" if face <= events.total else "damage" if face <= damage.total else "none"


def roll_critical(
    scene: SonneScene, plan: Plan, attacker: Stats, target: Stats, location: str, kind: str
) -> Critical:
    """Roll a critical. Its chain comes before the damage, because penetration adds to the power."""
    if kind == "none":
        return NO_CRITICAL
    dice = scene.dice(attacker.character, target.character)
    power, exploded = _exploding_die(dice)
    chain = None
    if kind == "events" or exploded:
        penalty = _DOUBLE_EVENT_PENALTY if kind == "events" and exploded else 0
        chain = chains.roll_chain(scene, target, location, penalty)
    if power is None:
        scene.tell(CriticalPower(Sum(), cancelled=True, exploded=None))
        return Critical(Sum(), chain)
    bonus = formula(PARTS[part_kind(location)].power).roll(dice, "crit_bonus")
    power = power.plus(Term("location", location), bonus).plus(part("weapon"), plan.weapon.crit_power)
    power = attacker.modified(Quantity.CRIT_POWER, power, dice, "crit_bonus")
    exposure = target.value(Quantity.INCOMING_CRIT_POWER)
    deep = chains.penetration_power(scene, target.character.id, chain) if chain else 0
    power = clamp(power.plus(part("target"), exposure).plus(part("penetration"), deep), 0)
    people = (attacker.character, target.character) if exposure else (attacker.character,)
    scene.tell(CriticalPower(secret_if_npc(power, *people), cancelled=False, exploded=exploded))
    return Critical(power, chain)


def _exploding_die(dice: Dice) -> tuple[Sum | None, int | None]:
    """Roll the power (None if a 1 cancels it) and the d100 (None unless two tens call for it)."""
    first = dice.roll(10, "crit")
    if first == 1:
        return None, None
    power = Sum.of(part("roll"), first)
    if first < 10:
        return power, None
    extra = dice.roll(10, "crit")
    exploded = dice.roll(100, "crit") if extra == 10 else None
    return power.plus(part("explosion"), exploded or (-_BACKFIRE if extra == 1 else extra)), exploded
