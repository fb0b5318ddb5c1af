"""Half and full actions, and what a fighter's turn remembers."""

from rules.core.orders import Order
from rules.heresy.character.sheet import Acolyte, HeresyScene
from rules.table.points import spend, work_on

HALF, FULL = 1, 2

# A fighter's notes.
ATTACKED = "attacked"  # this turn
MISSED = "missed"  # with their latest action
FREE_ATTACK = "free_attack"  # their next attack this turn takes no action and no ammunition
PANICKED = "panicked"  # by fire, for this turn
EXPOSED = "exposed"  # by an all-out attack, until their next turn
REACTED_IN = "reacted_in"  # the round of their latest reaction
BLEEDING_SINCE = "bleeding_since"  # the round in which blood loss began


def pay(scene: HeresyScene, actor: Acolyte, cost: int) -> Acolyte:
    return scene.put(_stirred(spend(scene, actor, cost)))


def toil(scene: HeresyScene, order: Order, cost: int) -> bool:
    """Pay toward something that may take more than is left of the turn, and say whether it is done."""
    done = work_on(scene, order, cost)
    scene.put(_stirred(scene[order.actor]))
    return done


def _stirred(actor: Acolyte) -> Acolyte:
    return actor.without("aiming", "keeping_still").with_notes(**{MISSED: 0})
