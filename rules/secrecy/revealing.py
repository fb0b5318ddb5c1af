"""Hidden characters. They never hold a turn alone, since the wait would give them away."""

from dataclasses import replace

from rules.core.character import C
from rules.core.system import Scene
from rules.text.phrases import Event, Who


class Revealed(Event):
    who: tuple[Who, ...]


def reveal(scene: Scene[C], *characters: C) -> None:
    if hidden := [scene.put(replace(one, hidden=False)) for one in characters if one.hidden]:
        scene.tell(Revealed(tuple(one.who for one in hidden)))


def act_openly(scene: Scene[C], actor: C) -> None:
    """Whatever they do outside a secret roll reveals them."""
    if not scene.dice_state.hidden:
        reveal(scene, actor)
