"""What a character holds, and what has been knocked out of their hands."""

from dataclasses import replace
from itertools import count

from rules.core.character import MAX_NAME, Condition
from rules.core.names import fold
from rules.core.phrases import Name, Refusal, Term
from rules.duel.character.sheet import BRAWL, DISARMED, Duellist, Weapon
from rules.duel.tables import TABLES

FISTS = Weapon(name="fists", skill=BRAWL, damage=TABLES.fists)


def name_of(weapon: Weapon) -> Name:
    return Term("weapon", FISTS.name) if weapon is FISTS else weapon.name


def dropped(character: Duellist) -> list[Weapon]:
    lost = {
        fold(name) for held in character.state.conditions if held.id == DISARMED for name in held.applies_to
    }
    return [weapon for weapon in character.weapons if fold(weapon.name) in lost]


def at_hand(character: Duellist) -> list[Weapon]:
    """What they can strike with now, in the sheet's order. Fists come last."""
    lost = dropped(character)
    return [*(weapon for weapon in character.weapons if weapon not in lost), FISTS]


def named(character: Duellist, name: str) -> Weapon:
    for weapon in at_hand(character):
        if fold(weapon.name) == fold(name):
            return weapon
    if any(fold(weapon.name) == fold(name) for weapon in character.weapons):
        raise Refusal("duel-weapon-dropped", who=character.who, weapon=name)
    raise Refusal("duel-weapon-gone", who=character.who, weapon=name)


def wielded(character: Duellist) -> Weapon:
    """What an opponent can knock away or seize: the weapon that they declared, or else their first."""
    # Brawling weapons are claws, boots and knuckledusters, which stay on.
    held = [weapon for weapon in at_hand(character) if weapon.skill != BRAWL]
    if not held:
        raise Refusal("duel-unarmed", who=character.who)
    declared = character.plan.weapon if character.plan else None
    return next((weapon for weapon in held if weapon.name == declared), held[0])


def disarmed(character: Duellist, weapon: Weapon) -> Duellist:
    return character.with_condition(Condition(id=DISARMED, applies_to=(weapon.name,)))


def armed_with(character: Duellist, weapon: Weapon) -> Duellist:
    """Add a weapon to the sheet, numbered if they already have one of that name."""
    taken = {fold(own.name) for own in character.weapons}
    names = (weapon.name if n == 1 else f"{weapon.name[: MAX_NAME - 3]} {n}" for n in count(1))
    name = next(name for name in names if fold(name) not in taken)
    return replace(character, weapons=(*character.weapons, replace(weapon, name=name)))
