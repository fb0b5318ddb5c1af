"""The hits of one attack, from their damage dice to the target's Wounds."""

from dataclasses import replace
from math import ceil

from rules.core.rolling import Dice, roll_sum
from rules.dice.formula import FormulaRoll, formula
from rules.engine.map.positions import cover_of, wear_cover
from rules.games.heresy import settings
from rules.games.heresy.body.wounds import soak_of, take_damage
from rules.games.heresy.character.abilities import Abilities, RolledPoint, qualities
from rules.games.heresy.character.profile import UNNATURAL, is_exposed
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.character.weapons import is_flamer
from rules.games.heresy.combat.locations import location_of
from rules.games.heresy.combat.qualities import after_hit, jam_flamer
from rules.games.heresy.combat.volley import Volley
from rules.games.heresy.criticals.applying import DamageSource
from rules.text.phrases import Event, Secret, Sum, Term, Who, say

_D10 = 10
_FLAME_JAM = 9


class WeaponDamageRolled(Event):
    damage: Sum | Secret[Sum]


class RighteousFuryTested(Event):
    roll: int
    confirmed: bool
    extra: int


class CoverStruck(Event):
    who: Who
    points: int
    left: int | None  # None if the hit did not get through


class InstabilityRolled(Event):
    roll: int


def has_fury(scene: HeresyScene, attacker: Acolyte) -> bool:
    allowed = settings.RIGHTEOUS_FURY.of(scene.settings)
    return allowed == "everyone" or (allowed == "fated" and (not attacker.npc or attacker.fate > 0))


def apply_hits(scene: HeresyScene, volley: Volley, target: int, avoided: int = 0) -> None:
    """Apply the hits one at a time, since each may cause a critical. A reaction avoids the last ones."""
    for location in volley.locations[: max(0, len(volley.locations) - avoided)]:
        if scene[target].slain:
            return
        volley = _hit(scene, volley, scene[target], location)


def _hit(scene: HeresyScene, volley: Volley, victim: Acolyte, location: str) -> Volley:
    """Apply one hit, and return the volley with the cover that is left."""
    weapon, dice = volley.weapon, scene.dice(scene.characters.get(volley.attacker), victim)
    location = location or location_of(dice.roll(100, "location"))
    damage, cover = _roll_damage(scene, volley, dice), _cover(scene, volley, victim, location)
    primitive = "primitive" in weapon.qualities
    worn = soak_of(scene, victim, location, pen=weapon.pen, primitive=primitive, spread_out=volley.spread_out)
    soak = Sum().plus(say("heresy-cover"), cover) + worn
    if cover:
        volley = _hit_cover(scene, volley, victim, cover, pierced=damage.total > cover)
    if damage.total - soak.total > victim.wounds:
        point: RolledPoint = "melee_critical" if weapon.melee else "ranged_critical"
        damage += Abilities(talent=volley.talents).rolled_at(point, dice)
    scene.tell(WeaponDamageRolled(Secret(damage) if volley.npc else damage))
    centre = volley.zone.origin if volley.zone else None
    cause = DamageSource(weapon.type, location, volley.attacker, weapon.melee, centre)
    taken = take_damage(scene, victim, damage.total, cause, soak)
    after_hit(scene, weapon, victim.id, cause, taken)
    return volley


def _cover(scene: HeresyScene, volley: Volley, victim: Acolyte, location: str) -> int:
    points = volley.cover
    if points is None:
        points = 0 if volley.weapon.melee else cover_of(scene, victim.id)
    if not points or is_exposed(victim, location) or qualities(volley.weapon).source_of("ignores_cover"):
        return 0
    return points


def _hit_cover(scene: HeresyScene, volley: Volley, victim: Acolyte, cover: int, *, pierced: bool) -> Volley:
    scene.tell(CoverStruck(victim.who, cover, cover - 1 if pierced else None))
    if volley.cover is not None:
        return replace(volley, cover=cover - pierced)
    if pierced:
        wear_cover(scene, victim.id)
    return volley


def _roll_damage(scene: HeresyScene, volley: Volley, dice: Dice) -> Sum:
    weapon, written = volley.weapon, formula(volley.weapon.damage)
    spare = settings.TEARING_DICE.of(scene.settings) if "tearing" in weapon.qualities else 0
    thrown = written.throw(dice, "damage", spare=spare)
    damage, faces = _as_sum(thrown), thrown.counted
    if volley.helpless:
        again = written.throw(dice, "damage", spare=spare).counted
        damage, faces = damage.plus(say("heresy-helpless"), sum(face for face, _ in again)), faces + again
    damage = (
        damage.plus(Term("fixed", "strength_bonus"), volley.strength)
        .plus(UNNATURAL, volley.unnatural)
        .plus(Term("quality", "accurate"), roll_sum(dice, volley.accurate_dice, _D10, "damage"))
    )
    point = "melee_damage" if weapon.melee else "ranged_damage"
    damage += Abilities(talent=volley.talents).at(scene.settings, point)
    if volley.fury_chance is not None and (_D10, _D10) in faces:
        damage = damage.plus(Term("setting", "righteous_fury"), _roll_fury(scene, volley.fury_chance, dice))
    if is_flamer(weapon) and any(face == _FLAME_JAM for face, _ in faces):
        jam_flamer(scene, volley.attacker, weapon, _FLAME_JAM)
    return _roll_instability(scene, damage, dice) if "unstable" in weapon.qualities else damage


def _as_sum(thrown: FormulaRoll) -> Sum:
    faces = (*thrown.counted, *thrown.spared)
    return (
        Sum(tuple((say("heresy-die", sides=sides), face) for face, sides in faces))
        .plus(Term("quality", "tearing"), -sum(face for face, _ in thrown.spared))
        .adjusted_to(say("heresy-weapon"), thrown.total)
    )


def _roll_instability(scene: HeresyScene, damage: Sum, dice: Dice) -> Sum:
    roll = dice.roll(_D10, "unstable")
    scene.tell(InstabilityRolled(roll))
    total = {1: ceil(damage.total / 2), _D10: 2 * damage.total}.get(roll, damage.total)
    return damage.adjusted_to(Term("quality", "unstable"), total)


def _roll_fury(scene: HeresyScene, chance: int, dice: Dice) -> int:
    """Roll the extra damage: passing the attack test again adds a d10, and each 10 adds another."""
    roll, extra = dice.roll(100, "fury"), 0
    face = _D10 if roll <= chance else 0
    while face == _D10:
        face = dice.roll(_D10, "damage")
        extra += face
    scene.tell(RighteousFuryTested(roll, roll <= chance, extra))
    return extra
