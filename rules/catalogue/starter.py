"""A game's starter catalogue, and a campaign's, which has the GMs' entries on top."""

from collections.abc import Mapping
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

from cachetools import LRUCache, cached

from rules.catalogue.reading import read_document
from rules.core.catalogue import Catalogue, CatalogueEntry
from rules.core.system import System

_STARTERS: WeakKeyDictionary[System[Any], Catalogue] = WeakKeyDictionary()


def starter_of(system: System[Any]) -> Catalogue:
    """Return the game's own entries, or raise a refusal that lists their problems."""
    if system not in _STARTERS:
        empty = Catalogue(key_of=system.thing_key)
        _STARTERS[system] = empty.with_entries(read_document(system, system.starter_catalogue(), empty))
    return _STARTERS[system]


def campaign_catalogue(system: System[Any], own: Mapping[int, CatalogueEntry]) -> Catalogue:
    return _combined(system, own)[1] if own else starter_of(system)


# A campaign keeps the same mapping until an entry changes. The result holds it, so its id is not reused.
@cached(LRUCache(64), key=lambda system, own: (system.key, id(own)), lock=Lock())
def _combined(system: System[Any], own: Mapping[int, CatalogueEntry]) -> tuple[object, Catalogue]:
    return own, starter_of(system).with_entries(own.values())
