"""A GM's amount, such as damage or a dose of radiation, given as dice."""

from dataclasses import replace
from typing import Any

from rules.core.orders import Order
from rules.core.system import Scene
from rules.dice.formula import formula
from rules.text.phrases import Event, Refusal, Who

MAX_AMOUNT = 100_000


class AmountRolled(Event):
    who: Who | None
    dice: str
    rolled: int
    added: int | None
    total: int


def with_amount_rolled(scene: Scene[Any], order: Order) -> Order:
    """Roll the order's dice into its amount, for each target anew. Only damage stops at 0."""
    if not order.dice:
        return order
    dice = formula(order.dice)
    if max(dice.maximum, -dice.minimum) > MAX_AMOUNT:
        raise Refusal("amount-too-large", dice=order.dice, limit=MAX_AMOUNT)
    target = scene.characters.get(order.target)
    rolled = dice.roll(scene.dice(None, target), "amount")
    total = rolled + (order.amount or 0)
    total = max(0, total) if order.action == "damage" else total
    scene.tell(AmountRolled(target and target.who, order.dice, rolled, order.amount, total))
    return replace(order, dice=None, amount=total)
