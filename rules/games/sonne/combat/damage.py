"""Attack power against defence, the damage that follows, and wear."""

from dataclasses import dataclass, replace

from rules.core.guards import require_alive, require_damage_amount
from rules.core.orders import Order, Verb
from rules.core.rolling import roll_sum
from rules.core.system import Action
from rules.dice.formula import formula
from rules.games.sonne.body import harm
from rules.games.sonne.body.radiation import irradiate
from rules.games.sonne.character import gear
from rules.games.sonne.character.innate import AVERAGE
from rules.games.sonne.character.sheet import MAX_EFFICIENCY
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.combat import chains
from rules.games.sonne.combat.criticals import NO_CRITICAL, Critical
from rules.games.sonne.combat.plan import Plan
from rules.games.sonne.rolls import Hidden, HiddenSum, SonneScene, stats_of
from rules.games.sonne.vocabulary import BODY, LOCATIONS, Quantity, When, check_name, part
from rules.text.phrases import Event, Secret, Sum, Term, Who

_PER_STRENGTH, _PER_CRITICAL_POWER, _PER_HEX = 20, 20, 10
_POWER_PER_LIMB_DIE = 5
_WEAR_CHANCE = 20
_CAUTIOUS_ROUNDS = 2


@dataclass(frozen=True, kw_only=True)
class Hit:
    location: str
    critical: Critical = NO_CRITICAL
    power_roll: int | None = None  # when the attack roll serves as the power roll
    cause: str = "attack"


class DamageWorked(Event):
    power: HiddenSum
    defence: HiddenSum
    efficiency: Hidden
    base: Hidden
    damage: int


class Soaked(Event):
    amount: Hidden
    defence: HiddenSum


class ArmourWorn(Event):
    who: Who
    lost: Hidden
    left: Hidden


class WeaponDamaged(Event):
    who: Who
    weapon: str
    lost: int


def defender_stats(scene: SonneScene, target: int) -> Stats:
    fight, stats = scene.fight_of(scene[target]), stats_of(scene, target)
    return stats.under(When.FIRST_ROUNDS) if fight and fight.round <= _CAUTIOUS_ROUNDS else stats


def protection(target: Stats, aim: str | None) -> Sum:
    worn = Sum().plus(part("armour"), gear.armour_at(target.character, aim))
    return target.modified(Quantity.DEFENCE_POWER, worn)


def resolve_hit(scene: SonneScene, plan: Plan, attacker: Stats, target: Stats, hit: Hit) -> None:
    """Apply one blow or bullet, against the defence that the target had before the attack."""
    striker, victim = attacker.character, target.character
    dice, chain = scene.dice(striker, victim), hit.critical.chain
    power = _attack_power(scene, plan, attacker, hit)
    evasion = Sum().plus(Term("quantity", Quantity.EVASION.value), target.evasion)
    defence = evasion + protection(target, plan.aim)
    efficiency = power.total - defence.total
    base = max(0, formula(gear.damage_of(plan.weapon) or 0).roll(dice, "damage"))
    damage = max(0, base * (100 + efficiency) // 100)
    shown = Secret(efficiency) if striker.npc or victim.npc else efficiency
    scene.tell(
        DamageWorked(
            striker.secret_if_npc(power),
            victim.secret_if_npc(defence),
            shown,
            striker.secret_if_npc(base),
            damage,
        )
    )

    limb = harm.apply_hit(scene, victim.id, hit.location, damage, hit.cause)
    crushing = roll_sum(scene.dice(victim), hit.critical.power.total // _POWER_PER_LIMB_DIE, 10, "limb")
    limb = limb.plus(part("crit"), crushing)
    if chain:
        limb += chains.apply_chain(scene, victim.id, chain)
    harm.damage_limb(scene, victim.id, hit.location, limb)
    if chain:
        chains.risk_loss(scene, victim.id, chain)
    _wear_armour(scene, victim.id, plan.aim, efficiency)
    if hit.critical.power.total and victim.has("stance"):
        _damage_weapon(scene, victim.id)
    harm.update_vitals(scene, victim.id)


def _attack_power(scene: SonneScene, plan: Plan, attacker: Stats, hit: Hit) -> Sum:
    dice = scene.dice(attacker.character, scene[plan.order.target])
    power = Sum.of(part("roll"), hit.power_roll or dice.roll(100, "power"))
    if plan.mode is When.MELEE:
        power = power.plus(check_name("strength"), (attacker.attribute("strength") - AVERAGE) * _PER_STRENGTH)
    power = power.plus(part("weapon"), plan.weapon.efficiency)
    power = power.plus(part("charge"), _PER_HEX * plan.hexes if plan.charging else 0)
    power = attacker.modified(Quantity.ATTACK_POWER, power, dice, "power")
    return power.plus(part("crit"), _PER_CRITICAL_POWER * hit.critical.power.total)


def _wear_armour(scene: SonneScene, victim: int, aim: str | None, efficiency: int) -> None:
    """Roll for armour wear once for each full 100 of efficiency, if it is over 100."""
    character = scene[victim]
    dice, armour = scene.dice(character), gear.armour_at(character, aim)
    left = armour
    for _ in range(efficiency // 100 if efficiency > 100 else 0):
        if left and dice.roll(100, "wear") <= _WEAR_CHANCE:
            left = max(0, left - dice.roll(10, "wear_amount"))
    if left < armour:
        scene.put(gear.with_armour_at(character, aim, left))
        scene.tell(
            ArmourWorn(character.who, character.secret_if_npc(armour - left), character.secret_if_npc(left))
        )


def _damage_weapon(scene: SonneScene, victim: int) -> None:
    """Damage the weapon of a victim who took critical damage in a stance."""
    character = scene[victim]
    held = gear.ARMOURY.usable(character)
    blade = next((weapon for weapon in held if gear.skill_of(weapon) == "fencing"), None)
    if blade:
        lost = scene.dice(character).roll(10, "wear_amount")
        notched = replace(blade, efficiency=max(-MAX_EFFICIENCY, blade.efficiency - lost))
        scene.put(gear.with_weapon(character, notched))
        scene.tell(WeaponDamaged(character.who, blade.name, lost))


def deal_gm_damage(scene: SonneScene, order: Order) -> None:
    """Deal the GM's damage. With `soak`, armour and defence bonuses take their percentage off it."""
    victim, amount, location = scene[order.target], require_damage_amount(order), order.location or BODY
    require_alive(victim)
    if order.soak:
        defence = protection(defender_stats(scene, victim.id), location)
        scene.tell(Soaked(victim.secret_if_npc(amount), victim.secret_if_npc(defence)))
        amount = max(0, amount * (100 - defence.total) // 100)
    harm.damage_limb(scene, victim.id, location, harm.apply_hit(scene, victim.id, location, amount, "gm"))
    harm.update_vitals(scene, victim.id)


ACTIONS = (
    Action(Verb.GM, "damage", deal_gm_damage, takes=("soak",), locations=LOCATIONS),
    Action(Verb.GM, "radiation", irradiate),
)
