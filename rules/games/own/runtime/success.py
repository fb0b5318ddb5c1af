"""Decide what counts as a success for the odds: the step `success`, or a guess if a file lacks it."""

import re

from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.steps import Roll, Say, Succeed
from rules.games.own.runtime.state import State

_SUCCESS = re.compile(r"(?i)(?<!\bno )(?<!\bnot )(?<!\bне )\b(?:success|pass(?:ed)?|успех|успешно|удача)\b")
_VERDICT = re.compile(r"[<>=]|[0-9]\s*tl?[0-9<>={]")


def action_succeeded(file: CheckedFile, block: str, state: State) -> bool:
    """Return whether an action succeeded. The guess is that it dealt damage or changed its target."""
    declares = any(isinstance(step, Succeed) for step in file.rules.own_steps(block))
    return not state.failed and (state.declared_success or (state.affected_target and not declares))


def check_succeeded(file: CheckedFile, state: State) -> bool:
    """Return whether a check succeeded. The guess is that it said "Success", or that its last roll passed."""
    steps = file.rules.own_steps("check")
    if state.failed or any(isinstance(step, Succeed) for step in steps):
        return state.declared_success and not state.failed
    if any(isinstance(step, Say) and says_success(step) for step in steps):
        return state.said_success
    return state.roll_passed and check_can_fail(file)


def check_can_fail(file: CheckedFile) -> bool:
    return any(
        isinstance(step, Succeed)
        or (isinstance(step, Say) and says_success(step))
        or (
            isinstance(step, Roll)
            and any(_VERDICT.search("0".join(dice.literals)) for dice in step.roll.values())
        )
        for step in file.rules.own_steps("check")
    )


def says_success(step: Say) -> bool:
    return any(_SUCCESS.search(piece) for text in step.say.values() for piece in text.literals)
