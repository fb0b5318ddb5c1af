"""What a sheet gives before anything happens to its owner. Play leaves it alone, so it is worked out once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from rules.games.sonne.character.modifiers import Effects, apply, chosen, gifts
from rules.games.sonne.character.sheet import ChosenTrait, CustomPerk, Survivor
from rules.games.sonne.tables import TRAITS
from rules.games.sonne.vocabulary import ATTRIBUTES, Quantity
from rules.text.phrases import Sum

AVERAGE = 5
_LOW = 2


@dataclass(frozen=True, slots=True)
class Nature:
    gifts: Effects  # a fixed value already includes those that always apply
    tags: frozenset[str]  # the skills that traits tag
    attributes: Mapping[str, int]
    low_attributes: tuple[str, ...]
    max_hp: int


def nature_of(character: Survivor) -> Nature:
    written, fixed = tuple(character.attributes.items()), tuple(character.fixed.items())
    return _nature(character.level, written, fixed, character.traits, character.perks)


@lru_cache(maxsize=4096)
def _nature(
    level: int,
    written: tuple[tuple[str, int], ...],
    fixed: tuple[tuple[str, int], ...],
    traits: tuple[str | ChosenTrait, ...],
    perks: tuple[str | CustomPerk, ...],
) -> Nature:
    given = dict.fromkeys(ATTRIBUTES, AVERAGE) | dict(written) | dict(fixed)
    table = dict(gifts(traits, perks))
    for name, _ in fixed:
        table[name] = [effect for effect in table.get(name, ()) if effect.modifier.when]

    def lasting(quantity: str, base: int = 0) -> int:
        always = [effect for effect in table.get(quantity, ()) if not effect.modifier.when]
        return apply(Sum.of(None, given.get(quantity, base)), always).total

    attributes = {name: max(1, lasting(name)) for name in ATTRIBUTES}
    strength, endurance = attributes["strength"], attributes["endurance"]
    health = 15 + strength + 2 * endurance + (6 + endurance) * (level - 1) // 2
    threshold = lasting(Quantity.LOW_THRESHOLD, _LOW)
    return Nature(
        gifts=table,
        tags=frozenset(skill for trait in traits for skill in TRAITS[chosen(trait).name].tags),
        attributes=attributes,
        low_attributes=tuple(name for name, value in attributes.items() if value <= threshold),
        max_hp=max(1, lasting(Quantity.MAX_HP, health)),
    )
