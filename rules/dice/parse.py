"""Text to tree: the rolls of a command, with their repeats and comments."""

import re

from rules.dice.cursor import Cursor
from rules.dice.errors import DiceError
from rules.dice.grammar import DIE, FUNCTION, OPERAND, at_dash_comment, read_roll
from rules.dice.limits import MAX_CHARACTERS, MAX_DICE, MAX_REPEATS, MAX_WORK, STEP_WORK
from rules.dice.tree import Request, Throw

# Dice, perhaps behind brackets, numbers or a repeat count, but not behind a word.
_LEADS_TO_DICE = rf"(?:[-+*/%\s({{0-9.,]|(?<=[0-9])\s?[x#]|{FUNCTION})*?{DIE}"
_REPEATS = re.compile(
    rf"(?P<count>[0-9]+)(?:\s*x\s*(?=-?{OPERAND})|#\s*(?=-?{OPERAND})|\s+(?={OPERAND})(?={_LEADS_TO_DICE}))"
)
_NOTATION = re.compile(rf"[-+*/%0-9()\[{{}}<>=;#]|\.[0-9]|[dкд]\s+[0-9]|{DIE}|{FUNCTION}|$")
_END = re.compile(r"\s*(?:;[;\s]*|$)")
_MARKED_COMMENT = re.compile(r"(?:\s*#|\s+!\s)(?P<comment>.*)", re.DOTALL)
_SPACED_COMMENT = re.compile(rf"\s+!?(?P<comment>.*?)(?:;\s*(?={_LEADS_TO_DICE})|$)", re.DOTALL)

_BARE_REROLL = re.compile(r"\s*r(?P<selector>[<>=]{0,2}[0-9]{1,7})")
_SECOND_LETTER = re.compile(r"[dкд](?P<number>[0-9]{1,7})")
_TIMES = re.compile(r"\s*x\s*[0-9]")
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),[0-9]")
_STRAY_BRACKET = re.compile(r"\s*[)}\]]")
_MORE_DICE = re.compile(rf"\s+(?:{_LEADS_TO_DICE}|[0-9.]+\s*(?:[-+*/;]|$))")
_BROKEN_MODIFIER = re.compile(
    r"\s+(?:(?:[kpd][hl]?|r[roa]|m[ia]|tl?|[ef])[<>=]*[0-9]|(?:k|r[roa]|m[ia])\s+[0-9])"
    r"|\s+(?:!!|(?:[kd][hl]|rr|k)\s*(?:[-+;]|$))"
    r"|(?<=[kd][hl])\s+[0-9]|(?:k|p|r[roa]?|m[ia]|tl?|f|!)(?![^\W\d])"
)


def parse(text: str) -> tuple[Request, ...]:
    if len(text) > MAX_CHARACTERS:
        raise DiceError("dice-too-long", limit=MAX_CHARACTERS)
    cursor = Cursor(text)
    if cursor.finished:
        raise DiceError("dice-empty")
    requests = []
    while not cursor.finished:
        requests.append(_request(cursor))
    _check_size(requests)
    return tuple(requests)


def is_notation(text: str) -> bool:
    return Cursor(text).sees(_NOTATION) is not None


def fixed_work(request: Request) -> int:
    """The part of the work that does not depend on what the dice show."""
    return request.repeats * STEP_WORK * sum(1 for _ in request.nodes())


def _request(cursor: Cursor) -> Request:
    found = cursor.take(_REPEATS)
    repeats = int(found["count"]) if found else 1
    if not 1 <= repeats <= MAX_REPEATS:
        raise DiceError("dice-repeats", limit=MAX_REPEATS)
    expression, goal = read_roll(cursor)
    return Request(expression, goal, repeats, _comment(cursor))


def _comment(cursor: Cursor) -> str:
    """Reads on to the start of the next roll."""
    if cursor.take(_END):
        return ""
    if dash := at_dash_comment(cursor):
        cursor.position = dash.end("dash")
    elif not cursor.sees(_MARKED_COMMENT):
        _refuse_notation(cursor)
    if not (found := cursor.take(_MARKED_COMMENT) or cursor.take(_SPACED_COMMENT)):
        raise DiceError("dice-leftover", place=cursor.place())
    return cursor.quote(found, "comment").strip()


def _refuse_notation(cursor: Cursor) -> None:
    """What was probably meant to change the roll must not pass for a comment."""
    place = cursor.place()
    if found := cursor.sees(_BARE_REROLL):
        raise DiceError("dice-bare-reroll", place=place, selector=found["selector"])
    if found := cursor.sees(_SECOND_LETTER):
        raise DiceError("dice-second-letter", place=place, number=found["number"])
    if cursor.sees(_TIMES):
        raise DiceError("dice-times", place=place)
    if cursor.sees(_DECIMAL_COMMA):
        raise DiceError("dice-decimal-comma", place=place)
    if cursor.sees(_STRAY_BRACKET):
        raise DiceError("dice-unopened", place=place)
    if cursor.sees(_MORE_DICE):
        raise DiceError("dice-operator-expected", place=place)
    if cursor.sees(_BROKEN_MODIFIER):
        raise DiceError("dice-broken-modifier", place=place)


def _check_size(requests: list[Request]) -> None:
    if sum(request.repeats for request in requests) > MAX_REPEATS:
        raise DiceError("dice-repeats", limit=MAX_REPEATS)
    dice = sum(
        one.repeats * node.count for one in requests for node in one.nodes() if isinstance(node, Throw)
    )
    if dice > MAX_DICE:
        raise DiceError("dice-too-many", limit=MAX_DICE)
    if sum(map(fixed_work, requests)) > MAX_WORK:
        raise DiceError("dice-too-complex")
