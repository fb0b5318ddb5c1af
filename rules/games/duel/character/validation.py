"""Checking and showing a sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from rules.core.character import HOUR, Condition
from rules.core.guards import require_distinct
from rules.core.system import NpcNumbers, Section
from rules.dice.formula import formula
from rules.games.duel.body.health import as_dying, with_wound_updated
from rules.games.duel.character import sheet, weapons
from rules.games.duel.character.sheet import Duellist
from rules.games.duel.character.weapons import ARMOURY
from rules.games.duel.checks import term_of
from rules.games.duel.grades import Grade
from rules.games.duel.tables import TABLES
from rules.text.phrases import Phrase, Refusal, Span, Term, say

AVERAGE = 50
USUAL_HEALTH = (10, 15)


def default_target_sheet() -> dict[str, Any]:
    return {
        "name": "?",
        "max_hp": 12,
        "defence": "none",
        "attributes": dict.fromkeys(sheet.ATTRIBUTES, AVERAGE),
    }


def npc_sheet(numbers: NpcNumbers) -> dict[str, Any]:
    weapon = {
        "name": numbers.weapon_name,
        "skill": sheet.BRAWL,
        "damage": numbers.damage,
        "type": sheet.LETHAL,
    }
    return {
        "max_hp": numbers.hp,
        "skills": {sheet.BRAWL: AVERAGE if numbers.attack is None else numbers.attack},
        "armour": numbers.armour or 0,
        "weapons": [weapon] if numbers.damage else [],
    }


def validate_sheet(character: Duellist) -> Duellist:
    missing = tuple(term_of(name) for name in sheet.ATTRIBUTES if name not in character.attributes)
    if missing and not character.npc:
        raise Refusal("duel-attributes-missing", who=character.who, missing=missing)
    if character.max_hp < 1:
        raise Refusal("duel-health-missing", who=character.who, low=USUAL_HEALTH[0], high=USUAL_HEALTH[1])
    require_distinct(character, (weapon.name for weapon in character.weapons))
    for weapon in character.weapons:
        formula(weapon.damage)
    attributes = {name: character.attributes.get(name, AVERAGE) for name in sheet.ATTRIBUTES}
    return _with_consistent_health(replace(character, attributes=attributes))


def warnings(character: Duellist) -> list[Phrase]:
    return [
        say("duel-untrained", weapon=weapon.name, skill=term_of(weapon.skill))
        for weapon in character.weapons
        if not character.written(weapon.skill)
    ]


def describe(character: Duellist) -> list[Section]:
    trained = [skill for skill in sheet.SKILLS if character.rating(skill)] + list(character.own_skills)
    sections = (
        Section(say("duel-sheet-health"), list(_health_lines(character)), at_a_glance=True),
        Section(say("duel-sheet-attributes"), _ratings(character, sheet.ATTRIBUTES)),
        Section(say("duel-sheet-skills"), _ratings(character, trained)),
        Section(say("duel-sheet-gear"), list(_gear_lines(character)), at_a_glance=True),
    )
    return [section for section in sections if section.lines]


def _with_consistent_health(character: Duellist) -> Duellist:
    """Cap damage at the maximum, and make a character with no health unconscious or dying."""
    lethal = min(character.state.lethal, character.max_hp)
    blunt = min(character.state.blunt, character.max_hp - lethal)
    character = character.with_state(lethal=lethal, blunt=blunt)
    if character.dead:
        return with_wound_updated(character)
    unconscious = character.has(sheet.UNCONSCIOUS)
    if character.has(sheet.DYING) or (character.hp == 0 and lethal and not unconscious):
        return as_dying(character)
    if character.hp == 0 and not unconscious:
        # An import rolls no dice, so take the longest duration.
        seconds = HOUR * formula(TABLES.unconscious_hours).maximum
        character = character.with_condition(Condition(id=sheet.UNCONSCIOUS, seconds=seconds))
    beaten = character.hp == 0 or (unconscious and character.state.beaten)
    return with_wound_updated(character.with_state(beaten=beaten))


def _health_lines(character: Duellist) -> Iterable[Phrase]:
    state = character.state
    yield say("duel-sheet-hp", hp=character.hp, maximum=character.max_hp, serious=character.max_hp // 3)
    if character.hurt:
        yield say("duel-sheet-damage", blunt=state.blunt, lethal=state.lethal)
    if state.aided:
        yield say("duel-sheet-aided")
    elif state.lethal and state.wound_age < sheet.AID_WINDOW and not character.dead:
        yield say("duel-sheet-aid-window", span=Span(sheet.AID_WINDOW - state.wound_age))


def _ratings(character: Duellist, names: Sequence[str]) -> list[Phrase]:
    return [
        say(
            "duel-sheet-rating",
            name=term_of(name),
            rating=character.rating(name),
            hard=Grade.HARD.limit(character.rating(name)),
            legendary=Grade.LEGENDARY.limit(character.rating(name)),
        )
        for name in names
    ]


def _gear_lines(character: Duellist) -> Iterable[Phrase]:
    lost = ARMOURY.dropped(character)
    for weapon in (*character.weapons, weapons.FISTS):
        yield say(
            "duel-sheet-weapon",
            weapon=ARMOURY.label(weapon),
            skill=term_of(weapon.skill),
            damage=weapon.damage,
            type=Term("damage", weapon.damage_type),
            dropped=weapon in lost,
        )
    yield say("duel-sheet-armour", armour=character.best_armour, protection=character.best_protection)
    if character.kit:
        yield say("duel-sheet-kit")
    if character.initiative:
        yield say("duel-sheet-initiative", modifier=character.initiative)
    yield say("duel-sheet-riposte", riposte=Term("riposte", character.riposte))
