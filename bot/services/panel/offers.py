"""Find which of the actions other than the attack are possible now."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import inf
from typing import Any

from bot.services.panel.others import Choice
from bot.services.panel.variants import try_order
from rules.core.orders import Order
from rules.core.system import Scene
from rules.text.phrases import Value


@dataclass(frozen=True)
class Offer:
    path: tuple[str, ...]
    labels: tuple[Value, ...]
    final: bool  # picking it acts, and opens no further menu
    cost: int | None = None


def possible_offers(scene: Scene[Any], choices: Iterable[Choice], most_tried: float = inf) -> Iterator[Offer]:
    keys: set[str] = set()
    earlier: list[tuple[Order, int | None]] = []
    for index, choice in enumerate(choices):
        if choice.key in keys:
            continue
        keys.add(choice.key)
        labels = () if choice.label is None else (choice.label,)
        offer = Offer((choice.key,), labels, final=choice.order is not None and not choice.typed)
        if index >= most_tried and not (choice.variant or choice.marginal):
            yield offer
        elif choice.order is None:
            yield from _submenu_offers(scene, choice, offer)
        elif (found := try_order(scene, choice.order)) and not _is_duplicate(choice, found, earlier):
            earlier.append(found)
            yield replace(offer, cost=found[1] if offer.final else None)


def _submenu_offers(scene: Scene[Any], choice: Choice, offer: Offer) -> Iterator[Offer]:
    below = list(islice(possible_offers(scene, islice(choice.below(), choice.tried)), 1 + choice.automatic))
    if choice.automatic and len(below) == 1:
        yield replace(below[0], path=offer.path + below[0].path, labels=offer.labels + below[0].labels)
    elif below:
        yield offer


def _is_duplicate(
    choice: Choice, found: tuple[Order, int | None], earlier: list[tuple[Order, int | None]]
) -> bool:
    if choice.marginal:
        return not earlier or any(cost == found[1] for _, cost in earlier)
    return choice.variant and found in earlier
