"""The modifiers that a character gets from traits, perks and ailments."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.core.effects import active_effects
from rules.core.modifiers import Modifier, Operation, rolled_amount
from rules.core.orders import Choices
from rules.dice.formula import formula
from rules.games.sonne import settings as house
from rules.games.sonne.character.sheet import ChosenTrait, CustomPerk, Survivor, WrittenModifier
from rules.games.sonne.tables import AILMENTS, CHOSEN_GROUP, PARTS, PERKS, TRAITS, WEAKER_GROUPS
from rules.games.sonne.vocabulary import ATTRIBUTES, DAMAGED, DESTROYED, Quantity, part, part_kind
from rules.text.phrases import Name, Sum, Term


def as_chosen_trait(trait: str | ChosenTrait) -> ChosenTrait:
    return ChosenTrait(name=trait) if isinstance(trait, str) else trait


def perk_name(perk: str | CustomPerk) -> Name:
    if isinstance(perk, CustomPerk):
        return perk.name
    return Term("perk", perk) if perk in PERKS else perk


def radiation_band(rads: int) -> int:
    """Find the start of the radiation band that a dose falls in, or 0."""
    return max((start for start in AILMENTS.radiation if rads >= start), default=0)


def trait_modifiers(traits: Iterable[str | ChosenTrait]) -> Iterator[Modifier]:
    for trait in map(as_chosen_trait, traits):
        choices = {CHOSEN_GROUP: (trait.group,) if trait.group else (), WEAKER_GROUPS: trait.weaker}
        for modifier in _convert(Term("trait", trait.name), TRAITS[trait.name].modifiers):
            for point in choices.get(modifier.point, (modifier.point,)):
                yield modifier._replace(point=point)


def perk_modifiers(perks: tuple[str | CustomPerk, ...]) -> Iterator[Modifier]:
    custom = {perk.name: perk.modifiers for perk in perks if isinstance(perk, CustomPerk)}
    for name, rank in Counter(map(perk_name, perks)).items():
        if isinstance(name, str):
            written = custom.get(name, ()) * rank
        elif (perk := PERKS[name.id]).unlisted:
            written = perk.ranks[0] * rank
        else:
            written = perk.ranks[min(rank, len(perk.ranks)) - 1]
        yield from _convert(name, written)


def ailment_modifiers(
    character: Survivor, settings: Choices, low_attributes: Iterable[str]
) -> Iterator[Modifier]:
    """Yield the modifiers of injuries, conditions, low attributes and radiation."""
    state = character.state
    conditions = [condition.id for condition in state.conditions]
    for location, percent in state.limbs.items():
        if percent >= DAMAGED:
            row = PARTS[part_kind(location)]
            injury = row.destroyed if percent >= DESTROYED else row.damaged
            conditions += injury.implies
            yield from _convert(Term("location", location), injury.modifiers)
    for name in dict.fromkeys(conditions):
        if name in AILMENTS.conditions and not (name == "mummified" and "loosened" in conditions):
            yield from _convert(Term("condition", name), AILMENTS.conditions[name])
    if antidote := character.condition("antidote"):
        yield Modifier(Term("condition", "antidote"), Quantity.POISON_RESISTANCE, antidote.value)
    # `Stats` adds what effects do to skills and tests.
    for effect in active_effects(character):
        yield from effect.at(*ATTRIBUTES)
    for loss in state.losses:
        yield Modifier(Term("location", loss.location), loss.attribute, -1)
    for attribute in low_attributes:
        yield from _convert(Term("attribute", attribute), AILMENTS.low_attributes.get(attribute, ()))
    if state.radiation and house.RADIATION_SICKNESS.of(settings):
        yield from _convert(part("radiation"), AILMENTS.radiation.get(radiation_band(state.radiation), ()))


def _convert(source: Name, entries: Iterable[WrittenModifier]) -> Iterator[Modifier]:
    """Yield a modifier for each change that the written entries make."""
    for entry in entries:
        point, when = entry.quantity, entry.when
        if entry.add:
            yield Modifier(source, point, entry.add, when=when)
        for dice, sign in ((entry.add_dice, 1), (entry.subtract_dice, -1)):
            if dice:
                yield Modifier(source, point, rolled_amount(formula(dice).roll, sign), when=when)
        if entry.percent is not None:
            yield Modifier(source, point, entry.percent, Operation.PERCENT, when)
        if entry.becomes is not None:
            yield Modifier(source, point, entry.becomes, Operation.SET, when)


def clamp(total: Sum, low: int, high: int | None = None) -> Sum:
    """Clamp a sum, recording the difference as a term."""
    value = total.total
    return total.plus(part("limit"), max(low, value if high is None else min(high, value)) - value)
