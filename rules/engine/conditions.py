"""Conditions that an action requires, and those that a GM adds or removes by hand."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.core.character import CUSTOM_CONDITION, DEAD, DISARMED, C, Character, Condition
from rules.core.guards import require_alive
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.weapons import main_weapon
from rules.text.names import fold
from rules.text.phrases import Refusal, Term

# A sheet holds 200, and the game needs room for its own.
_MAX_CONDITIONS = 100


def requires_condition(condition: str) -> Callable[[Scene[Any], Order], None]:
    """Build a `check` that requires the actor to have a condition, for an action that removes it."""

    def check(scene: Scene[Any], order: Order) -> None:
        if not (actor := scene[order.actor]).has(condition):
            raise Refusal("lacks-condition", who=actor.who, condition=Term("condition", condition))

    return check


def apply_condition(scene: Scene[C], character: C, given: Condition) -> None:
    """Add a GM's condition. Its duration replaces the current one, even if it is shorter."""
    if given.id != DEAD:
        require_alive(character)
    if given.id == DISARMED and not given.applies_to and (weapon := main_weapon(character)):
        given = replace(given, applies_to=(weapon.name,))
    others = tuple(held for held in character.state.conditions if held.identity != given.identity)
    if given.id == CUSTOM_CONDITION:
        others = tuple(held for held in others if not _is_same_custom(held, given))
        if len(others) >= _MAX_CONDITIONS:
            raise Refusal("too-many-conditions", who=character.who, limit=_MAX_CONDITIONS)
    scene.system.add_condition(scene, character.with_conditions(others), given)


def has_condition(character: Character, condition: Condition) -> bool:
    if condition.id != CUSTOM_CONDITION:
        return character.has(condition.id)
    return any(_is_same_custom(held, condition) for held in character.state.conditions)


def clear_condition(scene: Scene[C], character: C, condition: Condition) -> None:
    if condition.id == CUSTOM_CONDITION:
        remaining = tuple(held for held in character.state.conditions if not _is_same_custom(held, condition))
        scene.put(scene.system.after_custom_condition_removed(character.with_conditions(remaining)))
    else:
        scene.system.remove_condition(scene, character, condition.id)


def _is_same_custom(held: Condition, custom: Condition) -> bool:
    return held.id == CUSTOM_CONDITION and fold(held.label or "") == fold(custom.label or "")
