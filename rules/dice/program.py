"""The stages joined: notation made ready to roll."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.dice.arithmetic import OPERATORS
from rules.dice.errors import DiceError
from rules.dice.evaluate import evaluator
from rules.dice.format import Quote, number, symbol, writer
from rules.dice.limits import MAX_DICE
from rules.dice.parsing.parse import fixed_work, parse
from rules.dice.tray import Landed, Tray
from rules.dice.tree import Constant, Exact, Request


@dataclass(slots=True)
class Outcome:
    total: int
    landed: Sequence[Landed]
    success: bool | None = None
    goal: Exact = 0
    goal_landed: Sequence[Landed] = ()


class Program:
    """One request, compiled."""

    def __init__(self, request: Request, quote: Quote = str) -> None:
        self.request = request
        self.work = fixed_work(request)
        self._evaluate = evaluator(request.expression)
        self._write = writer(request.expression, quote)
        if request.goal:
            self._evaluate_goal = evaluator(request.goal.expression)
            self._write_goal = writer(request.goal.expression, quote)

    def run(self, tray: Tray) -> Outcome:
        """Roll once, whatever the repeats."""
        landed = tray.landed = []
        total = int(self._evaluate(tray))
        if not (goal := self.request.goal):
            return Outcome(total, landed)
        tray.landed = []
        value = self._evaluate_goal(tray)
        return Outcome(total, landed, bool(OPERATORS[goal.sign](total, value)), value, tray.landed)

    def breakdown(self, outcome: Outcome, most: int = MAX_DICE) -> str:
        return self._write(iter(outcome.landed), most)

    def comparison(self, outcome: Outcome, most: int = MAX_DICE) -> str:
        """What the total was compared with, such as `≤ 45`; nothing if it was not."""
        if not (goal := self.request.goal):
            return ""
        text = f"{symbol(goal.sign)} {self._write_goal(iter(outcome.goal_landed), most)}"
        return text if isinstance(goal.expression, Constant) else f"{text} → {number(outcome.goal)}"


@lru_cache(maxsize=256)
def compiled(text: str, quote: Quote = str, advantage: int = 0) -> tuple[Program, ...]:
    return tuple(Program(request, quote) for request in parse(text, advantage))


@lru_cache(maxsize=256)
def single(text: str, quote: Quote = str) -> Program:
    programs = compiled(text, quote)
    if len(programs) > 1 or programs[0].request.repeats > 1:
        raise DiceError("dice-single")
    return programs[0]
