"""Describe a row: its text, and its effects with their dice rolled."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rules.core.character import HOUR, Condition
from rules.core.rolling import Dice
from rules.dice.formula import formula
from rules.games.heresy.character.display import duration
from rules.games.heresy.character.profile import check_name
from rules.games.heresy.character.sheet import CHARACTERISTICS
from rules.games.heresy.criticals.effects import (
    END_MOMENTS,
    NAMED_AREAS,
    TESTS,
    Area,
    Branch,
    Chance,
    Effect,
    Effects,
    Harm,
    RandomChoice,
    Risk,
    VictimTest,
)
from rules.games.heresy.criticals.tables import LAST_ROW, RowAddress, table_title
from rules.text.phrases import Event, Mark, Name, Phrase, Secret, Term, Who, say


class CriticalRowRead(Event):
    who: Who | None  # None in a look-up
    table: Phrase
    row: str
    descriptions: tuple[Phrase, ...]

    def marks(self) -> Mark:
        return Mark.CRITICAL if self.who else Mark.NONE


class CriticalEffectsListed(Event):
    effects: tuple[Phrase, ...]


@dataclass(frozen=True)
class RolledHarm:
    """A harm with its amount and duration rolled."""

    harm: Harm
    amount: int
    timer: Condition  # holds only the duration

    def condition(self, name: str, location: str | None = None, value: int = 0) -> Condition:
        return replace(self.timer, id=name, location=location, value=value, applies_to=self.harm.stats)

    def phrase(self, weapons: tuple[Name, ...] = (), *, hidden: bool = False) -> Phrase:
        harm = self.harm
        unaffected = [name for name in CHARACTERISTICS if name not in harm.stats]
        return say(
            f"heresy-harm-{harm.name}",
            amount=Secret(self.amount) if hidden else self.amount,
            lasts=duration(self.timer),
            stats=_join_characteristics(harm.stats),
            spared=Term("characteristic", unaffected[0]) if len(unaffected) == 1 else None,
            what=harm.what,
            above=harm.above,
            fatigue=self.amount * harm.fatigue_per_metre,
            delayed=harm.lasts is not None,
            weapons=weapons,
        )


def _join_characteristics(stats: Sequence[str]) -> Phrase | None:
    """Join the names with “and” before the last, since commas already separate a row's effects."""
    terms = tuple(Term("characteristic", name) for name in stats)
    return say("heresy-and", others=terms[:-1], last=terms[-1]) if terms else None


def quote_row(
    address: RowAddress, location: str, texts: Mapping[str, str], who: Who | None
) -> CriticalRowRead:
    """Build the event that quotes a row, after the row that it inherits from, if any."""
    shown = [address._replace(number=address.row.inherits), address] if address.row.inherits else [address]
    quotes = tuple(
        say("heresy-quote", text=texts.get(quoted.key) or say(f"heresy-row-{quoted.key}")) for quoted in shown
    )
    number = f"{LAST_ROW}+" if address.number == LAST_ROW else str(address.number)
    return CriticalRowRead(who, table_title(address.damage_type, location), number, quotes)


def roll_harm(harm: Harm, dice: Dice) -> RolledHarm:
    purpose = "area" if harm.name == "speech_drowned" else harm.name
    amount = formula(harm.amount).roll(dice, purpose)
    if harm.name == "damage":
        amount = max(0, amount)
    if harm.lasts is None or harm.lasts in END_MOMENTS:
        return RolledHarm(harm, amount, Condition(id=harm.name, until=harm.lasts))
    written, unit = harm.lasts.split()
    count = formula(written).roll(dice, purpose)
    if unit == "hours":
        return RolledHarm(harm, amount, Condition(id=harm.name, seconds=count * HOUR))
    return RolledHarm(harm, amount, Condition(id=harm.name, rounds=count))


def roll_choice(lot: RandomChoice, dice: Dice) -> Effects:
    rolled = formula(lot.roll).roll(dice, "roll")
    return lot.up_to[min(top for top in lot.up_to if rolled <= top)]


def roll_area(area: Area, dice: Dice) -> Area:
    """Roll the radius and the damage, which are the same for everyone who is caught."""
    reach = area.area if area.area in NAMED_AREAS else str(formula(area.area).roll(dice, "area"))
    return Area(area=reach, then=_with_damage_rolled(area.then, dice))


def _with_damage_rolled(effects: Effects, dice: Dice) -> Effects:
    def settled(effect: Effect) -> Effect:
        if isinstance(effect, VictimTest):
            return effect.model_copy(update={"failed": _with_damage_rolled(effect.failed, dice)})
        if isinstance(effect, Harm) and effect.name == "damage":
            return effect.model_copy(update={"amount": str(roll_harm(effect, dice).amount)})
        return effect

    return tuple(map(settled, effects))


def describe_effects(effects: Effects, dice: Dice) -> tuple[Phrase, ...]:
    """Describe effects without a victim. A test or a branch is shown with both outcomes."""
    return tuple(phrase for effect in effects for phrase in _describe_effect(effect, dice))


def _describe_effect(effect: Effect, dice: Dice) -> Iterator[Phrase]:
    match effect:
        case Harm():
            yield roll_harm(effect, dice).phrase()
        case VictimTest():
            failed, passed = describe_effects(effect.failed, dice), describe_effects(effect.passed, dice)
            yield say("heresy-row-test", check=check_name(TESTS[effect.test]), failed=failed, passed=passed)
        case Branch():
            then, otherwise = describe_effects(effect.then, dice), describe_effects(effect.otherwise, dice)
            yield say("heresy-row-fork", case=effect.circumstance, then=then, otherwise=otherwise)
        case Chance():
            happened, line = roll_chance(effect, dice)
            yield line
            yield from describe_effects(effect.then if happened else (), dice)
        case RandomChoice():
            yield from describe_effects(roll_choice(effect, dice), dice)
        case Area():
            area = roll_area(effect, dice)
            reach = area.area if area.area in NAMED_AREAS else int(area.area)
            yield say("heresy-row-area", reach=reach, effects=describe_effects(area.then, dice))
        case Risk():
            yield say("heresy-row-risk", risk=effect.each_round, percent=effect.percent, damage=effect.damage)


def roll_chance(chance: Chance, dice: Dice) -> tuple[bool, Phrase]:
    roll = dice.roll(100, "chance")
    happened = roll <= chance.chance
    line = say("heresy-row-chance", of=chance.of, percent=chance.chance, roll=roll, happened=happened)
    return happened, line
