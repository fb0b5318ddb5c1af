"""Decide what counts as a success for the odds: the step `success`, or a guess if a file lacks it."""

import re
from collections.abc import Callable, Iterable

from rules.games.own.events import OwnSaid
from rules.games.own.file.steps import Roll, Say, Steps, Succeed, walk
from rules.games.own.formulas import TARGET
from rules.games.own.run import Run

_SUCCESS = re.compile(r"(?i)(?<!\bno )(?<!\bnot )(?<!\bне )\b(?:success|pass(?:ed)?|успех|успешно|удача)\b")
_VERDICT = re.compile(r"[<>=]|[0-9]\s*tl?[0-9<>={]")


def action_succeeded(steps: Steps, run: Run) -> bool:
    """Return whether an action succeeded. The guess is that it dealt damage or changed its target."""
    guess = bool(run.dealt) or run.cast.differs(TARGET)
    return run.declared_success or (guess and not _has_success_step(steps))


def build_check_success_test(steps: Steps) -> Callable[[Run], bool] | None:
    """Build a check's test of success. The guess is that it said "Success", or that its last roll passed."""
    all_steps = list(walk(steps))
    if _has_success_step(steps):
        return lambda run: run.declared_success
    texts = (template.text for step in all_steps if isinstance(step, Say) for template in step.say.values())
    if _has_success_word(texts):
        return _said_success
    dice = (template for step in all_steps if isinstance(step, Roll) for template in step.roll.values())
    if any(_VERDICT.search("0".join(template.literals)) for template in dice):
        return lambda run: run.roll_passed
    return None


def _has_success_step(steps: Steps) -> bool:
    return any(isinstance(step, Succeed) for step in walk(steps))


def _said_success(run: Run) -> bool:
    said = (event.text for event in run.events if isinstance(event, OwnSaid))
    texts = (text for wording in said for text in wording.pieces.values())
    return _has_success_word(piece for text in texts for piece in text if isinstance(piece, str))


def _has_success_word(texts: Iterable[str]) -> bool:
    return any(map(_SUCCESS.search, texts))
