"""Rolling from Python."""

import os
from random import Random

from rules.dice.program import Outcome, Program, single
from rules.dice.tray import Tray

_OWN_RNG = Random()
if hasattr(os, "register_at_fork"):
    # Otherwise forked workers would all roll the same dice.
    os.register_at_fork(after_in_child=_OWN_RNG.seed)


class Roll:
    """A rolled expression. `str()` gives the breakdown, such as `1d20 (13) + 5 = 18`."""

    __slots__ = ("_outcome", "_program")

    def __init__(self, program: Program, outcome: Outcome) -> None:
        self._program = program
        self._outcome = outcome

    @property
    def total(self) -> int:
        """Cut toward zero. For a comparison, the total of its left side."""
        return self._outcome.total

    @property
    def success(self) -> bool | None:
        """Whether the comparison held, or None if there was none."""
        return self._outcome.success

    def __str__(self) -> str:
        program, outcome = self._program, self._outcome
        text = f"{program.breakdown(outcome)} = {outcome.total}"
        if outcome.success is not None:
            text += f" {program.comparison(outcome)} · {'success' if outcome.success else 'failure'}"
        return f"{text} # {program.request.comment}" if program.request.comment else text

    def __repr__(self) -> str:
        return f"<Roll {self}>"


def roll(text: str, rng: Random | None = None) -> Roll:
    """Roll one expression, with dice from `rng` if it is given. Raises `DiceError`."""
    program = single(text)
    return Roll(program, program.run(Tray((rng or _OWN_RNG).choices, program.work)))
