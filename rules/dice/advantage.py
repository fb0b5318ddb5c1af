"""Advantage and disadvantage: recognise their words, and apply them to an expression."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rules.dice import tree
from rules.dice.errors import DiceError
from rules.dice.tree import Effect, Modifier, Node

_BETTER = r"(?:with\s+)?adv(?:antage)?|[сc]\s+преимуществом|преимущество|преим"
_WORSE = r"(?:with\s+)?dis(?:adv(?:antage)?)?|[сc]\s+помехой|помеха"
ADVANTAGE_WORD = rf"(?<![^\W\d])(?<!\w-)(?:{_BETTER}|{_WORSE})(?![\w'’]|-[^\W\d]|\s+of\b)"

_WORD = re.compile(
    # Skip labels, and phrases such as "no advantage" or "press the advantage".
    rf"\[[^\[\]]*\]|\b(?:no|not|without|the|an?|без|нет|не)\s+{ADVANTAGE_WORD}|(?P<end>#|\s!\s)"
    rf"|(?P<words>\(\s*{ADVANTAGE_WORD}\s*\)|(?:,\s*)?{ADVANTAGE_WORD}[.,]?(?![0-9]))",
    re.IGNORECASE,
)
_IS_WORSE = re.compile(_WORSE, re.IGNORECASE)


def split_advantage(text: str) -> tuple[str, int]:
    """Blank out advantage words before any `#`. Return the text and the level: 1, −1 or 0."""
    levels = []
    for found in _WORD.finditer(text):
        if found["end"]:
            break
        if words := found["words"]:
            levels.append(-1 if _IS_WORSE.search(words) else 1)
            text = text[: found.start()] + " " * len(words) + text[found.end() :]
    return text, combine_advantage(levels)


def combine_advantage(levels: Iterable[int]) -> int:
    """Combine levels of advantage: a repeat adds nothing, and opposites cancel."""
    said = [0, *levels]
    return max(said) + min(said)


def apply_advantage(expression: Node, goal: tree.Goal | None, level: int) -> Node:
    """Roll the term with the largest dice once more for each level, keeping the best or the worst."""
    if not any(isinstance(node, tree.Throw | tree.Computed) for node in tree.descendants(expression)):
        raise DiceError("dice-advantage-needs-dice")
    highest = (level > 0) != (goal is not None and goal.sign in ("<", "<="))
    terms = [("+", expression)]
    if isinstance(expression, tree.Chain) and expression.rest[0][0] in ("+", "-"):
        terms = [("+", expression.first), *expression.rest]
    index = max(range(len(terms)), key=lambda index: _largest_die(terms[index][1]))
    sign, term = terms[index]
    terms[index] = sign, _best_of(term, abs(level) + 1, highest=highest == (sign == "+"))
    return tree.Chain(terms[0][1], tuple(terms[1:])) if terms[1:] else terms[0][1]


def _largest_die(node: Node) -> int:
    throws = [child for child in tree.descendants(node) if isinstance(child, tree.Throw | tree.Computed)]
    return max((len(child.faces) if isinstance(child, tree.Throw) else 1 for child in throws), default=0)


def _best_of(node: Node, throws: int, *, highest: bool) -> Node:
    keep = (Modifier(Effect.KEEP, tree.Selector(highest=1) if highest else tree.Selector(lowest=1)),)
    spelling = "kh1" if highest else "kl1"
    if isinstance(node, tree.Labelled):
        return replace(node, operand=_best_of(node.operand, throws, highest=highest))
    if isinstance(node, tree.Throw) and node.count == 1 and not node.modifiers:
        return tree.Throw(throws, node.faces, keep, f"{throws}{node.text.removeprefix('1')}{spelling}")
    return tree.Group((node,) * throws, keep, closing=")" + spelling)
