"""New items, loot, and the GM's awards of experience, money and items."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules.core.scene_state import PARTY
from rules.core.system import Scene
from rules.core.things.belongings import MAX_MONEY, WEAPONS, Lot, Pile, money_name
from rules.core.things.catalogue import ARMOUR, NO_CATALOGUE, Catalogue, CatalogueEntry
from rules.engine.inventory import belongings
from rules.engine.inventory.actions import is_natural
from rules.engine.inventory.plain_things import complete_plain_things
from rules.text.phrases import Event, Mark, Name, Phrase, Refusal, Secret, Term, Who, say

XP = Term("field", "xp")


class Looted(Event):
    who: tuple[Who, ...]
    things: tuple[Phrase, ...]


class Awarded(Event):
    who: Who
    changes: tuple[Phrase, ...]
    totals: tuple[Phrase, ...] | Secret[tuple[Phrase, ...]]


class RemainderPiled(Event):
    changes: tuple[Phrase, ...]


class LevelReached(Event):
    mark = Mark.CALLS_GM

    who: Who
    level: int


def create_items(
    scene: Scene[Any],
    catalogue: Catalogue,
    known: Sequence[Lot],
    name: str,
    count: int,
    weight: float | None = None,
) -> Pile:
    """Create money, a catalogue's thing, more of an item among those `known`, or else a plain item."""
    if belongings.means_money(scene, known, name):
        if weight is not None:
            raise Refusal("bag-money-weightless", name=money_name(scene.settings))
        return Pile(money=count)
    found = belongings.find_lots(scene.system, known, name)
    entry = catalogue.find(name) if weight is None else None
    if entry and _outranks(entry, found):
        return Pile(lots=(entry.lot(name, count),))
    if not found and (near := catalogue.near(name)):
        scene.note(say("catalogue-near", name=name, suggestion=near))
    lot = max(found, key=lambda match: weight in (None, match.details.get("weight")), default=Lot(name=name))
    details = {key: value for key, value in lot.details.items() if weight is None or key != "weight"}
    details |= {"weight": weight} if weight else {}
    stacks = lot.stacks or lot.place != WEAPONS  # doses of an unlimited supply are counted
    return Pile(lots=(replace(lot, count=count, details=details, stacks=stacks, fired=0, jammed=False),))


def _outranks(entry: CatalogueEntry, namesakes: Sequence[Lot]) -> bool:
    """Tell whether to use the entry. A group's numbers come before a starter's, except worn-out armour's."""
    return entry.own or entry.kind == ARMOUR or not any(lot.details for lot in namesakes)


def loot(scene: Scene[Any], victims: Sequence[int]) -> None:
    """Move everything that the victims carry, except natural weapons, to the pile."""
    gathered = scene.fork(piles={})
    for victim in victims:
        held = belongings.inventory_of(scene, victim)
        things = replace(held, lots=tuple(lot for lot in held.lots if not is_natural(scene[victim], lot)))
        belongings.remove(scene, victim, things)
        belongings.add(gathered, PARTY, things)
    who, haul = tuple(scene[victim].who for victim in victims), belongings.inventory_of(gathered, PARTY)
    if haul == Pile():
        raise Refusal("bag-nothing-to-loot", who=who)
    belongings.add(scene, PARTY, haul)
    scene.tell(Looted(who, belongings.describe_items(scene, haul)))


def award(
    scene: Scene[Any],
    who: Sequence[int],
    *,
    xp: int,
    money: int,
    item: str | None,
    count: int,
    split: bool,
    catalogue: Catalogue = NO_CATALOGUE,
) -> None:
    """Give or split an award. A negative amount takes at most what there is; a remainder goes to the pile."""
    shares = len(who) if split else 1
    amounts = ((belongings.MONEY_KEY, money), (item, count))
    goods = [(name, *_split(amount, shares)) for name, amount in amounts if name and amount]
    template = _find_template(scene, item) if item and count > 0 else ()
    each_xp, spare_xp = _split(xp, shares)
    for receiver in who:
        before = scene[receiver]
        changes = [
            _gain_xp(scene, receiver, each_xp),
            *(_gain(scene, receiver, name, amount, template, catalogue) for name, amount, _ in goods),
        ]
        if applied := tuple(filter(None, changes)):
            totals = _totals(scene, before, scene[receiver])
            scene.tell_about(before, Awarded(before.who, applied, before.secret_if_npc(totals)))
        announce_level(scene, before)
    if left := tuple(
        filter(None, (_gain(scene, PARTY, name, spare, template, catalogue) for name, _, spare in goods))
    ):
        scene.tell(RemainderPiled(left))
    if spare_xp:
        scene.note(say("bag-xp-remainder", xp=abs(spare_xp)))


def announce_level(scene: Scene[Any], before: Any) -> None:
    """Tell the GM if the character's experience has reached a level since they were `before`."""
    level = scene.system.level_earned(scene[before.id])
    if level and level > (scene.system.level_earned(before) or 0):
        scene.tell_about(before, LevelReached(before.who, level))


def _split(amount: int, shares: int) -> tuple[int, int]:
    each, spare = divmod(abs(amount), shares)
    return (each, spare) if amount > 0 else (-each, -spare)


def _gain_xp(scene: Scene[Any], receiver: int, amount: int) -> Phrase | None:
    character = scene[receiver]
    if (xp := max(0, character.xp + amount)) > MAX_MONEY:
        raise Refusal("bag-overflow", who=character.who, name=XP, limit=MAX_MONEY)
    scene.put(scene.system.after_inventory_change(character, replace(character, xp=xp)))
    return _change(XP, xp - character.xp)


def _gain(
    scene: Scene[Any], holder: int, text: str, amount: int, template: Sequence[Lot], catalogue: Catalogue
) -> Phrase | None:
    if holder != PARTY and text != belongings.MONEY_KEY:
        complete_plain_things(scene, holder)
    held = belongings.inventory_of(scene, holder)
    if amount < 0:
        lots = belongings.find_held(scene, held.lots, text)
        is_money = belongings.means_money(scene, held.lots, text)
        amount = -min(-amount, held.money if is_money else sum(lot.count for lot in lots))
    if not amount:
        return None
    if amount < 0:
        things = belongings.select(scene, holder, text, -amount)
        belongings.remove(scene, holder, things)
    else:
        things = create_items(scene, catalogue, (*held.lots, *template), text, amount)
        belongings.add(scene, holder, things)
    name = belongings.name_of(scene.system, things.lots[0]) if things.lots else money_name(scene.settings)
    return _change(name, amount)


def _find_template(scene: Scene[Any], text: str) -> Sequence[Lot]:
    """Find an item of this name anywhere in the campaign, so that an award copies its numbers."""
    if belongings.means_money(scene, (), text):
        return ()
    for holder in (PARTY, *scene.characters):
        for lot in belongings.find_lots(scene.system, belongings.inventory_of(scene, holder).lots, text):
            if holder == PARTY or not is_natural(scene[holder], lot):
                # A note describes that particular item, and may be an NPC's secret.
                details = {key: value for key, value in lot.details.items() if key != "note"}
                return [replace(lot, details=details)]
    return ()


def _change(name: Name, amount: int) -> Phrase | None:
    return say("effect-term", name=name, amount=amount) if amount else None


def _totals(scene: Scene[Any], before: Any, after: Any) -> tuple[Phrase, ...]:
    numbers = ((XP, before.xp, after.xp), (money_name(scene.settings), before.money, after.money))
    return tuple(say("bag-total", name=name, old=old, new=new) for name, old, new in numbers if old != new)
