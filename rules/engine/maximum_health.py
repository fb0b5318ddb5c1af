"""A higher maximum of health revives nobody, and a lower one asks before it takes the last of it."""

from dataclasses import replace

from rules.core.character import C
from rules.core.orders import Choices
from rules.core.system import System


def kept_dying(system: System[C], before: C, after: C, settings: Choices) -> C:
    """Leave a dying character's health as it was, if the change only raised their maximum."""
    was, now = system.health(before, settings), system.health(after, settings)
    if not (before.has("dying") and now.maximum > was.maximum and now.current != was.current):
        return after
    if _changes_wounds(system, before, after, settings):
        return after
    return system.with_health(replace(after, state=before.state), was.current, settings)


def falls_by_lower_maximum(system: System[C], before: C, after: C, settings: Choices) -> bool:
    """Return whether a lower maximum takes the last of a character's health, or more than that."""
    was, now = (system.health(side, settings).counting_down() for side in (before, after))
    if before.dead or now.maximum >= was.maximum or now.current > 0 or now.current >= was.current:
        return False
    return not _changes_wounds(system, before, after, settings)


def _changes_wounds(system: System[C], before: C, after: C, settings: Choices) -> bool:
    """Return whether the change sets the state itself, as a file may, and does not only follow from it."""
    with_old_state = system.validate_sheet(replace(after, state=before.state), settings)
    return system.validate_sheet(after, settings).state != with_old_state.state
