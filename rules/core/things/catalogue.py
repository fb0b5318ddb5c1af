"""The stored form of a catalogue's things, creatures and kits, and finding them by name."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from propcache import cached_property
from pydantic import Field, JsonValue

from rules.core.annotations import MAX_NAME
from rules.core.things.belongings import ITEMS, MAX_COUNT, MAX_MONEY, WEAPONS, Lot
from rules.text.names import closest_match, fold

MAX_ENTRIES, MAX_OTHER_NAMES, MAX_ABOUT = 2000, 20, 400
MIN_MARKUP, MAX_MARKUP = -100, 1000
ITEM, ARMOUR, AMMUNITION, WEAPON, CREATURE, KIT = "item", "armour", "ammunition", "weapon", "creature", "kit"
THING = "thing"  # any kind but a creature or a kit

_INFLECTED_SCORE = 85
_TYPO_SCORE = 80
_LEADING_COUNT = re.compile(r"([0-9]{1,9}) (.+)")
_NUMBERED_WEAPON = re.compile(r"(.+) [0-9]{1,2}")

_Name: TypeAlias = Annotated[str, Field(min_length=1, max_length=MAX_NAME)]


@dataclass(frozen=True, kw_only=True)
class CatalogueEntry:
    kind: _Name = ITEM
    names: Annotated[Mapping[_Name, _Name], Field(min_length=1, max_length=2)]  # by language
    also: Annotated[tuple[_Name, ...], Field(max_length=MAX_OTHER_NAMES)] = ()
    about: Mapping[_Name, Annotated[str, Field(max_length=MAX_ABOUT)]] = field(default_factory=dict)
    id: _Name | None = None  # by which an uploaded game's rules refer to it
    price: Annotated[int, Field(ge=0, le=MAX_MONEY)] | None = None
    house: bool = False  # its numbers are in no rulebook
    fair_fight: Annotated[int, Field(ge=0, le=1000)] | None = None  # creatures for one new character
    secret: bool = False
    own: bool = False  # a GM added it
    deleted: bool = False  # it only hides the starter entry of its name

    # A thing's `details` are a `Lot`'s. A creature's or a kit's are its sheet, as a file has it.
    details: Mapping[str, JsonValue] = field(default_factory=dict)
    place: _Name = ITEMS
    stacks: bool = True

    @property
    def group(self) -> str:
        """`THING`, `CREATURE` or `KIT`. A name is unique within its group."""
        return self.kind if self.kind in (CREATURE, KIT) else THING

    @property
    def spellings(self) -> tuple[str, ...]:
        return (*self.names.values(), *self.also)

    def name(self, language: str) -> str:
        return self.names.get(language) or next(iter(self.names.values()))

    def lot(self, name: str, count: int = 1) -> Lot:
        """Make some of this thing, under the name that was typed for it."""
        return Lot(name=name, count=count, place=self.place, details=self.details, stacks=self.stacks)


@dataclass(frozen=True)
class Revelation:
    """The fact that a player has had a secret thing. Its number is the entry's."""

    name: _Name


@dataclass(frozen=True, kw_only=True)
class Shop:
    """An NPC's open shop. Its stock and money are those on the NPC's sheet."""

    trader: Annotated[int, Field(ge=1, lt=2**31)]
    markup: Annotated[int, Field(ge=MIN_MARKUP, le=MAX_MARKUP)] = 0  # per cent
    opened: Annotated[int, Field(ge=0, lt=2**31)] = 0  # the entry whose post has its menu


@dataclass(frozen=True, eq=False)
class Catalogue:
    """Entries to look up. Where two share a spelling, an entry's own name wins, and then the later entry."""

    entries: tuple[CatalogueEntry, ...] = ()
    key_of: Callable[[str], str] = fold  # equal for two spellings of one name

    @cached_property
    def _index(self) -> dict[str, dict[str, CatalogueEntry]]:
        index: dict[str, dict[str, CatalogueEntry]] = {THING: {}, CREATURE: {}, KIT: {}}
        for entry in self.entries:
            index[entry.group].update((self.key_of(name), entry) for name in entry.also)
        for entry in self.entries:
            index[entry.group].update((self.key_of(name), entry) for name in entry.names.values())
        return index

    @cached_property
    def _search_texts(self) -> list[str]:
        return [fold(" | ".join(entry.spellings)) for entry in self.entries]

    @cached_property
    def public(self) -> "Catalogue":
        """The entries that every player may know."""
        return self.only(lambda entry: entry.kind != CREATURE and not entry.secret)

    @cached_property
    def has_secrets(self) -> bool:
        return any(entry.secret for entry in self.entries)

    def only(self, keep: Callable[[CatalogueEntry], bool]) -> "Catalogue":
        return Catalogue(tuple(filter(keep, self.entries)), self.key_of)

    def of_group(self, group: str) -> list[CatalogueEntry]:
        return [entry for entry in self.entries if entry.group == group]

    def find(self, name: str, group: str = THING) -> CatalogueEntry | None:
        return self._index[group].get(self.key_of(name))

    def entry_of(self, lot: Lot) -> CatalogueEntry | None:
        """Find the entry of a carried thing. A sheet numbers a second weapon of one name, as `Knife 2`."""
        name = lot.name
        while not self.find(name) and lot.place == WEAPONS and (numbered := _NUMBERED_WEAPON.fullmatch(name)):
            name = numbered[1]
        return self.find(name)

    def split_count(self, text: str) -> tuple[str, int | None]:
        """Split a count from the front of a name. Restore an inflected one, as in «30 патронов 9мм»."""
        found = None if self.find(text) else _LEADING_COUNT.fullmatch(text)
        if not (found and (entry := self.find(found[2])) and 0 < int(found[1]) <= MAX_COUNT):
            return text, None
        names = {fold(name): name for name in entry.names.values()}
        typed = fold(found[2])
        # Among the other names are inflected forms, such as «стимпака», and real synonyms, which stay.
        is_spelling = typed in map(fold, entry.spellings)
        score = _INFLECTED_SCORE if is_spelling else 0
        closest = None if typed in names else closest_match(typed, names, score)
        return names[closest] if closest else found[2], int(found[1])

    def near(self, name: str, group: str = THING) -> str | None:
        """Find the spelling that a name with no entry was probably meant to be."""
        if self.find(name, group):
            return None
        found = closest_match(fold(name), self._index[group], _TYPO_SCORE)
        spellings = self._index[group][found].spellings if found else ()
        return next((spelling for spelling in spellings if self.key_of(spelling) == found), None)

    def search(self, text: str) -> list[CatalogueEntry]:
        """List the entries whose names contain every word of the text."""
        words = fold(text).split()
        pairs = zip(self.entries, self._search_texts, strict=True)
        return [entry for entry, names in pairs if all(word in names for word in words)]

    def with_entries(self, added: Iterable[CatalogueEntry]) -> "Catalogue":
        """Add entries on top. Each replaces or hides those that share one of its own names."""
        added = tuple(added)
        covered = {key for entry in added for key in self.keys_of(entry)}
        kept = (entry for entry in self.entries if covered.isdisjoint(self.keys_of(entry)))
        return Catalogue((*kept, *(entry for entry in added if not entry.deleted)), self.key_of)

    def keys_of(self, entry: CatalogueEntry) -> set[tuple[str, str]]:
        """Return what identifies an entry: its group with each of its own names."""
        return {(entry.group, self.key_of(name)) for name in entry.names.values()}


NO_CATALOGUE = Catalogue()
