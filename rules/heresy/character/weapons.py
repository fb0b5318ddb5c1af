"""Weapons: their rates of fire, and which hand holds what."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from rules.core.names import echo, fold, unknown
from rules.core.phrases import Name, Refusal, Term
from rules.heresy.character.profile import limb_works
from rules.heresy.character.sheet import ARMS, Acolyte, Weapon

UNARMED = Weapon(name="unarmed", class_="melee", damage="1d5-3", type="impact", qualities=("primitive",))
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


def label(weapon: Weapon) -> Name:
    return Term("weapon", weapon.name) if weapon == UNARMED else weapon.name


def arsenal(character: Acolyte) -> tuple[Weapon, ...]:
    return (*character.weapons, UNARMED)


def weapon_named(character: Acolyte, name: str) -> Weapon:
    for weapon in arsenal(character):
        if fold(weapon.name) == fold(name):
            return weapon
    raise unknown("weapon", name, {fold(weapon.name): label(weapon) for weapon in arsenal(character)})


def two_handed(weapon: Weapon) -> bool:
    return weapon.class_ in ("basic", "heavy") if weapon.two_handed is None else weapon.two_handed


def hands_for(character: Acolyte, weapon: Weapon) -> tuple[str, ...]:
    """The arms that wield it. A one-handed weapon moves over when its own arm fails."""
    if two_handed(weapon):
        return ARMS
    usual, other = reversed(ARMS) if weapon.off_hand else ARMS
    return (usual if limb_works(character, usual) or not limb_works(character, other) else other,)


def in_hand(character: Acolyte) -> list[Weapon]:
    """The weapon last used, or else the first, and any that is kept in the off hand."""
    main = [weapon for weapon in character.weapons if not weapon.off_hand]
    drawn = [weapon for weapon in main if weapon.name == character.state.drawn] or main
    ready = [*drawn[:1], *(weapon for weapon in character.weapons if weapon.off_hand)]
    return [weapon for weapon in ready if weapon.name not in character.state.dropped]


def held_in(character: Acolyte, arm: str) -> Weapon | None:
    return next((weapon for weapon in in_hand(character) if arm in hands_for(character, weapon)), None)


def wielding(character: Acolyte, weapon: Weapon) -> Acolyte:
    dropped = tuple(name for name in character.state.dropped if name != weapon.name)
    if weapon == UNARMED or weapon.off_hand:
        return character.with_state(dropped=dropped)
    return character.with_state(
        dropped=dropped, drawn=None if weapon == character.weapons[0] else weapon.name
    )


def shots_left(character: Acolyte, weapon: Weapon) -> int | None:
    """None for a weapon whose ammunition is not counted."""
    if weapon.magazine is None:
        return None
    return max(0, weapon.magazine - character.state.fired.get(weapon.name, 0))


def is_grenade(weapon: Weapon) -> bool:
    return "grenade" in weapon.qualities or (weapon.class_ == "thrown" and weapon.type == "explosive")


def is_powered(weapon: Weapon) -> bool:
    """A tearing blade that is not primitive is taken to be a chain weapon."""
    chain = weapon.melee and "tearing" in weapon.qualities and "primitive" not in weapon.qualities
    return chain or "powered" in weapon.qualities or "power_field" in weapon.qualities


def without_weapons(character: Acolyte, lost: Collection[Weapon]) -> Acolyte:
    return tidied(replace(character, weapons=tuple(kept for kept in character.weapons if kept not in lost)))


def tidied(character: Acolyte) -> Acolyte:
    """The state names only weapons that the sheet has, and spells them as the sheet does."""
    names, state = {fold(weapon.name): weapon.name for weapon in character.weapons}, character.state

    def known(listed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(names[fold(name)] for name in listed if fold(name) in names))

    return character.with_state(
        drawn=names.get(fold(state.drawn or "")),
        fired={names[fold(name)]: shots for name, shots in state.fired.items() if fold(name) in names},
        jammed=known(state.jammed),
        dropped=known(state.dropped),
    )
