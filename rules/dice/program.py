"""Compile notation into programs that can be rolled and formatted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.dice.arithmetic import OPERATORS
from rules.dice.errors import DiceError
from rules.dice.evaluate import compile_node
from rules.dice.format import Quote, compile_breakdown, format_number, format_sign
from rules.dice.limits import MAX_DICE
from rules.dice.parsing.parse import fixed_work, parse
from rules.dice.tray import ThrowResult, Tray
from rules.dice.tree import Constant, Exact, Request


@dataclass(slots=True)
class Outcome:
    total: int
    landed: Sequence[ThrowResult]
    success: bool | None = None
    goal: Exact = 0
    goal_landed: Sequence[ThrowResult] = ()


class Program:
    """One request, compiled."""

    def __init__(self, request: Request, quote: Quote = str) -> None:
        self.request = request
        self.work = fixed_work(request)
        self._evaluate = compile_node(request.expression)
        self._write = compile_breakdown(request.expression, quote)
        if goal := request.goal:
            self._evaluate_goal, self._compare = compile_node(goal.expression), OPERATORS[goal.sign]
            self._write_goal, self._sign = compile_breakdown(goal.expression, quote), format_sign(goal.sign)

    def run(self, tray: Tray) -> Outcome:
        """Roll once, ignoring the request's repeat count."""
        landed = tray.landed = []
        total = int(self._evaluate(tray))
        if not self.request.goal:
            return Outcome(total, landed)
        tray.landed = []
        value = self._evaluate_goal(tray)
        return Outcome(total, landed, bool(self._compare(total, value)), value, tray.landed)

    def breakdown(self, outcome: Outcome, max_dice: int = MAX_DICE) -> str:
        return self._write(iter(outcome.landed), max_dice)

    def comparison(self, outcome: Outcome, max_dice: int = MAX_DICE) -> str:
        """Format the comparison, such as `≤ 45`, or return "" if there is none."""
        if not (goal := self.request.goal):
            return ""
        if isinstance(goal.expression, Constant):
            return f"{self._sign} {goal.expression.text}"
        text = self._write_goal(iter(outcome.goal_landed), max_dice)
        return f"{self._sign} {text} → {format_number(outcome.goal)}"


@lru_cache(maxsize=256)
def compile_notation(text: str, quote: Quote = str, advantage: int = 0) -> tuple[Program, ...]:
    return tuple(Program(request, quote) for request in parse(text, advantage))


@lru_cache(maxsize=256)
def compile_single(text: str, quote: Quote = str) -> Program:
    programs = compile_notation(text, quote)
    if len(programs) > 1 or programs[0].request.repeats > 1:
        raise DiceError("dice-single")
    return programs[0]
