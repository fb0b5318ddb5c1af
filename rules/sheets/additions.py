"""Validate what a group may add to a sheet of any game: custom skills, and items with effects."""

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


def validate_additions(system: System[C], character: C) -> C:
    """Return the character with every effect in its stored form, or refuse an unplayable addition."""
    _validate_own_skills(system, character)
    lists: dict[str, Any] = {
        field: tuple(_validate(system, character, item) for item in items)
        for field in system.inventory_fields
        if (items := getattr(character, field, ()))
    }
    conditions = tuple(_validate(system, character, condition) for condition in character.state.conditions)
    return replace(character, **lists).with_conditions(conditions)


def _validate_own_skills(system: System[Any], character: Character) -> None:
    if not character.own_skills:
        return
    require_distinct(character, character.own_skills)
    built_in = system.glossary.index(system.checks(replace(character, own_skills={})))
    for name in character.own_skills:
        if fold(name) in built_in:
            raise Refusal("own-skill-taken", name=name, skill=built_in[fold(name)])


def _validate(system: System[Any], character: Character, item: Any) -> Any:
    if lasts := getattr(item, "lasts", None):
        parse_duration(lasts)
    if getattr(item, "rads", 0) and all(action.id != "radiation" for action in system.actions_of(Verb.GM)):
        raise Refusal("rads-not-in-this-game", name=item.name, game=Term("system", system.id))
    for field in ("effect", "while_worn"):
        if effect := getattr(item, field, None):
            item = replace(item, **{field: parse_effect(effect, system.glossary, system.checks(character))})
    return item
