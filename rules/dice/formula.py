"""The dice of a weapon or a table, such as `2d6+1`: notation that rules can also look inside."""

from dataclasses import dataclass
from functools import lru_cache

from rules.core.chance import Dice
from rules.core.names import echo
from rules.core.phrases import Refusal
from rules.dice.errors import DiceError
from rules.dice.program import Program, single
from rules.dice.tray import Tray, one_by_one
from rules.dice.tree import Chain, Constant, Negated, Node, Throw

_MAX_DICE, _MAX_SIDES = 100, 1000


@dataclass(frozen=True)
class Formula:
    program: Program
    dice: tuple[int, ...]  # the sides of each die
    bonus: int

    @property
    def maximum(self) -> int:
        return sum(self.dice) + self.bonus

    def roll(self, dice: Dice, purpose: str) -> int:
        source = one_by_one(lambda faces: dice.roll(len(faces), purpose, lowest=faces.start))
        return self.program.run(Tray(source, self.program.work)).total


@lru_cache(maxsize=1024)
def formula(text: str | int) -> Formula:
    """Plain dice only: numbers and dice that are added, and numbers that are taken away."""
    malformed = Refusal("formula-malformed", text=echo(str(text)))
    try:
        program = single(str(text))
    except DiceError:
        raise malformed from None
    request, dice, bonus = program.request, [], 0
    for sign, node in _terms(request.expression):
        if isinstance(node, Constant) and isinstance(node.value, int) and sign in "+-":
            bonus += node.value if sign == "+" else -node.value
        elif isinstance(node, Throw) and sign == "+" and not node.modifiers and node.faces.start == 1:
            dice += [len(node.faces)] * node.count
        else:
            raise malformed
    if request.goal or request.comment or len(dice) > _MAX_DICE or max(dice, default=0) > _MAX_SIDES:
        raise malformed
    return Formula(program, tuple(dice), bonus)


def _terms(node: Node) -> list[tuple[str, Node]]:
    if isinstance(node, Chain):
        return [*_terms(node.first), *node.rest]
    return [("-", node.operand) if isinstance(node, Negated) else ("+", node)]
