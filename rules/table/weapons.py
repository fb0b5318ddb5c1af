"""Weapons in any game: finding one, which is in hand, its ammunition, and dropping it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Generic, TypeVar, cast

from rules.core.character import DISARMED, BaseWeapon, C, Character, Condition
from rules.core.marks import MAX_NAME
from rules.core.names import fold
from rules.core.orders import Order
from rules.core.phrases import Name, Refusal, Term
from rules.core.system import Scene
from rules.table.events import PickedUp, Reloaded

W = TypeVar("W", bound=BaseWeapon)


@dataclass(frozen=True)
class Armoury(Generic[W]):
    """A game's view of its characters' weapons."""

    fists: W  # named by the term `weapon-<its name>`

    def label(self, weapon: W) -> Name:
        return Term("weapon", weapon.name) if weapon == self.fists else weapon.name

    def own(self, character: Character) -> tuple[W, ...]:
        return cast(tuple[W, ...], character.carried_weapons)

    def labels(self, character: Character) -> list[Name]:
        """For `System.weapons`."""
        return [self.label(weapon) for weapon in (*self.at_hand(character), *self.dropped(character))]

    def named(self, character: Character, name: str | None) -> W:
        """With no name, their first."""
        for weapon in (*self.own(character), self.fists):
            if not name or fold(weapon.name) == fold(name):
                return weapon
        raise Refusal("no-such-weapon", who=character.who, weapon=name)

    def dropped(self, character: Character) -> list[W]:
        return [weapon for weapon in self.own(character) if is_dropped(character, weapon)]

    def at_hand(self, character: Character) -> list[W]:
        """What they can strike with now, in the sheet's order. Fists come last."""
        return [*(one for one in self.own(character) if not is_dropped(character, one)), self.fists]

    def in_hand(self, character: Character) -> list[W]:
        """The weapon last drawn, or else the first, and any that is kept in the other hand."""
        own = self.own(character)
        main = [weapon for weapon in own if not weapon.secondary]
        drawn = [weapon for weapon in main if weapon.name == character.state.drawn] or main
        ready = (*drawn[:1], *(weapon for weapon in own if weapon.secondary))
        return [weapon for weapon in ready if not is_dropped(character, weapon)]

    def wielding(self, character: C, weapon: W) -> C:
        character = picked_up(character, [weapon])
        if weapon == self.fists or weapon.secondary:
            return character
        return character.with_state(drawn=None if weapon == self.own(character)[0] else weapon.name)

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
    return any(_covers(held, weapon) for held in character.state.conditions)


def dropping(character: C, weapons: Iterable[BaseWeapon]) -> C:
    for weapon in weapons:
        character = character.with_condition(Condition(id=DISARMED, applies_to=(weapon.name,)))
    return character


def picked_up(character: C, weapons: Collection[BaseWeapon]) -> C:
    held = character.state.conditions
    return character.with_conditions(
        tuple(one for one in held if not any(_covers(one, weapon) for weapon in weapons))
    )


def pick_up(scene: Scene[C], order: Order) -> None:
    actor = scene[order.actor]
    names = tuple(weapon.name for weapon in actor.carried_weapons if is_dropped(actor, weapon))
    scene.tell(PickedUp(scene.put(actor.without(DISARMED)).who, names))


def armed_with(character: C, weapon: BaseWeapon) -> C:
    """Add a weapon to the sheet, numbered if they already have one of that name."""
    taken = {fold(own.name) for own in character.carried_weapons}
    names = (weapon.name if n == 1 else f"{weapon.name[: MAX_NAME - 3]} {n}" for n in count(1))
    name = next(name for name in names if fold(name) not in taken)
    return _with_weapons(character, (*character.carried_weapons, replace(weapon, name=name)))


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
