"""Weapon qualities that take effect after a hit, a parry or a jam."""

from dataclasses import replace
from math import ceil

from rules.core.character import Condition
from rules.engine.weapons import without_weapons
from rules.games.heresy import settings
from rules.games.heresy.body.conditions import stun
from rules.games.heresy.body.wounds import take_damage
from rules.games.heresy.character.profile import armour_at
from rules.games.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.games.heresy.character.weapons import ARMOURY, UNARMED
from rules.games.heresy.checks import NO_MODIFIERS, take_test
from rules.games.heresy.criticals.applying import DamageSource
from rules.text.phrases import Event, Name, Sum, Term, Who

_D10 = 10
_SHOCK_PER_ARMOUR, _TOXIN_PER_WOUND = 10, -5
_POWER_FIELD_PERCENT = 75
_MAX_ROUNDS = 10_000


class QualityResisted(Event):
    who: Who
    quality: Term
    roll: int
    passed: bool


class StunnedByShock(Event):
    who: Who
    count: int


class ReliabilityRolled(Event):
    roll: int
    jammed: bool


class FlamerJammed(Event):
    roll: int


class PowerFieldMet(Event):
    weapon: Name
    roll: int
    destroyed: bool


def after_hit(scene: HeresyScene, weapon: Weapon, victim: int, cause: DamageSource, taken: int) -> None:
    """Apply the weapon's qualities. `taken` is the damage that got past armour and Toughness."""
    for quality in weapon.qualities:
        if scene[victim].slain:
            return
        if quality == "snare" or (taken and quality == "flame"):
            condition = "snared" if quality == "snare" else "on_fire"
            if not scene[victim].has(condition) and not _resists(scene, scene[victim], quality, "ag"):
                scene.put(scene[victim].with_condition(Condition(id=condition)))
        elif taken and quality == "shocking":
            _shock(scene, scene[victim], cause.location, taken)
        elif taken and quality == "toxic":
            _poison(scene, scene[victim], cause, taken)


def _resists(
    scene: HeresyScene, victim: Acolyte, quality: str, check: str, modifiers: Sum = NO_MODIFIERS
) -> bool:
    result = take_test(scene, victim, check, "agility" if check == "ag" else "toughness", modifiers)
    scene.tell(QualityResisted(victim.who, Term("quality", quality), result.roll, result.passed))
    return result.passed


def _shock(scene: HeresyScene, victim: Acolyte, location: str, taken: int) -> None:
    armour = Sum().plus(Term("field", "armour"), _SHOCK_PER_ARMOUR * armour_at(victim, location))
    if _resists(scene, victim, "shocking", "t", armour):
        return
    rounds = min(ceil(taken / 2), _MAX_ROUNDS)
    if stun(scene, scene[victim.id], Condition(id="stunned", rounds=rounds)):
        scene.tell(StunnedByShock(victim.who, rounds))


def _poison(scene: HeresyScene, victim: Acolyte, cause: DamageSource, taken: int) -> None:
    if not _resists(scene, victim, "toxic", "t", Sum.of(Term("quality", "toxic"), _TOXIN_PER_WOUND * taken)):
        amount = scene.dice(victim).roll(_D10, "toxic")
        take_damage(scene, scene[victim.id], amount, replace(cause, damage_type="impact", melee=None))


def jam(scene: HeresyScene, owner: int, weapon: Weapon) -> bool:
    """Jam a weapon unless it is reliable and passes its roll, and return whether it jammed."""
    if "reliable" in weapon.qualities:
        roll = scene.dice(scene[owner]).roll(_D10, "reliable")
        scene.tell(ReliabilityRolled(roll, roll == _D10))
        if roll < _D10:
            return False
    jammed = dict.fromkeys((*scene[owner].state.jammed, weapon.name))
    scene.put(scene[owner].with_state(jammed=tuple(jammed)))
    return True


def jam_flamer(scene: HeresyScene, owner: int, weapon: Weapon, roll: int) -> None:
    """Jam a flamer, without cancelling the hit that it has just made."""
    firer = scene.characters.get(owner)
    working = firer and weapon in firer.weapons and weapon.name not in firer.state.jammed
    if working and jam(scene, owner, weapon):
        scene.tell(FlamerJammed(roll))


def roll_power_field(scene: HeresyScene, parrier: Acolyte, attacker: Acolyte, weapon: Weapon) -> None:
    safe = weapon.natural and settings.NATURAL_WEAPONS_SAFE.of(scene.settings)
    if safe or weapon == UNARMED or "power_field" in weapon.qualities:
        return
    roll = scene.dice(parrier, attacker).roll(100, "chance")
    if roll <= _POWER_FIELD_PERCENT:
        scene.put(without_weapons(attacker, [weapon]))
    scene.tell(PowerFieldMet(ARMOURY.label(weapon), roll, roll <= _POWER_FIELD_PERCENT))
