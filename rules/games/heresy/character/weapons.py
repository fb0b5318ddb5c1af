"""Weapons: their rates of fire, and which hand holds what."""

import re
from typing import NamedTuple

from rules.dice.formula import formula
from rules.engine.weapons import Armoury
from rules.games.heresy.character.profile import bonus, limb_works
from rules.games.heresy.character.sheet import ARMS, Acolyte, Weapon
from rules.text.names import fold, shorten_input
from rules.text.phrases import Refusal

UNARMED = Weapon(name="unarmed", class_="melee", damage="1d5-3", type="impact", qualities=("primitive",))
ARMOURY = Armoury(UNARMED)
NEARBY_METRES = 3  # where a sheet or a row gives no radius
THROW_METRES = 3  # for each point of the Strength Bonus

# A single shot is S in English books, and О or a Cyrillic С in Russian ones.
_RATE = re.compile(r"([sосo1]|-|0)(?:/([1-9][0-9]?|-|0)(?:/([1-9][0-9]?|-|0))?)?")


class Rate(NamedTuple):
    """Shots in each mode of fire; 0 where the weapon lacks the mode."""

    single: int
    semi: int
    full: int


def rate_of(weapon: Weapon) -> Rate:
    if not (found := _RATE.fullmatch(fold(weapon.rate).replace(" ", "").replace("−", "-"))):
        raise Refusal("heresy-rate-malformed", weapon=weapon.name, text=shorten_input(weapon.rate))
    single, semi, full = (part.replace("-", "0") for part in found.groups("0"))
    return Rate(int(single != "0"), int(semi), int(full))


def two_handed(weapon: Weapon) -> bool:
    return weapon.class_ in ("basic", "heavy") if weapon.two_handed is None else weapon.two_handed


def hands_for(character: Acolyte, weapon: Weapon) -> tuple[str, ...]:
    """Return the arms that wield a weapon. A one-handed one changes hands if its usual arm is useless."""
    if two_handed(weapon):
        return ARMS
    usual, other = reversed(ARMS) if weapon.off_hand else ARMS
    return (usual if limb_works(character, usual) or not limb_works(character, other) else other,)


def held_in(character: Acolyte, arm: str) -> Weapon | None:
    held = (weapon for weapon in ARMOURY.in_hand(character) if arm in hands_for(character, weapon))
    return next(held, None)


def is_grenade(weapon: Weapon) -> bool:
    """Check for a grenade or a grenade launcher, which fires from a magazine and is not used up."""
    return weapon.stacks or "grenade" in weapon.qualities


def is_flamer(weapon: Weapon) -> bool:
    """Check for a firearm with Flame. Other weapons with that quality are aimed as usual."""
    return "flame" in weapon.qualities and weapon.firearm


def blast_of(weapon: Weapon) -> int | None:
    """Return the blast radius in metres, or None if there is no blast."""
    for quality in weapon.qualities:
        if quality.startswith("blast"):
            return int(quality.partition(" ")[2] or NEARBY_METRES)
    return None


def range_of(character: Acolyte, weapon: Weapon) -> int:
    """Return the range in metres, or 0 if it is unknown."""
    return weapon.range or (THROW_METRES * max(1, bonus(character, "s")) if weapon.stacks else 0)


def is_powered(weapon: Weapon) -> bool:
    """Check for a power or chain weapon. A tearing blade that is not primitive counts as a chain one."""
    chain = weapon.melee and "tearing" in weapon.qualities and "primitive" not in weapon.qualities
    return chain or "powered" in weapon.qualities or "power_field" in weapon.qualities


def is_harmful(weapon: Weapon) -> bool:
    """Check that a weapon can damage or snare. For a smoke grenade, nobody is asked who was near."""
    return formula(weapon.damage).maximum > 0 or "snare" in weapon.qualities
