"""The drugs and food on a sheet: finding, using up and adding them."""

from dataclasses import replace
from typing import TypeVar

from rules.core.phrases import Refusal
from rules.sonne.character.describe import item_name
from rules.sonne.character.sheet import MAX_COUNT, MAX_ITEMS, Drug, Food, Survivor
from rules.sonne.vocabulary import GLOSSARY

Supply = TypeVar("Supply", bound=Drug | Food)


def find(stock: tuple[Supply, ...], text: str) -> Supply | None:
    """The named item, or else the first; None if there is none to be had."""
    left = [item for item in stock if item.count != 0]
    if text:
        name = GLOSSARY.choose("item", text, map(item_name, left))
        return next(item for item in left if item_name(item) == name)
    return left[0] if left else None


def less_one(stock: tuple[Supply, ...], used: Supply) -> tuple[Supply, ...]:
    if used.count is None:
        return stock
    at = stock.index(used)
    rest = (replace(used, count=used.count - 1),) if used.count > 1 else ()
    return *stock[:at], *rest, *stock[at + 1 :]


def require_room(owner: Survivor, stock: tuple[Supply, ...]) -> None:
    if len(stock) >= MAX_ITEMS:
        raise Refusal("sonne-list-full", who=owner.who, limit=MAX_ITEMS)


def with_more(stock: tuple[Supply, ...], made: Supply) -> tuple[Supply, ...]:
    for at, held in enumerate(stock):
        if held.count is not None and replace(held, count=made.count) == made:
            count = min(MAX_COUNT, held.count + (made.count or 0))
            return *stock[:at], replace(held, count=count), *stock[at + 1 :]
    return *stock, made
