"""List, select and move items and money, in any game.

A holder is a character's id, or `PARTY` for the pile. Whatever they hold, and any part of it, is a `Pile`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import repeat
from typing import Any, NamedTuple

from rules.caching import cached_by_identity
from rules.core.scene_state import PARTY
from rules.core.system import Scene, System
from rules.core.things.belongings import (
    ITEMS,
    MAX_COUNT,
    MAX_MONEY,
    MAX_PILE,
    MONEY,
    WEAPONS,
    Lot,
    Pile,
    money_name,
    unique_name,
)
from rules.engine.inventory.lots import limit_of, lots_in, lots_of, with_lots
from rules.text.glossary import id_of
from rules.text.names import fold, unknown_name_refusal
from rules.text.phrases import Name, Phrase, Refusal, Term, Who, say

MONEY_KEY = "money"  # names the money in any language and under any name

# Two items of one name still merge if only one of them has these fields.
_DESCRIPTIONS = ("weight", "note")
_NUMBERED = re.compile(r"(.+?) ?[#№]([0-9]{1,4})")


class NamedLot(NamedTuple):
    """A lot with its display name. Different items of one name are told apart as `Rope` and `Rope #2`."""

    lot: Lot
    name: Name
    number: int

    @property
    def suffix(self) -> str:
        return f" #{self.number}" if self.number > 1 or fold(self.lot.name) == MONEY_KEY else ""

    @property
    def key(self) -> str:
        """The text by which `select` finds it."""
        return id_of(self.name) + self.suffix


def inventory_of(scene: Scene[Any], holder: int) -> Pile:
    if holder == PARTY:
        return scene.piles.get(PARTY, Pile())
    return carried_by(scene.system, scene[holder])


@cached_by_identity(64)
def carried_by(system: System[Any], character: Any) -> Pile:
    return Pile(lots=tuple(lot for lot in lots_of(system, character) if lot.count), money=character.money)


def name_of(system: System[Any], lot: Lot) -> Name:
    """Return a lot's name, which is a term for items that the rules create, such as a brewed remedy."""
    is_term = lot.place not in (ITEMS, WEAPONS) and lot.name in system.glossary.ids("item")
    return Term("item", lot.name) if is_term else lot.name


def name_lots(system: System[Any], lots: Iterable[Lot]) -> Iterator[NamedLot]:
    seen: Counter[str] = Counter()
    for lot in lots:
        seen[fold(lot.name)] += 1
        yield NamedLot(lot, name_of(system, lot), seen[fold(lot.name)])


def describe_items(scene: Scene[Any], things: Pile) -> tuple[Phrase, ...]:
    """Describe items and money for a post: «Верёвка ×2, 30 крышек»."""
    lots = tuple(say("lot", name=name_of(scene.system, lot), count=lot.count) for lot in things.lots)
    money = say("money-amount", name=money_name(scene.settings), count=things.money)
    return (*lots, money) if things.money else lots


def find_lots(system: System[Any], lots: Sequence[Lot], text: str) -> list[Lot]:
    """Return the lots that the text names: all of one name, or the one whose number it gives."""
    entries = list(name_lots(system, lots))

    def named(name: str) -> list[NamedLot]:
        return [entry for entry in entries if fold(name) in system.glossary.spellings(entry.name)]

    if not (found := named(text)) and (numbered := _NUMBERED.fullmatch(text.strip())):
        found = [entry for entry in named(numbered[1]) if entry.number == int(numbered[2])]
    return [entry.lot for entry in found]


def find_held(scene: Scene[Any], lots: Sequence[Lot], text: str) -> list[Lot]:
    """Find lots as `find_lots` does, or else by another name in the catalogue. The worn come last."""
    found = find_lots(scene.system, lots, text)
    if not found and (entry := scene.catalogue.find(text)):
        found = [lot for lot in lots if scene.catalogue.entry_of(lot) is entry]
    return sorted(found, key=lambda lot: lot.worn)


def require_lots(scene: Scene[Any], holder: int, text: str) -> list[Lot]:
    """Return the holder's lots that the text names, or refuse with a suggestion."""
    lots, system = inventory_of(scene, holder).lots, scene.system
    if not (found := find_held(scene, lots, text)):
        names = [*(name_of(system, lot) for lot in lots), money_name(scene.settings)]
        raise unknown_name_refusal("item", text, system.glossary.index(names))
    return found


def means_money(scene: Scene[Any], lots: Sequence[Lot], text: str) -> bool:
    """Return whether the text names the money. An item of the same name wins, except over `money`."""
    names = scene.system.glossary.index((MONEY, money_name(scene.settings)))
    return fold(text) == MONEY_KEY or (fold(text) in names and not find_lots(scene.system, lots, text))


def select(scene: Scene[Any], holder: int, text: str, count: int) -> Pile:
    """Return `count` of the named item, or refuse if the holder has none or too few."""
    stock, system = inventory_of(scene, holder), scene.system
    if means_money(scene, stock.lots, text):
        _require_enough(scene, holder, money_name(scene.settings), stock.money, count)
        return Pile(money=count)
    found = require_lots(scene, holder, text)
    _require_enough(scene, holder, name_of(system, found[0]), sum(lot.count for lot in found), count)
    return Pile(lots=take_first(found, count))


def take_first(lots: Iterable[Lot], count: int) -> tuple[Lot, ...]:
    chosen = []
    for lot in lots:
        if count > 0:
            chosen.append(replace(lot, count=min(count, lot.count)))
            count -= lot.count
    return tuple(chosen)


def move(scene: Scene[Any], source: int, receiver: int, things: Pile) -> None:
    remove(scene, source, things)
    add(scene, receiver, things)


def remove(scene: Scene[Any], holder: int, things: Pile) -> None:
    """Take items from a holder. They must come from `select` or `inventory_of`."""
    _add_money(scene, holder, -things.money)
    for field, taken in _by_field(holder, things):
        lots = _stored(scene, holder, field)
        for part in taken:
            index = next(
                number for number, lot in enumerate(lots) if _same_item(lot, part) and lot.count >= part.count
            )
            left = lots[index].count - part.count
            lots[index : index + 1] = [replace(lots[index], count=left)] if left else []
        _store(scene, holder, field, lots)


def add(scene: Scene[Any], holder: int, things: Pile) -> None:
    """Give items to a holder, not worn. Refuse whatever does not fit, instead of cutting it down."""
    _add_money(scene, holder, things.money)
    for field, arriving in _by_field(holder, things):
        lots = _stored(scene, holder, field)
        names = [fold(lot.name) for lot in lots]
        limit = MAX_PILE if holder == PARTY else limit_of(scene.system, field)
        for lot in _entries(holder, (lot.unworn for lot in arriving)):
            if (index := _stack_for(holder, lots, names, lot)) is not None:
                lots[index] = _merge(scene, holder, lots[index], lot)
            elif len(lots) < limit:
                lots.append(_with_unique_name(holder, lots, lot))
                names.append(fold(lots[-1].name))
            else:
                raise Refusal("bag-full", who=_who(scene, holder), place=Term("field", field), limit=limit)
        _store(scene, holder, field, lots)


def _entries(holder: int, lots: Iterable[Lot]) -> Iterator[Lot]:
    """Split lots that do not stack into single entries, except in the pile, where everything stacks."""
    for lot in lots:
        yield from [lot] if holder == PARTY or lot.stacks else repeat(replace(lot, count=1), lot.count)


def _stack_for(holder: int, lots: Sequence[Lot], names: Sequence[str], new: Lot) -> int | None:
    if (name := fold(new.name)) not in names or not (holder == PARTY or new.stacks):
        return None
    return next(
        (index for index, other in enumerate(names) if other == name and _can_merge(lots[index], new)), None
    )


def _merge(scene: Scene[Any], holder: int, old: Lot, new: Lot) -> Lot:
    if (count := old.count + new.count) > MAX_COUNT:
        name = name_of(scene.system, new)
        raise Refusal("bag-overflow", who=_who(scene, holder), name=name, limit=MAX_COUNT)
    return replace(old, count=count, details={**new.details, **old.details})


def _with_unique_name(holder: int, lots: Sequence[Lot], new: Lot) -> Lot:
    """Give a weapon a unique name on a sheet, since an attack finds it by name alone."""
    if holder == PARTY or new.place != WEAPONS:
        return new
    return replace(new, name=unique_name(new.name, (lot.name for lot in lots)))


def _same_item(first: Lot, second: Lot) -> bool:
    return first.name == second.name and replace(first, count=second.count) == second


def _can_merge(first: Lot, second: Lot) -> bool:
    """Return whether two lots of the same name can be merged."""

    def filled(lot: Lot, source: Lot) -> Lot:
        descriptions = {key: source.details[key] for key in _DESCRIPTIONS if key in source.details}
        return replace(lot, name=first.name, details={**descriptions, **lot.details})

    return _same_item(filled(first, second), filled(second, first))


def _by_field(holder: int, things: Pile) -> Iterable[tuple[str, list[Lot]]]:
    """Group lots by the sheet's field that holds them. The pile is a single list."""
    by_field: dict[str, list[Lot]] = {}
    for lot in things.lots:
        by_field.setdefault(ITEMS if holder == PARTY else lot.place, []).append(lot)
    return by_field.items()


def _stored(scene: Scene[Any], holder: int, field: str) -> list[Lot]:
    return (
        list(inventory_of(scene, PARTY).lots)
        if holder == PARTY
        else lots_in(scene.system, scene[holder], field)
    )


def _store(scene: Scene[Any], holder: int, field: str, lots: Sequence[Lot]) -> None:
    if holder == PARTY:
        scene.piles[PARTY] = replace(inventory_of(scene, PARTY), lots=tuple(lots))
    else:
        before = scene[holder]
        scene.put(scene.system.after_inventory_change(before, with_lots(scene.system, before, field, lots)))


def _add_money(scene: Scene[Any], holder: int, amount: int) -> None:
    if not amount:
        return
    owner = inventory_of(scene, PARTY) if holder == PARTY else scene[holder]
    if owner.money + amount > MAX_MONEY:
        name = money_name(scene.settings)
        raise Refusal("bag-overflow", who=_who(scene, holder), name=name, limit=MAX_MONEY)
    changed = replace(owner, money=owner.money + amount)
    if holder == PARTY:
        scene.piles[holder] = changed
    else:
        scene.put(scene.system.after_inventory_change(owner, changed))


def _require_enough(scene: Scene[Any], holder: int, name: Name, has: int, count: int) -> None:
    if has < count:
        shown = has if holder == PARTY else scene[holder].secret_if_npc(has)
        raise Refusal("bag-too-few", who=_who(scene, holder), name=name, has=shown, count=count)


def _who(scene: Scene[Any], holder: int) -> Who | Phrase:
    return say("bag-pile") if holder == PARTY else scene[holder].who
