"""Every number that follows from a sheet, each as a sum of labelled parts."""

from collections.abc import Iterable, Sequence

from propcache import cached_property

from rules.caching import cached_by_identity
from rules.core.character import HOUR, Health
from rules.core.effects import ALL_TESTS, sum_effects
from rules.core.modifiers import Modifier, Modifiers, Situation, apply_modifiers
from rules.core.orders import Choices
from rules.core.rolling import Dice
from rules.engine.clock import time_of_day
from rules.engine.inventory.lots import weight_of
from rules.games.sonne import settings as house
from rules.games.sonne.character import tiers
from rules.games.sonne.character.formulas import CONSTANT, weights
from rules.games.sonne.character.innate import AVERAGE, innate_of
from rules.games.sonne.character.modifiers import ailment_modifiers, as_chosen_trait, clamp
from rules.games.sonne.character.sheet import GOODS, Survivor
from rules.games.sonne.tables import FORMULAS, TRAITS
from rules.games.sonne.vocabulary import GROUP_OF, HOBBY, SKILLS, Quantity, When, check_name, part
from rules.text.phrases import Sum, Term

_DAWN, _DUSK = 6 * HOUR, 18 * HOUR
_CACHED = 1024


class Stats:
    """A character's numbers at one moment, in some circumstances. Make a new one after a change."""

    def __init__(self, character: Survivor, settings: Choices, circumstances: Iterable[str] = ()) -> None:
        self.character = character
        self.settings = settings
        self._circumstances = tuple(circumstances)
        self.innate = innate_of(character)

    def under(self, *circumstances: str) -> "Stats":
        return stats_for(self.character, self.settings, (*self._circumstances, *circumstances))

    def is_under(self, circumstance: str) -> bool:
        if circumstance in self._circumstances:
            return True
        match circumstance:
            case When.DRUNK | When.NO_GLASSES:
                return self.character.has(circumstance)
            case When.BADLY_HURT:
                return self.badly_hurt
            case When.DAY | When.NIGHT if {When.DAY, When.NIGHT}.isdisjoint(self._circumstances):
                return (_DAWN <= time_of_day(self.character.clock) < _DUSK) == (circumstance == When.DAY)
        return False

    # Modifiers.

    def modified(
        self, quantity: str, base: Sum | None = None, dice: Dice | None = None, purpose: str = ""
    ) -> Sum:
        """Apply the modifiers of a quantity to its fixed value, if the sheet has one, or else to `base`."""
        if quantity in self.character.fixed:
            base = Sum.of(part("fixed"), self.character.fixed[quantity])
        return self._apply(base or Sum(), self._modifiers_at(quantity), dice, purpose)

    def value(self, quantity: Quantity, base: int = 0) -> int:
        base, modifiers = self.character.fixed.get(quantity, base), self._modifiers_at(quantity)
        return self._apply(Sum.of(None, base), modifiers).total if modifiers else base

    @cached_property
    def _ailments(self) -> Modifiers:
        return Modifiers(ailment_modifiers(self.character, self.settings, self.innate.low_attributes))

    def _modifiers_at(self, quantity: str) -> Sequence[Modifier]:
        return (*self.innate.modifiers.at(quantity), *self._ailments.at(quantity))

    def _apply(
        self, total: Sum, modifiers: Sequence[Modifier], dice: Dice | None = None, purpose: str = ""
    ) -> Sum:
        return apply_modifiers(total, modifiers, Situation(self.settings, self.is_under, dice, purpose))

    # Attributes.

    def attribute_sum(self, name: str) -> Sum:
        written = Sum.of(Term("attribute", name), self.character.attributes.get(name, AVERAGE))
        total = clamp(self.modified(name, written), 1)
        lost = self.character.state.lost_endurance if name == "endurance" else 0
        if not lost:
            return total
        # Only this loss may take an attribute below 1.
        return clamp(total.plus(part("lost"), -lost), min(1, self.innate.attributes[name] - lost))

    def attribute_chance(self, name: str) -> Sum:
        """Get what a d10 is rolled against. An effect on all tests is in per cent, so it gives a tenth."""
        chance, per_cent = self.attribute_sum(name), 0
        base = chance.total
        # The total is rounded, toward zero, so that two effects of 5 per cent make a point.
        for source, amount in sum_effects(self.character, ALL_TESTS).parts:
            per_cent += amount
            chance = chance.adjusted_to(source, base + int(per_cent / 10))
        return chance

    def attribute(self, name: str) -> int:
        altered = self.character.state.lost_endurance or self._modifiers_at(name)
        return self.attribute_sum(name).total if altered else self.innate.attributes[name]

    # Skills.

    @property
    def skill_names(self) -> tuple[str, ...]:
        return (*SKILLS, *(hobby.name for hobby in self.character.hobbies), *self.character.own_skills)

    def is_tagged(self, skill: str) -> bool:
        traits = map(as_chosen_trait, self.character.traits)
        return skill in self.character.tagged or any(skill in TRAITS[trait.name].tags for trait in traits)

    def points_in(self, skill: str) -> int:
        return self.character.skill_points.get(skill, 0) + self.character.learned.get(skill, 0)

    def gain(self, skill: str) -> int:
        return tiers.gain(self.points_in(skill), tagged=self.is_tagged(skill))

    def tier(self, skill: str) -> int:
        return tiers.tier_of(self.gain(skill))

    def skill(self, name: str) -> int:
        """Get the skill's value with any effects on it, before situational modifiers."""
        return self._skill_before_effects(name) + sum_effects(self.character, name).total

    def _skill_before_effects(self, name: str) -> int:
        for written in (self.character.fixed, self.character.own_skills):
            if name in written:
                return written[name]
        text = FORMULAS.get(name) or next(
            hobby.formula for hobby in self.character.hobbies if hobby.name == name
        )
        start = sum(weight * (1 if key == CONSTANT else self.attribute(key)) for key, weight in weights(text))
        start += house.TAG_BONUS.of(self.settings) if self.is_tagged(name) else 0
        return apply_modifiers(Sum.of(None, start), self._skill_modifiers(name)).total + self.gain(name)

    def chance(self, skill: str, value: int | None = None) -> Sum:
        """Get the number that a test of the skill is rolled against. `value` replaces the sheet's."""
        if value is None:
            start = self._skill_sum(skill) + sum_effects(self.character, ALL_TESTS)
        else:
            start = Sum.of(check_name(skill), value) + sum_effects(self.character, skill, ALL_TESTS)
        # The modifiers that always apply are in the skill's value already.
        conditional = [modifier for modifier in self._skill_modifiers(skill) if modifier.when]
        return self.modified(Quantity.SKILL_TEST, self._apply(start, conditional))

    def _skill_sum(self, skill: str) -> Sum:
        """Break a skill down with a term for each effect, even one that works through an attribute."""
        held = self.character.state.conditions
        last = next((condition for condition in reversed(held) if condition.effect), None)
        if last is None:
            return Sum.of(check_name(skill), self.skill(skill))
        without = self.character.with_conditions(tuple(other for other in held if other is not last))
        before = Stats(without, self.settings, self._circumstances)._skill_sum(skill)
        return before.adjusted_to(last.name, self.skill(skill))

    def best_of(self, *skills: str) -> str:
        return max(skills, key=self.skill)

    def _skill_modifiers(self, skill: str) -> Sequence[Modifier]:
        names = (skill, GROUP_OF[skill]) if skill in GROUP_OF else (HOBBY,)
        return self.innate.modifiers.at(*names, Quantity.ALL_SKILLS)

    # Health and the rest.

    @cached_property
    def max_hp(self) -> int:
        strength, endurance = self.innate.attributes["strength"], self.innate.attributes["endurance"]
        health = 15 + strength + 2 * endurance + (6 + endurance) * (self.character.level - 1) // 2
        return max(1, self.innate.value(Quantity.MAX_HP, health))

    @property
    def hp(self) -> int:
        return self.max_hp - self.character.harm

    @property
    def health(self) -> Health:
        return Health(self.hp, self.max_hp)

    @property
    def badly_hurt(self) -> bool:
        return 3 * self.hp < self.max_hp

    @property
    def action_points(self) -> int:
        return max(1, self.value(Quantity.AP, 5 + self.attribute("agility") // 2))

    @property
    def evasion(self) -> int:
        character = self.character
        # A creature's printed armour is its whole defence, unless the GM rules otherwise.
        waived = character.creature and house.CREATURE_EVASION.of(self.settings)
        if Quantity.EVASION in character.fixed and not (waived and character.fixed[Quantity.EVASION] == 0):
            return self.value(Quantity.EVASION)
        base = Sum.of(None, self.skill("kung_fu") // 5 + 3 * self.attribute("agility"))
        return max(0, self._apply(base, self._modifiers_at(Quantity.EVASION)).total)

    @property
    def initiative(self) -> int:
        return self.value(Quantity.INITIATIVE, 2 * self.attribute("perception"))

    @property
    def healing_rate(self) -> int:
        return max(0, self.value(Quantity.HEALING_RATE, max(1, self.attribute("endurance") // 3)))

    @property
    def poison_resistance(self) -> int:
        return self._resistance(Quantity.POISON_RESISTANCE, per_endurance=5)

    @property
    def radiation_resistance(self) -> int:
        return self._resistance(Quantity.RADIATION_RESISTANCE, per_endurance=2)

    def _resistance(self, quantity: Quantity, *, per_endurance: int) -> int:
        innate = self.value(Quantity.INNATE_RESISTANCE, per_endurance * max(0, self.attribute("endurance")))
        return max(0, min(100, self.value(quantity, innate)))

    @property
    def carry(self) -> int:
        per_strength = self.value(Quantity.CARRY_PER_STRENGTH, 25)
        base = self.value(Quantity.CARRY_BASE, 25) + per_strength * self.attribute("strength")
        return self.value(Quantity.CARRY, base)

    @property
    def load(self) -> float:
        return self.character.load + weight_of(self.character, GOODS)

    @property
    def overloaded(self) -> bool:
        return self.load > self.carry

    @property
    def unspent_points(self) -> int:
        per_level = max(0, self.value(Quantity.SKILL_POINTS, 5 + 2 * self.innate.attributes["intelligence"]))
        return per_level * (self.character.level - 1) - sum(self.character.skill_points.values())

    @property
    def free_perks(self) -> int:
        earned = self.character.level // max(1, self.value(Quantity.PERK_INTERVAL, 3))
        return earned - len(self.character.perks)


@cached_by_identity(_CACHED)
def stats_for(character: Survivor, settings: Choices, under: tuple[str, ...] = ()) -> Stats:
    """Return a character's numbers under some circumstances, shared by all who ask."""
    return Stats(character, settings, under)
