"""What a game declares for making and advancing a character by taps. `rules/creation` carries it out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeAlias

from pydantic import Field

from rules.core.orders import Choices
from rules.text.phrases import Name, Phrase, Value

SheetPath: TypeAlias = tuple[str, ...]  # of a field in a sheet file, such as ("attributes", "luck")

_Id: TypeAlias = Annotated[str, Field(max_length=200)]


@dataclass(frozen=True)
class Selection:
    """What has been chosen so far: a number for each stat, and the options of each list, by their ids."""

    numbers: Mapping[_Id, int] = field(default_factory=dict)
    picks: Mapping[_Id, tuple[_Id, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class BoughtStat:
    """A number that points buy, one for one."""

    id: str
    name: Name  # a term's help says what it does
    values: Sequence[int]  # ascending
    path: SheetPath = ()
    result: Callable[[int], int] | None = None  # what that many points give, if not the number itself


@dataclass(frozen=True)
class RolledStat:
    id: str
    name: Name
    dice: str
    path: SheetPath
    limits: tuple[int, int] | None = None  # the lowest and highest that the sheet takes


@dataclass(frozen=True)
class PickList:
    """A choice of up to `most` options. A `required` list is a choice of exactly one."""

    id: str
    prompt: Value
    options: Mapping[str, Value]  # by id; a term's help says what it does
    most: int = 1
    required: bool = False
    path: SheetPath = ()  # takes a list of ids, or the one id of a required list
    notes: Mapping[str, Value] = field(default_factory=dict)  # shown after an option's name


@dataclass(frozen=True)
class PointsPage:
    """Stats whose sum may not exceed `budget`."""

    id: str
    title: Value
    stats: Sequence[BoughtStat]
    budget: int


@dataclass(frozen=True)
class DicePage:
    id: str
    title: Value
    stats: Sequence[RolledStat]


@dataclass(frozen=True)
class PicksPage:
    id: str
    title: Value
    lists: Sequence[PickList]  # three at most


Page: TypeAlias = PointsPage | DicePage | PicksPage


@dataclass(frozen=True, kw_only=True)
class Creation:
    """How a character is made. The sheet is `base`, then the kit, then the pages, and then `overrides`.

    A page or a list may depend on what was chosen before it. Ids are unique across the pages.
    """

    pages: Sequence[Page] = ()
    base: Mapping[str, Any] = field(default_factory=dict)
    overrides: Mapping[str, Any] = field(default_factory=dict)
    # The numbers that follow from the choices, given the character. Health is shown in any case.
    summary: Callable[[Any], Sequence[Phrase]] = lambda _character: ()
    details: Callable[[Any], Sequence[Phrase]] = lambda _character: ()  # more, which the overview leaves out


@dataclass(frozen=True, kw_only=True)
class Levelling:
    """Advancement by points and picks, which is carried out as orders of the action `Verb.SHEET` "level"."""

    pages: Sequence[PointsPage | PicksPage]
    summary: Sequence[Phrase]
    orders: Sequence[Choices]  # the options of each


@dataclass(frozen=True, kw_only=True)
class Spending:
    """Advancement by experience, one purchase at a time, at a cost that the player gives."""

    lists: Sequence[PickList]  # four at most; an option's id is unique across them
    # Gives the character with an option bought, from its id and any words that `asks` called for.
    buy: Callable[[str, str], Any]
    asks: Mapping[str, Phrase] = field(default_factory=dict)  # by option: the label of a box for words
