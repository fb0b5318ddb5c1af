"""Reads one expression, by recursive descent."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from rules.dice.cursor import Cursor
from rules.dice.errors import DiceError
from rules.dice.limits import MAX_DENOMINATOR, MAX_DEPTH, MAX_DICE, MAX_NUMBER, MAX_SIDES
from rules.dice.modifiers import MODIFIER, read_modifiers
from rules.dice.tree import COUNTING, Call, Chain, Constant, Goal, Group, Labelled, Negated, Node, Throw

DIE = rf"[dкд](?:[0-9%]|f(?:{MODIFIER})*+(?![^\W\d]))"
FUNCTION = r"(?:floor|ceil|round|min|max)\s*\("
OPERAND = rf"(?:\.?[0-9]|[({{]|{DIE}|{FUNCTION})"

# Discord writes mentions and emoji as `<@1>`, `<#1>` and `<:name:1>`.
_COMPARISON = re.compile(r"\s*([<>=!]=|[>=≤≥≠]|<(?![@#:]|a:))")
_SIGNS = {"=": "==", "≤": "<=", "≥": ">=", "≠": "!="}
_ADDITION = re.compile(r"\s*([-+])")
_MULTIPLICATION = re.compile(r"\s*(//|[*/%])")
_DASH_AND_WORD = re.compile(rf"\s+(?P<dash>-)\s+(?!{OPERAND})[^\W\d]")
_PREFIX = re.compile(r"[-+\s]*")
_THROW = re.compile(r"(?P<count>[0-9]+)?[dкд](?P<sides>[0-9]+|%|f)")
_NO_SIDES = re.compile(r"[0-9]*[dкд](?![^\W\d])")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]*)?|\.[0-9]+")
_CALL = re.compile(FUNCTION)
_OPENING = re.compile(r"[({]")
_CLOSING = {"(": re.compile(r"\s*\)"), "{": re.compile(r"\s*\}")}
_COMMA = re.compile(r"\s*,")
_LABEL = re.compile(r"\s*\[(?P<label>[^\]]*)(?P<closed>\])?")
_NAMED_FACES = {"%": range(1, 101), "f": range(-1, 2)}


def read_roll(cursor: Cursor) -> tuple[Node, Goal | None]:
    """An expression, and what its total is compared with."""
    return _Reader(cursor).comparison()


def at_dash_comment(cursor: Cursor) -> re.Match[str] | None:
    """In «1d20 — атака» the long dash is punctuation."""
    found = cursor.sees(_DASH_AND_WORD)
    return found if found and cursor.quote(found, "dash") in "–—" else None


class _Reader:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.depth = 0

    def comparison(self) -> tuple[Node, Goal | None]:
        left = self._sum()
        if not (sign := self.cursor.take(_COMPARISON)):
            return left, None
        goal = Goal(_SIGNS.get(sign[1], sign[1]), self._sum())
        if self.cursor.sees(_COMPARISON):
            raise DiceError("dice-one-comparison", place=self.cursor.place())
        return left, goal

    def _sum(self) -> Node:
        return self._chain(_ADDITION, self._product)

    def _product(self) -> Node:
        return self._chain(_MULTIPLICATION, self._signed)

    def _chain(self, operators: re.Pattern[str], operand: Callable[[], Node]) -> Node:
        first, rest = operand(), []
        while (sign := self.cursor.sees(operators)) and not at_dash_comment(self.cursor):
            self.cursor.position = sign.end()
            rest.append((sign[1], node := operand()))
            if sign[1] in ("/", "//", "%") and isinstance(node, Constant) and not node.value:
                raise DiceError("dice-zero-divisor", place=self.cursor.place(sign.end()))
        return Chain(first, tuple(rest)) if rest else first

    def _signed(self) -> Node:
        signs = self.cursor.take(_PREFIX)
        node = self._labelled(self._atom())
        return Negated(node) if signs and signs[0].count("-") % 2 else node

    def _labelled(self, node: Node) -> Node:
        labels = []
        while found := self.cursor.take(_LABEL):
            if not found["closed"]:
                raise DiceError("dice-unclosed", place=self.cursor.place(found.start()), bracket="]")
            labels.append(self.cursor.quote(found, "label"))
        return Labelled(node, tuple(labels)) if labels else node

    def _atom(self) -> Node:
        cursor = self.cursor
        if found := cursor.take(_THROW):
            return self._throw(found)
        if found := cursor.sees(_NO_SIDES):
            raise DiceError("dice-no-sides", place=cursor.place(found.end()))
        if found := cursor.take(_NUMBER):
            return self._constant(found)
        if found := cursor.take(_OPENING):
            return self._group(self._items(found[0]))
        if found := cursor.take(_CALL):
            return self._call(found)
        if cursor.finished:
            raise DiceError("dice-unfinished", place=cursor.place())
        raise DiceError("dice-operand-expected", place=cursor.place())

    def _constant(self, found: re.Match[str]) -> Constant:
        value = Fraction(found[0]) if "." in found[0] else int(found[0])
        if value > MAX_NUMBER or value.denominator > MAX_DENOMINATOR:
            raise DiceError("dice-number-too-long", place=self.cursor.place(found.start()))
        if value.denominator == 1:
            return Constant(int(value), str(value))
        return Constant(value, f"{int(value)}.{found[0].partition('.')[2].rstrip('0')}")

    def _throw(self, found: re.Match[str]) -> Throw:
        count, sides = int(found["count"] or 1), found["sides"]
        if count > MAX_DICE:
            raise DiceError("dice-too-many", limit=MAX_DICE)
        if sides not in _NAMED_FACES and not min(1, count) <= int(sides) <= MAX_SIDES:
            raise DiceError("dice-sides", place=self.cursor.place(found.start("sides")), limit=MAX_SIDES)
        faces = _NAMED_FACES.get(sides) or range(1, int(sides) + 1)
        modifiers, spelling = read_modifiers(self.cursor, count, faces)
        return Throw(count, faces, modifiers, f"{count}d{'F' if sides == 'f' else len(faces)}{spelling}")

    def _call(self, found: re.Match[str]) -> Call:
        function, arguments = found[0].rstrip("(").rstrip(), self._items("(").items
        if function in ("min", "max"):
            if len(arguments) < 2:
                raise DiceError("dice-several-arguments", place=self.cursor.place(found.start()))
        elif len(arguments) != 1:
            raise DiceError("dice-one-argument", place=self.cursor.place(found.start()))
        return Call(function, arguments)

    def _items(self, opening: str) -> Group:
        """Everything up to the bracket that closes `opening`."""
        cursor, start = self.cursor, self.cursor.position - 1
        if self.depth == MAX_DEPTH:
            raise DiceError("dice-too-deep", place=cursor.place(start), limit=MAX_DEPTH)
        self.depth += 1
        items: list[Node] = []
        comma = None
        while not cursor.take(_CLOSING[opening]):
            if items and not comma:
                place = cursor.place(start if cursor.finished else None)
                raise DiceError("dice-unclosed", place=place, bracket=")" if opening == "(" else "}")
            item, goal = self.comparison()
            items.append(Chain(item, ((goal.sign, goal.expression),)) if goal else item)
            comma = cursor.take(_COMMA)
        self.depth -= 1
        return Group(tuple(items), closing=",)" if comma and len(items) == 1 else ")")

    def _group(self, group: Group) -> Node:
        """Modifiers reach through plain brackets, as in `d20`: `(4d6)kh3` keeps three dice."""
        inner: Node = group
        depth, labels = 0, tuple[str, ...]()
        while isinstance(inner, Labelled) or _only_brackets(inner):
            if isinstance(inner, Labelled):
                labels, inner = inner.labels + labels, inner.operand
            elif isinstance(inner, Group):
                inner, depth = inner.items[0], depth + 1
        if not isinstance(inner, Throw | Group) or any(one.effect in COUNTING for one in inner.modifiers):
            inner, depth, labels = group, 0, ()
        count = inner.count if isinstance(inner, Throw) else len(inner.items)
        added, spelling = read_modifiers(self.cursor, count, None)
        if not added:
            return group
        modifiers, before, after = inner.modifiers + added, "(" * depth, ")" * depth + spelling
        if isinstance(inner, Throw):
            inner = replace(inner, modifiers=modifiers, text=before + inner.text + after)
        else:
            inner = Group(inner.items, modifiers, before + inner.opening, inner.closing + after)
        return Labelled(inner, labels) if labels else inner


def _only_brackets(node: Node) -> bool:
    return isinstance(node, Group) and len(node.items) == 1 and node.closing == ")"
