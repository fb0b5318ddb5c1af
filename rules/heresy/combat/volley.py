"""The hits of one attack, from their damage dice to the target's Wounds."""

from dataclasses import dataclass

from rules.core.chance import Dice
from rules.core.phrases import Event, Secret, Sum, Term, say
from rules.dice.formula import formula
from rules.heresy import settings
from rules.heresy.body.wounds import soak_of, take_damage
from rules.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.heresy.criticals.applying import Cause

_D10 = 10


class WeaponDamageRolled(Event):
    damage: Sum | Secret[Sum]


class RighteousFuryTested(Event):
    roll: int
    confirmed: bool
    extra: int


@dataclass(frozen=True, kw_only=True)
class Volley:
    """Hits that have been scored. A question stores it while the target chooses a reaction."""

    attacker: int
    npc: bool
    weapon: Weapon
    locations: tuple[str, ...]
    strength: int  # the Strength Bonus that each hit adds
    fury_chance: int | None  # the attack test to repeat; None for someone with no Righteous Fury


def has_fury(scene: HeresyScene, attacker: Acolyte) -> bool:
    allowed = settings.RIGHTEOUS_FURY.of(scene.settings)
    return allowed == "everyone" or (allowed == "fated" and (not attacker.npc or attacker.fate > 0))


def land(scene: HeresyScene, volley: Volley, target: int, avoided: int = 0) -> None:
    """Hits land one at a time, so each may read its own row. A reaction takes away the last ones."""
    weapon = volley.weapon
    for location in volley.locations[: max(0, len(volley.locations) - avoided)]:
        victim = scene[target]
        if victim.slain:
            return
        damage = _roll_damage(scene, volley, scene.dice(scene.characters.get(volley.attacker), victim))
        scene.tell(WeaponDamageRolled(Secret(damage) if volley.npc else damage))
        soak = soak_of(scene, victim, location, pen=weapon.pen, primitive="primitive" in weapon.qualities)
        take_damage(
            scene, victim, damage.total, Cause(weapon.type, location, volley.attacker, weapon.melee), soak
        )


def _roll_damage(scene: HeresyScene, volley: Volley, dice: Dice) -> Sum:
    written = formula(volley.weapon.damage)
    spare = settings.TEARING_DICE.of(scene.settings) if "tearing" in volley.weapon.qualities else 0
    faces = [(dice.roll(sides, "damage"), sides) for sides in written.dice + written.dice[:1] * spare]
    dropped = sorted(faces)[: len(faces) - len(written.dice)]
    damage = (
        Sum(tuple((say("heresy-die", sides=sides), face) for face, sides in faces))
        .plus(Term("quality", "tearing"), -sum(face for face, _ in dropped))
        .plus(say("heresy-weapon"), written.bonus)
        .plus(Term("fixed", "strength_bonus"), volley.strength)
    )
    if volley.fury_chance is not None and (_D10, _D10) in faces:
        damage = damage.plus(Term("setting", "righteous_fury"), _fury(scene, volley.fury_chance, dice))
    return damage


def _fury(scene: HeresyScene, chance: int, dice: Dice) -> int:
    """One repeat of the attack test earns a d10, and each further 10 another."""
    roll, extra = dice.roll(100, "fury"), 0
    face = _D10 if roll <= chance else 0
    while face == _D10:
        face = dice.roll(_D10, "damage")
        extra += face
    scene.tell(RighteousFuryTested(roll, roll <= chance, extra))
    return extra
