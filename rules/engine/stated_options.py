"""Show in the post the options that a player gave with an order: no sheet has them for the GM to check."""

from collections.abc import Iterator
from typing import Any

from rules.core.options import Text
from rules.core.orders import Order
from rules.core.system import Scene
from rules.text.phrases import Event, Phrase, Term, Who, say


class Stated(Event):
    who: Who
    terms: tuple[Phrase, ...]


def tell_stated_options(scene: Scene[Any], order: Order) -> None:
    if not scene.by_gm and (terms := tuple(_terms(scene, order))):
        scene.tell(Stated(scene[order.actor].who, terms))


def _terms(scene: Scene[Any], order: Order) -> Iterator[Phrase]:
    for name in ("modifier", "advantage"):
        if amount := getattr(order, name):
            yield say("effect-term", name=Term("argument", name), amount=amount)
    if order.distance is not None and order.target:
        yield say("stated-term", name=Term("argument", "distance"), value=order.distance)
    # Text options are left out: they name something on a sheet, or are already the post.
    for option in scene.system.action(order.verb, order.action).options:
        if option.id in order.options and not (option.posted or isinstance(option, Text)):
            value = option.of(order.options)
            shown = None if value is True else option.show(value)
            yield say("stated-term", name=Term("option", option.id), value=shown)
