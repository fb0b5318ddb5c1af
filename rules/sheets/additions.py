"""Checking what a table adds to a sheet of any game: its own skills, and things with effects."""

from dataclasses import replace
from typing import Any

from rules.core.character import C, Character
from rules.core.effects import parse_effect
from rules.core.guards import require_distinct
from rules.core.orders import Verb
from rules.core.system import System
from rules.core.time_spans import parse_duration
from rules.text.names import fold
from rules.text.phrases import Refusal, Term


def vet_additions(system: System[C], character: C) -> C:
    """The sheet with every effect in its stored form, or the refusal of what could not be played."""
    _vet_own_skills(system, character)
    lists: dict[str, Any] = {
        place: tuple(_vetted(system, character, thing) for thing in things)
        for place in system.goods
        if (things := getattr(character, place, ()))
    }
    conditions = tuple(_vetted(system, character, held) for held in character.state.conditions)
    return replace(character, **lists).with_conditions(conditions)


def _vet_own_skills(system: System[Any], character: Character) -> None:
    if not character.own_skills:
        return
    require_distinct(character, character.own_skills)
    built_in = system.glossary.index(system.checks(replace(character, own_skills={})))
    for name in character.own_skills:
        if fold(name) in built_in:
            raise Refusal("own-skill-taken", name=name, skill=built_in[fold(name)])


def _vetted(system: System[Any], character: Character, thing: Any) -> Any:
    if lasts := getattr(thing, "lasts", None):
        parse_duration(lasts)
    if getattr(thing, "rads", 0) and all(one.id != "radiation" for one in system.actions_of(Verb.GM)):
        raise Refusal("rads-not-in-this-game", name=thing.name, game=Term("system", system.id))
    if effect := getattr(thing, "effect", None):
        return replace(thing, effect=parse_effect(effect, system.glossary, system.checks(character)))
    return thing
