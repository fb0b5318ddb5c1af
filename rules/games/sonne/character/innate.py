"""The numbers that only a change to the sheet itself can alter, and that wounds and conditions do not."""

from collections.abc import Mapping

from rules.caching import cached_by_identity
from rules.core.modifiers import Modifiers, apply_modifiers
from rules.games.sonne.character.modifiers import perk_modifiers, trait_modifiers
from rules.games.sonne.character.sheet import ChosenTrait, CustomPerk, Survivor
from rules.games.sonne.vocabulary import ATTRIBUTES, Quantity
from rules.text.phrases import Sum

AVERAGE, _LOW = 5, 2  # of an attribute
_CACHED = 1024


class Innate:
    """The modifiers of traits and perks, and the attributes with them."""

    def __init__(
        self,
        written: Mapping[str, int],
        fixed: Mapping[str, int],
        traits: tuple[str | ChosenTrait, ...],
        perks: tuple[str | CustomPerk, ...],
    ) -> None:
        self._fixed = fixed
        # A fixed value already includes the modifiers that always apply.
        self.modifiers = Modifiers(
            modifier
            for modifier in (*trait_modifiers(traits), *perk_modifiers(perks))
            if modifier.when or modifier.point not in fixed
        )
        self.attributes = {name: max(1, self.value(name, written.get(name, AVERAGE))) for name in ATTRIBUTES}
        threshold = self.value(Quantity.LOW_THRESHOLD, _LOW)
        self.low_attributes = tuple(name for name, value in self.attributes.items() if value <= threshold)

    def value(self, quantity: str, base: int) -> int:
        """Apply only the traits and perks that hold in all circumstances."""
        base, modifiers = self._fixed.get(quantity, base), self.modifiers.at(quantity)
        return apply_modifiers(Sum.of(None, base), modifiers).total if modifiers else base


_shared = cached_by_identity(_CACHED)(Innate)


def innate_of(character: Survivor) -> Innate:
    return _shared(character.attributes, character.fixed, character.traits, character.perks)
