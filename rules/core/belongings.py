"""What is carried, and a table's own conditions, as they are stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from pydantic import ConfigDict, Field, JsonValue

from rules.core.annotations import MAX_NAME, Label, Within
from rules.core.options import Text
from rules.core.orders import Choices
from rules.text.glossary import Glossary
from rules.text.markdown import one_line
from rules.text.phrases import Name, Refusal, Term, Value

MAX_KINDS, MAX_COUNT, MAX_MONEY, MAX_WEIGHT, MAX_EFFECT = 500, 10**9, 10**12, 100_000, 200
MAX_PILE, MAX_MONEY_NAME = 2000, 30
ITEMS, WEAPONS = "items", "weapons"

MONEY = Term("money", "name")  # a game words it in its own terms

Weight: TypeAlias = Annotated[float, Within(0, MAX_WEIGHT)]  # of one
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


@dataclass(frozen=True, kw_only=True)
class Lot:
    """Some of one thing, apart from any sheet. It has the same form in every game."""

    name: _StoredName
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    place: _StoredName = ITEMS  # the list of a sheet that it belongs in
    details: Mapping[str, JsonValue] = field(default_factory=dict)  # its other fields there
    stacks: bool = True  # whether a sheet counts it; if not, each is an entry of its own
    fired: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    jammed: bool = False


@dataclass(frozen=True, kw_only=True)
class Pile:
    """What belongs to the party and to nobody in it."""

    lots: Annotated[tuple[Lot, ...], Field(max_length=MAX_PILE)] = ()
    money: Annotated[int, Field(ge=0, le=MAX_MONEY)] = 0


@dataclass(frozen=True, kw_only=True)
class OwnCondition:
    """A condition that a GM made up, which the campaign remembers."""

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


def weight_text(weight: float) -> str:
    return f"{weight:.3f}".rstrip("0").rstrip(".")
