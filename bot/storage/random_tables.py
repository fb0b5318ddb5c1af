"""A campaign's random tables. The rows are in `files`, so that the cached campaign stays small."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

MOST_TABLES, LONGEST_NAME = 200, 60

_Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]


@dataclass(frozen=True, kw_only=True)
class StoredTable:
    name: _Name
    dice: Annotated[str, Field(max_length=200)]
    rows: Annotated[int, Field(ge=1, le=1000)]  # how many
    digest: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
    leads_to: Annotated[
        tuple[_Name, ...], Field(max_length=MOST_TABLES)
    ] = ()  # the tables that its rows name
