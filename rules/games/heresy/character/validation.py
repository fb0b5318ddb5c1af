"""Checking an imported or edited sheet."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules.core.guards import require_distinct
from rules.core.system import NpcNumbers
from rules.dice.formula import formula
from rules.engine.weapons import with_weapon_state_pruned
from rules.games.heresy.character.abilities import is_automated
from rules.games.heresy.character.display import quality_name, talent_name
from rules.games.heresy.character.profile import check_name
from rules.games.heresy.character.sheet import CHARACTERISTICS, MAX_TALLY, Acolyte
from rules.games.heresy.character.weapons import NEARBY_METRES, rate_of
from rules.text.glossary import Glossary
from rules.text.phrases import Phrase, Refusal, Term, say

AVERAGE = 30
_MASTERY = (0, 10, 20)
_NUMBERED = re.compile(r"(.+?) ?[(\[]? ?([0-9]{1,3}) ?[mм]? ?[)\]]?")
_SPECIALISED = re.compile(r"(.+?) ?[(\[] ?(.+?) ?[)\]]")
_QUALITIES_WITH_RADIUS = ("blast", "smoke")


def validate_sheet(character: Acolyte, glossary: Glossary) -> Acolyte:
    given, state = character.characteristics, character.state
    missing = tuple(Term("characteristic", name) for name in CHARACTERISTICS if name not in given)
    if missing and not character.npc:
        raise Refusal("heresy-characteristics-missing", name=character.name, missing=missing)
    require_distinct(character, (weapon.name for weapon in character.weapons))
    for weapon in character.weapons:
        formula(weapon.damage)
        rate_of(weapon)
    skills = [skill_id(skill, glossary) for skill in character.skills]
    require_distinct(character, skills)
    completed = replace(
        character,
        characteristics={name: given.get(name, AVERAGE) for name in CHARACTERISTICS},
        skills=dict(zip(skills, character.skills.values(), strict=True)),
        talents=tuple(dict.fromkeys(_talent_id(talent, glossary) for talent in character.talents)),
        weapons=tuple(
            replace(weapon, qualities=tuple(_quality_id(quality, glossary) for quality in weapon.qualities))
            for weapon in character.weapons
        ),
    )
    excess = max(0, state.damage - character.max_wounds)
    return with_weapon_state_pruned(completed).with_state(
        damage=state.damage - excess,
        critical=min(MAX_TALLY, state.critical + excess),
        fate_spent=min(state.fate_spent, character.fate),
    )


def npc_sheet(numbers: NpcNumbers) -> dict[str, Any]:
    weapon = {"name": numbers.weapon_name, "class": "melee", "damage": numbers.damage, "type": "rending"}
    return {
        "max_wounds": numbers.hp,
        "characteristics": dict.fromkeys(("ws", "bs"), AVERAGE if numbers.attack is None else numbers.attack),
        "armour": numbers.armour or 0,
        "weapons": [weapon | {"qualities": ["natural"]}] if numbers.damage else [],
    }


def skill_id(text: str, glossary: Glossary) -> str:
    """Convert `Forbidden Lore (Heresy)` to `forbidden_lore (Heresy)`."""
    found = _SPECIALISED.fullmatch(text)
    return f"{glossary.resolve('skill', found[1])} ({found[2]})" if found else glossary.resolve("skill", text)


def _quality_id(text: str, glossary: Glossary) -> str:
    """Convert `Blast (4)` to `blast 4`."""
    if not (found := _NUMBERED.fullmatch(text)):
        return glossary.resolve("quality", text)
    if (quality := glossary.resolve("quality", found[1])) not in _QUALITIES_WITH_RADIUS:
        raise Refusal("heresy-quality-unnumbered", quality=Term("quality", quality))
    return f"{quality} {int(found[2])}"


def _talent_id(text: str, glossary: Glossary) -> str:
    """Return a talent's id, or the text as written if the bot has no rules for it."""
    try:
        return glossary.resolve("talent", text)
    except Refusal:
        return text


def warnings(character: Acolyte) -> Iterator[Phrase]:
    for skill, mastery in character.skills.items():
        if mastery not in _MASTERY:
            yield say("heresy-odd-mastery", skill=check_name(skill), bonus=mastery)
    if unused := [name for name in character.talents if not is_automated("talent", name)]:
        yield say("heresy-idle-talents", talents=tuple(map(talent_name, unused)))
    for weapon in character.weapons:
        if unused := [
            text for text in weapon.qualities if not is_automated("quality", text.partition(" ")[0])
        ]:
            yield say("heresy-idle-qualities", weapon=weapon.name, qualities=tuple(map(quality_name, unused)))
        if "blast" in weapon.qualities:
            yield say("heresy-blast-unsized", weapon=weapon.name, metres=NEARBY_METRES)
