"""Pools that belong to the whole group, such as a crew's heat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from pydantic import Field

from rules.text.phrases import Term

_Id = Annotated[str, Field(min_length=1, max_length=60)]
_Amount = Annotated[int, Field(ge=-(10**9), le=10**9)]


@dataclass(frozen=True)
class SharedPools:
    """The stored values. A pool that has never changed is absent."""

    values: Annotated[Mapping[_Id, _Amount], Field(max_length=200)] = field(default_factory=dict)


class SharedPool(NamedTuple):
    """One pool as it stands, with its limits."""

    name: Term
    current: int
    low: int
    high: int
