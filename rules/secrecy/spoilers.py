"""Results that their author hid in a spoiler. Anyone may look, but nobody sees them by accident."""

from typing import Any

from rules.core.scene_state import SceneState
from rules.text.phrases import Event, Mark, Phrase, Secret

# An argument that any line may carry. The renderer puts such a line in a spoiler.
SPOILER = "in_spoiler"


class Spoilered(Event):
    event: Event

    def marks(self) -> Mark:
        """Drop the critical mark, since its colour and its copy in the crit channel would give it away."""
        return self.event.marks() & ~Mark.CRITICAL

    def phrase(self) -> Phrase:
        return in_spoiler(self.event.phrase())


def in_spoiler(phrase: Phrase) -> Phrase:
    return Phrase(phrase.key, {**phrase.args, SPOILER: True})


def put_events_in_spoiler(scene: SceneState[Any], first: int = 0) -> None:
    """Put the scene's events in a spoiler, starting from the index `first`."""
    scene.events[first:] = [
        Secret(Spoilered(event.value)) if isinstance(event, Secret) else Spoilered(event)
        for event in scene.events[first:]
    ]


def wrap_in_spoiler(text: str) -> str:
    """Wrap each line in spoiler marks of its own, so that a post can be split between any two."""
    return "\n".join(f"||{line.removeprefix('> ')}||" for line in text.splitlines() if line.strip())
