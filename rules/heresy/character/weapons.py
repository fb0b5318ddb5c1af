"""Weapons: their rates of fire, and which hand holds what."""

import re
from typing import NamedTuple

from rules.core.names import echo, fold
from rules.core.phrases import Refusal
from rules.heresy.character.profile import limb_works
from rules.heresy.character.sheet import ARMS, Acolyte, Weapon
from rules.table.weapons import Armoury

UNARMED = Weapon(name="unarmed", class_="melee", damage="1d5-3", type="impact", qualities=("primitive",))
ARMOURY = Armoury(UNARMED)
PLAYED_QUALITIES = ("primitive", "tearing", "powered", "power_field", "grenade")

# A single shot is S in English books, and О or a Cyrillic С in Russian ones.
_RATE = re.compile(r"([sосo1]|-|0)(?:/([1-9][0-9]?|-|0)(?:/([1-9][0-9]?|-|0))?)?")


class Rate(NamedTuple):
    """Shots in each mode of fire; 0 where the weapon lacks the mode."""

    single: int
    semi: int
    full: int


def rate_of(weapon: Weapon) -> Rate:
    found = _RATE.fullmatch(fold(weapon.rate).replace(" ", "").replace("−", "-"))
    if not found:
        raise Refusal("heresy-rate-malformed", weapon=weapon.name, text=echo(weapon.rate))
    single, semi, full = (part.replace("-", "0") for part in found.groups("0"))
    return Rate(int(single != "0"), int(semi), int(full))


def two_handed(weapon: Weapon) -> bool:
    return weapon.class_ in ("basic", "heavy") if weapon.two_handed is None else weapon.two_handed


def hands_for(character: Acolyte, weapon: Weapon) -> tuple[str, ...]:
    """The arms that wield it. A one-handed weapon moves over when its own arm fails."""
    if two_handed(weapon):
        return ARMS
    usual, other = reversed(ARMS) if weapon.off_hand else ARMS
    return (usual if limb_works(character, usual) or not limb_works(character, other) else other,)


def held_in(character: Acolyte, arm: str) -> Weapon | None:
    return next(
        (weapon for weapon in ARMOURY.in_hand(character) if arm in hands_for(character, weapon)), None
    )


def is_grenade(weapon: Weapon) -> bool:
    return "grenade" in weapon.qualities or (weapon.class_ == "thrown" and weapon.type == "explosive")


def is_powered(weapon: Weapon) -> bool:
    """A tearing blade that is not primitive is taken to be a chain weapon."""
    chain = weapon.melee and "tearing" in weapon.qualities and "primitive" not in weapon.qualities
    return chain or "powered" in weapon.qualities or "power_field" in weapon.qualities
