"""The panel's attack: its possible targets, weapons and variants, and which to offer first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from bot.services.panel import variants
from bot.services.panel.state import PanelState, key_of
from bot.services.panel.variants import Variant, complete_order
from bot.text.cards import natural_sort_key
from rules.core.orders import Order, Verb
from rules.core.system import Action, Scene
from rules.engine.tactics import enemies_of, preparations, weapons_of
from rules.text.glossary import id_of
from rules.text.phrases import Name, Refusal

_TARGETS_TRIED = 3


@dataclass(frozen=True)
class Attack:
    order: Order
    weapon: str | None  # the one chosen, which some actions do not use


def other_characters(scene: Scene[Any], actor: Any) -> list[Any]:
    """List the others in the actor's fight, or everyone outside a fight, enemies first."""
    fight = scene.fight_of(actor)
    ids = fight.members if fight else scene.characters
    others = (scene[number] for number in ids if number != actor.id)
    return sorted(others, key=lambda other: (other.npc == actor.npc, natural_sort_key(other.name)))


def targets_of(scene: Scene[Any], actor: Any) -> list[Any]:
    return [other for other in other_characters(scene, actor) if not other.dead]


def attack_actions(scene: Scene[Any]) -> list[Action[Any]]:
    return [action for action in scene.system.actions_of(Verb.ATTACK) if action.target != "none"]


def weapon_key(weapon: str | None) -> str:
    return key_of(weapon) if weapon else ""


def variant_key(order: Order) -> str:
    return key_of(order.action, order.location, order.to, dict(order.options))


def weapon_named(scene: Scene[Any], actor: Any, weapon: str | None) -> Name | None:
    return next((name for name in scene.system.weapons(actor) if id_of(name) == weapon), None)


def attack_variants(scene: Scene[Any], attack: Attack) -> list[Variant]:
    """List the chosen variant, each possible attack action, and the hit locations of the chosen action."""
    found: dict[str, Variant] = {}
    for plain in _plain_orders(scene, attack.order.actor, attack.order.target, attack.weapon):
        if not complete_order(scene, plain):
            offered = _variants_of(scene, plain)
        else:
            finer = chain(variants.by_opening_answer(scene, plain), variants.by_location(scene, plain))
            offered = chain([Variant(plain)], finer if plain.action == attack.order.action else ())
        for variant in offered:
            if variant.order == attack.order or _is_valid_variant(scene, variant.order, plain):
                found.setdefault(variant_key(variant.order), variant)
    return _without_repeated_aims(scene, list(found.values()), attack.order)


def _without_repeated_aims(scene: Scene[Any], found: list[Variant], chosen: Order) -> list[Variant]:
    """List each location once, where aiming the plain attack is the same as a move of its own."""
    if chosen.action != attack_actions(scene)[0].id:
        return found
    others = (variant.order for variant in found if variant.order.action != chosen.action)
    own_move = {order.location for order in others if order.location}

    def is_repeat(order: Order) -> bool:
        if order.location not in own_move or order == chosen:
            return False
        return order.action == chosen.action or order.location == chosen.location

    return [variant for variant in found if not is_repeat(variant.order)]


def shown_attack(scene: Scene[Any], state: PanelState) -> Attack:
    """Rebuild exactly the attack that the panel showed, or refuse if it no longer exists."""
    actor, target = scene[state.actor], scene[state.target]
    if actor.fighter and scene.fight_of(target) != scene.fight_of(actor):
        raise Refusal("not-fighting", who=target.who)
    weapon = _weapon_by_key(scene, actor, state.weapon)
    if state.weapon and weapon is None:
        raise Refusal("panel-weapon-gone", who=actor.who)
    if (order := _order_by_key(scene, actor, target.id, weapon, state.variant)) is None:
        raise Refusal("panel-choice-gone")
    return Attack(order, weapon)


def retained_attack(scene: Scene[Any], state: PanelState) -> Attack | None:
    """Keep as much of the panel's choice as still exists. If it is impossible, the panel will say why."""
    actor = scene[state.actor]
    still_there = [candidate.id for candidate in targets_of(scene, actor) if candidate.id == state.target]
    if not ((targets := still_there or _likely_targets(scene, actor)) and attack_actions(scene)):
        return None
    target = targets[0]
    weapon = _weapon_by_key(scene, actor, state.weapon) or _likely_weapons(scene, actor)[0]
    order = _order_by_key(scene, actor, target, weapon, state.variant)
    return Attack(order or _default_order(scene, actor, target, weapon), weapon)


def default_attack(scene: Scene[Any], actor: Any, last: Order | None) -> Attack | None:
    """Choose the last attack if it is still possible, or else the nearest one that is."""
    targets, weapons = _likely_targets(scene, actor, last), _likely_weapons(scene, actor, last)
    if not (targets and attack_actions(scene)):
        return None
    candidates = (
        Attack(order, weapon)
        for target in targets[:_TARGETS_TRIED]
        for weapon in weapons
        for order in (
            last and weapon == weapons[0] and _order_by_key(scene, actor, target, weapon, variant_key(last)),
            _default_order(scene, actor, target, weapon),
        )
        if order
    )
    fallback = Attack(_default_order(scene, actor, targets[0], weapons[0]), weapons[0])
    return next((attack for attack in candidates if complete_order(scene, attack.order)), fallback)


def preparatory_orders(scene: Scene[Any], attack: Attack) -> Iterator[Order]:
    """Yield the orders that would make this attack possible, then those for the actor's usual weapon."""
    actor, order = scene[attack.order.actor], attack.order
    yield from preparations(scene, order)
    if (usual := _likely_weapons(scene, actor)[0]) != attack.weapon:
        yield from preparations(scene, _default_order(scene, actor, order.target, usual))


def _likely_targets(scene: Scene[Any], actor: Any, last: Order | None = None) -> list[int]:
    """List the enemies, the last target first, leaving out anyone who is down or hidden."""
    standing = [
        other
        for other in targets_of(scene, actor)
        if other.npc != actor.npc and not (other.hidden or scene.system.is_down(other))
    ]
    chosen = [other for other in standing if last and other.id == last.target]
    enemies = list(enemies_of(scene, actor)) or standing
    return list(dict.fromkeys(other.id for other in (*chosen, *enemies)))


def _likely_weapons(scene: Scene[Any], actor: Any, last: Order | None = None) -> list[str | None]:
    own = [id_of(name) for name in scene.system.weapons(actor)]
    chosen = [last.weapon] if last and last.weapon in own else []
    return list(dict.fromkeys([*chosen, *weapons_of(scene, actor)])) or [*own[:1]] or [None]


def _weapon_by_key(scene: Scene[Any], actor: Any, key: str) -> str | None:
    weapons = map(id_of, scene.system.weapons(actor))
    return next((weapon for weapon in weapons if weapon_key(weapon) == key), None)


def _order_by_key(scene: Scene[Any], actor: Any, target: int, weapon: str | None, key: str) -> Order | None:
    for plain in _plain_orders(scene, actor.id, target, weapon):
        orders = (variant.order for variant in _variants_of(scene, plain))
        if matching := [order for order in orders if variant_key(order) == key]:
            return next((order for order in matching if _is_valid_variant(scene, order, plain)), matching[0])
    return None


def _default_order(scene: Scene[Any], actor: Any, target: int, weapon: str | None) -> Order:
    """Return the game's plain attack, or the first that this weapon can make."""
    orders = list(_plain_orders(scene, actor.id, target, weapon))
    anywhere = replace(scene, positions={})
    usable = (order for order in orders if order.weapon == weapon and complete_order(anywhere, order))
    return next(usable, orders[0])


def _plain_orders(scene: Scene[Any], actor: int, target: int, weapon: str | None) -> Iterator[Order]:
    for move in attack_actions(scene):
        armed = weapon if "weapon" in move.takes else None
        yield Order(verb=Verb.ATTACK, action=move.id, actor=actor, target=target, weapon=armed)


def _variants_of(scene: Scene[Any], plain: Order) -> Iterator[Variant]:
    yield from (Variant(plain), Variant(replace(plain, weapon=None)))
    yield from variants.by_opening_answer(scene, plain)
    yield from variants.by_location(scene, plain)
    yield from variants.by_number(scene, plain)
    yield from variants.by_destination(scene, plain, plain.target)


def _is_valid_variant(scene: Scene[Any], order: Order, plain: Order) -> bool:
    """Check a variant. It may omit the chosen weapon, as a grapple does, if the game supplies another."""
    filled = complete_order(scene, order)
    if filled is None or order.weapon == plain.weapon:
        return filled is not None
    return filled.weapon is not None and order.action != attack_actions(scene)[0].id
