"""Parse a game file's formulas, and evaluate them on whole numbers with simpleeval."""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from simpleeval import SimpleEval  # type: ignore[import-untyped]

from rules.games.own.limits import MAX_FORMULA, MAX_VALUE
from rules.text.markdown import one_line
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

ACTOR, TARGET, WEAPON = "actor", "target", "weapon"
OWNERS = {ACTOR: ACTOR, TARGET: TARGET, WEAPON: WEAPON, "герой": ACTOR, "цель": TARGET, "оружие": WEAPON}
KEYWORDS = frozenset({"and", "or", "not", "if", "else"})
BOOLEANS = {"true": "1", "True": "1", "false": "0", "False": "0"}

_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="})
_TOKEN = re.compile(r"(?P<word>\w+(?:\.\w+)*)(?P<call>(?=\s*\())?|\*\*|//|[<>=!]=|\S")
_PUNCTUATION = frozenset({"+", "-", "*", "/", "%", "(", ")", ",", "<", ">", "<=", ">=", "==", "!="})
_HINTS = {"=": "equal", "//": "divide", "{": "braces", "}": "braces"}
_FUNCTIONS = {"min": lambda *numbers: min(numbers), "max": lambda *numbers: max(numbers), "abs": abs}


def _bounded(calculate: Callable[[int, int], int], left: int, right: int) -> int:
    if abs(result := calculate(left, right)) > MAX_VALUE:
        raise OverflowError
    return result


_OPERATORS = {
    ast.Add: partial(_bounded, operator.add),
    ast.Sub: partial(_bounded, operator.sub),
    ast.Mult: partial(_bounded, operator.mul),
    ast.Div: partial(_bounded, operator.floordiv),
    ast.Mod: partial(_bounded, operator.mod),
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_NODES = frozenset(
    {ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Call, ast.Name, ast.Constant}
    | {ast.And, ast.Or, ast.Load, *_OPERATORS}
)


class Reference(NamedTuple):
    """A name in a formula. `owner` is the part before its dot, if any."""

    owner: str
    id: str

    def __str__(self) -> str:
        return f"{self.owner}.{self.id}" if self.owner else self.id


@dataclass(frozen=True)
class Formula:
    """A parsed formula. `code` names its references `n0`, `n1`…, since ids such as `def` are not Python."""

    text: str
    line: int
    code: str
    references: tuple[Reference, ...] = ()
    layout: str = ""  # the text with a `{0}` for each reference

    @property
    def lone(self) -> Reference | None:
        """The reference, if the formula is a single name."""
        return self.references[0] if isinstance(_tree(self.code), ast.Name) else None

    def evaluate(self, numbers: Sequence[int]) -> int:
        """Evaluate the formula, with `numbers` as the values of `references`."""
        names = {f"n{index}": number for index, number in enumerate(numbers)}
        evaluator = SimpleEval(operators=_OPERATORS, functions=_FUNCTIONS, names=names, allowed_attrs={})
        try:
            return check_value_limit(int(evaluator.eval(self.text, _tree(self.code))), self.line)
        except ZeroDivisionError:
            raise Refusal("own-division-by-zero", line=self.line) from None
        except OverflowError:
            raise Refusal("own-number-too-large", line=self.line) from None

    def worked(self, numbers: Sequence[int]) -> str:
        """Return the text with numbers substituted for its names."""
        return self.layout.format(*map(bracket_if_negative, numbers))


def bracket_if_negative(number: int) -> str:
    return f"({number})" if number < 0 else str(number)


def check_value_limit(number: int, line: int) -> int:
    if abs(number) > MAX_VALUE:
        raise Refusal("own-number-too-large", line=line)
    return number


def constant(number: int, line: int = 0) -> Formula:
    return Formula(str(number), line, str(number), layout=str(number))


def parse(written: str, line: int) -> Formula:
    """Parse a formula, refusing unsupported syntax. The caller checks that its names exist."""
    if len(written := one_line(written)) > MAX_FORMULA:
        raise Refusal("own-formula-too-long", limit=MAX_FORMULA)
    text = written.translate(_SIGNS)
    indices: dict[Reference, int] = {}
    words: list[str] = []

    def translate(token: re.Match[str]) -> str:
        meaning = _translate_token(token, text)
        if isinstance(meaning, str):
            words.append(meaning)
            return token[0]
        index = indices.setdefault(meaning, len(indices))
        words.append(f"n{index}")
        return f"{{{index}}}"

    layout = _TOKEN.sub(translate, text)
    if not _is_well_formed(code := " ".join(words)):
        raise Refusal("own-formula-malformed", text=shorten_input(text))
    return Formula(text, line, code, tuple(indices), layout)


def _translate_token(token: re.Match[str], text: str) -> str | Reference:
    word = token[0]
    if word in _PUNCTUATION:
        return word
    if token["word"] is None:
        raise Refusal("own-formula-sign", text=shorten_input(text), sign=word, hint=_HINTS.get(word))
    if word.isascii() and word.isdigit():
        return str(int(word))
    if word in KEYWORDS or word in BOOLEANS:
        return BOOLEANS.get(word, word)
    if token["call"] is not None:
        if word not in _FUNCTIONS:
            raise Refusal("own-formula-function", name=shorten_input(word))
        return word
    owner, dot, name = word.partition(".")
    return Reference(OWNERS[owner], name) if dot and owner in OWNERS else Reference("", word)


@lru_cache(maxsize=200)
def _tree(code: str) -> ast.expr:
    """Parse the code. The cache is small, since a tree takes far more memory than its text."""
    return ast.parse(code, mode="eval").body


def _is_well_formed(code: str) -> bool:
    try:
        return all(map(_is_allowed, ast.walk(_tree(code))))
    except (SyntaxError, MemoryError, RecursionError):
        return False


def _is_allowed(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        return name in _FUNCTIONS and (len(node.args) == 1 if name == "abs" else len(node.args) > 0)
    return type(node) in _NODES
