"""Choose a defence: the sheet's default, the best one, or the one that the player picks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from rules.core.character import C
from rules.core.questions import Question
from rules.core.system import Scene
from rules.text.phrases import Phrase

QUESTION = "defence"
AUTO, ASK, NONE = "auto", "ask", "none"


def choose_defence(
    scene: Scene[C],
    defender: C,
    standing: str,
    usable: Sequence[str],
    merit: Callable[[str], int | None],
    prompt: Phrase | None,
    **pending: Any,
) -> str | None:
    """Return the defence to use now, or ask the defender and return None. `pending` goes in the question.

    A defence whose `merit` is None is never chosen automatically. With no `prompt`, nobody is asked.
    """
    if standing not in (AUTO, ASK):
        return standing
    merits = {kind: worth for kind in usable if (worth := merit(kind)) is not None}
    best = max(merits, key=merits.__getitem__, default=NONE)
    if standing == AUTO or not usable or prompt is None:
        return best
    question = Question(kind=QUESTION, prompt=prompt, choices=(*usable, NONE), default=best, lapses=True)
    scene.ask(replace(question, asked_of=defender.id, **pending))
    return None
