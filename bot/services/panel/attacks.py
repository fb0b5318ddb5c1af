"""The panel's attack: whom it can be aimed at, with what and how, and which to offer first."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from bot.services.panel import variants
from bot.services.panel.state import Drawing, key_of
from bot.services.panel.variants import Variant, accepted
from bot.text.cards import natural
from rules.core.orders import Order, Verb
from rules.core.system import Action, Scene
from rules.engine.tactics import enemies_of, preparations, weapons_of
from rules.text.glossary import id_of
from rules.text.phrases import Name, Refusal

_TARGETS_TRIED = 3


@dataclass(frozen=True)
class Attack:
    order: Order
    weapon: str | None  # the one chosen, which a move may do without


def company_of(scene: Scene[Any], actor: Any) -> list[Any]:
    """The others in their fight, or everyone if they are in none. Enemies come first."""
    fight = scene.fight_of(actor)
    others = (scene[one] for one in (fight.members if fight else scene.characters) if one != actor.id)
    return sorted(others, key=lambda other: (other.npc == actor.npc, natural(other.name)))


def targets_of(scene: Scene[Any], actor: Any) -> list[Any]:
    return [other for other in company_of(scene, actor) if not other.dead]


def moves_of(scene: Scene[Any]) -> list[Action[Any]]:
    return [action for action in scene.system.actions_of(Verb.ATTACK) if action.target != "none"]


def weapon_key(weapon: str | None) -> str:
    return key_of(weapon) if weapon else ""


def way_key(order: Order) -> str:
    return key_of(order.action, order.location, order.to, dict(order.options))


def weapon_named(scene: Scene[Any], actor: Any, weapon: str | None) -> Name | None:
    return next((name for name in scene.system.weapons(actor) if id_of(name) == weapon), None)


def ways(scene: Scene[Any], attack: Attack) -> list[Variant]:
    """The chosen one, each move that can be made, and the aims of the chosen move."""
    found: dict[str, Variant] = {}
    for plain in _plain_orders(scene, attack.order.actor, attack.order.target, attack.weapon):
        if not accepted(scene, plain):
            offered = _variants_of(scene, plain)
        else:
            aimed = variants.by_location(scene, plain) if plain.action == attack.order.action else ()
            offered = iter((Variant(plain), *aimed))
        for one in offered:
            if one.order == attack.order or _is_sound(scene, one.order, plain):
                found.setdefault(way_key(one.order), one)
    return list(found.values())


def drawn(scene: Scene[Any], drawing: Drawing) -> Attack:
    """Exactly the attack that a drawing showed, or the refusal that it no longer exists."""
    actor, target = scene[drawing.actor], scene[drawing.target]
    if actor.fighter and scene.fight_of(target) != scene.fight_of(actor):
        raise Refusal("not-fighting", who=target.who)
    weapon = _weapon(scene, actor, drawing.weapon)
    if drawing.weapon and weapon is None:
        raise Refusal("panel-weapon-gone", who=actor.who)
    if (order := _way(scene, actor, target.id, weapon, drawing.way)) is None:
        raise Refusal("panel-choice-gone")
    return Attack(order, weapon)


def kept(scene: Scene[Any], drawing: Drawing) -> Attack | None:
    """As much of a drawing's choice as still exists. It may be impossible, and the panel will say why."""
    actor = scene[drawing.actor]
    still_there = [one.id for one in targets_of(scene, actor) if one.id == drawing.target]
    if not ((targets := still_there or _likely_targets(scene, actor)) and moves_of(scene)):
        return None
    target, weapon = targets[0], _weapon(scene, actor, drawing.weapon) or _likely_weapons(scene, actor)[0]
    order = _way(scene, actor, target, weapon, drawing.way)
    return Attack(order or _first_way(scene, actor, target, weapon), weapon)


def sensible(scene: Scene[Any], actor: Any, last: Order | None) -> Attack | None:
    """The last choice if it is still possible, or else the nearest thing to it that is."""
    targets, weapons = _likely_targets(scene, actor, last), _likely_weapons(scene, actor, last)
    if not (targets and moves_of(scene)):
        return None
    candidates = (
        Attack(order, weapon)
        for target in targets[:_TARGETS_TRIED]
        for weapon in weapons
        for order in (
            last and weapon == weapons[0] and _way(scene, actor, target, weapon, way_key(last)),
            _first_way(scene, actor, target, weapon),
        )
        if order
    )
    fallback = Attack(_first_way(scene, actor, targets[0], weapons[0]), weapons[0])
    return next((one for one in candidates if accepted(scene, one.order)), fallback)


def next_steps(scene: Scene[Any], attack: Attack) -> Iterator[Order]:
    """What would make this attack possible, or else one with the weapon that they usually fight with."""
    actor, order = scene[attack.order.actor], attack.order
    yield from preparations(scene, order)
    if (usual := _likely_weapons(scene, actor)[0]) != attack.weapon:
        yield from preparations(scene, _first_way(scene, actor, order.target, usual))


def _likely_targets(scene: Scene[Any], actor: Any, last: Order | None = None) -> list[int]:
    """An ally only if they were the last target, and never someone who is down."""
    standing = [one for one in targets_of(scene, actor) if not (one.hidden or scene.system.is_down(one))]
    chosen = [one for one in standing if last and one.id == last.target]
    enemies = list(enemies_of(scene, actor)) or [one for one in standing if one.npc != actor.npc]
    return list(dict.fromkeys(one.id for one in (*chosen, *enemies)))


def _likely_weapons(scene: Scene[Any], actor: Any, last: Order | None = None) -> list[str | None]:
    own = [id_of(name) for name in scene.system.weapons(actor)]
    chosen = [last.weapon] if last and last.weapon in own else []
    return list(dict.fromkeys([*chosen, *weapons_of(scene, actor)])) or [*own[:1]] or [None]


def _weapon(scene: Scene[Any], actor: Any, key: str) -> str | None:
    return next((one for one in map(id_of, scene.system.weapons(actor)) if weapon_key(one) == key), None)


def _way(scene: Scene[Any], actor: Any, target: int, weapon: str | None, key: str) -> Order | None:
    for plain in _plain_orders(scene, actor.id, target, weapon):
        matching = [one.order for one in _variants_of(scene, plain) if way_key(one.order) == key]
        if matching:
            return next((order for order in matching if _is_sound(scene, order, plain)), matching[0])
    return None


def _first_way(scene: Scene[Any], actor: Any, target: int, weapon: str | None) -> Order:
    """The plain attack, unless this weapon has none."""
    first, *others = _plain_orders(scene, actor.id, target, weapon)
    anywhere = replace(scene, positions={})
    usable = (order for order in (first, *others) if order.weapon == weapon and accepted(anywhere, order))
    return next(usable, first)


def _plain_orders(scene: Scene[Any], actor: int, target: int, weapon: str | None) -> Iterator[Order]:
    for move in moves_of(scene):
        armed = weapon if "weapon" in move.takes else None
        yield Order(verb=Verb.ATTACK, action=move.id, actor=actor, target=target, weapon=armed)


def _variants_of(scene: Scene[Any], plain: Order) -> Iterator[Variant]:
    return chain(
        [Variant(plain), Variant(replace(plain, weapon=None))],
        variants.by_location(scene, plain),
        variants.by_number(scene, plain),
        variants.by_destination(scene, plain, plain.target),
    )


def _is_sound(scene: Scene[Any], order: Order, plain: Order) -> bool:
    """A move may do without the chosen weapon, as a grapple does, if the game says what it takes instead."""
    filled = accepted(scene, order)
    if filled is None or order.weapon == plain.weapon:
        return filled is not None
    return filled.weapon is not None and order.action != moves_of(scene)[0].id
