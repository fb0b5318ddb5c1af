"""The syntax tree of dice notation. Different spellings of one roll give the same tree."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from math import inf
from typing import TypeAlias

from propcache import cached_property

Exact: TypeAlias = int | Fraction


class Effect(Enum):
    KEEP = auto()
    DROP = auto()
    REROLL = auto()
    REROLL_ONCE = auto()
    ADD_ONE = auto()
    EXPLODE = auto()
    COMPOUND = auto()
    PENETRATE = auto()
    AT_LEAST = auto()
    AT_MOST = auto()
    SUCCEED = auto()
    FAIL = auto()


COUNTING = (Effect.SUCCEED, Effect.FAIL)
CLAMPING = (Effect.AT_LEAST, Effect.AT_MOST)
EXPLODING = (Effect.EXPLODE, Effect.COMPOUND, Effect.PENETRATE)
THROWING = (Effect.REROLL, Effect.REROLL_ONCE, Effect.ADD_ONE, *EXPLODING)


@dataclass(frozen=True)
class Selector:
    """The dice that a modifier applies to: those that match any of the fields."""

    highest: int = 0
    lowest: int = 0
    equal: frozenset[int] = frozenset()
    above: float = inf
    below: float = -inf

    @cached_property
    def compares(self) -> bool:
        """Whether it selects by a die's own value."""
        return bool(self.equal) or self.above < inf or self.below > -inf

    @cached_property
    def ranks(self) -> bool:
        """Whether it selects by rank, and so depends on the other dice."""
        return bool(self.highest or self.lowest)

    def matches(self, value: Exact) -> bool:
        return value in self.equal or value > self.above or value < self.below

    def __or__(self, other: "Selector") -> "Selector":
        return Selector(
            max(self.highest, other.highest),
            max(self.lowest, other.lowest),
            self.equal | other.equal,
            min(self.above, other.above),
            max(self.below, other.below),
        )


@dataclass(frozen=True)
class Modifier:
    effect: Effect
    selector: Selector
    bound: int = 0  # what `mi` and `ma` set a die to


@dataclass(frozen=True)
class Constant:
    value: Exact
    text: str


@dataclass(frozen=True)
class Throw:
    """Dice of one kind, such as `4d6kh3`."""

    count: int
    faces: range
    modifiers: tuple[Modifier, ...]
    text: str


@dataclass(frozen=True)
class Computed:
    """Dice whose number or sides are an expression, such as `(1d4)d6`."""

    count: "Node"
    letter: str  # `d`, or `к` where it was typed: `(9d4)d6` drops six dice
    sides: "Node"
    lowest: int  # the lowest face
    modifiers: tuple[Modifier, ...]
    suffix: str  # the modifiers' spelling


@dataclass(frozen=True)
class Group:
    """Brackets around one item, or a set of several."""

    items: tuple["Node", ...]
    modifiers: tuple[Modifier, ...] = ()
    opening: str = "("
    closing: str = ")"


@dataclass(frozen=True)
class Call:
    function: str
    arguments: tuple["Node", ...]


@dataclass(frozen=True)
class Negated:
    operand: "Node"


@dataclass(frozen=True)
class Labelled:
    operand: "Node"
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Chain:
    """Operators of one precedence, from left to right. It is flat, so a long sum needs no deep recursion."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]


Node: TypeAlias = Constant | Throw | Computed | Group | Call | Negated | Labelled | Chain


@dataclass(frozen=True)
class Goal:
    """The right side of a comparison, such as `<=45`."""

    sign: str
    expression: Node


@dataclass(frozen=True)
class Request:
    """One of the rolls that `;` separates."""

    expression: Node
    goal: Goal | None = None
    repeats: int = 1
    comment: str = ""

    def nodes(self) -> Iterator[Node]:
        yield from descendants(self.expression)
        if self.goal:
            yield from descendants(self.goal.expression)


def descendants(root: Node) -> Iterator[Node]:
    """Yield the node and all nodes below it, in written order."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(children(node)))


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Constant() | Throw():
            return ()
        case Computed():
            return node.count, node.sides
        case Group():
            return node.items
        case Call():
            return node.arguments
        case Chain():
            return (node.first, *(operand for _, operand in node.rest))
    return (node.operand,)
