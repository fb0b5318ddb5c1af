"""Who reads a campaign's channels, where its things are known, and the second series of numbers."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import Annotated

from pydantic import Field

CHARACTER = "character"
UNMET = "unmet"  # an NPC has this record too, with no channels, from being added until it appears in play

_Channel = Annotated[int, Field(ge=0, lt=2**63)]
_LABEL = re.compile(r"[#№]?\s*(?P<secret>[sс]?)(?P<count>[0-9]{1,9})", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Audience:
    """Who reads a channel, as of the last command there. It serves where Discord cannot be asked."""

    first: bool = False  # the campaign began here
    private: bool = False  # a private thread, or closed to someone who can view the first channel
    parent: _Channel | None = None  # of a public thread, which has its parent's readers
    also_view: tuple[_Channel, ...] = ()  # the campaign's other channels that all its readers may view


@dataclass(frozen=True, kw_only=True)
class KnownIn:
    """The channels where a thing was added or has appeared. With no such record it is known everywhere."""

    part: Annotated[str, Field(max_length=50)]  # `CHARACTER`, `UNMET`, or a name in parts.py
    number: Annotated[int, Field(ge=0, lt=2**63)]
    channels: Annotated[tuple[_Channel, ...], Field(max_length=10_000)] = ()


@lru_cache(maxsize=8192)
def known_key(part: str, number: int) -> int:
    """Return the key of a thing's `KnownIn`."""
    return int.from_bytes(blake2b(f"{part}:{number}".encode(), digest_size=6).digest())


@dataclass(frozen=True)
class Departure:
    """A character stands on the map of this channel, but has since acted or spoken in another."""

    map: _Channel


@dataclass(frozen=True)
class SecretRun:
    """Consecutive numbers of the second series, from the number that is this record's key."""

    length: Annotated[int, Field(ge=1, le=2**30)]
    earlier: Annotated[int, Field(ge=0, le=2**30)] = 0  # how many the series had before


class Numbering:
    """Converts stored numbers, which have one order, to the two series that people see: 1, 2 and s1, s2."""

    def __init__(self, runs: Mapping[int, SecretRun]) -> None:
        self._runs, self._starts = runs, sorted(runs)

    def secret_count(self, number: int) -> int:
        """Count the second series up to and including this number."""
        if not (index := bisect_right(self._starts, number)):
            return 0
        start = self._starts[index - 1]
        return self._runs[start].earlier + min(self._runs[start].length, number - start + 1)

    def open_count(self, number: int) -> int:
        return number - self.secret_count(number)

    def is_secret(self, number: int) -> bool:
        return self.secret_count(number) > self.secret_count(number - 1)

    def label(self, number: int) -> str:
        return f"s{self.secret_count(number)}" if self.is_secret(number) else str(self.open_count(number))

    def find(self, text: str, last: int) -> int | None:
        """Return the stored number, up to `last`, of a label as people type it: `12`, `#s3`."""
        if not (found := _LABEL.fullmatch(text.strip())):
            return None
        count_of, wanted = self.secret_count if found["secret"] else self.open_count, int(found["count"])
        number = bisect_right(range(last + 1), wanted - 1, key=count_of)
        return number if 0 < number <= last else None

    def with_secret(self, first: int, count: int = 1) -> Mapping[int, SecretRun]:
        """Return the runs, with the newest numbers from `first` on added to the second series."""
        if not count:
            return self._runs
        if not self.is_secret(first - 1):
            return {**self._runs, first: SecretRun(count, self.secret_count(first - 1))}
        start = self._starts[-1]
        return {**self._runs, start: SecretRun(self._runs[start].length + count, self._runs[start].earlier)}
