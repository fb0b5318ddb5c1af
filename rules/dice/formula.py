"""The dice of a weapon or a table: one expression, with its bounds and the dice that it holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.core.rolling import Dice
from rules.dice.bounds import bounds, extreme_throws
from rules.dice.errors import DiceError
from rules.dice.program import Program, compile_single
from rules.dice.tray import Pool, Source, ThrowResult, Tray, source_from_dice
from rules.dice.tree import Chain, Computed, Group, Negated, Node, Throw, children
from rules.text.markdown import escape
from rules.text.names import shorten_input
from rules.text.phrases import Markup, Refusal

_MAX_DICE, _MAX_SIDES, _MAX_TOTAL = 100, 1000, 10**9


class Face(NamedTuple):
    face: int
    sides: int


@dataclass(frozen=True)
class FormulaRoll:
    total: int
    counted: tuple[Face, ...]  # the dice that add to the total: not dropped or subtracted ones
    spared: tuple[Face, ...]  # the lowest dice, dropped because spare ones were rolled
    breakdown: Markup  # such as `2d10kh1 (~~3~~, 8) + 2`


@dataclass(frozen=True)
class Formula:
    program: Program
    dice: tuple[int, ...]  # the sides of each written die, even one that is dropped
    faces: range  # every face that any of the dice can show
    # The bounds of the total, not counting what exploding dice add.
    minimum: int
    maximum: int

    def roll(self, dice: Dice, purpose: str) -> int:
        return self.program.run(Tray(source_from_dice(dice, purpose), self.program.work)).total

    def throw(self, dice: Dice, purpose: str, *, spare: int = 0) -> FormulaRoll:
        """Roll with details. The first throw gets `spare` extra dice, and drops as many of its lowest."""
        source = _SourceWithSpares(source_from_dice(dice, purpose), spare)
        outcome = self.program.run(Tray(source, self.program.work))
        counted = tuple(counted_faces(self.program.request.expression, iter(outcome.landed)))
        return FormulaRoll(
            outcome.total, counted, tuple(source.spared), Markup(self.program.breakdown(outcome))
        )


@lru_cache(maxsize=1024)
def formula(text: str | int) -> Formula:
    quoted = shorten_input(str(text))
    try:
        program = compile_single(str(text), escape)
        lowest, highest = bounds(program.request.expression)
    except DiceError as error:
        raise Refusal("formula-malformed", text=quoted) from error
    request = program.request
    if request.goal or request.comment:
        raise Refusal("formula-malformed", text=quoted)
    nodes = [extreme_throws(node)[-1] if isinstance(node, Computed) else node for node in request.nodes()]
    throws = [node for node in nodes if isinstance(node, Throw) and node.count]
    dice = tuple(len(throw.faces) for throw in throws for _ in range(throw.count))
    if len(dice) > _MAX_DICE or max(dice, default=0) > _MAX_SIDES or max(-lowest, highest) > _MAX_TOTAL:
        raise Refusal("formula-too-large", text=quoted, dice=_MAX_DICE, sides=_MAX_SIDES)
    ends = [end for throw in throws for end in (throw.faces.start, throw.faces.stop)] or [1]
    return Formula(program, dice, range(min(ends), max(ends)), int(lowest), int(highest))


class _SourceWithSpares:
    def __init__(self, source: Source, spare: int) -> None:
        self._source, self._spare = source, spare
        self.spared: list[Face] = []

    def __call__(self, faces: range, /, *, k: int) -> list[int]:
        spare = self._spare if k and not self.spared else 0
        thrown = self._source(faces, k=k + spare)
        for face in sorted(thrown)[:spare]:
            thrown.remove(face)
            self.spared.append(Face(face, len(faces)))
        return thrown


def counted_faces(node: Node, landed: Iterator[ThrowResult]) -> list[Face]:
    """Return the dice that add to the total, walking the tree in the order in which it was rolled."""
    parts = [counted_faces(child, landed) for child in children(node)]
    match node:
        case Throw():
            return [Face(face, len(node.faces)) for face in _kept_faces(next(landed))]
        case Computed() if isinstance(pool := next(landed), Pool):
            return [Face(face, len(pool.faces)) for face in _kept_faces(pool)]
        case Chain():
            signs = ["+", *(sign for sign, _ in node.rest)]
            parts = [part for sign, part in zip(signs, parts, strict=True) if sign in ("+", "*")]
        case Group() if node.modifiers and isinstance(pool := next(landed), Pool):
            parts = [parts[index] for index in pool.kept]
        case Negated():
            return []
    return [face for part in parts for face in part]


def _kept_faces(landed: ThrowResult) -> list[int]:
    return landed if isinstance(landed, list) else [int(landed.values[index]) for index in landed.kept]
