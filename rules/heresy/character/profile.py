"""The numbers that follow from a sheet and its injuries."""

from collections.abc import Mapping
from dataclasses import replace

from rules.core.character import Health
from rules.core.phrases import Sum, Term, say
from rules.core.strict_yaml import load_data
from rules.heresy.character.sheet import ARMS, LEGS, LOCATIONS, Acolyte
from rules.heresy.content import DATA, Characteristic
from rules.table.content import Content

_PAIRS = dict.fromkeys(ARMS, "arms") | dict.fromkeys(LEGS, "legs")
_FIXABLE = {"s": "strength_bonus", "t": "toughness_bonus"}
_CRIPPLING = ("limb_useless", "limb_broken", "lost_arm", "lost_hand", "lost_leg", "lost_foot")


class _Skills(Content):
    basic: Mapping[str, Characteristic]
    advanced: Mapping[str, Characteristic]


_SKILLS = _Skills.model_validate(load_data(DATA / "skills.yaml"))
SKILLS: Mapping[str, str] = {**_SKILLS.basic, **_SKILLS.advanced}
ADVANCED_SKILLS = frozenset(_SKILLS.advanced)


def characteristic(character: Acolyte, name: str) -> Sum:
    """The characteristic itself as injuries leave it, which is what its bonus is read from."""
    value = Sum.of(Term("characteristic", name), character.characteristics[name])
    injuries = [held for held in character.state.conditions if name in held.applies_to]
    if any(injury.id == "halved" for injury in injuries):
        value = value.becoming(Term("condition", "halved"), value.total // 2)
    for injury in injuries:
        if injury.id == "reduced":
            value = value.becoming(Term("condition", "reduced"), max(0, value.total - abs(injury.value)))
    return value


def bonus(character: Acolyte, name: str) -> int:
    fixed = character.fixed.get(_FIXABLE.get(name, ""))
    return characteristic(character, name).total // 10 if fixed is None else fixed


def rating(character: Acolyte, check: str) -> Sum:
    """What a skill or a characteristic is tested against, before any modifier."""
    value = characteristic(character, SKILLS.get(check, check))
    if check not in SKILLS:
        return value
    if check in character.skills:
        return value.plus(say("heresy-mastery"), character.skills[check])
    return value.becoming(say("heresy-untrained"), value.total // 2)


def check_term(check: str) -> Term:
    return Term("skill" if check in SKILLS else "characteristic", check)


def armour_at(character: Acolyte, location: str) -> int:
    if isinstance(character.armour, int):
        return character.armour
    zones = (location, _PAIRS.get(location, location), "general")
    return next((character.armour[zone] for zone in zones if zone in character.armour), 0)


def with_armour(character: Acolyte, location: str, points: int) -> Acolyte:
    """One number for the whole suit becomes a number for each part."""
    worn = character.armour
    zones = dict.fromkeys(("head", "body", "arms", "legs"), worn) if isinstance(worn, int) else worn
    return replace(character, armour={**zones, location: points})


def armour_by_location(character: Acolyte) -> dict[str, int]:
    return {location: armour_at(character, location) for location in LOCATIONS}


def limb_works(character: Acolyte, limb: str) -> bool:
    return not any(held.id in _CRIPPLING and held.location == limb for held in character.state.conditions)


def pace(character: Acolyte) -> int:
    """Metres covered in a half action."""
    metres = max(1, bonus(character, "ag"))
    return max(1, metres // 2) if character.has("move_halved") else metres


def health(character: Acolyte) -> Health:
    """Wounds left; with none left, critical damage counts below zero."""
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
