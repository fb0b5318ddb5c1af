"""Find the weapon that a character uses."""

from rules.engine.weapons import Armoury
from rules.games.duel.character.sheet import BRAWL, Duellist, Weapon
from rules.games.duel.tables import TABLES
from rules.text.phrases import Refusal

FISTS = Weapon(name="fists", skill=BRAWL, damage=TABLES.fists)
ARMOURY = Armoury(FISTS)


def usable_weapon(character: Duellist, name: str) -> Weapon:
    weapon = ARMOURY.named(character, name)
    if weapon in ARMOURY.dropped(character):
        raise Refusal("duel-weapon-dropped", who=character.who, weapon=name)
    return weapon


def wielded_weapon(character: Duellist) -> Weapon:
    """Return the weapon that an opponent can knock away or seize: the declared one, or else the first."""
    held = [weapon for weapon in ARMOURY.usable(character) if not weapon.natural]
    if not held:
        raise Refusal("duel-unarmed", who=character.who)
    declared = character.plan.weapon if character.plan else None
    return next((weapon for weapon in held if weapon.name == declared), held[0])
