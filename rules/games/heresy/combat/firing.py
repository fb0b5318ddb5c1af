"""Firing a weapon: ammunition, jams and overheating."""

from rules.core.character import Condition
from rules.dice.formula import formula
from rules.engine.weapons import (
    after_firing,
    is_dropped,
    rounds_left,
    with_weapon_spent,
    with_weapons_dropped,
    without_weapons,
)
from rules.games.heresy import settings
from rules.games.heresy.body.wounds import soak_of, take_damage
from rules.games.heresy.character.abilities import AbilityApplied, qualities
from rules.games.heresy.character.profile import limb_works
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.character.weapons import ARMOURY, UNARMED, hands_for, is_grenade
from rules.games.heresy.checks import take_test
from rules.games.heresy.combat.areas import misfire
from rules.games.heresy.combat.moves import Strike
from rules.games.heresy.combat.qualities import jam
from rules.games.heresy.combat.volley import Volley
from rules.games.heresy.criticals.applying import DamageSource
from rules.games.heresy.criticals.bystanders import explode
from rules.text.phrases import Event, Refusal, Secret, Who

_OVERHEATS_FROM = 91
_HOT, _SCALDING = 5, 8
_MELTDOWN_METRES = 4
_SCALD, _HOT_GRIP = "1d10+2", "1d10+1"


class AttackFellWide(Event):
    roll: int
    jammed: bool


class ShotsFired(Event):
    weapon: str
    shots: int
    left: int | Secret[int]


class WeaponOverheated(Event):
    who: Who
    weapon: str
    attack: int
    roll: int
    outcome: str
    count: int  # of rounds


def fire(scene: HeresyScene, strike: Strike, *, free: bool = False) -> int:
    """Spend the ammunition, and return the number of shots."""
    attacker, weapon, shots = scene[strike.order.actor], strike.weapon, strike.shots
    if weapon.stacks:
        scene.put(with_weapon_spent(attacker, weapon))
        scene.tell_about(attacker, ShotsFired(weapon.name, 1, attacker.secret_if_npc(weapon.count - 1)))
    elif (left := rounds_left(attacker, weapon)) and not free:
        shots = min(shots, left)
        scene.put(after_firing(attacker, weapon, shots))
        scene.tell_about(attacker, ShotsFired(weapon.name, shots, attacker.secret_if_npc(left - shots)))
    if "recharge" in weapon.qualities and attacker.fighter:
        _mark_weapon(scene, scene[attacker.id], weapon, "recharging", 1)
    return shots


def resolve_malfunction(scene: HeresyScene, strike: Strike, roll: int) -> bool:
    """Resolve any jam, misfire or overheating on this attack roll, and return whether one happened."""
    weapon, owner = strike.weapon, strike.order.actor
    if not weapon.firearm and not is_grenade(weapon):
        return False
    if "overheats" in weapon.qualities and roll >= _OVERHEATS_FROM:
        _overheat(scene, scene[owner], weapon, roll)
        return True
    usual = (settings.BURST_JAM if strike.move.fire else settings.JAM).of(scene.settings)
    if roll < usual:
        thresholds = qualities(weapon).at(scene.settings, "jams_from").parts
        sooner = [source for source, least in thresholds if roll >= least]
        if not sooner:
            return False
        scene.tell_about(scene[owner], AbilityApplied(scene[owner].who, sooner[0]))
    if is_grenade(weapon):
        scene.tell(AttackFellWide(roll, jammed=False))
        misfire(scene, Volley.accidental(scene[owner], weapon))
    else:
        scene.tell(AttackFellWide(roll, jam(scene, owner, weapon)))
    return True


def _overheat(scene: HeresyScene, firer: Acolyte, weapon: Weapon, attack: int) -> None:
    dice = scene.dice(firer)
    roll = dice.roll(10, "overheat")
    if roll > _SCALDING:
        scene.tell(WeaponOverheated(firer.who, weapon.name, attack, roll, "destroyed", 0))
        scene.put(without_weapons(firer, [weapon]))
        explode(scene, Volley.accidental(firer, weapon), _MELTDOWN_METRES)
        return
    rounds = dice.roll(10, "overheat")
    kept = roll <= _HOT and take_test(scene, firer, "t", "toughness").passed
    outcome = "scalds" if roll > _HOT else "kept" if kept else "dropped"
    scene.tell(WeaponOverheated(firer.who, weapon.name, attack, roll, outcome, rounds))
    firer = scene[firer.id] if kept else with_weapons_dropped(scene[firer.id], [weapon])
    _mark_weapon(scene, firer, weapon, "scalding" if roll > _HOT else "overheated", rounds)
    if roll > _HOT:
        _scald(scene, scene[firer.id], weapon, _SCALD)


def burn_if_scalding(scene: HeresyScene, character: Acolyte, weapon: Weapon) -> None:
    """Burn the hand of a character who picks up a scalding weapon."""
    if has_weapon_condition(character, weapon, "scalding"):
        _scald(scene, character, weapon, _HOT_GRIP)


def _scald(scene: HeresyScene, victim: Acolyte, weapon: Weapon, damage: str) -> None:
    arm, amount = hands_for(victim, weapon)[0], formula(damage).roll(scene.dice(victim), "damage")
    take_damage(scene, victim, amount, DamageSource("energy", arm), soak_of(scene, victim, arm))


def _mark_weapon(scene: HeresyScene, owner: Acolyte, weapon: Weapon, condition: str, rounds: int) -> None:
    scene.put(owner.with_condition(Condition(id=condition, rounds=rounds, applies_to=(weapon.name,))))


def has_weapon_condition(owner: Acolyte, weapon: Weapon, condition: str) -> bool:
    return any(held.id == condition and weapon.name in held.applies_to for held in owner.state.conditions)


def why_unusable(attacker: Acolyte, strike: Strike, *, free: bool = False) -> Refusal | None:
    """Return the reason why the weapon cannot be used now, or None if it can."""
    weapon, name = strike.weapon, ARMOURY.label(strike.weapon)
    if weapon == UNARMED:
        return None
    if is_dropped(attacker, weapon):
        return Refusal("heresy-weapon-dropped", weapon=name)
    if weapon.name in attacker.state.jammed:
        return Refusal("heresy-weapon-jammed", weapon=name)
    if rounds_left(attacker, weapon) == 0 and not free:
        return Refusal("heresy-weapon-empty", weapon=name)
    for state in ("recharging", "overheated"):
        if has_weapon_condition(attacker, weapon, state):
            return Refusal("heresy-weapon-waiting", weapon=name, state=state)
    if not all(limb_works(attacker, arm) for arm in strike.arms):
        return Refusal("heresy-arm-useless", who=attacker.who, weapon=name)
    return None
