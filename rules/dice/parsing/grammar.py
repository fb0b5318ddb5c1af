"""Parse one expression by recursive descent."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from rules.dice import tree
from rules.dice.bounds import bounds
from rules.dice.computed import UNKNOWN_FACES, resolve_throw
from rules.dice.errors import DiceError
from rules.dice.limits import MAX_DENOMINATOR, MAX_DEPTH, MAX_DICE, MAX_NUMBER, MAX_SIDES
from rules.dice.parsing.comments import at_dash_comment, read_label
from rules.dice.parsing.cursor import Cursor
from rules.dice.parsing.modifiers import read_modifiers
from rules.dice.parsing.patterns import FUNCTION, LETTER
from rules.dice.tree import Node

# Discord writes mentions and emoji as `<@1>`, `<#1>` and `<:name:1>`.
_COMPARISON = re.compile(r"\s*([<>=!]=|[>=≤≥≠]|<(?![@#:]|a:))")
_SIGNS = {"=": "==", "≤": "<=", "≥": ">=", "≠": "!="}
_ADDITION = re.compile(r"\s*([-+])")
_MULTIPLICATION = re.compile(r"\s*(//|[*/%])")
_PREFIX = re.compile(r"[-+\s]*")
# `r` is the key of `к` on an English keyboard.
_THROW = re.compile(rf"(?P<count>[0-9]+)?(?:{LETTER}|(?<=[0-9])r(?=[0-9]))(?P<sides>[0-9]+|%|f)")
_BEFORE_BRACKETED_SIDES = re.compile(rf"(?P<count>[0-9]+)?{LETTER}(?=\(|\[\[)")
_AFTER_BRACKETED_COUNT = re.compile(rf"(?P<letter>{LETTER})(?:(?P<sides>[0-9]+|%|f)|(?=\(|\[\[))")
_NO_SIDES = re.compile(rf"[0-9]*{LETTER}(?![^\W\d])")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]*)?|\.[0-9]+")
_CALL = re.compile(FUNCTION)
_OPENING = re.compile(r"[({]|\[\[")
_CLOSERS = {"(": ")", "{": "}", "[[": "]]"}
_CLOSING = {opening: re.compile(rf"\s*{re.escape(closer)}") for opening, closer in _CLOSERS.items()}
_COMMA = re.compile(r"\s*,")
_LABEL = re.compile(r"\s*\[(?P<label>[^\]]*)(?P<closed>\])?")
_NAMED_FACES = {"%": range(1, 101), "f": range(-1, 2)}
_USUAL_COUNT = 4  # decides whether `d1` drops a die, where the number of dice is not known yet


class ExpressionReader:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.depth = 0
        self.has_bare_labels = False

    def comparison(self) -> tuple[Node, tree.Goal | None]:
        """Read an expression, and the comparison after it if there is one."""
        left = self._sum()
        if not (sign := self.cursor.take(_COMPARISON)):
            return left, None
        goal = tree.Goal(_SIGNS.get(sign[1], sign[1]), self._sum())
        if self.cursor.peek(_COMPARISON):
            raise DiceError("dice-one-comparison", place=self.cursor.excerpt())
        return left, goal

    def _sum(self) -> Node:
        return self._chain(_ADDITION, self._product)

    def _product(self) -> Node:
        return self._chain(_MULTIPLICATION, self._signed)

    def _chain(self, operators: re.Pattern[str], operand: Callable[[], Node]) -> Node:
        first, rest = operand(), []
        while (sign := self.cursor.peek(operators)) and not at_dash_comment(self.cursor):
            self.cursor.position = sign.end()
            rest.append((sign[1], node := operand()))
            if sign[1] in ("/", "//", "%") and isinstance(node, tree.Constant) and not node.value:
                raise DiceError("dice-zero-divisor", place=self.cursor.excerpt(sign.end()))
        return tree.Chain(first, tuple(rest)) if rest else first

    def _signed(self) -> Node:
        signs = self.cursor.take(_PREFIX)
        node = self._labelled(self._atom())
        return tree.Negated(node) if signs and signs[0].count("-") % 2 else node

    def _labelled(self, node: Node) -> Node:
        labels = []
        while found := self.cursor.take(_LABEL):
            if not found["closed"]:
                raise DiceError("dice-unclosed", place=self.cursor.excerpt(found.start()), bracket="]")
            labels.append(self.cursor.quote(found, "label"))
        if label := read_label(self.cursor, last=self.has_bare_labels or self.depth > 0):
            labels.append(label)
            self.has_bare_labels = True
        return tree.Labelled(node, tuple(labels)) if labels else node

    def _atom(self) -> Node:
        cursor = self.cursor
        if found := cursor.take(_THROW):
            return self._throw(found)
        if found := cursor.take(_BEFORE_BRACKETED_SIDES):
            count = int(found["count"] or 1)
            return self._computed(tree.Constant(count, str(count)), "d", None)
        if found := cursor.peek(_NO_SIDES):
            raise DiceError("dice-no-sides", place=cursor.excerpt(found.end()))
        if found := cursor.take(_NUMBER):
            return self._constant(found)
        if found := cursor.take(_OPENING):
            return self._bracketed(found[0])
        if found := cursor.take(_CALL):
            return self._call(found)
        if cursor.finished:
            raise DiceError("dice-unfinished", place=cursor.excerpt())
        raise DiceError("dice-operand-expected", place=cursor.excerpt())

    def _constant(self, found: re.Match[str]) -> tree.Constant:
        value = Fraction(found[0]) if "." in found[0] else int(found[0])
        if value > MAX_NUMBER or value.denominator > MAX_DENOMINATOR:
            raise DiceError("dice-number-too-long", place=self.cursor.excerpt(found.start()))
        if value.denominator == 1:
            return tree.Constant(int(value), str(value))
        return tree.Constant(value, f"{int(value)}.{found[0].partition('.')[2].rstrip('0')}")

    def _throw(self, found: re.Match[str]) -> tree.Throw:
        count, sides = int(found["count"] or 1), found["sides"]
        if count > MAX_DICE:
            raise DiceError("dice-too-many", limit=MAX_DICE)
        if sides not in _NAMED_FACES and not min(1, count) <= int(sides) <= MAX_SIDES:
            raise DiceError("dice-sides", place=self.cursor.excerpt(found.start("sides")), limit=MAX_SIDES)
        faces = _NAMED_FACES.get(sides) or range(1, int(sides) + 1)
        modifiers, spelling = read_modifiers(self.cursor, count, faces)
        return tree.Throw(count, faces, modifiers, f"{count}d{'F' if sides == 'f' else len(faces)}{spelling}")

    def _bracketed(self, opening: str) -> Node:
        group = self._items(opening)
        # `(4d6)d1` drops a die, but a nested roll is only ever a number.
        if opening == "[[" and self.cursor.peek(_AFTER_BRACKETED_COUNT):
            group = replace(group, opening="[[", closing="]]")
        elif (modified := self._group(group)) is not group:
            return modified
        if found := self.cursor.take(_AFTER_BRACKETED_COUNT):
            return self._computed(group, "d" if found["letter"] == "d" else "к", found["sides"])
        return group

    def _computed(self, count: Node, letter: str, written: str | None) -> tree.Computed:
        """Read computed dice. The sides are `written`, or else in the brackets that come next."""
        if written:
            faces = _NAMED_FACES.get(written) or range(1, min(int(written), MAX_SIDES + 1) + 1)
            sides: Node = tree.Constant(len(faces), "F" if written == "f" else str(len(faces)))
        else:
            opening = self.cursor.take(_OPENING)
            sides = self._items(opening[0] if opening else "(")
            rolled = any(isinstance(node, tree.Throw | tree.Computed) for node in tree.descendants(sides))
            faces = UNKNOWN_FACES if rolled else range(1, int(bounds(sides)[0]) + 1)
        dice = int(count.value) if isinstance(count, tree.Constant) else _USUAL_COUNT
        node = tree.Computed(count, letter, sides, faces.start, *read_modifiers(self.cursor, dice, faces))
        if faces is not UNKNOWN_FACES:
            resolve_throw(node, dice, len(faces))
        return node

    def _call(self, found: re.Match[str]) -> tree.Call:
        function, arguments = found[0].rstrip("(").rstrip(), self._items("(").items
        if function in ("min", "max"):
            if len(arguments) < 2:
                raise DiceError("dice-several-arguments", place=self.cursor.excerpt(found.start()))
        elif len(arguments) != 1:
            raise DiceError("dice-one-argument", place=self.cursor.excerpt(found.start()))
        return tree.Call(function, arguments)

    def _items(self, opening: str) -> tree.Group:
        """Read items up to the bracket that closes `opening`."""
        cursor, start = self.cursor, self.cursor.position - len(opening)
        if self.depth == MAX_DEPTH:
            raise DiceError("dice-too-deep", place=cursor.excerpt(start), limit=MAX_DEPTH)
        self.depth += 1
        items: list[Node] = []
        comma = None
        while not cursor.take(_CLOSING[opening]):
            if items and not comma:
                excerpt = cursor.excerpt(start if cursor.finished else None)
                raise DiceError("dice-unclosed", place=excerpt, bracket=_CLOSERS[opening])
            item, goal = self.comparison()
            items.append(tree.Chain(item, ((goal.sign, goal.expression),)) if goal else item)
            comma = cursor.take(_COMMA)
        self.depth -= 1
        return tree.Group(tuple(items), closing=",)" if comma and len(items) == 1 else ")")

    def _group(self, group: tree.Group) -> Node:
        """Read a group's modifiers, which apply through plain brackets: `(4d6)kh3` keeps three dice."""
        inner: Node = group
        depth, labels = 0, tuple[str, ...]()
        while isinstance(inner, tree.Labelled) or _only_brackets(inner):
            if isinstance(inner, tree.Labelled):
                labels, inner = inner.labels + labels, inner.operand
            elif isinstance(inner, tree.Group):
                inner, depth = inner.items[0], depth + 1
        if not isinstance(inner, tree.Throw | tree.Group) or _counts_successes(inner):
            inner, depth, labels = group, 0, ()
        count = inner.count if isinstance(inner, tree.Throw) else len(inner.items)
        added, spelling = read_modifiers(self.cursor, count, None)
        if not added:
            return group
        modifiers, before, after = inner.modifiers + added, "(" * depth, ")" * depth + spelling
        if isinstance(inner, tree.Throw):
            inner = replace(inner, modifiers=modifiers, text=before + inner.text + after)
        else:
            inner = tree.Group(inner.items, modifiers, before + inner.opening, inner.closing + after)
        return tree.Labelled(inner, labels) if labels else inner


def _only_brackets(node: Node) -> bool:
    return isinstance(node, tree.Group) and len(node.items) == 1 and node.closing == ")"


def _counts_successes(node: tree.Throw | tree.Group) -> bool:
    return any(modifier.effect in tree.COUNTING for modifier in node.modifiers)
