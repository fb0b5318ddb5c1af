"""The numbers that follow from a sheet alone. Play does not change them, so they are cached."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from rules.core.modifiers import Modifiers, apply_modifiers
from rules.games.sonne.character.modifiers import as_chosen_trait, perk_modifiers, trait_modifiers
from rules.games.sonne.character.sheet import ChosenTrait, CustomPerk, Survivor
from rules.games.sonne.tables import TRAITS
from rules.games.sonne.vocabulary import ATTRIBUTES, Quantity
from rules.text.phrases import Sum

AVERAGE = 5
_LOW = 2


@dataclass(frozen=True)
class BaseStats:
    modifiers: Modifiers  # of traits and perks
    tags: frozenset[str]  # the skills that traits tag
    attributes: Mapping[str, int]
    low_attributes: tuple[str, ...]
    max_hp: int


def base_stats_of(character: Survivor) -> BaseStats:
    written, fixed = tuple(character.attributes.items()), tuple(character.fixed.items())
    return _compute(character.level, written, fixed, character.traits, character.perks)


@lru_cache(maxsize=4096)
def _compute(
    level: int,
    written: tuple[tuple[str, int], ...],
    fixed: tuple[tuple[str, int], ...],
    traits: tuple[str | ChosenTrait, ...],
    perks: tuple[str | CustomPerk, ...],
) -> BaseStats:
    given = dict.fromkeys(ATTRIBUTES, AVERAGE) | dict(written) | dict(fixed)
    # A fixed value already includes the modifiers that always apply.
    modifiers = Modifiers(
        modifier
        for modifier in (*trait_modifiers(traits), *perk_modifiers(perks))
        if modifier.when or modifier.point not in dict(fixed)
    )

    def lasting(quantity: str, base: int = 0) -> int:
        return apply_modifiers(Sum.of(None, given.get(quantity, base)), modifiers.at(quantity)).total

    attributes = {name: max(1, lasting(name)) for name in ATTRIBUTES}
    strength, endurance = attributes["strength"], attributes["endurance"]
    health = 15 + strength + 2 * endurance + (6 + endurance) * (level - 1) // 2
    threshold = lasting(Quantity.LOW_THRESHOLD, _LOW)
    return BaseStats(
        modifiers=modifiers,
        tags=frozenset(skill for trait in traits for skill in TRAITS[as_chosen_trait(trait).name].tags),
        attributes=attributes,
        low_attributes=tuple(name for name, value in attributes.items() if value <= threshold),
        max_hp=max(1, lasting(Quantity.MAX_HP, health)),
    )
