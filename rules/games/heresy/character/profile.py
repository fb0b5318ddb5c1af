"""The numbers that follow from a sheet and its injuries."""

from collections.abc import Mapping

from rules.core.armour import pieces_of, with_piece_changed
from rules.core.character import Health
from rules.core.effects import sum_effects
from rules.engine.game_data import GameData
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.sheet import ARMS, CHARACTERISTICS, LEGS, LOCATIONS, Acolyte, Gear
from rules.games.heresy.content import DATA, Characteristic
from rules.text.phrases import Name, Refusal, Sum, Term, say
from rules.text.strict_yaml import load_data

UNNATURAL = say("heresy-unnatural")
_PAIRS = dict.fromkeys(ARMS, "arms") | dict.fromkeys(LEGS, "legs")
_FIXABLE = {"s": "strength_bonus", "t": "toughness_bonus"}
_CRIPPLING = ("limb_useless", "limb_broken", "lost_arm", "lost_hand", "lost_leg", "lost_foot")


class _Skills(GameData):
    basic: Mapping[str, Characteristic]
    advanced: Mapping[str, Characteristic]


_SKILLS = _Skills.model_validate(load_data(DATA / "skills.yaml"))
SKILLS: Mapping[str, str] = {**_SKILLS.basic, **_SKILLS.advanced}
ADVANCED_SKILLS = frozenset(_SKILLS.advanced)


def characteristic(character: Acolyte, name: str) -> Sum:
    """Get a characteristic after injuries and effects. Its bonus is read from this value."""
    value = Sum.of(Term("characteristic", name), character.characteristics[name])
    injuries = [held for held in character.state.conditions if name in held.applies_to]
    if any(injury.id == "halved" for injury in injuries):
        value = value.adjusted_to(Term("condition", "halved"), value.total // 2)
    for injury in injuries:
        if injury.id == "reduced":
            value = value.adjusted_to(Term("condition", "reduced"), max(0, value.total - abs(injury.value)))
    return value + sum_effects(character, name)


def bonus(character: Acolyte, name: str) -> int:
    return bonus_sum(character, name).total


def bonus_sum(character: Acolyte, name: str) -> Sum:
    label = Term("fixed", _FIXABLE[name]) if name in _FIXABLE else Term("characteristic", name)
    if (fixed := character.fixed.get(label.id)) is not None:
        return Sum().plus(label, fixed)
    tens = _tens(character, name)
    return Sum().plus(label, tens).plus(UNNATURAL, tens * (character.unnatural.get(name, 1) - 1))


def _tens(character: Acolyte, name: str) -> int:
    return max(0, characteristic(character, name).total) // 10


def skill_of(check: str) -> str:
    """Strip the specialisation from a skill."""
    return check.partition(" (")[0]


def stat_of(check: str) -> str:
    """Find the characteristic that a check tests. A sheet's own skill stands for itself."""
    return SKILLS.get(skill_of(check), check)


def rating(character: Acolyte, check: str) -> Sum:
    """Get what a skill or a characteristic is tested against, before any modifier."""
    if check in character.characteristics:
        return characteristic(character, check)
    if check in character.own_skills:
        return Sum.of(check, character.own_skills[check])
    if skill_of(check) not in SKILLS:
        raise Refusal("heresy-skill-lacking", who=character.who, skill=check)
    value = characteristic(character, stat_of(check))
    if check in character.skills:
        return value.plus(say("heresy-mastery"), character.skills[check])
    return value.adjusted_to(say("heresy-untrained"), value.total // 2)


def check_name(check: str) -> Name:
    if check in CHARACTERISTICS:
        return Term("characteristic", check)
    return Term("skill", check) if skill_of(check) in SKILLS else check


def is_exposed(character: Acolyte, location: str) -> bool:
    """Tell whether that part of the character shows from behind cover."""
    return not {location, _PAIRS.get(location), "general"}.isdisjoint(character.exposed)


def armour_at(character: Acolyte, location: str) -> int:
    return max(_points(piece, location) for piece in pieces_of(character))


def armour_against_primitive(character: Acolyte, location: str) -> int:
    """Get the armour that a primitive weapon meets: any piece that is not itself primitive counts twice."""
    pieces = pieces_of(character)
    return max(_points(piece, location) * (1 if piece.primitive_armour else 2) for piece in pieces)


def with_armour(character: Acolyte, location: str, points: int) -> Acolyte:
    """Lower a location's armour in every piece. One number for a whole suit becomes one for each part."""
    for piece in [piece for piece in pieces_of(character) if _points(piece, location) > points]:
        worn = piece.armour
        zones = dict.fromkeys(("head", "body", "arms", "legs"), worn) if isinstance(worn, int) else worn
        changed = character if isinstance(piece, Acolyte) else piece
        character = with_piece_changed(character, changed, armour={**zones, location: points})
    return character


def _points(piece: Acolyte | Gear, location: str) -> int:
    if isinstance(piece.armour, int):
        return piece.armour
    zones = (location, _PAIRS.get(location, location), "general")
    return next((piece.armour[zone] for zone in zones if zone in piece.armour), 0)


def armour_by_location(character: Acolyte) -> dict[str, int]:
    return {location: armour_at(character, location) for location in LOCATIONS}


def limb_works(character: Acolyte, limb: str) -> bool:
    return not any(held.id in _CRIPPLING and held.location == limb for held in character.state.conditions)


def pace(character: Acolyte) -> int:
    """Get the metres covered in a half action. Unnatural Agility adds none."""
    metres = max(1, _tens(character, "ag") + abilities(character).at({}, "pace").total)
    return max(1, metres // 2) if character.has("move_halved") else metres


def health(character: Acolyte) -> Health:
    """Get the wounds left. With none left, critical damage counts below zero."""
    return Health(character.wounds or -character.state.critical, character.max_wounds)


def with_health(character: Acolyte, current: int) -> Acolyte:
    wounds = min(max(0, current), character.max_wounds)
    return character.with_state(damage=character.max_wounds - wounds, critical=max(0, -current))


def severity(character: Acolyte) -> str:
    if character.state.critical:
        return "critical"
    if not character.state.damage:
        return "unhurt"
    return "light" if character.state.damage <= 2 * bonus(character, "t") else "heavy"


def healing_severity(character: Acolyte) -> str:
    """Get the severity that decides how fast the character heals."""
    actual = severity(character)
    return "light" if actual != "unhurt" and abilities(character).source_of("heals_lightly") else actual
