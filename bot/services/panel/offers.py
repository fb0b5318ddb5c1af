"""Find which of the actions other than the attack are possible now."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from math import inf
from typing import Any, TypeAlias

from bot.services.core import Roster
from bot.services.panel.others import Choice
from bot.services.panel.variants import Tried, try_order
from rules.core.orders import Order, Verb
from rules.core.system import Scene
from rules.odds.orders import mask_npc
from rules.text.phrases import Value

# Gives None for an order that is not to be offered.
Trial: TypeAlias = Callable[[Order], Tried | None]


@dataclass(frozen=True)
class Offer:
    path: tuple[str, ...]
    labels: tuple[Value, ...]
    final: bool  # picking it acts, and opens no further menu
    cost: int | None = None
    button: bool = False
    alone: Value = None  # its label, if it has no others


def trial_for(scene: Scene[Any], roster: Roster, *, sees_secrets: bool) -> Trial:
    """Try orders by the viewer's rights. A player tries them on an ordinary NPC, not the real one."""

    @cache
    def with_stand_in(target: int, *, treated: bool) -> Scene[Any]:
        npc = scene[target]
        stand_in = replace(mask_npc(scene.system, npc, scene.settings), fighter=npc.fighter)
        health = scene.system.health(npc, scene.settings)
        # Anyone can see that it is hurt, and a medic sees where.
        if treated and health.current < health.maximum:
            stand_in = replace(stand_in, state=npc.state)
        return replace(scene, characters={**scene.characters, target: stand_in})

    def trial(order: Order) -> Tried | None:
        if not roster.may_order(order):
            return None
        masks = order.target and scene[order.target].npc and not sees_secrets
        return try_order(
            with_stand_in(order.target, treated=order.verb is Verb.HEAL) if masks else scene, order
        )

    return trial


def possible_offers(trial: Trial, choices: Iterable[Choice], most_tried: float = inf) -> Iterator[Offer]:
    keys: set[str] = set()
    earlier: list[Tried] = []
    for index, choice in enumerate(choices):
        if choice.key in keys:
            continue
        keys.add(choice.key)
        labels = () if choice.label is None else (choice.label,)
        offer = Offer(
            (choice.key,),
            labels,
            final=choice.order is not None and not choice.typed,
            button=choice.button,
            alone=choice.alone,
        )
        if index >= most_tried and not (choice.variant or choice.marginal):
            yield offer
        elif choice.order is None:
            yield from _submenu_offers(trial, choice, offer)
        elif (found := trial(choice.order)) and not _is_duplicate(choice, found, earlier):
            earlier.append(found)
            yield replace(offer, cost=found.cost if offer.final else None)


def _submenu_offers(trial: Trial, choice: Choice, offer: Offer) -> Iterator[Offer]:
    below = list(islice(possible_offers(trial, islice(choice.below(), choice.tried)), 1 + choice.automatic))
    if choice.automatic and len(below) == 1:
        yield replace(below[0], path=offer.path + below[0].path, labels=offer.labels + below[0].labels)
    elif below:
        yield offer


def _is_duplicate(choice: Choice, found: Tried, earlier: list[Tried]) -> bool:
    if choice.marginal:
        return not earlier or any(other.cost == found.cost for other in earlier)
    if choice.label is None and any(other.lines == found.lines for other in earlier):
        # Treating all wounds is no other choice than treating the only one.
        return True
    return choice.variant and any(other.order == found.order for other in earlier)
