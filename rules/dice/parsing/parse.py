"""Parse a command into its rolls, with their repeats and comments."""

import re

from rules.dice.advantage import apply_advantage, combine_advantage, split_advantage
from rules.dice.errors import DiceError
from rules.dice.limits import MAX_CHARACTERS, MAX_DICE, MAX_REPEATS, MAX_WORK, STEP_WORK
from rules.dice.parsing.comments import read_comment
from rules.dice.parsing.cursor import Cursor
from rules.dice.parsing.grammar import ExpressionReader
from rules.dice.parsing.patterns import LEADS_TO_DICE, OPERAND
from rules.dice.tree import Request, Throw

_REPEATS = re.compile(
    rf"(?P<count>[0-9]+)(?:\s*x\s*(?=-?{OPERAND})|#\s*(?=-?{OPERAND})|\s+(?={OPERAND})(?={LEADS_TO_DICE}))"
)
_ONE_ROLL = re.compile(rf"(?:\[[^\[\]]*\]|[^;]|;(?!\s*{LEADS_TO_DICE}))*+")


def parse(text: str, advantage: int = 0) -> tuple[Request, ...]:
    """Parse every roll. `advantage` applies to each, combined with the roll's own advantage words."""
    if len(text) > MAX_CHARACTERS:
        raise DiceError("dice-too-long", limit=MAX_CHARACTERS)
    cursor = Cursor(text)
    if cursor.finished:
        raise DiceError("dice-empty")
    requests = []
    while not cursor.finished:
        requests.append(_request(cursor, advantage))
        if not requests[-1].repeats or sum(request.repeats for request in requests) > MAX_REPEATS:
            raise DiceError("dice-repeats", limit=MAX_REPEATS)
    _check_size(requests)
    return tuple(requests)


def fixed_work(request: Request) -> int:
    """Return the part of a request's work that does not depend on what the dice show."""
    return request.repeats * STEP_WORK * sum(1 for _ in request.nodes())


def _request(cursor: Cursor, advantage: int) -> Request:
    found = cursor.take(_REPEATS)
    repeats = int(found["count"]) if found else 1
    level = combine_advantage([advantage, _take_advantage(cursor)])
    expression, goal = ExpressionReader(cursor).comparison()
    expression = apply_advantage(expression, goal, level) if level else expression
    return Request(expression, goal, repeats, read_comment(cursor))


def _take_advantage(cursor: Cursor) -> int:
    """Remove advantage words, which may stand anywhere in the roll, and return their level."""
    own = cursor.peek(_ONE_ROLL)
    blanked, level = split_advantage(cursor.quote(own, 0) if own else "")
    cursor.overwrite(blanked)
    return level


def _check_size(requests: list[Request]) -> None:
    nodes = ((request.repeats, node) for request in requests for node in request.nodes())
    if sum(repeats * node.count for repeats, node in nodes if isinstance(node, Throw)) > MAX_DICE:
        raise DiceError("dice-too-many", limit=MAX_DICE)
    if sum(map(fixed_work, requests)) > MAX_WORK:
        raise DiceError("dice-too-complex")
