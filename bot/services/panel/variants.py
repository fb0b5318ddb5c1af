"""The variants of an order that a menu can offer, and whether one can be given now."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from rules.core.options import Flag, Number, Option, Pick, Text
from rules.core.orders import Order
from rules.core.system import Action, Scene
from rules.engine.map.destinations import away_from, into_cover, towards
from rules.engine.map.positions import position_of
from rules.engine.perform import perform, validate_order
from rules.text.glossary import id_of
from rules.text.phrases import Line, Refusal, Term, Value, say

_NUMBERS_OFFERED = 12


class Variant(NamedTuple):
    order: Order
    detail: Value = None  # what sets it apart from the plain order


class Tried(NamedTuple):
    order: Order  # with its defaults
    cost: int | None
    lines: tuple[Line, ...]  # what it would tell, with average dice


def dry_run(scene: Scene[Any], order: Order) -> tuple[Line, ...]:
    """Run the order on a copy with average dice. Return its lines, or raise what would refuse a player."""
    perform(copy := scene.fork(by_gm=False, draw=lambda _slot, sides: (sides - 1) // 2), order)
    return copy.lines()


def complete_order(scene: Scene[Any], order: Order) -> Order | None:
    """Fill in the order's defaults. Return None if it is refused for a reason other than turns or points."""
    try:
        return validate_order(scene, order)
    except Refusal:
        return None


def cost_of(scene: Scene[Any], order: Order) -> int | None:
    """Return the cost of an accepted order, or None outside a fight."""
    return action_of(scene, order).cost(scene, order) if scene[order.actor].fighter else None


def try_order(scene: Scene[Any], order: Order) -> Tried | None:
    """Try an order. Return None if it cannot be given now."""
    if (filled := complete_order(scene, order)) is None:
        return None
    try:
        lines = dry_run(scene, order)
    except Refusal:
        return None
    return Tried(filled, cost_of(scene, filled), lines)


def action_of(scene: Scene[Any], order: Order) -> Action[Any]:
    return scene.system.action(order.verb, order.action)


def options_of(scene: Scene[Any], order: Order, *kinds: type) -> list[Option[Any]]:
    """List the action's options that a player may give, except any that repeats one of its arguments."""
    action = action_of(scene, order)
    offered = (option for option in action.options if not (option.gm_only or option.asked_later))
    allowed = (option for option in offered if option.id not in action.takes)
    return [option for option in allowed if isinstance(option, kinds)]


def by_location(scene: Scene[Any], plain: Order) -> Iterator[Variant]:
    for location in action_of(scene, plain).locations:
        yield Variant(replace(plain, location=location), Term("location", location))


def by_weapon(scene: Scene[Any], plain: Order) -> Iterator[Variant]:
    if "weapon" in action_of(scene, plain).takes:
        for weapon in scene.system.weapons(scene[plain.actor]):
            yield Variant(replace(plain, weapon=id_of(weapon)), weapon)


def by_suggestion(scene: Scene[Any], plain: Order) -> Iterator[Variant]:
    for option in options_of(scene, plain, Pick, Text):
        for name in option.suggestions(scene[plain.actor]):
            yield Variant(replace(plain, options={option.id: id_of(name)}), name)


def by_opening_answer(scene: Scene[Any], plain: Order) -> Iterator[Variant]:
    """Yield the answers to the question with which the action begins, if it has one."""
    if action_of(scene, plain).opening:
        yield from by_suggestion(scene, plain)


def by_flag(scene: Scene[Any], plain: Order) -> Iterator[Variant]:
    for option in options_of(scene, plain, Flag):
        yield Variant(replace(plain, options={option.id: True}), Term("option", option.id))


def by_number(scene: Scene[Any], plain: Order) -> Iterator[Variant]:
    """Yield the first few values of the action's first numeric option, such as the length of a run."""
    for option in options_of(scene, plain, Number)[:1]:
        allowed = range(option.low, option.high + 1) if isinstance(option, Number) else ()
        for value in allowed[:_NUMBERS_OFFERED]:
            detail = say("panel-number", option=Term("option", option.id), value=value)
            yield Variant(replace(plain, options={option.id: value}), detail)


def moves_on_the_map(scene: Scene[Any], plain: Order) -> bool:
    return "to" in action_of(scene, plain).takes and position_of(scene, plain.actor) is not None


def by_destination(scene: Scene[Any], plain: Order, other: int) -> Iterator[Variant]:
    """Yield the moves towards a character, away from them, and into cover."""
    if not moves_on_the_map(scene, plain) or scene.system.movement_budget(scene, plain) == 0:
        return
    for find in (towards, away_from) if other in scene.characters else ():
        if found := find(scene, plain, scene[other]):
            yield Variant(found.order, found.label)
    if found := into_cover(scene, plain):
        yield Variant(found.order, found.label)
