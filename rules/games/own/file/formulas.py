"""Parse a game file's formulas, and evaluate them on whole numbers and words with simpleeval."""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from propcache import cached_property
from simpleeval import SimpleEval  # type: ignore[import-untyped]

from rules.games.own.limits import MAX_FORMULA, MAX_NESTING, MAX_VALUE
from rules.text.markdown import one_line
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

Scalar: TypeAlias = int | str  # a number or a word
NO_WORD = ""

ACTOR, TARGET, WEAPON, SHARED = "actor", "target", "weapon", "shared"
OWNERS = {name: name for name in (ACTOR, TARGET, WEAPON, SHARED)}
OWNERS |= {"герой": ACTOR, "цель": TARGET, "оружие": WEAPON, "общее": SHARED}
WORD = "word"  # the owner of a word that stands for itself
ITEMS = "items"
COUNT, HIGHEST, LOWEST, MOST = "count", "highest", "lowest", "most"
DICE_FUNCTIONS = {name: name for name in (COUNT, HIGHEST, LOWEST, MOST)}
DICE_FUNCTIONS |= {"сколько": COUNT, "старший": HIGHEST, "младший": LOWEST, "наибольшее": MOST}
KEYWORDS = frozenset({"and", "or", "not", "if", "else"})
BOOLEANS = {"true": "1", "True": "1", "false": "0", "False": "0"}

_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="})
_TOKEN = re.compile(
    r"""(?P<word>\w+(?:\.\w+)*)(?=\s*(?P<opens>[(\[])?)|["'«](?P<quoted>\w+)["'»]|\*\*|//|[<>=!]=|\S"""
)
_PUNCTUATION = frozenset({"+", "-", "*", "/", "%", "(", ")", ",", "<", ">", "<=", ">=", "==", "!="})
_HINTS = {"=": "equal", "//": "divide", "{": "braces", "}": "braces"}
_FUNCTIONS = {"min": lambda *numbers: min(numbers), "max": lambda *numbers: max(numbers), "abs": abs}
_ITEMS_IN_RUSSIAN = re.compile(r"^вещи(?=\.)")


def _bounded(calculate: Callable[[int, int], int], left: Scalar, right: Scalar) -> int:
    if isinstance(left, str) or isinstance(right, str):
        raise TypeError
    return _within_limit(calculate(left, right))


def _within_limit(number: int) -> int:
    if abs(number) > MAX_VALUE:
        raise OverflowError
    return number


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
    """Something that a formula reads. `owner` is the part before its dot, or the function that reads dice."""

    owner: str
    id: str  # empty in `actor[word]`; for `most`, the text in its brackets
    inner: "Formula | None" = None  # what stands in its square brackets, or in the function's round ones

    @property
    def root(self) -> str:
        """The id without the thing that it counts: `items` for `actor.items.rope`."""
        return self.id.partition(".")[0]

    def __str__(self) -> str:
        if self.owner in DICE_FUNCTIONS:
            return f"{self.owner}({self.inner.text if self.inner else self.id})"
        name = self.id if self.owner == WORD else ".".join(filter(None, (self.owner, self.id)))
        return f"{name}[{self.inner.text}]" if self.inner else name


@dataclass(frozen=True, eq=False)
class Formula:
    """A parsed formula. `code` names its references `n0`, `n1`…, since ids such as `def` are not Python.

    A bare name may be a variable, a word or one of the character's numbers. The check of the file decides,
    and gives the last two their owners in `references`.
    """

    text: str
    line: int
    code: str
    references: list[Reference] = field(default_factory=list)
    layout: str = ""  # the text with a `{0}` for each reference

    @property
    def lone(self) -> Reference | None:
        """The reference, if the formula is a single name."""
        return self.references[0] if self.code.strip("( )") == "n0" else None

    @cached_property
    def names(self) -> frozenset[str]:
        """What it reads, whoever owns it. It is empty for a constant or a word. Ask only after the check."""
        return frozenset(found.root for found in self.all_references() if found.owner != WORD)

    @property
    def tree(self) -> ast.expr:
        return _tree(self.code)

    def all_references(self) -> list[Reference]:
        """List the references, with those inside their brackets."""
        inner = (outer.inner for outer in self.references if outer.inner)
        return [*self.references, *(found for formula in inner for found in formula.all_references())]

    def evaluate(self, values: Sequence[Scalar]) -> Scalar:
        """Evaluate the formula, with `values` as those of `references`."""
        try:
            return _evaluate(self.code, *values)
        except ZeroDivisionError:
            raise Refusal("own-division-by-zero", line=self.line) from None
        except OverflowError:
            raise Refusal("own-number-too-large", line=self.line) from None
        except TypeError:
            raise Refusal("own-word-for-number", line=self.line) from None

    def worked(self, values: Sequence[Scalar]) -> str:
        """Return the text with values substituted for its names."""
        return self.layout.format(*map(as_operand, values))


@lru_cache(maxsize=4096)
def _evaluate(code: str, *values: Scalar) -> Scalar:
    names = {f"n{index}": value for index, value in enumerate(values)}
    evaluator = SimpleEval(operators=_OPERATORS, functions=_FUNCTIONS, names=names, allowed_attrs={})
    result: Scalar = evaluator.eval(code, _tree(code))
    return result if isinstance(result, str) else _within_limit(int(result))


def as_operand(value: Scalar) -> str:
    if isinstance(value, str):
        return value or "—"
    return f"({value})" if value < 0 else str(value)


def as_number(value: Scalar, line: int) -> int:
    """Refuse a word that reached a number's position through a name that holds either."""
    if isinstance(value, str):
        raise Refusal("own-word-for-number", line=line)
    return value


def as_word(value: Scalar) -> str:
    """Take a number, such as the 0 of a name that was never set, for no word."""
    return value if isinstance(value, str) else NO_WORD


def check_value_limit(number: int, line: int) -> int:
    if abs(number) > MAX_VALUE:
        raise Refusal("own-number-too-large", line=line)
    return number


def constant(number: int, line: int = 0) -> Formula:
    return Formula(str(number), line, str(number), layout=str(number))


def parse(written: str, line: int, depth: int = 0) -> Formula:
    """Parse a formula, refusing unsupported syntax. The caller checks that its names exist."""
    if len(written := one_line(written)) > MAX_FORMULA:
        raise Refusal("own-formula-too-long", limit=MAX_FORMULA)
    text = written.translate(_SIGNS)
    references: list[Reference] = []
    words, layout, position = [], "", 0
    while token := _TOKEN.search(text, position):
        meaning, end = _read_token(token, line, depth)
        layout += text[position : token.start()]
        if isinstance(meaning, str):
            words.append(meaning)
            layout += token[0]
        else:
            words.append(f"n{len(references)}")
            layout += f"{{{len(references)}}}"
            references.append(meaning)
        position = end
    if not _is_well_formed(code := " ".join(words)):
        raise Refusal("own-formula-malformed", text=shorten_input(text))
    return Formula(text, line, code, references, layout)


def _read_token(token: re.Match[str], line: int, depth: int) -> tuple[str | Reference, int]:
    """Return a token's Python spelling or its reference, and where it ends."""
    word, end = token[0], token.end()
    if word in _PUNCTUATION:
        return word, end
    if token["quoted"]:
        return Reference(WORD, token["quoted"]), end
    if token["word"] is None:
        raise Refusal("own-formula-sign", text=shorten_input(token.string), sign=word, hint=_HINTS.get(word))
    if word.isascii() and word.isdigit():
        return str(int(word)), end
    if word in KEYWORDS or word in BOOLEANS:
        return BOOLEANS.get(word, word), end
    if token["opens"] == "(" and word not in DICE_FUNCTIONS:
        if word not in _FUNCTIONS:
            raise Refusal("own-formula-function", name=shorten_input(word))
        return word, end
    return _with_brackets(token, line, depth) if token["opens"] else (_reference(word), end)


def _reference(word: str) -> Reference:
    owner, dot, name = word.partition(".")
    if dot and owner in OWNERS:
        return Reference(OWNERS[owner], _ITEMS_IN_RUSSIAN.sub(ITEMS, name))
    return Reference("", _ITEMS_IN_RUSSIAN.sub(ITEMS, word))


def _with_brackets(token: re.Match[str], line: int, depth: int) -> tuple[Reference, int]:
    """Read a name with an index, or a function that reads dice."""
    text, word, start, level = token.string, token[0], token.end("opens"), 1
    for end in range(start, len(text)):
        level += (text[end] in "([") - (text[end] in ")]")
        if not level and text[start - 1] + text[end] in ("()", "[]") and depth < MAX_NESTING:
            break
    else:
        raise Refusal("own-formula-malformed", text=shorten_input(text))
    inside = text[start:end].strip()
    if token["opens"] == "[":
        named = Reference(OWNERS[word], "") if word in OWNERS else _reference(word)
        return named._replace(inner=parse(inside, line, depth + 1)), end + 1
    if DICE_FUNCTIONS[word] == MOST:
        return Reference(MOST, inside.strip("\"'")), end + 1
    return Reference(DICE_FUNCTIONS[word], "", parse(inside, line, depth + 1)), end + 1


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
