"""`/roll` of a skill or an attribute, alone or opposed. A game supplies the roll and the verdict."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from rules.core.character import C
from rules.core.orders import Order, Verb
from rules.core.system import Action, Argument, Scene
from rules.text.phrases import Event, Refusal

R = TypeVar("R")


def check_action(
    roll: Callable[[Scene[C], Order], R],
    verdict: Callable[[R, R | None], Iterable[Event]],
    takes: tuple[Argument, ...] = ("modifier",),
    check: Callable[[Scene[C], Order], None] | None = None,
) -> Action[C]:
    """Build the `/roll` action."""

    def checked(scene: Scene[C], order: Order) -> None:
        require_other(scene, order)
        if check:
            check(scene, order)

    def carry_out(scene: Scene[C], order: Order) -> None:
        scene.tell(*verdict(roll(scene, order), roll(scene, opposing_order(order)) if order.target else None))

    return Action(Verb.ROLL, "check", carry_out, checked, target="optional", takes=takes)


def opposing_order(order: Order) -> Order:
    """Return what an opponent rolls: the same order, reversed and without its modifiers."""
    name = order.opposed_check or order.check
    return replace(order, actor=order.target, target=order.actor, check=name, modifier=0, advantage=0)


def require_other(scene: Scene[C], order: Order) -> None:
    if order.actor == order.target:
        raise Refusal("self-target", who=scene[order.actor].who)
