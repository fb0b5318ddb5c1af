"""Choose autoplay's next order: stand up, ready a weapon, approach, attack.

Nothing here knows a game. It finds what prevents an attack by trying orders on a copy of the scene.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import inf
from typing import Any

from propcache import cached_property

from rules.core.character import DISARMED, PRONE, Character
from rules.core.orders import NOBODY, Order, Verb
from rules.core.rolling import Draw
from rules.core.system import Scene
from rules.engine.map.destinations import approach
from rules.engine.map.openings import search_for_enemies
from rules.engine.map.positions import cells_between
from rules.engine.map.routes import knows_position
from rules.engine.perform import find_refusal, validate_order
from rules.engine.weapons import is_dropped
from rules.text.glossary import id_of
from rules.text.phrases import Phrase, Refusal

STAND = "stand"

_MAX_TARGETS_TRIED = 4


def next_orders(scene: Scene[Any], actor: Character) -> Iterator[Order]:
    """Yield candidate orders, best first. Autoplay takes the first that is not refused."""
    if actor.has(PRONE):
        yield Order(verb=Verb.ACT, action=STAND, actor=actor.id)
    moves, trial = scene.system.actions_of(Verb.ATTACK), _Trial(scene, actor)
    for target in islice(enemies_of(scene, actor), _MAX_TARGETS_TRIED if moves else 0):
        for number, weapon in enumerate(weapons_of(scene, actor)):
            attack = Order(
                verb=Verb.ATTACK, action=moves[0].id, actor=actor.id, target=target.id, weapon=weapon
            )
            if number == 0:
                # This nearly always works, so it is tried before the costly trial runs.
                yield attack
            if (found := trial.next_step(attack)) is None:
                continue
            if number or found != attack:
                yield found
            if not (found.verb is Verb.ATTACK and trial.is_out_of_reach(found)):
                return
            if move := approach(scene, found):
                yield move
    if not any(enemies_of(scene, actor)) and (move := search_for_enemies(scene, actor)):
        yield move


def preparations(scene: Scene[Any], attack: Order) -> Iterator[Order]:
    """Yield the orders that autoplay would give before this attack. They may still be refused."""
    actor = scene[attack.actor]
    if actor.has(PRONE):
        yield Order(verb=Verb.ACT, action=STAND, actor=actor.id)
    trial = _Trial(scene, actor)
    if step := approach(scene, attack) if trial.is_out_of_reach(attack) else trial.remedy(attack):
        yield step


def enemies_of(scene: Scene[Any], actor: Character) -> Iterator[Character]:
    """Yield the visible enemies who are not down: the last target first, then by distance."""
    if not (actor.fighter and (fight := scene.fight_of(actor))):
        return

    def is_enemy(other: Character) -> bool:
        standing = other.npc != actor.npc and not (other.hidden or scene.system.is_down(other))
        return standing and knows_position(scene, actor, other)

    def distance(enemy: Character) -> float:
        return inf if (cells := cells_between(scene, actor.id, enemy.id)) is None else cells

    last = actor.fighter.last_attack.target if actor.fighter.last_attack else NOBODY
    if last in fight.members and is_enemy(scene[last]):
        yield scene[last]
    members = scene.members_of(fight)
    enemies = [member for member in members if member.id != last and is_enemy(member)]
    # Rotate the list, so that allies spread their attacks among equally near enemies.
    allies = [member.id for member in members if member.npc == actor.npc]
    offset = allies.index(actor.id) % max(1, len(enemies))
    yield from sorted(enemies[offset:] + enemies[:offset], key=distance)


def weapons_of(scene: Scene[Any], actor: Character) -> Iterator[str | None]:
    """Yield weapons to try: the last used, the sheet's others, then unarmed attacks. Skip consumables."""
    carried = {weapon.name: weapon for weapon in actor.carried_weapons}
    last = actor.fighter.last_attack if actor.fighter else None
    usual = last.weapon if last and last.weapon in carried else actor.state.drawn
    reusable = (name for name, weapon in carried.items() if not weapon.consumable)
    yield from sorted(reusable, key=lambda name: name != usual)
    names: list[str | None] = [id_of(name) for name in scene.system.weapons(actor)]
    yield from (name for name in names or [None] if name not in carried)


class _Trial:
    def __init__(self, scene: Scene[Any], actor: Character) -> None:
        self._scene, self._actor = scene, actor

    @cached_property
    def _unrestricted(self) -> Scene[Any]:
        """A copy of the scene that ignores positions and the turn order."""
        characters = {**self._scene.characters, self._actor.id: replace(self._actor, fighter=None)}
        return replace(self._scene, characters=characters, positions={}, notes=[])

    def is_out_of_reach(self, attack: Order) -> bool:
        unmapped = replace(self._scene, positions={}, notes=[])
        refused = self._scene.positions and find_refusal(self._scene, attack)
        return bool(refused) and not find_refusal(unmapped, attack)

    def next_step(self, attack: Order) -> Order | None:
        """Return the attack to make with this weapon, or the action that it needs first."""
        if _obstacle(self._unrestricted, attack) is None:
            return attack
        # A weapon may have no plain attack, like one that only fires bursts.
        moves = self._scene.system.actions_of(Verb.ATTACK)[1:]
        others = (replace(attack, action=move.id) for move in moves if "weapon" in move.takes)
        return self.remedy(attack) or next(filter(self._spends_nothing, others), None)

    def remedy(self, attack: Order) -> Order | None:
        """Return an action that removes the attack's obstacle, if it has one other than distance."""
        if (obstacle := _obstacle(self._unrestricted, attack)) is None:
            return None
        for action in self._scene.system.actions_of(Verb.ACT):
            weapon = attack.weapon if "weapon" in action.takes else None
            act = Order(verb=Verb.ACT, action=action.id, actor=attack.actor, weapon=weapon)
            # An action allowed while helpless costs another resource, such as Fate.
            suitable = action.target != "required" and not action.while_helpless
            if suitable and self._removes(obstacle, act, attack):
                return act
        return None

    def _removes(self, obstacle: Phrase | str, act: Order, attack: Order) -> bool:
        """Return whether the obstacle changes. A new one is progress: a picked-up gun may be empty."""
        return any(
            after.system.can_act(after[act.actor]) and _obstacle(after, attack) != obstacle
            for after in self._outcomes(act)
        )

    def _spends_nothing(self, attack: Order) -> bool:
        outcomes = [_resources(after[attack.actor]) for after in self._outcomes(attack)]
        return bool(outcomes) and all(left == _resources(self._actor) for left in outcomes)

    def _outcomes(self, order: Order) -> Iterator[Scene[Any]]:
        """Carry the order out with the actor's dice lowest and then highest: one is lucky in any game."""
        action = self._scene.system.action(order.verb, order.action)
        try:
            order = validate_order(self._unrestricted, order)
            for low in (True, False):
                after = self._unrestricted.fork(draw=_extreme_dice(order.actor, low=low))
                action.carry_out(after, order)
                yield after
        except Refusal:
            return


def _obstacle(scene: Scene[Any], attack: Order) -> Phrase | str | None:
    actor = scene[attack.actor]
    if any(weapon.name == attack.weapon and is_dropped(actor, weapon) for weapon in actor.carried_weapons):
        return DISARMED
    return refusal.phrase if (refusal := find_refusal(scene, attack)) else None


def _extreme_dice(actor: int, *, low: bool) -> Draw:
    """Build extreme dice. Only a purpose's first die is maximal, or exploding dice would never stop."""
    return lambda slot, sides: 0 if (slot.actor == actor) == low or slot.position else sides - 1


def _resources(character: Character) -> tuple[Any, ...]:
    """Return everything that an attack might use up, apart from ammunition."""
    return character.items, replace(character.state, conditions=(), drawn=None, fired={}, jammed=())
