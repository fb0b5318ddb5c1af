"""The public Python API for rolling dice."""

import os
from dataclasses import dataclass
from random import Random

from rules.dice.program import compile_single
from rules.dice.tray import Tray

_OWN_RNG = Random()
if hasattr(os, "register_at_fork"):
    # Otherwise forked workers would all roll the same dice.
    os.register_at_fork(after_in_child=_OWN_RNG.seed)


@dataclass(frozen=True, slots=True)
class Roll:
    """A rolled expression. `str()` gives the breakdown, such as `1d20 (13) + 5 = 18`."""

    total: int  # rounded toward zero; for a comparison, the total of its left side
    success: bool | None  # whether the comparison held, or None if there was none
    _text: str

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Roll {self}>"


def roll(text: str, rng: Random | None = None) -> Roll:
    """Roll one expression, with dice from `rng` if it is given. Raises `DiceError`."""
    program = compile_single(text)
    outcome = program.run(Tray((rng or _OWN_RNG).choices, program.work))
    line = f"{program.breakdown(outcome)} = {outcome.total}"
    if outcome.success is not None:
        line += f" {program.comparison(outcome)} · {'success' if outcome.success else 'failure'}"
    if program.request.comment:
        line += f" # {program.request.comment}"
    return Roll(outcome.total, outcome.success, line)
