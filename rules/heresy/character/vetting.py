"""Checking an imported or edited sheet."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.guards import require_distinct
from rules.core.phrases import Phrase, Refusal, Term, say
from rules.dice.formula import formula
from rules.heresy.character.sheet import CHARACTERISTICS, MAX_TALLY, Acolyte
from rules.heresy.character.weapons import PLAYED_QUALITIES, rate_of
from rules.table.weapons import tidied

AVERAGE = 30
_MASTERY = (0, 10, 20)


def vet(character: Acolyte) -> Acolyte:
    given, state = character.characteristics, character.state
    missing = tuple(Term("characteristic", name) for name in CHARACTERISTICS if name not in given)
    if missing and not character.npc:
        raise Refusal("heresy-characteristics-missing", name=character.name, missing=missing)
    _vet_weapons(character)
    excess = max(0, state.damage - character.max_wounds)
    whole = replace(character, characteristics={name: given.get(name, AVERAGE) for name in CHARACTERISTICS})
    return tidied(whole).with_state(
        damage=state.damage - excess,
        critical=min(MAX_TALLY, state.critical + excess),
        fate_spent=min(state.fate_spent, character.fate),
    )


def _vet_weapons(character: Acolyte) -> None:
    require_distinct(character, (weapon.name for weapon in character.weapons))
    for weapon in character.weapons:
        formula(weapon.damage)
        rate_of(weapon)


def warnings(character: Acolyte) -> Iterator[Phrase]:
    for skill, mastery in character.skills.items():
        if mastery not in _MASTERY:
            yield say("heresy-odd-mastery", skill=Term("skill", skill), bonus=mastery)
    for weapon in character.weapons:
        if idle := tuple(Term("quality", name) for name in weapon.qualities if name not in PLAYED_QUALITIES):
            yield say("heresy-idle-qualities", weapon=weapon.name, qualities=idle)
