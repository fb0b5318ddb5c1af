"""Rolling from Python."""

import os
from collections.abc import Callable
from functools import lru_cache, partial
from random import Random

from rules.dice.program import Program, single
from rules.dice.shortcut import shortcut
from rules.dice.tray import Tray

_OWN_RNG = Random()
if hasattr(os, "register_at_fork"):
    # Otherwise forked workers would all roll the same dice.
    os.register_at_fork(after_in_child=_OWN_RNG.seed)


class Roll:
    """A rolled expression. `str()` gives the breakdown, such as `1d20 (13) + 5 = 18`."""

    __slots__ = ("_success", "_text", "_total")

    def __init__(self, total: int, text: str, success: bool | None) -> None:
        self._total = total
        self._text = text
        self._success = success

    @property
    def total(self) -> int:
        """Cut toward zero. For a comparison, the total of its left side."""
        return self._total

    @property
    def success(self) -> bool | None:
        """Whether the comparison held, or None if there was none."""
        return self._success

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Roll {self}>"


def roll(text: str, rng: Random | None = None) -> Roll:
    """Roll one expression, with dice from `rng` if it is given. Raises `DiceError`."""
    return _roller(text)(rng or _OWN_RNG)


def roll_program(program: Program, rng: Random) -> Roll:
    outcome = program.run(Tray(rng.choices, program.work))
    text = f"{program.breakdown(outcome)} = {outcome.total}"
    if outcome.success is not None:
        text += f" {program.comparison(outcome)} · {'success' if outcome.success else 'failure'}"
    return Roll(outcome.total, text + _remark(program), outcome.success)


@lru_cache(maxsize=256)
def _roller(text: str) -> Callable[[Random], Roll]:
    program = single(text)
    if (throw := shortcut(program)) is None:
        return partial(roll_program, program)
    remark = _remark(program)

    def roll_quickly(rng: Random) -> Roll:
        total, breakdown = throw(rng.random)
        return Roll(total, breakdown + remark, None)

    return roll_quickly


def _remark(program: Program) -> str:
    return f" # {program.request.comment}" if program.request.comment else ""
