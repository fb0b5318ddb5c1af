"""The costs of half and full actions, and the keys of a fighter's notes."""

from rules.core.orders import Order, Verb
from rules.games.heresy.character.sheet import HeresyScene

HALF, FULL = 1, 2

# A fighter's notes.
ATTACKED = "attacked"  # this turn
MISSED = "missed"  # with their latest action
FREE_ATTACK = "free_attack"  # their next attack this turn takes no action and no ammunition
PANICKED = "panicked"  # by fire, for this turn
EXPOSED = "exposed"  # by an all-out attack, until their next turn
REACTED_IN = "reacted_in"  # the round of their latest reaction
DODGED_IN, PARRIED_IN = "dodged_in", "parried_in"  # and of those that talents add
SHOT_AT = "shot_at"  # since their last turn
BLEEDING_SINCE = "bleeding_since"  # the round in which blood loss began
TURN_NOTES = (ATTACKED, MISSED, FREE_ATTACK, PANICKED, SHOT_AT)  # cleared when a turn ends


def end_interrupted_conditions(scene: HeresyScene, order: Order) -> None:
    """End the conditions that any action ends: keeping still, running, overwatch and an unused aim."""
    uses_aim = order.verb is Verb.ATTACK or order.action == "aim"
    actor = (
        scene[order.actor]
        .without_conditions("keeping_still", "running", "overwatch")
        .with_notes(**{MISSED: 0})
    )
    scene.put(actor if uses_aim else actor.without_conditions("aiming"))
