"""What is carried, as it is stored."""

from dataclasses import dataclass
from typing import Annotated

from rules.core.marks import Label, Within

MAX_KINDS, MAX_COUNT = 500, 10**9


@dataclass(frozen=True, kw_only=True)
class Item:
    name: Label
    count: Annotated[int, Within(1, MAX_COUNT)] = 1
    weight: Annotated[int, Within(0, 100_000)] = 0  # of one
    note: Annotated[str, Within(1, 200)] | None = None


@dataclass(frozen=True, kw_only=True)
class Pile:
    """What belongs to the party and to nobody in it."""

    items: tuple[Item, ...] = ()
    money: int = 0
