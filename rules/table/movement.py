"""Getting up and moving, in any game."""

from rules.core.character import PRONE, C
from rules.core.orders import Order
from rules.core.system import Scene
from rules.table.events import StoodUp


def stand(scene: Scene[C], order: Order) -> None:
    """Whatever else ends with lying down ends in the game's `relieve`."""
    scene.system.relieve(scene, scene[order.actor], PRONE)
    scene.tell(StoodUp(scene[order.actor].who))
