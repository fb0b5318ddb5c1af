"""The drugs and food on a sheet: finding, using up and adding them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from rules.core.orders import Order, Verb
from rules.core.things.belongings import Lot, Pile
from rules.engine.inventory import belongings
from rules.engine.inventory.lots import lots_in
from rules.games.sonne.character.describe import item_name
from rules.games.sonne.character.sheet import DRUGS, FOOD, MAX_ITEMS, Drug, Food, Survivor
from rules.games.sonne.rolls import SonneScene
from rules.games.sonne.vocabulary import GLOSSARY
from rules.text.names import unknown_name_refusal
from rules.text.phrases import Name, Refusal

Supply = TypeVar("Supply", bound=Drug | Food)


def find(scene: SonneScene, owner: Survivor, field: str, text: str) -> Any | None:
    """Find a drug or a food by the name that `/bag` gives it."""
    lots = lots_in(scene.system, owner, field)
    found = belongings.find_lots(scene.system, belongings.carried_by(scene.system, owner).lots, text)
    return next((getattr(owner, field)[lots.index(lot)] for lot in found if lot.place == field), None)


def names(stock: Iterable[Drug | Food]) -> tuple[Name, ...]:
    return tuple(item_name(item) for item in stock if item.count != 0)


def not_found(text: str, stock: Iterable[Drug | Food]) -> Refusal:
    if not text:
        return Refusal("sonne-which-drug", names=names(stock))
    return unknown_name_refusal("item", text, GLOSSARY.index(names(stock)))


def treatment_order(order: Order, lot: Lot) -> Order | None:
    """Turn `/bag use` of a drug or of food into that treatment, given to oneself."""
    if treatment := {DRUGS: "drug", FOOD: "food"}.get(lot.place):
        return replace(order, verb=Verb.HEAL, action=treatment, target=order.actor, amount=None)
    return None


def use_one(stock: tuple[Supply, ...], used: Supply) -> tuple[Supply, ...]:
    if used.count is None:
        return stock
    index = stock.index(used)
    rest = (replace(used, count=used.count - 1),) if used.count > 1 else ()
    return *stock[:index], *rest, *stock[index + 1 :]


def require_room(owner: Survivor, stock: tuple[Supply, ...]) -> None:
    if len(stock) >= MAX_ITEMS:
        raise Refusal("sonne-list-full", who=owner.who, limit=MAX_ITEMS)


def add(scene: SonneScene, owner: int, field: str, made: Drug | Food) -> None:
    maker: Any = scene[owner]
    lots = lots_in(scene.system, replace(maker, **{field: (made,)}), field)
    belongings.add(scene, owner, Pile(lots=tuple(lots)))
