"""A game's starter catalogue, and a campaign's, which has the GMs' entries on top."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from hashlib import blake2b
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

from cachetools import LRUCache, cached

from rules.catalogue.reading import read_document
from rules.core.system import System
from rules.core.things.catalogue import CREATURE, Catalogue, CatalogueEntry
from rules.text.names import fold

_STARTERS: WeakKeyDictionary[System[Any], Catalogue] = WeakKeyDictionary()


def starter_of(system: System[Any]) -> Catalogue:
    """Return the game's own entries, or raise a refusal that lists their problems."""
    if system not in _STARTERS:
        empty = Catalogue(key_of=system.thing_key)
        _STARTERS[system] = empty.with_entries(read_document(system, system.starter_catalogue(), empty))
    return _STARTERS[system]


def campaign_catalogue(system: System[Any], own: Mapping[int, CatalogueEntry]) -> Catalogue:
    return catalogue_with(system, tuple(own.values()))


def catalogue_with(system: System[Any], own: Collection[CatalogueEntry]) -> Catalogue:
    """Return the starter catalogue with these entries on top."""
    return _combined(system, own)[1] if own else starter_of(system)


@lru_cache(maxsize=64)
def for_players(catalogue: Catalogue, revealed: frozenset[int]) -> Catalogue:
    """Leave out the creatures, and the secret entries whose numbers are not `revealed`."""
    return catalogue.only(
        lambda entry: entry.kind != CREATURE and (not entry.secret or number_of(entry) in revealed)
    )


def number_of(entry: CatalogueEntry) -> int:
    """Derive an entry's number from its name, so that undo sees when two changes are to the same entry."""
    name = f"{entry.group} {min(map(fold, entry.names.values()))}"
    return 1 + int.from_bytes(blake2b(name.encode(), digest_size=6).digest())


# A cached campaign keeps the same entries until one changes. The result holds them, so no id is reused.
@cached(LRUCache(64), key=lambda system, own: (system.key, *map(id, own)), lock=Lock())
def _combined(system: System[Any], own: Collection[CatalogueEntry]) -> tuple[object, Catalogue]:
    return own, starter_of(system).with_entries(own)
