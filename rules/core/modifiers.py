"""Modifiers: a source changes a number at a named point, under some circumstances.

Traits, talents, weapon qualities and conditions all take this form. Each game names its own points and
circumstances.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from rules.core.options import Option
from rules.core.orders import Choices
from rules.core.rolling import Dice
from rules.text.phrases import Name, Sum, Value


class Situation(NamedTuple):
    """What a modifier may depend on at the moment when it is applied."""

    settings: Choices = MappingProxyType({})
    holds: Callable[[str], bool] = lambda _: False
    dice: Dice | None = None
    purpose: str = ""  # of the dice


DEFAULT_SITUATION = Situation()

Amount: TypeAlias = int | Callable[[Situation], int]


def setting_amount(setting: Option[int]) -> Amount:
    """Make an amount that is the campaign's value of a setting."""
    return lambda situation: setting.of(situation.settings)


def rolled_amount(roll: Callable[[Dice, str], int], sign: int = 1) -> Amount:
    """Make an amount that is rolled at each use. It is 0 in a situation without dice."""
    return lambda situation: sign * roll(situation.dice, situation.purpose) if situation.dice else 0


class Operation(IntEnum):
    """What a modifier does with its amount, in the order of application."""

    ADD = 1
    PERCENT = 2  # rounded down
    SET = 3


class Modifier(NamedTuple):
    source: Name  # labels the term in a breakdown
    point: str
    amount: Amount
    operation: Operation = Operation.ADD
    when: tuple[str, ...] = ()  # circumstances that must all hold


def apply_modifiers(
    total: Sum, modifiers: Iterable[Modifier], situation: Situation = DEFAULT_SITUATION
) -> Sum:
    """Add a term to the sum for each modifier whose circumstances hold and that changes the total."""
    for modifier in sorted(modifiers, key=attrgetter("operation")):
        if not all(map(situation.holds, modifier.when)):
            continue
        amount = modifier.amount if isinstance(modifier.amount, int) else modifier.amount(situation)
        match modifier.operation:
            case Operation.ADD:
                total = total.plus(modifier.source, amount)
            case Operation.PERCENT:
                total = total.adjusted_to(modifier.source, total.total * amount // 100)
            case Operation.SET:
                total = total.adjusted_to(modifier.source, amount)
    return total


class Modifiers:
    """A fixed collection of modifiers, indexed by point."""

    def __init__(self, modifiers: Iterable[Modifier] = ()) -> None:
        self._by_point: dict[str, list[Modifier]] = {}
        for modifier in modifiers:
            self._by_point.setdefault(modifier.point, []).append(modifier)

    def __bool__(self) -> bool:
        return bool(self._by_point)

    def at(self, *points: str) -> Sequence[Modifier]:
        """List the modifiers at these points, whether or not their circumstances hold."""
        return [modifier for point in points for modifier in self._by_point.get(point, ())]

    def sum_at(self, *points: str, situation: Situation = DEFAULT_SITUATION) -> Sum:
        """Apply the modifiers at these points to zero, and give one term for each source."""
        amounts: dict[Value, int] = {}
        for source, amount in apply_modifiers(Sum(), self.at(*points), situation).parts:
            amounts[source] = amounts.get(source, 0) + amount
        return Sum(tuple((source, amount) for source, amount in amounts.items() if amount))
