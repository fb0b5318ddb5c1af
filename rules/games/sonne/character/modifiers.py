"""Gathering the modifiers that bear on a character, and applying them to a sum."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from rules.core.effects import terms_of
from rules.core.orders import Choices
from rules.core.rolling import Dice
from rules.dice.formula import formula
from rules.games.sonne import settings as house
from rules.games.sonne.character.sheet import ChosenTrait, CustomPerk, Modifier, Survivor
from rules.games.sonne.tables import AILMENTS, CHOSEN_GROUP, PARTS, PERKS, TRAITS, WEAKER_GROUPS
from rules.games.sonne.vocabulary import ATTRIBUTES, DAMAGED, DESTROYED, Quantity, part, part_kind
from rules.text.phrases import Name, Sum, Term


class Effect(NamedTuple):
    source: Name
    modifier: Modifier


Effects: TypeAlias = Mapping[str, Sequence[Effect]]


def chosen(trait: str | ChosenTrait) -> ChosenTrait:
    return ChosenTrait(name=trait) if isinstance(trait, str) else trait


def perk_name(perk: str | CustomPerk) -> Name:
    if isinstance(perk, CustomPerk):
        return perk.name
    return Term("perk", perk) if perk in PERKS else perk


def band_of(rads: int) -> int:
    """The start of the radiation band that a dose falls in, or 0."""
    return max((start for start in AILMENTS.radiation if rads >= start), default=0)


def gifts(traits: tuple[str | ChosenTrait, ...], perks: tuple[str | CustomPerk, ...]) -> Effects:
    """What traits and perks do, by quantity."""
    table: dict[str, list[Effect]] = {}
    for trait in map(chosen, traits):
        choices = {CHOSEN_GROUP: (trait.group,) if trait.group else (), WEAKER_GROUPS: trait.weaker}
        for modifier in TRAITS[trait.name].modifiers:
            for quantity in choices.get(modifier.quantity, (modifier.quantity,)):
                table.setdefault(quantity, []).append(Effect(Term("trait", trait.name), modifier))
    for effect in _of_perks(perks):
        table.setdefault(effect.modifier.quantity, []).append(effect)
    return table


def _of_perks(perks: tuple[str | CustomPerk, ...]) -> Iterator[Effect]:
    custom = {perk.name: perk.modifiers for perk in perks if isinstance(perk, CustomPerk)}
    for name, rank in Counter(map(perk_name, perks)).items():
        if isinstance(name, str):
            modifiers = custom.get(name, ()) * rank
        elif (perk := PERKS[name.id]).unlisted:
            modifiers = perk.ranks[0] * rank
        else:
            modifiers = perk.ranks[min(rank, len(perk.ranks)) - 1]
        yield from (Effect(name, modifier) for modifier in modifiers)


def ailments(character: Survivor, settings: Choices, low: Iterable[str]) -> Effects:
    """What injuries, conditions, radiation and low attributes do, by quantity."""
    table: dict[str, list[Effect]] = {}
    for source, modifiers in _ailing(character, settings, low):
        for modifier in modifiers:
            table.setdefault(modifier.quantity, []).append(Effect(source, modifier))
    return table


def _ailing(
    character: Survivor, settings: Choices, low: Iterable[str]
) -> Iterator[tuple[Name, Sequence[Modifier]]]:
    state = character.state
    conditions = [condition.id for condition in state.conditions]
    for location, percent in state.limbs.items():
        if percent >= DAMAGED:
            row = PARTS[part_kind(location)]
            injury = row.destroyed if percent >= DESTROYED else row.damaged
            conditions += injury.implies
            yield Term("location", location), injury.modifiers
    for name in dict.fromkeys(conditions):
        if name in AILMENTS.conditions and not (name == "mummified" and "loosened" in conditions):
            yield Term("condition", name), AILMENTS.conditions[name]
    if "antidote" in conditions and (antidote := character.condition("antidote")):
        yield (
            Term("condition", "antidote"),
            [Modifier(quantity=Quantity.POISON_RESISTANCE, add=antidote.value)],
        )
    if state.conditions:
        yield from _own_conditions(character)
    for loss in state.losses:
        yield Term("location", loss.location), [Modifier(quantity=loss.attribute, add=-1)]
    for attribute in low:
        yield Term("attribute", attribute), AILMENTS.low_attributes.get(attribute, ())
    if state.radiation and house.RADIATION_SICKNESS.of(settings):
        yield part("radiation"), AILMENTS.radiation.get(band_of(state.radiation), ())


def _own_conditions(character: Survivor) -> Iterator[tuple[Name, Sequence[Modifier]]]:
    """What they do to attributes. `Stats` adds what they do to skills and tests."""
    for held in character.state.conditions:
        if held.effect:
            terms = terms_of(held.effect)
            yield held.name, [Modifier(quantity=key, add=add) for key, add in terms if key in ATTRIBUTES]


def apply(total: Sum, effects: Sequence[Effect], dice: Dice | None = None, purpose: str = "") -> Sum:
    """Additions come first, then scalings, then replacements."""
    if not effects:
        return total
    for source, modifier in effects:
        total = total.plus(source, modifier.add)
        if dice and modifier.add_dice:
            total = total.plus(source, formula(modifier.add_dice).roll(dice, purpose))
        if dice and modifier.subtract_dice:
            total = total.plus(source, -formula(modifier.subtract_dice).roll(dice, purpose))
    for source, modifier in effects:
        if modifier.percent is not None:
            total = total.becoming(source, total.total * modifier.percent // 100)
    for source, modifier in effects:
        if modifier.becomes is not None:
            total = total.becoming(source, modifier.becomes)
    return total


def within(total: Sum, low: int, high: int | None = None) -> Sum:
    value = total.total
    return total.plus(part("limit"), max(low, value if high is None else min(high, value)) - value)
