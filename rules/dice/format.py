"""Format an expression as text: its canonical spelling, and the breakdown of a roll."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from rules.dice import tree
from rules.dice.tray import Pool, ThrowResult
from rules.dice.tree import Exact, Node

# Escapes a user's text for where it will be shown.
Quote: TypeAlias = Callable[[str], str]

STRIKE = "~~"
_SYMBOLS = {"-": "−", "*": "×", "<=": "≤", ">=": "≥", "!=": "≠"}


def format_sign(sign: str) -> str:
    return _SYMBOLS.get(sign, sign)


def format_number(value: Exact) -> str:
    text = str(value) if value.denominator == 1 else f"{float(value):.3f}".rstrip("0").rstrip(".")
    return text.replace("-", "−")


def format_request(request: tree.Request, quote: Quote) -> str:
    """Return the canonical spelling, which parses back to the same request."""
    repeats = f"{request.repeats}x " if request.repeats > 1 else ""
    text, goal = _spell(request.expression, quote), request.goal
    return repeats + (_join(text, goal.sign, _spell(goal.expression, quote)) if goal else text)


def _join(left: str, sign: str, right: str) -> str:
    """Join two operands, with a space where a comparison would be read as the selector of `!` or `!p`."""
    gap = " " if left.endswith(("!", "!p")) and sign not in ("+", "−") else ""
    return left + gap + sign + right


def _spell(node: Node, quote: Quote) -> str:
    match node:
        case tree.Constant() | tree.Throw():
            return node.text
        case tree.Chain():
            text = _spell(node.first, quote)
            for sign, operand in node.rest:
                text = _join(text, format_sign(sign), _spell(operand, quote))
            return text
        case tree.Computed():
            return f"{_spell(node.count, quote)}{node.letter}{_spell(node.sides, quote)}{node.suffix}"
        case tree.Group():
            return node.opening + ", ".join(_spell(item, quote) for item in node.items) + node.closing
        case tree.Call():
            return node.function + _spell(tree.Group(node.arguments), quote)
        case tree.Negated():
            return "−" + _spell(node.operand, quote)
        case tree.Labelled():
            return _spell(node.operand, quote) + _format_labels(node, quote)


def _format_labels(node: tree.Labelled, quote: Quote) -> str:
    return "".join(f"[{quote(label)}]" for label in node.labels)


def format_breakdown(node: Node, landed: Iterator[ThrowResult], quote: Quote, max_dice: int) -> str:
    """Write an expression with the dice that it rolled, showing at most `max_dice` of each throw."""
    parts = [format_breakdown(child, landed, quote, max_dice) for child in tree.children(node)]
    match node:
        case tree.Constant():
            return node.text
        case tree.Throw():
            return f"{node.text} ({_format_dice(next(landed), max_dice)})"
        case tree.Computed():
            return f"{node.letter.join(parts)}{node.suffix} ({_format_dice(next(landed), max_dice)})"
        case tree.Chain():
            signs = ["", *(f" {format_sign(sign)} " for sign, _ in node.rest)]
            return "".join(sign + part for sign, part in zip(signs, parts, strict=True))
        case tree.Group():
            if node.modifiers and isinstance(pool := next(landed), Pool):
                _mark_modified(parts, pool)
            return node.opening + ", ".join(parts) + node.closing
        case tree.Call():
            return f"{node.function}({', '.join(parts)})"
        case tree.Negated():
            return "−" + parts[0]
        case tree.Labelled():
            return f"{parts[0]} {_format_labels(node, quote)}"


def _format_dice(landed: ThrowResult, max_dice: int) -> str:
    if isinstance(landed, list):
        texts = [f"{face}" for face in landed]
    else:
        texts = [f"{face}" for face in landed.values]
        _mark_modified(texts, landed)
    if len(texts) > max_dice:
        texts[max_dice:] = ["…"]
    return ", ".join(texts).replace("-", "−")


def _mark_modified(texts: list[str], pool: Pool) -> None:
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
    """Shorten Markdown to `length` characters without splitting a number, an escape or a strikethrough."""
    if len(text) <= length:
        return text
    head = text[: max(0, length - len(STRIKE) - 1)].rstrip("0123456789\\~ ")
    return head + (STRIKE if head.count(STRIKE) % 2 else "") + "…" if length else ""
