"""Tree to text: the expression as understood, and its breakdown."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from rules.dice.tray import Landed, Pool
from rules.dice.tree import (
    Call,
    Chain,
    Computed,
    Constant,
    Exact,
    Group,
    Labelled,
    Negated,
    Node,
    Request,
    Throw,
)

# Makes a user's text fit for where it is going.
Quote: TypeAlias = Callable[[str], str]
# Takes what landed, in order, and the most dice to show of each throw.
Writer: TypeAlias = Callable[[Iterator[Landed], int], str]

STRIKE = "~~"
_SYMBOLS = {"-": "−", "*": "×", "<=": "≤", ">=": "≥", "!=": "≠"}


def symbol(sign: str) -> str:
    return _SYMBOLS.get(sign, sign)


def number(value: Exact) -> str:
    text = str(value) if value.denominator == 1 else f"{float(value):.3f}".rstrip("0").rstrip(".")
    return text.replace("-", "−")


def echo(request: Request, quote: Quote) -> str:
    """A spelling that means the same when typed back in."""
    repeats = f"{request.repeats}x " if request.repeats > 1 else ""
    text, goal = _spelling(request.expression, quote), request.goal
    return repeats + (_joined(text, goal.sign, _spelling(goal.expression, quote)) if goal else text)


def _joined(left: str, sign: str, right: str) -> str:
    """A comparison that touched `!` or `!p` would be read as its selector."""
    gap = " " if left.endswith(("!", "!p")) and sign not in ("+", "−") else ""
    return left + gap + sign + right


def _spelling(node: Node, quote: Quote) -> str:
    match node:
        case Constant() | Throw():
            return node.text
        case Chain():
            text = _spelling(node.first, quote)
            for sign, operand in node.rest:
                text = _joined(text, symbol(sign), _spelling(operand, quote))
            return text
        case Computed():
            return f"{_spelling(node.count, quote)}{node.letter}{_spelling(node.sides, quote)}{node.suffix}"
        case Group():
            return node.opening + ", ".join(_spelling(item, quote) for item in node.items) + node.closing
        case Call():
            return node.function + _spelling(Group(node.arguments), quote)
        case Negated():
            return "−" + _spelling(node.operand, quote)
        case Labelled():
            return _spelling(node.operand, quote) + _labels(node, quote)


def _labels(node: Labelled, quote: Quote) -> str:
    return "".join(f"[{quote(label)}]" for label in node.labels)


def writer(node: Node, quote: Quote) -> Writer:
    match node:
        case Constant(text=text):
            return lambda _landed, _most: text
        case Throw(text=text):
            return lambda landed, most: f"{text} ({_dice(next(landed), most)})"
        case Computed():
            return _computed(node, quote)
        case Chain():
            return _chain(node, quote)
        case Group():
            return _group(node, quote)
        case Call():
            return writer(Group(node.arguments, opening=node.function + "("), quote)
        case Negated():
            operand = writer(node.operand, quote)
            return lambda landed, most: "−" + operand(landed, most)
        case Labelled():
            operand, labels = writer(node.operand, quote), _labels(node, quote)
            return lambda landed, most: f"{operand(landed, most)} {labels}"


def _computed(node: Computed, quote: Quote) -> Writer:
    count, sides = writer(node.count, quote), writer(node.sides, quote)

    def write(landed: Iterator[Landed], most: int) -> str:
        dice = count(landed, most) + node.letter + sides(landed, most)
        return f"{dice}{node.suffix} ({_dice(next(landed), most)})"

    return write


def _chain(node: Chain, quote: Quote) -> Writer:
    first = writer(node.first, quote)
    rest = [(f" {symbol(sign)} ", writer(operand, quote)) for sign, operand in node.rest]

    def write(landed: Iterator[Landed], most: int) -> str:
        text = first(landed, most)
        for sign, operand in rest:
            text += sign + operand(landed, most)
        return text

    return write


def _group(node: Group, quote: Quote) -> Writer:
    items = [writer(item, quote) for item in node.items]

    def write(landed: Iterator[Landed], most: int) -> str:
        texts = [item(landed, most) for item in items]
        if node.modifiers and isinstance(pool := next(landed), Pool):
            _mark(texts, pool)
        return node.opening + ", ".join(texts) + node.closing

    return write


def _dice(landed: Landed, most: int) -> str:
    if isinstance(landed, list):
        texts = [f"{face}" for face in landed]
    else:
        texts = [f"{face}" for face in landed.values]
        _mark(texts, landed)
    if len(texts) > most:
        texts[most:] = ["…"]
    return ", ".join(texts).replace("-", "−")


def _mark(texts: list[str], pool: Pool) -> None:
    for index, earlier in pool.earlier.items():
        texts[index] = earlier + texts[index]
    for mark, indices in (("!", pool.exploded), ("✓", pool.successes), ("✗", pool.failures)):
        for index in indices:
            texts[index] += mark
    if len(pool.kept) < len(texts):
        for index in set(range(len(texts))).difference(pool.kept):
            # Markdown cannot strike through twice.
            texts[index] = STRIKE + texts[index].replace(STRIKE, "") + STRIKE


def clip(text: str, length: int) -> str:
    """At most `length` characters of Markdown, with no half of a number, an escape or a strike."""
    if len(text) <= length:
        return text
    head = text[: max(0, length - len(STRIKE) - 1)].rstrip("0123456789\\~ ")
    return head + (STRIKE if head.count(STRIKE) % 2 else "") + "…" if length else ""
