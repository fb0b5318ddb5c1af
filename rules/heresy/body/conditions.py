"""Gaining and losing conditions, where the game asks more than the table does."""

from rules.core.character import Condition
from rules.heresy.character.sheet import Acolyte, HeresyScene
from rules.heresy.effort import BLEEDING_SINCE

RISKS = ("loose_ribs", "open_belly")


def afflicted(scene: HeresyScene, character: Acolyte, new: Condition) -> Acolyte:
    if any(old.identity == new.identity and old.until == "permanent" for old in character.state.conditions):
        return character
    if new.id == "blood_loss" and not character.has("blood_loss") and (fight := scene.fight_of(character)):
        character = character.with_notes(**{BLEEDING_SINCE: fight.round})
    return character.with_condition(new)


def lasting_until(character: Acolyte, moment: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(held.id for held in character.state.conditions if held.until == moment))


def past(character: Acolyte, moment: str) -> Acolyte:
    """Without the conditions that were waiting for this moment."""
    return character.with_conditions(
        tuple(held for held in character.state.conditions if held.until != moment)
    )
