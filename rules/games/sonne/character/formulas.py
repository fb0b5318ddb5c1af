"""Skill formulas as the rulebook writes them, such as `25 + 2*(agility + strength)`."""

import ast
import re
from collections import Counter
from functools import lru_cache

from rules.games.sonne.vocabulary import GLOSSARY
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

CONSTANT = ""
_LARGEST = 1000
_ASCII_OPERATORS = str.maketrans({"×": "*", "·": "*", "−": "-", "–": "-"})
_LETTER_AS_TIMES = re.compile(r"(?<=[\d)\s])[xх](?=[\d(\s])")
_PLAIN = re.compile(r"[\w\s()*+-]+")


@lru_cache(maxsize=512)
def weights(text: str) -> tuple[tuple[str, int], ...]:
    """Parse a formula into the multiplier of each attribute, and the CONSTANT."""
    written = _LETTER_AS_TIMES.sub("*", text.translate(_ASCII_OPERATORS)).strip()
    try:
        if not _PLAIN.fullmatch(written):
            raise ValueError(written)
        found = _linear(ast.parse(written, mode="eval").body)
        if any(abs(weight) > _LARGEST for weight in found.values()):
            raise ValueError(written)
    except (SyntaxError, ValueError) as error:
        raise Refusal("sonne-bad-formula", text=shorten_input(text)) from error
    return tuple(found.items())


def _linear(node: ast.expr) -> dict[str, int]:
    match node:
        case ast.Constant(value=int(number)):
            return {CONSTANT: int(number)}
        case ast.Name(id=name):
            return {GLOSSARY.resolve("attribute", name): 1}
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
            total = Counter(_linear(left))
            (total.update if isinstance(sign, ast.Add) else total.subtract)(_linear(right))
            return dict(total)
        case ast.BinOp(left=left, op=ast.Mult(), right=right):
            factor, scaled = sorted((_linear(left), _linear(right)), key=lambda side: set(side) != {CONSTANT})
            if set(factor) == {CONSTANT}:
                return {name: weight * factor[CONSTANT] for name, weight in scaled.items()}
    raise ValueError("not a sum of attributes")
