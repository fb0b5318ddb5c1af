"""Format an expression as text: its canonical spelling, and the breakdown of a roll."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from typing import TypeAlias

from rules.dice import tree
from rules.dice.tray import Pool, ThrowResult
from rules.dice.tree import Exact, Node

# Escapes a user's text for where it will be shown.
Quote: TypeAlias = Callable[[str], str]
# Writes a part of a breakdown from the next throws, showing at most so many dice of each.
Writer: TypeAlias = Callable[[Iterator[ThrowResult], int], str]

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


def compile_breakdown(node: Node, quote: Quote) -> Writer:
    """Build the writer of an expression with its dice. The text that no roll changes is joined once."""
    texts, writers = [""], list[Writer]()
    for piece in _pieces(node, quote):
        if isinstance(piece, str):
            texts[-1] += piece
        else:
            writers.append(piece)
            texts.append("")
    opening, rest = texts[0], list(zip(writers, texts[1:], strict=True))

    def write(landed: Iterator[ThrowResult], max_dice: int) -> str:
        text = opening
        for writer, following in rest:
            text = f"{text}{writer(landed, max_dice)}{following}"
        return text

    return write


def _pieces(node: Node, quote: Quote) -> list[str | Writer]:
    """List a breakdown's fixed texts, with a writer wherever it depends on the dice."""
    if isinstance(node, tree.Group) and node.modifiers:
        return [node.opening, _set_writer(node, quote), node.closing]
    parts = [_pieces(child, quote) for child in tree.children(node)]
    match node:
        case tree.Constant():
            return [node.text]
        case tree.Throw():
            return [f"{node.text} (", _write_dice, ")"]
        case tree.Computed():
            return [*_joined(parts, repeat(node.letter)), f"{node.suffix} (", _write_dice, ")"]
        case tree.Chain():
            return _joined(parts, (f" {format_sign(sign)} " for sign, _ in node.rest))
        case tree.Group():
            return [node.opening, *_joined(parts, repeat(", ")), node.closing]
        case tree.Call():
            return [f"{node.function}(", *_joined(parts, repeat(", ")), ")"]
        case tree.Negated():
            return ["−", *parts[0]]
        case tree.Labelled():
            return [*parts[0], f" {_format_labels(node, quote)}"]


def _joined(parts: list[list[str | Writer]], separators: Iterable[str]) -> list[str | Writer]:
    pairs = zip(chain([""], separators), parts, strict=False)
    return [piece for separator, part in pairs for piece in (separator, *part)]


def _set_writer(node: tree.Group, quote: Quote) -> Writer:
    items = [compile_breakdown(item, quote) for item in node.items]

    def write(landed: Iterator[ThrowResult], max_dice: int) -> str:
        texts = [item(landed, max_dice) for item in items]
        if isinstance(pool := next(landed), Pool):
            _mark_modified(texts, pool)
        return ", ".join(texts)

    return write


def _write_dice(landed: Iterator[ThrowResult], max_dice: int) -> str:
    if isinstance(thrown := next(landed), list):
        texts = [*map(repr, thrown)]
    else:
        _mark_modified(texts := [*map(repr, thrown.values)], thrown)
    if len(texts) > max_dice:
        texts[max_dice:] = ["…"]
    return ", ".join(texts).replace("-", "−")


def _mark_modified(texts: list[str], pool: Pool) -> None:
    for index, earlier in pool.earlier.items():
        texts[index] = earlier + texts[index]
    for index in pool.exploded:
        texts[index] += "!"
    for index in pool.successes:
        texts[index] += "✓"
    for index in pool.failures:
        texts[index] += "✗"
    if len(pool.kept) < len(texts):
        kept = set(pool.kept)
        for index, text in enumerate(texts):
            if index not in kept:
                # Markdown cannot strike through twice.
                texts[index] = f"{STRIKE}{text.replace(STRIKE, '')}{STRIKE}"


def clip(text: str, length: int) -> str:
    """Shorten Markdown to `length` characters without splitting a number, an escape or a strikethrough."""
    if len(text) <= length:
        return text
    head = text[: max(0, length - len(STRIKE) - 1)].rstrip("0123456789\\~ ")
    return head + (STRIKE if head.count(STRIKE) % 2 else "") + "…" if length else ""
