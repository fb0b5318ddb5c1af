"""All actions but the attack, as a tree of choices: the action, its target, then its variant.

The tree includes impossible choices, so that a press on an old menu gets the rules' own refusal.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from typing import Any

from bot.services.panel import variants
from bot.services.panel.attacks import other_characters
from bot.services.panel.exploring import exploring_offers
from bot.services.panel.state import key_of
from bot.services.panel.variants import Variant
from rules.core.options import Number, Option, Text
from rules.core.orders import Order, Verb
from rules.core.scene_state import PARTY
from rules.core.system import Action, Scene
from rules.core.things.belongings import money_name
from rules.engine.inventory import actions, belongings
from rules.engine.map.actions import SEARCH
from rules.engine.map.destinations import default_move, destinations
from rules.engine.map.doors import DOOR_ACTIONS
from rules.engine.map.movement import FOLLOW
from rules.engine.map.openings import towards_openings
from rules.engine.map.reach import out_of_reach
from rules.text.phrases import Refusal, Value, say

MOST_TRIED = 40

_THINGS_TRIED = 3
_VERBS = (Verb.HEAL, Verb.ACT, Verb.BAG)
_FIRST = (actions.GIVE, actions.TAKE, actions.USE, actions.WEAR)
_MOST_OPENINGS = 4
_BY_AMOUNT = (actions.GIVE, actions.TAKE, actions.DROP)
_AMOUNTS = (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000)
_MOST_BOXES = 5


@dataclass(frozen=True)
class Choice:
    """A node of the tree, with either an order or further choices."""

    key: str
    label: Value
    order: Order | None = None
    below: Callable[[], Iterable["Choice"]] = tuple
    tried: int = MOST_TRIED  # of those below; the rest are offered untried, and may be refused when picked
    automatic: bool = False  # if only one thing below can be done, it is done without asking
    variant: bool = False  # left out if it comes to the same order as one before it
    alone: Value = None  # for one with no label: what it is called as an item of its own
    marginal: bool = False  # left out if it costs the same as one before it
    button: bool = False  # it also gets a button, if there is room
    typed: bool = False  # its options are asked for in a form; the order only shows that it can be done


def choices_of(scene: Scene[Any], actor: int, target: int) -> Iterator[Choice]:
    """Yield the top-level choices. The actor may move towards or away from `target`, the attack's target."""
    exploring = list(exploring_offers(scene, actor))
    actions_and_orders = [
        (action, Order(verb=action.verb, action=action.id, actor=actor))
        for action in scene.system.actions
        if action.verb in _VERBS or (action.verb is Verb.ATTACK and action.target == "none")
    ]
    relevant = [pair for pair in actions_and_orders if _can_matter(scene, pair[1], exploring)]
    for action, plain in relevant:
        if action.verb is Verb.BAG and action.id in _FIRST:
            yield from _action(scene, action, plain, target)
    yield from (replace(_destination(offer), button=True) for offer in exploring)
    if move := default_move(scene, actor):
        yield from map(_destination, variants.by_destination(scene, move, target))
    for action, plain in relevant:
        if not (action.verb is Verb.BAG and action.id in _FIRST):
            yield from _action(scene, action, plain, target)


def follow_path(choices: Iterable[Choice], path: str) -> list[Choice]:
    """List the choices that a path passes through."""
    found = []
    for key in path.split("."):
        if (choice := next((candidate for candidate in choices if candidate.key == key), None)) is None:
            raise Refusal("panel-choice-gone")
        found.append(choice)
        choices = choice.below()
    return found


def typed_options(scene: Scene[Any], order: Order) -> list[Option[Any]]:
    """List the options that must be typed because no menu could list their values."""
    options = variants.options_of(scene, order, Number, Text)
    return [option for option in options if not (isinstance(option, Text) and option.suggest)][:_MOST_BOXES]


def _can_matter(scene: Scene[Any], plain: Order, exploring: list[Variant]) -> bool:
    """Leave out what the game calls pointless now, what exploring offers, and moving with nowhere to go."""
    if plain.verb is Verb.ACT:
        if plain.action in (SEARCH, FOLLOW) and exploring:
            return False
        moves = "to" in variants.action_of(scene, plain).takes
        if moves and not (scene[plain.actor].fighter or variants.moves_on_the_map(scene, plain)):
            return False
    return scene.system.can_matter(scene, plain)


def _action(scene: Scene[Any], action: Action[Any], plain: Order, target: int) -> Iterator[Choice]:
    key, name = key_of(action.verb.value, action.id), say("panel-action", action=action.term)
    if action.verb is Verb.BAG:
        # Handing one thing over is much like handing over another, but each is used by its own rule.
        tried = _THINGS_TRIED if action.id in _BY_AMOUNT else MOST_TRIED
        yield Choice(key, name, below=partial(_things, scene, plain), tried=tried)
    elif action.target == "required":
        yield Choice(key, name, below=partial(_targets, scene, action, plain))
    else:
        if variants.moves_on_the_map(scene, plain):
            yield Choice(key, name, below=partial(_destinations, scene, plain, target))
        else:
            yield Choice(key, name, below=partial(_variants, scene, plain), automatic=True)
        if action.target == "optional":
            label = say("panel-with-target", action=name)
            yield Choice(key_of(key), label, below=partial(_targets, scene, action, plain))


def _targets(scene: Scene[Any], action: Action[Any], plain: Order) -> Iterator[Choice]:
    actor = scene[plain.actor]
    others = other_characters(scene, actor)
    if action.verb is Verb.HEAL:
        others = [actor, *sorted(others, key=lambda other: other.npc != actor.npc)]
    for other in others:
        if action.verb is Verb.HEAL or not other.dead:
            ways = partial(_variants, scene, aimed := replace(plain, target=other.id))
            tried = 0 if _is_patient_too_far(scene, action, aimed) else MOST_TRIED
            yield Choice(key_of(other.id), other.who, below=ways, tried=tried, automatic=True)


def _is_patient_too_far(scene: Scene[Any], action: Action[Any], order: Order) -> bool:
    """Tell whether there is no need to try a treatment on each part of the body."""
    by_parts = action.verb is Verb.HEAL and bool(action.locations)
    return by_parts and out_of_reach(scene, order, scene.system.reach(scene, order)) is not None


def _variants(scene: Scene[Any], plain: Order) -> Iterator[Choice]:
    named = chain(variants.by_weapon(scene, plain), variants.by_suggestion(scene, plain))
    for variant in chain(named, variants.by_location(scene, plain)):
        yield Choice(key_of(variant.order), variant.detail, variant.order, variant=True)
    term = variants.action_of(scene, plain).term
    whole = say("panel-whole" if variants.action_of(scene, plain).locations else "panel-action", action=term)
    yield Choice(key_of(plain), None, plain, variant=True, alone=whole)
    if not plain.target:
        for variant in chain(variants.by_flag(scene, plain), variants.by_number(scene, plain)):
            yield Choice(key_of(variant.order), variant.detail, variant.order, marginal=True)
    if options := typed_options(scene, plain):
        sample = {options[0].id: max(1, options[0].low) if isinstance(options[0], Number) else "?"}
        yield Choice(key_of("typed"), say("panel-typed"), replace(plain, options=sample), typed=True)


def _destinations(scene: Scene[Any], plain: Order, target: int) -> Iterator[Choice]:
    """Yield the likely destinations first, so that the other paths are found only if the menu is opened."""
    yield from map(_destination, variants.by_destination(scene, plain, target))
    if scene.system.movement_budget(scene, plain) != 0:
        for destination in destinations(scene, plain):
            yield _destination(Variant(destination.order, destination.label))
        # Outside a fight, openings have buttons of their own.
        actor = scene[plain.actor]
        if actor.fighter and not actor.npc and plain.action not in DOOR_ACTIONS:
            for order, label in islice(towards_openings(scene, plain), _MOST_OPENINGS):
                yield _destination(Variant(order, label))


def _destination(variant: Variant) -> Choice:
    return Choice(key_of(variant.order, variant.detail), variant.detail, variant.order)


def _things(scene: Scene[Any], plain: Order) -> Iterator[Choice]:
    found = actions.eligible_items(scene, plain.actor, plain.action)
    things: list[tuple[str, Value, str, int]] = [
        (thing.key, thing.name, thing.suffix, thing.lot.count) for thing in found
    ]
    money = belongings.inventory_of(scene, PARTY if plain.action == actions.TAKE else plain.actor).money
    if money and plain.action in _BY_AMOUNT:
        things.insert(0, ("money", money_name(scene.settings), "", money))
    for item, name, suffix, count in things:
        thing = say("money-amount" if item == "money" else "lot", name=name, count=count)
        label = say("panel-thing", thing=thing, suffix=suffix)
        if count == 1 or plain.action not in _BY_AMOUNT:
            yield replace(_amount(scene, plain, item, 1), key=key_of(item), label=label)
        else:
            amounts = partial(_amounts, scene, plain, item, count)
            yield Choice(key_of(item, "some"), label, below=amounts, tried=1)


def _amounts(scene: Scene[Any], plain: Order, item: str, held: int) -> list[Choice]:
    smaller = [amount for amount in _AMOUNTS if amount < held]
    return [_amount(scene, plain, item, amount) for amount in (*smaller, held)]


def _amount(scene: Scene[Any], plain: Order, item: str, amount: int) -> Choice:
    order = actions.bag_order(plain.action, plain.actor, item, amount)
    label = say("panel-amount", count=amount)
    if plain.action == actions.GIVE:
        return Choice(key_of(amount), label, below=partial(_receivers, scene, order))
    return Choice(key_of(amount), label, order)


def _receivers(scene: Scene[Any], order: Order) -> Iterator[Choice]:
    giver = scene[order.actor]
    for other in sorted(other_characters(scene, giver), key=lambda other: other.npc != giver.npc):
        if not other.dead:
            yield Choice(key_of(other.id), other.who, replace(order, target=other.id))
