"""A character's weapon in hand, and the things that a game file counts."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.catalogue.starter import starter_of
from rules.core.system import System
from rules.core.things.belongings import MAX_COUNT, unique_name
from rules.core.things.catalogue import CatalogueEntry
from rules.engine.inventory.lots import limit_of, lots_in, with_lots
from rules.engine.weapons import is_dropped
from rules.games.own.file.keys import ENGLISH
from rules.games.own.file.model import GameFile, address
from rules.games.own.file.sheet_parts import with_words_in_keys
from rules.games.own.sheet import ARMOURY, Hero, Weapon
from rules.text.names import fold
from rules.text.phrases import Refusal, Term
from rules.text.strict_yaml import Block, Items

_WORN = ("worn", "надето")
_CYRILLIC = re.compile("[Ѐ-ӿ]")


def weapon_in_hand(rules: GameFile, hero: Hero, chosen: str | None = None) -> Weapon:
    """Return the chosen weapon while the character still holds it, or else the readiest one."""
    for weapon in (*hero.weapons, ARMOURY.fists):
        if weapon.name == chosen and not (rules.disarms and is_dropped(hero, weapon)):
            return weapon
    return ARMOURY.usable(hero)[0] if rules.disarms else ARMOURY.preferred(hero)


def with_count(system: System[Hero], rules: GameFile, hero: Hero, thing: str, count: int) -> tuple[Hero, str]:
    """Give the character exactly so many of a thing. Also return its name."""
    entry = next((entry for entry in starter_of(system).entries if entry.id == thing), None)
    if entry is None:
        raise Refusal("own-rules-changed")
    lots, left, name = [], max(0, min(count, MAX_COUNT)), _name_for(hero, entry)
    for lot in lots_in(system, hero, entry.place):
        if rules.thing_ids.get(fold(lot.name)) == thing:
            name, lot = lot.name, replace(lot, count=left if lot.stacks else min(left, 1))
            left -= lot.count
        lots += [lot] if lot.count else []
    if left:
        name = unique_name(name, (lot.name for lot in lots))
        lots.append(entry.lot(name, left if entry.stacks else 1))
    if len(lots) > (limit := limit_of(system, entry.place)):
        raise Refusal("own-no-room", who=hero.who, field=Term("field", entry.place), limit=limit)
    return with_lots(system, hero, entry.place, lots), name


def _name_for(hero: Hero, entry: CatalogueEntry) -> str:
    """Name a new thing in the language of its owner's name, since the rules know no other."""
    return entry.name("ru" if _CYRILLIC.search(hero.name) else "en")


def steps_of_use(rules: GameFile, name: str) -> str | None:
    """Return the address of what using the thing of this name does, if the file says."""
    for index, thing in enumerate(rules.things):
        if thing.use and fold(name) in map(fold, thing.spellings):
            return address("use", index)
    return None


def catalogue_without_steps(written: Mapping[str, Any]) -> Block:
    """Return a file's catalogue as any catalogue has it: with English headings, and no `use`."""
    catalogue = Block()
    for heading, entries in written.items():
        listed = catalogue[ENGLISH.get(heading, heading)] = Items()
        for entry in entries or ():
            listed.append(_as_loaded(entry, outer=True))
            listed.lines.append(entry.line)
    return catalogue


def _as_loaded(value: Any, *, outer: bool = False) -> Any:
    if isinstance(value, Block):
        block = Block(value.line)
        for key, inner in value.items():
            english = ENGLISH.get(key, key) if outer else ""
            if outer and key in _WORN and isinstance(inner, Block):
                block["worn"], block.lines["worn"] = _as_effect(inner), key.line
            elif english != "use":
                name = english if english in ("id", "also") else str(key)
                block[name], block.lines[name] = _as_loaded(inner), key.line
        return block
    return [_as_loaded(item) for item in value] if isinstance(value, list) else str(value) or None


def _as_effect(worn: Block) -> dict[str, Any]:
    """Write `worn` for the catalogue, which takes a name in quotes for one that it does not know."""
    terms = {}
    for point, amount in with_words_in_keys(worn).items():
        is_quoted = "[" in point or point.startswith("max_")
        terms[f"«{point}»" if is_quoted else str(point)] = _as_loaded(amount)
    return terms
