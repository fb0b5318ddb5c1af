"""Weapons and armour as the rules read them."""

from collections.abc import Mapping
from dataclasses import replace

from rules.core.armour import pieces_of, with_piece_changed
from rules.engine.weapons import Armoury
from rules.games.sonne.character.sheet import Survivor, Weapon
from rules.games.sonne.tables import CALIBRES
from rules.games.sonne.vocabulary import GROUPS, SKILLS, When, part_kind
from rules.text.names import fold

GENERAL = "general"
FISTS = Weapon(name="fists", skill="kung_fu", damage="3", ap=3)
ARMOURY = Armoury(FISTS, slots=2)
_USUAL_COSTS = {When.MELEE: 4, When.THROWING: 4, When.SHOOTING: 5}
_SHOT_KINDS = ("flamer", "launcher", "gadget")


def skill_of(weapon: Weapon) -> str:
    if weapon.skill:
        return weapon.skill
    if weapon.ammo == "lt" or weapon.kind in ("flamer", "gadget"):
        return "energy_weapons"
    if weapon.ammo in ("buckshot", "slug") or weapon.kind == "launcher":
        return "big_guns"
    return "small_guns" if weapon.ammo else "fencing"


def attack_mode(weapon: Weapon) -> When:
    """Tell whether the weapon is swung, shot or thrown."""
    skill = skill_of(weapon)
    if skill == "throwing":
        return When.THROWING
    if skill in GROUPS["fighter"]:
        return When.MELEE
    shoots = skill in (*GROUPS["shooter"], "science") or weapon.kind in _SHOT_KINDS
    return When.SHOOTING if shoots or weapon.ammo or weapon.range else When.MELEE


def damage_of(weapon: Weapon) -> str | None:
    return weapon.damage or (CALIBRES[weapon.ammo].damage if weapon.ammo else None)


def range_of(weapon: Weapon) -> int | None:
    return weapon.range or (CALIBRES[weapon.ammo].range if weapon.ammo else None)


def is_two_handed(weapon: Weapon) -> bool:
    return skill_of(weapon) == "big_guns" if weapon.two_handed is None else weapon.two_handed


def circumstances_of(weapon: Weapon, mode: When) -> tuple[When, ...]:
    if weapon is FISTS:
        return (mode,)
    return mode, When.TWO_HANDED if is_two_handed(weapon) else When.ONE_HANDED


def attack_cost(weapon: Weapon, mode: When) -> int:
    """Get the action points of a plain attack with the weapon, before traits and perks."""
    return weapon.ap or _USUAL_COSTS[mode]


def with_weapon(character: Survivor, changed: Weapon) -> Survivor:
    weapons = (changed if fold(weapon.name) == fold(changed.name) else weapon for weapon in character.weapons)
    return replace(character, weapons=tuple(weapons))


def reset_unknown_skills(character: Survivor) -> Survivor:
    """Reset each weapon whose skill the owner lacks, such as a former owner's hobby, to the usual skill."""
    known = {None, *SKILLS, *character.own_skills, *(hobby.name for hobby in character.hobbies)}
    for weapon in character.weapons:
        if weapon.skill not in known:
            shoots = (
                attack_mode(weapon) is When.SHOOTING and skill_of(replace(weapon, skill=None)) == "fencing"
            )
            character = with_weapon(character, replace(weapon, skill="small_guns" if shoots else None))
    return character


def zone_at(armour: int | Mapping[str, int], aim: str | None) -> str:
    """Choose the armour zone that a hit meets: the aimed one if the sheet has it, or else the general."""
    if aim is None or isinstance(armour, int):
        return GENERAL
    return next((zone for zone in (aim, part_kind(aim) + "s") if zone in armour), GENERAL)


def armour_at(character: Survivor, aim: str | None) -> int:
    return max(_value_at(piece.armour, aim) for piece in pieces_of(character))


def armour_class_at(character: Survivor, aim: str | None) -> int:
    return max(_value_at(piece.armour_class, aim) for piece in pieces_of(character))


def with_armour_at(character: Survivor, aim: str | None, value: int) -> Survivor:
    """Set the armour of the piece that counts at this location."""
    piece = max(pieces_of(character), key=lambda piece: _value_at(piece.armour, aim))
    worn = value if isinstance(piece.armour, int) else {**piece.armour, zone_at(piece.armour, aim): value}
    return with_piece_changed(character, piece, armour=worn)


def _value_at(armour: int | Mapping[str, int], aim: str | None) -> int:
    return armour if isinstance(armour, int) else armour.get(zone_at(armour, aim), 0)
