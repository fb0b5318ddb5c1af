"""Conditions that an action needs, and those that a GM gives by hand."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.core.character import DEAD, DISARMED, OWN, C, Character, Condition
from rules.core.guards import require_alive
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.weapons import main_weapon
from rules.text.names import fold
from rules.text.phrases import Refusal, Term

# A sheet holds 200, and the game needs room for its own.
_MOST_CONDITIONS = 100


def only_while(condition: str) -> Callable[[Scene[Any], Order], None]:
    """The `check` of an action that rids its actor of a condition."""

    def check(scene: Scene[Any], order: Order) -> None:
        if not (actor := scene[order.actor]).has(condition):
            raise Refusal("lacks-condition", who=actor.who, condition=Term("condition", condition))

    return check


def afflict(scene: Scene[C], character: C, given: Condition) -> None:
    """The GM's length replaces the present one, even if it is shorter."""
    if given.id != DEAD:
        require_alive(character)
    if given.id == DISARMED and not given.applies_to and (weapon := main_weapon(character)):
        given = replace(given, applies_to=(weapon.name,))
    others = tuple(held for held in character.state.conditions if held.identity != given.identity)
    if given.id == OWN:
        others = tuple(held for held in others if not _is_own(held, given))
        if len(others) >= _MOST_CONDITIONS:
            raise Refusal("too-many-conditions", who=character.who, limit=_MOST_CONDITIONS)
    scene.system.afflict(scene, character.with_conditions(others), given)


def holds(character: Character, condition: Condition) -> bool:
    if condition.id != OWN:
        return character.has(condition.id)
    return any(_is_own(held, condition) for held in character.state.conditions)


def relieve(scene: Scene[C], character: C, lifted: Condition) -> None:
    if lifted.id == OWN:
        kept = tuple(held for held in character.state.conditions if not _is_own(held, lifted))
        scene.put(character.with_conditions(kept))
    else:
        scene.system.relieve(scene, character, lifted.id)


def _is_own(held: Condition, own: Condition) -> bool:
    return held.id == OWN and fold(held.label or "") == fold(own.label or "")
