"""Count down the durations of conditions."""

from collections.abc import Callable
from dataclasses import replace

from rules.core.character import C, Condition
from rules.core.system import Scene
from rules.engine.events import ConditionsEnded


def count_down_rounds(scene: Scene[C], character: C) -> None:
    """Count conditions down by a round, at the end of the character's turn."""
    fresh = character.fighter.fresh if character.fighter else ()

    def shorten(condition: Condition) -> Condition | None:
        if condition.rounds is None or (condition.label or condition.id) in fresh:
            return condition
        return replace(condition, rounds=condition.rounds - 1) if condition.rounds > 1 else None

    count_down(scene, character, shorten)


def count_down_seconds(scene: Scene[C], character: C, seconds: int) -> None:
    """Count conditions down by game time. Any amount of it ends those that are counted in rounds."""
    if scene.system.times_conditions and not character.dead:
        return

    def shorten(condition: Condition) -> Condition | None:
        if condition.seconds is None:
            return condition if condition.rounds is None else None
        left = condition.seconds - seconds
        return replace(condition, seconds=left) if left > 0 else None

    count_down(scene, character, shorten)


def count_down(scene: Scene[C], character: C, shorten: Callable[[Condition], Condition | None]) -> None:
    """Replace each condition with what `shorten` leaves of it, and end those of which it leaves nothing."""
    after = [(condition, shorten(condition)) for condition in character.state.conditions]
    scene.put(character.with_conditions(tuple(left for _, left in after if left)))
    ended = [condition for condition, left in after if left is None]
    if ended and not character.dead:
        names = dict.fromkeys(condition.name for condition in ended)
        scene.tell(ConditionsEnded(character.who, tuple(names)))
    for condition in ended:
        scene.system.on_condition_expired(scene, scene[character.id], condition)
