"""Conditions that an action needs, and those that a GM gives by hand."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rules.core.character import DEAD, DISARMED, C, Condition
from rules.core.guards import require_alive
from rules.core.orders import Order
from rules.core.phrases import Refusal, Term
from rules.core.system import Scene
from rules.table.weapons import main_weapon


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
    scene.system.afflict(scene, character.with_conditions(others), given)
