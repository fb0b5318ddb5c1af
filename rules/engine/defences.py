"""Choosing a defence: the standing one, the best one, or the one that its player picks."""

from collections.abc import Callable, Sequence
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
    """The defence to use now, or None once the defender has been asked, with `pending` in the question.

    A defence whose `merit` is None is never used unasked. With no `prompt` there is no time to ask.
    """
    if standing not in (AUTO, ASK):
        return standing
    merits = {kind: worth for kind in usable if (worth := merit(kind)) is not None}
    best = max(merits, key=merits.__getitem__, default=NONE)
    if standing == AUTO or not usable or prompt is None:
        return best
    choices = (*usable, NONE)
    scene.ask(
        Question(
            kind=QUESTION,
            prompt=prompt,
            choices=choices,
            asked_of=defender.id,
            default=best,
            lapses=True,
            **pending,
        )
    )
    return None
