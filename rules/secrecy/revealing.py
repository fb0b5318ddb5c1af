"""Reveal hidden characters. They never hold a turn alone, since the wait would give them away."""

from dataclasses import replace

from rules.core.character import C
from rules.core.system import Scene
from rules.secrecy.spoilers import Spoilered
from rules.text.phrases import Event, Who


class Revealed(Event):
    who: tuple[Who, ...]


def reveal(scene: Scene[C], *characters: C) -> None:
    if hidden := [character for character in characters if character.hidden]:
        for character in hidden:
            scene.put(replace(character, hidden=False))
        scene.tell(Revealed(tuple(character.who for character in hidden)))


def revealed_in(scene: Scene[C]) -> set[int]:
    """Return the ids of the characters whom the scene's events have revealed."""
    events = (event.event if isinstance(event, Spoilered) else event for event in scene.events)
    return {who.id for event in events if isinstance(event, Revealed) for who in event.who}


def reveal_actor(scene: Scene[C], actor: C) -> None:
    """Reveal a hidden actor, unless the roll is secret."""
    if not scene.dice_state.hidden:
        reveal(scene, actor)
