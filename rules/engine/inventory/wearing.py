"""Put armour and other worn things on, and take them off."""

from typing import Any

from rules.core.armour import with_piece_changed
from rules.core.system import Scene
from rules.core.things.belongings import ITEMS, Item, Lot, Pile
from rules.engine.inventory import belongings
from rules.engine.inventory.lots import lots_in, to_sheet_entries
from rules.text.names import fold
from rules.text.phrases import Event, Refusal, Who


class ThingWorn(Event):
    who: Who
    name: str
    on: bool


def is_wearable(scene: Scene[Any], lot: Lot) -> bool:
    return lot.place == ITEMS and bool(lot.details) and _item_of(scene, lot).wearable


def find_piece(scene: Scene[Any], wearer: int, text: str, *, to_put_on: bool) -> Lot:
    """Find the named thing, or refuse if it cannot be put on, or taken off."""
    who, named = scene[wearer].who, belongings.require_lots(scene, wearer, text)
    pieces = [lot for lot in named if is_wearable(scene, lot) or lot.worn]
    if not pieces:
        raise Refusal("bag-not-wearable", name=belongings.name_of(scene.system, named[0]))
    if to_put_on:
        worn = {fold(lot.name) for lot in lots_in(scene.system, scene[wearer], ITEMS) if lot.worn}
        if fold(pieces[0].name) in worn:
            raise Refusal("bag-already-worn", who=who, name=pieces[0].name)
        return pieces[0]
    if (piece := next((lot for lot in pieces if lot.worn), None)) is None:
        raise Refusal("bag-not-worn", who=who, name=pieces[0].name)
    return piece


def put_on(scene: Scene[Any], wearer: int, piece: Lot) -> None:
    dressed = with_piece_changed(scene[wearer], _item_of(scene, piece), worn=True)
    character = scene.put(scene.system.after_inventory_change(scene[wearer], dressed))
    scene.tell_about(character, ThingWorn(character.who, piece.name, on=True))


def take_off(scene: Scene[Any], wearer: int, piece: Lot) -> None:
    # Whatever is added to a bag is not worn, and joins its stack.
    belongings.move(scene, wearer, wearer, Pile(lots=(piece,)))
    scene.tell_about(scene[wearer], ThingWorn(scene[wearer].who, piece.name, on=False))


def _item_of(scene: Scene[Any], lot: Lot) -> Item:
    item: Item = to_sheet_entries(scene.system, ITEMS, [lot])[0]
    return item
