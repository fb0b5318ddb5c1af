"""The sheet as it is shown and exported."""

from typing import Any

from rules.core.character import DISARMED, Condition
from rules.core.system import Section
from rules.engine.weapons import is_dropped, rounds_left
from rules.games.heresy.character import profile
from rules.games.heresy.character.abilities import is_automated
from rules.games.heresy.character.sheet import CHARACTERISTICS, Acolyte, Weapon
from rules.games.heresy.character.weapons import range_of
from rules.text.phrases import Name, Phrase, Span, Term, say

_AT_A_GLANCE = ("health", "weapons", "conditions")


def derived(character: Acolyte) -> dict[str, Any]:
    return {
        "hp": profile.health(character).current,
        "max_hp": character.max_wounds,
        "fate": character.fate_left,
        "move": profile.pace(character),
        "characteristics": {name: profile.characteristic(character, name).total for name in CHARACTERISTICS},
        "bonuses": {name: profile.bonus(character, name) for name in CHARACTERISTICS},
        "skills": {skill: profile.rating(character, skill).total for skill in character.skills},
    }


def describe(character: Acolyte) -> list[Section]:
    sections = {
        "health": _health(character),
        "characteristics": [_characteristic(character, name) for name in CHARACTERISTICS],
        "skills": [
            say("heresy-sheet-skill", skill=profile.check_name(skill), value=profile.rating(character, skill))
            for skill in (*character.skills, *character.own_skills)
        ],
        "talents": _talents(character),
        "weapons": [_weapon(character, weapon) for weapon in character.weapons],
        "conditions": [_condition(condition) for condition in character.state.conditions],
    }
    return [
        Section(say("heresy-sheet-title", part=part), lines, at_a_glance=part in _AT_A_GLANCE)
        for part, lines in sections.items()
        if lines
    ]


def ailments(character: Acolyte) -> list[Phrase]:
    state = character.state
    levels = {
        "critical": state.critical,
        "fatigue": state.fatigue,
        "insanity": state.insanity,
        "corruption": state.corruption,
    }
    return [say("heresy-ailment", kind=kind, level=level) for kind, level in levels.items() if level]


def tracker_note(character: Acolyte) -> Phrase | None:
    """Describe fatigue and jammed weapons for the tracker, hiding an NPC's numbers."""
    state = character.state
    marks = (
        [say("heresy-remark-fatigue", levels=character.secret_if_npc(state.fatigue))] if state.fatigue else []
    )
    if state.jammed:
        marks.append(say("heresy-remark-jammed"))
    return say("heresy-remark", marks=tuple(marks)) if marks and not character.dead else None


def duration(condition: Condition) -> Phrase:
    if condition.rounds:
        return say("heresy-for-rounds", count=condition.rounds)
    if condition.seconds:
        return say("heresy-for-span", span=Span(condition.seconds))
    # Unease comes only outside a fight, where what lasts for a fight ends when time passes.
    return say("heresy-until", moment="time_passes" if condition.id == "uneasy" else condition.until)


def quality_name(quality: str) -> Term | Phrase:
    name, _, number = quality.partition(" ")
    term = Term("quality", name)
    return say("heresy-qualified", term=term, detail=number) if number else term


def talent_name(talent: str) -> Name:
    return Term("talent", talent) if is_automated("talent", talent) else talent


def _talents(character: Acolyte) -> list[Phrase]:
    lines = [
        say("heresy-sheet-talent", talent=talent_name(name), played=is_automated("talent", name))
        for name in character.talents
    ]
    if character.size != "average":
        lines.append(say("heresy-sheet-size", size=Term("size", character.size)))
    if character.fear:
        lines.append(say("heresy-sheet-fear", rating=character.fear))
    return lines


def _health(character: Acolyte) -> list[Phrase]:
    armour = profile.armour_by_location(character)
    return [
        say(
            "heresy-sheet-wounds",
            wounds=character.wounds,
            maximum=character.max_wounds,
            critical=character.state.critical,
            severity=profile.severity(character),
        ),
        say("heresy-sheet-fatigue", levels=character.state.fatigue, limit=profile.bonus(character, "t")),
        say("heresy-sheet-fate", left=character.fate_left, maximum=character.fate),
        say("heresy-sheet-mind", insanity=character.state.insanity, corruption=character.state.corruption),
        say("heresy-sheet-armour", primitive=character.primitive_armour, **armour),
        say("heresy-sheet-pace", metres=profile.pace(character)),
    ]


def _characteristic(character: Acolyte, name: str) -> Phrase:
    now, usual = profile.characteristic(character, name).total, character.characteristics[name]
    return say(
        "heresy-sheet-characteristic",
        name=Term("characteristic", name),
        value=now,
        bonus=profile.bonus(character, name),
        unnatural=character.unnatural.get(name, 1),
        usual=None if now == usual else usual,
    )


def _weapon(character: Acolyte, weapon: Weapon) -> Phrase:
    notes: list[Phrase | Term] = [Term("class", weapon.class_)]
    if weapon.stacks:
        notes.append(say("heresy-sheet-count", count=weapon.count))
    if weapon.firearm:
        notes.append(say("heresy-sheet-rate", rate=weapon.rate))
    if metres := range_of(character, weapon):
        notes.append(say("heresy-sheet-range", metres=metres))
    if weapon.magazine:
        notes.append(say("heresy-sheet-magazine", left=rounds_left(character, weapon), size=weapon.magazine))
    notes += map(quality_name, weapon.qualities)
    if weapon.name in character.state.jammed:
        notes.append(say("heresy-remark-jammed"))
    if is_dropped(character, weapon):
        notes.append(Term("condition", DISARMED))
    return say(
        "heresy-sheet-weapon",
        name=weapon.name,
        damage=weapon.damage,
        type=Term("damage", weapon.type),
        pen=weapon.pen,
        notes=tuple(notes),
    )


def _condition(condition: Condition) -> Phrase:
    stats = [Term("characteristic", name) for name in CHARACTERISTICS if name in condition.applies_to]
    locations = [Term("location", condition.location)] if condition.location else []
    return say(
        "heresy-sheet-condition",
        name=condition.name,
        value=condition.value,
        on=(*locations, *stats),
        lasts=duration(condition),
    )
