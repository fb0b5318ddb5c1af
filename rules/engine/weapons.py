"""Weapons in any game: finding one, which is in hand, its ammunition, and dropping it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from rules.core.character import DISARMED, BaseWeapon, C, Character, Condition
from rules.core.orders import Order
from rules.core.system import Scene
from rules.core.things.belongings import unique_name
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
        """List the character's weapons for `System.weapons`."""
        return [self.label(weapon) for weapon in (*self.usable(character), *self.dropped(character))]

    def named(self, character: Character, name: str | None) -> W:
        """Find a weapon by name. With no name, return the default one."""
        if not name:
            return self.preferred(character)
        for weapon in (*self.own(character), self.fists):
            if fold(weapon.name) == fold(name):
                return weapon
        raise Refusal("no-such-weapon", who=character.who, weapon=name)

    def dropped(self, character: Character) -> list[W]:
        return [weapon for weapon in self.own(character) if is_dropped(character, weapon)]

    def usable(self, character: Character) -> list[W]:
        """List the usable weapons: those in hand, then the rest in the sheet's order, then fists."""
        ready = self.in_hand(character)
        listed_or_dropped = (*ready, *self.dropped(character))
        rest = (weapon for weapon in self.own(character) if weapon not in listed_or_dropped)
        return [*ready, *rest, self.fists]

    def in_hand(self, character: Character) -> list[W]:
        """List the weapon last drawn, or else the first; then those in other slots or the other hand."""
        own = self.own(character)
        main = [weapon for weapon in own if not weapon.secondary]
        main.sort(key=lambda weapon: weapon.name != character.state.drawn)
        ready = (*main[: self.slots], *(weapon for weapon in own if weapon.secondary))
        return [weapon for weapon in ready if not is_dropped(character, weapon)]

    def preferred(self, character: Character, *criteria: Callable[[W], bool]) -> W:
        """Choose the default weapon for an attack: the readiest of those that best meet the criteria.

        An earlier criterion, such as suiting the move, outranks a later one, such as reaching the target.
        The result is a dropped weapon if no other is as good, and fists only if there is no weapon.
        """
        if len(own := self.own(character)) == 1:
            return own[0]
        own = (*self.usable(character)[:-1], *self.dropped(character))
        return max(own, key=lambda weapon: [meets(weapon) for meets in criteria], default=self.fists)

    def must_draw(self, character: Character, weapon: W) -> bool:
        """Return whether using the weapon means switching to it, at whatever cost the game sets."""
        return not (weapon == self.fists or weapon.natural or weapon in self.in_hand(character))

    def with_weapon_drawn(self, character: C, weapon: W) -> C:
        """Return the character with the weapon picked up and drawn."""
        character = with_weapons_picked_up(character, [weapon])
        if weapon == self.fists or weapon.secondary or weapon.natural:
            return character
        drawn = None if weapon == self.own(character)[0] else weapon.name
        return character if drawn == character.state.drawn else character.with_state(drawn=drawn)

    def chosen(self, character: Character, name: str | None, suitable: Collection[W]) -> W | None:
        """Return the named weapon if it is suitable. With no name, any suitable one, preferably in hand."""
        offered = [self.named(character, name)] if name else (*self.in_hand(character), *self.own(character))
        return next((weapon for weapon in offered if weapon in suitable), None)

    def check_reload(self, scene: Scene[Any], order: Order) -> Order:
        actor = scene[order.actor]
        spent = [gun for gun in self.own(actor) if gun.capacity and actor.state.fired.get(gun.name)]
        if (weapon := self.chosen(actor, order.weapon, spent)) is None:
            raise Refusal("nothing-to-reload", who=actor.who)
        return replace(order, weapon=weapon.name)


def rounds_left(character: Character, weapon: BaseWeapon) -> int | None:
    """Return the ammunition left in a weapon, or None if it is not counted."""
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
    return character.has(DISARMED) and any(_disarms(held, weapon) for held in character.state.conditions)


def with_weapons_dropped(character: C, weapons: Iterable[BaseWeapon]) -> C:
    for weapon in weapons:
        character = character.with_condition(Condition(id=DISARMED, applies_to=(weapon.name,)))
    return character


def main_weapon(character: Character) -> BaseWeapon | None:
    """Return the weapon that disarming takes: the one last drawn, or else the first still held."""
    weapons, drawn = character.carried_weapons, character.state.drawn
    held = [weapon for weapon in weapons if not (weapon.natural or is_dropped(character, weapon))]
    return min(held, key=lambda weapon: (weapon.name != drawn, weapon.secondary), default=None)


def with_main_weapon_dropped(character: C) -> C:
    return with_weapons_dropped(character, filter(None, [main_weapon(character)]))


def with_dropped_weapons_named(character: C) -> C:
    """List the current weapons in a `disarmed` that names none, so that later ones are not affected."""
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


def with_weapons_picked_up(character: C, weapons: Collection[BaseWeapon]) -> C:
    held = character.state.conditions
    return character.with_conditions(
        tuple(condition for condition in held if not any(_disarms(condition, weapon) for weapon in weapons))
    )


def pick_up(scene: Scene[C], order: Order) -> None:
    actor = scene[order.actor]
    names = tuple(weapon.name for weapon in actor.carried_weapons if is_dropped(actor, weapon))
    scene.tell(PickedUp(scene.put(actor.without_conditions(DISARMED)).who, names))


def with_weapon_added(character: C, weapon: BaseWeapon) -> C:
    """Add a weapon to the sheet, numbered if the character already has one of that name."""
    name = unique_name(weapon.name, (own.name for own in character.carried_weapons))
    return _with_weapons(character, (*character.carried_weapons, replace(weapon, name=name)))


def with_weapon_spent(character: C, weapon: BaseWeapon, number: int = 1) -> C:
    """Spend some of a weapon that `stacks`, such as a grenade. The last one is removed from the sheet."""
    changes: dict[str, Any] = {"count": getattr(weapon, "count", 1) - number}
    if changes["count"] < 1:
        return without_weapons(character, [weapon])
    weapons = character.carried_weapons
    return _with_weapons(
        character, tuple(replace(carried, **changes) if carried == weapon else carried for carried in weapons)
    )


def without_weapons(character: C, lost: Collection[BaseWeapon]) -> C:
    return with_weapon_state_pruned(
        _with_weapons(character, tuple(weapon for weapon in character.carried_weapons if weapon not in lost))
    )


def with_weapon_state_pruned(character: C) -> C:
    """Remove from the state any weapon that the sheet lacks, and spell the rest as the sheet does."""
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


def _disarms(condition: Condition, weapon: BaseWeapon) -> bool:
    names = condition.applies_to
    return condition.id == DISARMED and (not names or fold(weapon.name) in map(fold, names))
