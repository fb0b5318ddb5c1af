"""A thing that a sheet has by name alone acts as the catalogue's entry of that name."""

from contextlib import suppress
from typing import Any

from rules.core.system import Scene
from rules.core.things.belongings import ITEMS, Item, Pile
from rules.engine.inventory import belongings
from rules.engine.inventory.lots import lots_in
from rules.text.phrases import Refusal


def complete_plain_things(scene: Scene[Any], owner: int) -> None:
    """Give the character's plain things their entries' kinds and numbers. One that cannot fit stays plain."""
    if not any(_lacks_numbers(scene, item) for item in scene[owner].items):
        return
    for lot in lots_in(scene.system, scene[owner], ITEMS):
        if not lot.details and (entry := scene.catalogue.find(lot.name)) and entry.details:
            with suppress(Refusal), scene.transaction():
                belongings.remove(scene, owner, Pile(lots=(lot,)))
                belongings.add(scene, owner, Pile(lots=(entry.lot(lot.name, lot.count),)))


def _lacks_numbers(scene: Scene[Any], item: Item) -> bool:
    entry = scene.catalogue.find(item.name)
    return bool(entry and entry.details) and item == type(item)(name=item.name, count=item.count)
