"""The restores of a campaign, after which it gives the numbers of lost entries to new ones."""

from collections.abc import Mapping
from dataclasses import dataclass

_ENTRIES = 2**31  # above every entry's number


@dataclass(frozen=True)
class Restore:
    """A restore from a backup. Its key is the first entry made after it."""

    mark: int  # random and above 0, so that two restores of one backup differ
    moment: float


def reference_to(entry: int, restores: Mapping[int, Restore]) -> int:
    """Return what a button calls an entry. It differs from that of a lost entry with the same number."""
    latest = max((first for first in restores if first <= entry), default=None)
    return entry if latest is None else restores[latest].mark * _ENTRIES + entry


def entry_referred_to(reference: int, restores: Mapping[int, Restore]) -> int | None:
    """Return the number of the entry that a button means, or None if a restore lost that entry."""
    entry = reference % _ENTRIES
    return entry if reference_to(entry, restores) == reference else None
