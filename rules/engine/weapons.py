"""Weapons in any game: finding one, which is in hand, its ammunition, and dropping it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Generic, TypeVar, cast

from rules.core.annotations import MAX_NAME
from rules.core.character import DISARMED, BaseWeapon, C, Character, Condition
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.events import PickedUp, Reloaded
from rules.text.names import fold
from rules.text.phrases import Name, Refusal, Term

W = TypeVar("W", bound=BaseWeapon)


@dataclass(frozen=True)
class Armoury(Generic[W]):
    """A game's view of its characters' weapons."""

    fists: W  # named by the term `weapon-<its name>`
    slots: int = 1  # how many are ready at once, besides any that is `secondary`

    def label(self, weapon: W) -> Name:
        return Term("weapon", weapon.name) if weapon == self.fists else weapon.name

    def own(self, character: Character) -> tuple[W, ...]:
        return cast("tuple[W, ...]", character.carried_weapons)

    def labels(self, character: Character) -> list[Name]:
        """For `System.weapons`."""
        return [self.label(weapon) for weapon in (*self.at_hand(character), *self.dropped(character))]

    def named(self, character: Character, name: str | None) -> W:
        """With no name, the one in hand."""
        if not name:
            return self.preferred(character)
        for weapon in (*self.own(character), self.fists):
            if fold(weapon.name) == fold(name):
                return weapon
        raise Refusal("no-such-weapon", who=character.who, weapon=name)

    def dropped(self, character: Character) -> list[W]:
        return [weapon for weapon in self.own(character) if is_dropped(character, weapon)]

    def at_hand(self, character: Character) -> list[W]:
        """What they can strike with: what is in hand, then the rest in the sheet's order, then fists."""
        ready = self.in_hand(character)
        rest = (one for one in self.own(character) if one not in ready and not is_dropped(character, one))
        return [*ready, *rest, self.fists]

    def in_hand(self, character: Character) -> list[W]:
        """The weapon last drawn, or else the first; then those in any other slot or the other hand."""
        own = self.own(character)
        main = [weapon for weapon in own if not weapon.secondary]
        main.sort(key=lambda weapon: weapon.name != character.state.drawn)
        ready = (*main[: self.slots], *(weapon for weapon in own if weapon.secondary))
        return [weapon for weapon in ready if not is_dropped(character, weapon)]

    def preferred(self, character: Character, *wishes: Callable[[W], bool]) -> W:
        """The default for an attack: the readiest of their own weapons that best meets the wishes.

        An earlier wish, such as suiting the move, outranks a later one, such as reaching the target.
        It is a dropped weapon if no other is as good, and fists only if they have no weapon.
        """
        if len(own := self.own(character)) == 1:
            return own[0]
        own = (*self.at_hand(character)[:-1], *self.dropped(character))
        return max(own, key=lambda weapon: [wish(weapon) for wish in wishes], default=self.fists)

    def must_draw(self, character: Character, weapon: W) -> bool:
        """Whether using it means changing weapons, at whatever the game charges for that."""
        return not (weapon == self.fists or weapon.natural or weapon in self.in_hand(character))

    def wielding(self, character: C, weapon: W) -> C:
        character = picked_up(character, [weapon])
        if weapon == self.fists or weapon.secondary or weapon.natural:
            return character
        drawn = None if weapon == self.own(character)[0] else weapon.name
        return character if drawn == character.state.drawn else character.with_state(drawn=drawn)

    def chosen(self, character: Character, name: str | None, suitable: Collection[W]) -> W | None:
        """The named weapon if it is suitable. With no name, a suitable one, for choice in hand."""
        offered = [self.named(character, name)] if name else (*self.in_hand(character), *self.own(character))
        return next((weapon for weapon in offered if weapon in suitable), None)

    def check_reload(self, scene: Scene[Any], order: Order) -> Order:
        actor = scene[order.actor]
        spent = [one for one in self.own(actor) if one.capacity and actor.state.fired.get(one.name)]
        if (weapon := self.chosen(actor, order.weapon, spent)) is None:
            raise Refusal("nothing-to-reload", who=actor.who)
        return replace(order, weapon=weapon.name)


def rounds_left(character: Character, weapon: BaseWeapon) -> int | None:
    """None for a weapon whose ammunition is not counted."""
    if weapon.capacity is None:
        return None
    return max(0, weapon.capacity - character.state.fired.get(weapon.name, 0))


def after_firing(character: C, weapon: BaseWeapon, rounds: int) -> C:
    fired = character.state.fired
    return character.with_state(fired={**fired, weapon.name: fired.get(weapon.name, 0) + rounds})


def reload(scene: Scene[C], order: Order) -> None:
    actor = scene[order.actor]
    others = {name: rounds for name, rounds in actor.state.fired.items() if name != order.weapon}
    scene.tell(Reloaded(scene.put(actor.with_state(fired=others)).who, order.weapon or ""))


def is_dropped(character: Character, weapon: BaseWeapon) -> bool:
    return character.has(DISARMED) and any(_covers(held, weapon) for held in character.state.conditions)


def dropping(character: C, weapons: Iterable[BaseWeapon]) -> C:
    for weapon in weapons:
        character = character.with_condition(Condition(id=DISARMED, applies_to=(weapon.name,)))
    return character


def main_weapon(character: Character) -> BaseWeapon | None:
    """What being disarmed takes: the weapon last drawn, or else the first that they still hold."""
    held = [one for one in character.carried_weapons if not (one.natural or is_dropped(character, one))]
    return min(held, key=lambda one: (one.name != character.state.drawn, one.secondary), default=None)


def disarmed(character: C) -> C:
    return dropping(character, filter(None, [main_weapon(character)]))


def naming_dropped(character: C) -> C:
    """A `disarmed` that names no weapon means all that they have now, and none that they get later."""
    if all(held.applies_to for held in character.state.conditions if held.id == DISARMED):
        return character
    names = tuple(weapon.name for weapon in character.carried_weapons)
    return character.with_conditions(
        tuple(
            replace(held, applies_to=held.applies_to or names) if held.id == DISARMED else held
            for held in character.state.conditions
            if held.id != DISARMED or names
        )
    )


def picked_up(character: C, weapons: Collection[BaseWeapon]) -> C:
    held = character.state.conditions
    return character.with_conditions(
        tuple(one for one in held if not any(_covers(one, weapon) for weapon in weapons))
    )


def pick_up(scene: Scene[C], order: Order) -> None:
    actor = scene[order.actor]
    names = tuple(weapon.name for weapon in actor.carried_weapons if is_dropped(actor, weapon))
    scene.tell(PickedUp(scene.put(actor.without(DISARMED)).who, names))


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it is taken."""
    folded = set(map(fold, taken))
    names = (name if n == 1 else f"{name[: MAX_NAME - 4]} {n}" for n in count(1))
    return next(one for one in names if fold(one) not in folded)


def armed_with(character: C, weapon: BaseWeapon) -> C:
    """Add a weapon to the sheet, numbered if they already have one of that name."""
    name = free_name(weapon.name, (own.name for own in character.carried_weapons))
    return _with_weapons(character, (*character.carried_weapons, replace(weapon, name=name)))


def used_up(character: C, weapon: BaseWeapon, number: int = 1) -> C:
    """With fewer of a weapon that `stacks`, such as a grenade. The last one leaves the sheet."""
    changes: dict[str, Any] = {"count": getattr(weapon, "count", 1) - number}
    if changes["count"] < 1:
        return without_weapons(character, [weapon])
    weapons = character.carried_weapons
    return _with_weapons(
        character, tuple(replace(one, **changes) if one == weapon else one for one in weapons)
    )


def without_weapons(character: C, lost: Collection[BaseWeapon]) -> C:
    return tidied(
        _with_weapons(character, tuple(one for one in character.carried_weapons if one not in lost))
    )


def tidied(character: C) -> C:
    """The state names only weapons that the sheet has, and spells them as the sheet does."""
    names, state = {fold(weapon.name): weapon.name for weapon in character.carried_weapons}, character.state

    def known(listed: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(names[fold(name)] for name in listed if fold(name) in names))

    return character.with_state(
        drawn=names.get(fold(state.drawn or "")),
        fired={name: rounds for typed, rounds in state.fired.items() for name in known([typed]) if rounds},
        jammed=known(state.jammed),
        conditions=tuple(
            held
            for held in state.conditions
            if held.id != DISARMED or not held.applies_to or known(held.applies_to)
        ),
    )


def _with_weapons(character: C, weapons: tuple[BaseWeapon, ...]) -> C:
    changes: dict[str, Any] = {"weapons": weapons}
    return replace(character, **changes)


def _covers(condition: Condition, weapon: BaseWeapon) -> bool:
    names = condition.applies_to
    return condition.id == DISARMED and (not names or fold(weapon.name) in map(fold, names))
