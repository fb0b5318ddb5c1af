"""The stored form of items, the party's pile and a campaign's custom conditions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Annotated, TypeAlias

from pydantic import ConfigDict, Field, JsonValue

from rules.core.annotations import MAX_NAME, Label, Within
from rules.core.options import Text
from rules.core.orders import Choices
from rules.text.decimals import format_decimal
from rules.text.glossary import Glossary
from rules.text.markdown import one_line
from rules.text.names import fold
from rules.text.phrases import Name, Phrase, Refusal, Term, Value

MAX_ITEM_KINDS, MAX_COUNT, MAX_MONEY, MAX_WEIGHT, MAX_EFFECT = 500, 10**9, 10**12, 100_000, 200
MAX_PILE, MAX_MONEY_NAME = 2000, 30
ITEMS, WEAPONS = "items", "weapons"

MONEY = Term("money", "name")  # each game translates this term its own way

Weight: TypeAlias = Annotated[float, Within(0, MAX_WEIGHT)]  # per unit
Effect: TypeAlias = Annotated[str, Within(1, MAX_EFFECT)]  # see effects.py
Duration: TypeAlias = Annotated[str, Within(1, 40)]  # rounds or game time: `3`, `2h`
Rads: TypeAlias = Annotated[int, Within(-10_000, 10_000)]  # below zero, it removes them

_StoredName: TypeAlias = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]


@dataclass(frozen=True, kw_only=True)
class Item:
    __pydantic_config__ = ConfigDict(coerce_numbers_to_str=True)

    name: Label
    count: Annotated[int, Within(1, MAX_COUNT)] = 1
    weight: Weight = 0
    note: Annotated[str, Within(1, 200)] | None = None
    effect: Effect | None = None
    lasts: Duration | None = None
    rads: Rads = 0
    worn: bool = False
    while_worn: Effect | None = None

    @property
    def wearable(self) -> bool:
        """Whether wearing it does anything. A game's own class of items adds its armour."""
        return self.while_worn is not None


@dataclass(frozen=True, kw_only=True)
class Lot:
    """A quantity of one item, independent of any sheet. It has the same form in every game."""

    name: _StoredName
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    place: _StoredName = ITEMS  # the sheet's list field that it belongs in
    details: Mapping[str, JsonValue] = field(default_factory=dict)  # the entry's other fields
    stacks: bool = True  # if not, each unit is a separate entry of the sheet
    fired: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    jammed: bool = False

    @property
    def worn(self) -> bool:
        return bool(self.details.get("worn"))

    @property
    def unworn(self) -> "Lot":
        """The same lot, taken off."""
        return replace(self, details={key: value for key, value in self.details.items() if key != "worn"})


@dataclass(frozen=True, kw_only=True)
class Pile:
    """Items and money, such as the party's shared stock."""

    lots: Annotated[tuple[Lot, ...], Field(max_length=MAX_PILE)] = ()
    money: Annotated[int, Field(ge=0, le=MAX_MONEY)] = 0


@dataclass(frozen=True, kw_only=True)
class CustomCondition:
    """A custom condition that a GM defined, saved with the campaign."""

    label: _StoredName
    effect: Annotated[str, Field(min_length=1, max_length=MAX_EFFECT)] | None = None


@dataclass(frozen=True)
class _MoneyName(Text):
    def parse(self, text: str, glossary: Glossary) -> str:
        if len(name := one_line(text)) > MAX_MONEY_NAME:
            raise Refusal("text-too-long", limit=MAX_MONEY_NAME)
        return "" if name == "-" else name

    def show(self, value: str) -> Value:
        return value or MONEY


MONEY_NAME = _MoneyName("money")  # a setting


def money_name(settings: Choices) -> Name:
    return MONEY_NAME.of(settings) or MONEY


def unique_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with a number added if it is taken."""
    folded = set(map(fold, taken))
    names = (name if number == 1 else f"{name[: MAX_NAME - 4]} {number}" for number in count(1))
    return next(candidate for candidate in names if fold(candidate) not in folded)


def format_weight(weight: float) -> Phrase:
    return format_decimal(round(weight * 1000), 3)
