"""What counts as a success, for the odds. The step `success` says so outright; a file need not use it."""

import re
from collections.abc import Callable, Iterable
from typing import TypeAlias

from rules.games.own.events import OwnSaid
from rules.games.own.file.steps import Roll, Say, Steps, Succeed, walk
from rules.games.own.formulas import TARGET
from rules.games.own.run import Run
from rules.text.phrases import Wording

Judge: TypeAlias = Callable[[Run], bool]

_SUCCESS = re.compile(r"(?i)(?<!\bno )(?<!\bnot )(?<!\bне )\b(?:success|pass(?:ed)?|успех|успешно|удача)\b")
_VERDICT = re.compile(r"[<>=]|[0-9]\s*tl?[0-9<>={]")


def judge_of_action(steps: Steps) -> Judge:
    """Otherwise it succeeds if it deals damage or changes its target."""
    if _declares(steps):
        return _declared
    return lambda run: run.declared_success or bool(run.dealt) or run.cast.differs(TARGET)


def judge_of_check(steps: Steps) -> Judge | None:
    """Otherwise it succeeds if it says "Success", or if its last roll is a comparison or counts successes."""
    every = list(walk(steps))
    if _declares(steps):
        return _declared
    texts = (one.text for step in every if isinstance(step, Say) for one in step.say.values())
    if _has_the_word(texts):
        return lambda run: any(
            _says_success(event.text) for event in run.events if isinstance(event, OwnSaid)
        )
    dice = (one for step in every if isinstance(step, Roll) for one in step.roll.values())
    if any(_VERDICT.search("0".join(one.literals)) for one in dice):
        return lambda run: run.roll_passed
    return None


def _declares(steps: Steps) -> bool:
    return any(isinstance(step, Succeed) for step in walk(steps))


def _declared(run: Run) -> bool:
    return run.declared_success


def _says_success(text: Wording) -> bool:
    return _has_the_word(
        piece for pieces in text.pieces.values() for piece in pieces if isinstance(piece, str)
    )


def _has_the_word(texts: Iterable[str]) -> bool:
    return any(map(_SUCCESS.search, texts))
