"""What the policy does next: get up, make a weapon ready, close in, attack.

It knows no game. It learns what stands in an attack's way by trying things on a copy of the scene.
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
from rules.engine.map.positions import cells_between
from rules.engine.perform import checked, objection
from rules.engine.weapons import is_dropped
from rules.text.glossary import id_of
from rules.text.phrases import Phrase, Refusal

STAND = "stand"

_MOST_TARGETS_TRIED = 4


def next_orders(scene: Scene[Any], actor: Character) -> Iterator[Order]:
    """Best first. The policy takes the first that is not refused."""
    if actor.has(PRONE):
        yield Order(verb=Verb.ACT, action=STAND, actor=actor.id)
    moves, trial = scene.system.actions_of(Verb.ATTACK), _Trial(scene, actor)
    for target in islice(enemies_of(scene, actor), _MOST_TARGETS_TRIED if moves else 0):
        for number, weapon in enumerate(weapons_of(scene, actor)):
            plain = Order(
                verb=Verb.ATTACK, action=moves[0].id, actor=actor.id, target=target.id, weapon=weapon
            )
            if number == 0:
                # This nearly always works, and asking first would double the cost of a simulation.
                yield plain
            if (found := trial.way(plain)) is None:
                continue
            if number or found != plain:
                yield found
            if not (found.verb is Verb.ATTACK and trial.is_out_of_reach(found)):
                return
            if move := approach(scene, found):
                yield move


def preparations(scene: Scene[Any], attack: Order) -> Iterator[Order]:
    """What the policy would do before this attack. It may yet be refused, as for lack of points."""
    actor = scene[attack.actor]
    if actor.has(PRONE):
        yield Order(verb=Verb.ACT, action=STAND, actor=actor.id)
    trial = _Trial(scene, actor)
    if step := approach(scene, attack) if trial.is_out_of_reach(attack) else trial.remedy(attack):
        yield step


def enemies_of(scene: Scene[Any], actor: Character) -> Iterator[Character]:
    """Those of the other side who stand: the last target, then the nearest."""
    if not (actor.fighter and (fight := scene.fight_of(actor))):
        return

    def is_enemy(other: Character) -> bool:
        return other.npc != actor.npc and not (other.hidden or scene.system.is_down(other))

    def distance(enemy: Character) -> float:
        return inf if (cells := cells_between(scene, actor.id, enemy.id)) is None else cells

    last = actor.fighter.last_attack.target if actor.fighter.last_attack else NOBODY
    if last in fight.members and is_enemy(scene[last]):
        yield scene[last]
    members = [scene[one] for one in fight.members]
    enemies = [one for one in members if one.id != last and is_enemy(one)]
    # Where nobody is nearer, a side spreads out instead of falling on one.
    place = [one.id for one in members if one.npc == actor.npc].index(actor.id) % max(1, len(enemies))
    yield from sorted(enemies[place:] + enemies[:place], key=distance)


def weapons_of(scene: Scene[Any], actor: Character) -> Iterator[str | None]:
    """The one last used, then the sheet's order, then what needs no weapon. None that an attack uses up."""
    carried = {weapon.name: weapon for weapon in actor.carried_weapons}
    last = actor.fighter.last_attack if actor.fighter else None
    usual = last.weapon if last and last.weapon in carried else actor.state.drawn
    yield from (
        name for name in sorted(carried, key=lambda name: name != usual) if not carried[name].consumable
    )
    names: list[str | None] = [id_of(name) for name in scene.system.weapons(actor)]
    yield from (name for name in names or [None] if name not in carried)


class _Trial:
    def __init__(self, scene: Scene[Any], actor: Character) -> None:
        self._scene, self._actor = scene, actor

    @cached_property
    def _at_leisure(self) -> Scene[Any]:
        """Where neither places nor turns are in the way."""
        characters = {**self._scene.characters, self._actor.id: replace(self._actor, fighter=None)}
        return replace(self._scene, characters=characters, positions={}, notes=[])

    def is_out_of_reach(self, attack: Order) -> bool:
        scene = self._scene
        return bool(
            scene.positions
            and objection(scene, attack)
            and not objection(replace(scene, positions={}, notes=[]), attack)
        )

    def way(self, plain: Order) -> Order | None:
        """The attack to make with this weapon, or the act that it needs first."""
        if _obstacle(self._at_leisure, plain) is None:
            return plain
        # A weapon may have no plain attack, like one that only fires bursts.
        moves = self._scene.system.actions_of(Verb.ATTACK)[1:]
        others = (replace(plain, action=move.id) for move in moves if "weapon" in move.takes)
        return self.remedy(plain) or next(filter(self._spends_nothing, others), None)

    def remedy(self, attack: Order) -> Order | None:
        """The act that removes what keeps the attack from being made anywhere, if anything does."""
        if (obstacle := _obstacle(self._at_leisure, attack)) is None:
            return None
        acts = (
            Order(
                verb=Verb.ACT,
                action=action.id,
                actor=attack.actor,
                weapon=attack.weapon if "weapon" in action.takes else None,
            )
            for action in self._scene.system.actions_of(Verb.ACT)
            # What even the helpless may do is paid for otherwise, as with Fate.
            if action.target != "required" and not action.while_helpless
        )
        return next((act for act in acts if self._removes(obstacle, act, attack)), None)

    def _removes(self, obstacle: Phrase | str, act: Order, attack: Order) -> bool:
        """Another obstacle is progress too: a weapon that was picked up may still be empty."""
        return any(
            after.system.can_act(after[act.actor]) and _obstacle(after, attack) != obstacle
            for after in self._outcomes(act)
        )

    def _spends_nothing(self, attack: Order) -> bool:
        kept = [_belongings(after[attack.actor]) for after in self._outcomes(attack)]
        return bool(kept) and all(one == _belongings(self._actor) for one in kept)

    def _outcomes(self, order: Order) -> Iterator[Scene[Any]]:
        """With the actor's dice lowest and then highest, since one of these is good luck in any game."""
        action = self._scene.system.action(order.verb, order.action)
        try:
            order = checked(self._at_leisure, order)
            for low in (True, False):
                action.carry_out(after := self._at_leisure.fork(draw=_extreme(order.actor, low=low)), order)
                yield after
        except Refusal:
            return


def _obstacle(scene: Scene[Any], attack: Order) -> Phrase | str | None:
    actor = scene[attack.actor]
    if any(weapon.name == attack.weapon and is_dropped(actor, weapon) for weapon in actor.carried_weapons):
        return DISARMED
    return refusal.phrase if (refusal := objection(scene, attack)) else None


def _extreme(actor: int, *, low: bool) -> Draw:
    """Only the first die of a purpose is at its highest, or one that explodes would never stop."""
    return lambda slot, sides: 0 if (slot.actor == actor) == low or slot.position else sides - 1


def _belongings(character: Character) -> tuple[Any, ...]:
    """All that an attack might use up, apart from ammunition."""
    return character.items, replace(character.state, conditions=(), drawn=None, fired={}, jammed=())
