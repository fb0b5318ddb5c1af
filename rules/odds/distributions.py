"""The distribution of a dice expression: exact if it can be computed within a budget, otherwise sampled."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial, reduce
from itertools import product
from math import lcm, prod
from operator import neg
from random import Random
from typing import TypeAlias

import icepool  # type: ignore[import-untyped]

from rules.dice import tree
from rules.dice.arithmetic import FUNCTIONS, OPERATORS, calculate, check_size
from rules.dice.computed import resolve_throw
from rules.dice.evaluate import compile_node
from rules.dice.formula import formula
from rules.dice.pools import total_without_rolling
from rules.dice.program import Program
from rules.dice.tray import Tray, source_from_single_rolls
from rules.dice.tree import Effect, Exact, Modifier, Node
from rules.odds.estimate import SEED
from rules.odds.paths import DicePath, enumerate_outcomes

Distribution: TypeAlias = "icepool.Die[Exact]"
# How often each total comes up, keyed by the total and by whether it passes the comparison.
Tally: TypeAlias = Mapping[tuple[int, bool], int]

_MAX_SAMPLES, _SAMPLING_WORK = 100_000, 4_000_000
_SHARE_FOR_RULES = 0.02  # rules ask while a command waits; `/odds` asks in a worker

# Costs are in steps of icepool's summing loop, in which it combines two outcomes.
_BUDGET = 3_000_000
_OUTCOME_COST, _OPERATION_COST, _FRACTION_COST, _RUN_COST = 12, 3, 12, 40
_MAX_RANKED_FACES = 200  # icepool recurses once for each face of a pool

_CHANGING = (Effect.REROLL, Effect.REROLL_ONCE, *tree.CLAMPING)
_CHOOSING = (Effect.KEEP, Effect.DROP)
_SCORING = (*_CHOOSING, Effect.SUCCEED, Effect.FAIL)


class TooCostly(Exception):
    """The exact distribution is over budget, or infinite."""


def tally_outcomes(program: Program, share: float = 1) -> tuple[Tally, bool]:
    """Return the weight of each outcome, and whether the weights are exact. `share` scales the budgets."""
    try:
        return _solve(program.request, Solver(int(_BUDGET * share))), True
    except TooCostly:
        return _sample(program, share), False


@lru_cache(maxsize=1024)
def chances_of_totals(dice: str) -> Mapping[int, float]:
    """Return the chance of each total of a weapon's or a treatment's dice."""
    tally, _ = tally_outcomes(formula(dice).program, _SHARE_FOR_RULES)
    count = sum(tally.values())
    return {total: weight / count for (total, _), weight in tally.items()}


def _solve(request: tree.Request, solver: "Solver") -> Tally:
    totals = solver.solve(request.expression)
    tally: Counter[tuple[int, bool]] = Counter()
    if not request.goal:
        for total, weight in totals.items():
            tally[int(total), False] += weight
        return tally
    goals, holds = solver.solve(request.goal.expression), OPERATORS[request.goal.sign]
    solver.charge_cases(totals, goals)
    for (total, weight), (goal, goal_weight) in product(totals.items(), goals.items()):
        tally[int(total), bool(holds(int(total), goal))] += weight * goal_weight
    return tally


def _sample(program: Program, share: float) -> Tally:
    source, work = Random(SEED).choices, 0
    tally: Counter[tuple[int, bool]] = Counter()
    for _ in range(int(_MAX_SAMPLES * share)):
        outcome = program.run(tray := Tray(source, program.work))
        tally[outcome.total, bool(outcome.success)] += 1
        work += tray.work + tray.dice
        if work > _SAMPLING_WORK * share:
            break
    return tally


class Solver:
    """Computes exact distributions, and charges each step to a budget before taking it."""

    def __init__(self, budget: int) -> None:
        self._budget = budget

    def charge(self, cost: int) -> None:
        self._budget -= cost
        if self._budget < 0:
            raise TooCostly

    def charge_cases(self, *operands: Distribution) -> None:
        """Charge for visiting every combination of the operands' outcomes."""
        fractional = any(outcome.denominator > 1 for operand in operands for outcome in operand.outcomes())
        self.charge(prod(map(len, operands)) * (_FRACTION_COST if fractional else _OPERATION_COST))

    def solve(self, node: Node) -> Distribution:
        match node:
            case tree.Constant():
                return icepool.Die({node.value: 1})
            case tree.Throw():
                return self._throw(node)
            case tree.Computed():
                return self._computed(node)
            case tree.Chain():
                result = self.solve(node.first)
                for sign, operand in node.rest:
                    result = self.combine(partial(calculate, sign), result, self.solve(operand))
                return result
            case tree.Group():
                return self._group(node)
            case tree.Call():
                return self._call(node)
            case tree.Negated():
                return self.combine(neg, self.solve(node.operand))
            case tree.Labelled():
                return self.solve(node.operand)

    def combine(self, function: Callable[..., Exact], *operands: Distribution) -> Distribution:
        """Return the distribution of a function of independent values."""
        self.charge_cases(*operands)
        weights: dict[Exact, int] = {}
        cases = product(*(operand.outcomes() for operand in operands))
        for case, counts in zip(cases, product(*(operand.quantities() for operand in operands)), strict=True):
            value = function(*case)
            if value.denominator > 1:
                self.charge(_FRACTION_COST if value in weights else _FRACTION_COST * _OUTCOME_COST)
            weights[value] = weights.get(value, 0) + prod(counts)
        self.charge(len(weights) * _OUTCOME_COST)
        return icepool.Die(weights)

    def _call(self, node: tree.Call) -> Distribution:
        function, arguments = FUNCTIONS[node.function], [self.solve(argument) for argument in node.arguments]
        if len(arguments) == 1:
            return self.combine(function, *arguments)
        return reduce(partial(self.combine, function), arguments)

    def _group(self, node: tree.Group) -> Distribution:
        items = [self.solve(item) for item in node.items]
        if not node.modifiers:
            return reduce(partial(self.combine, partial(calculate, "+")), items or [icepool.Die([0])])
        return self._modified(node.modifiers, items)

    def _modified(self, modifiers: Sequence[Modifier], items: Sequence[Distribution]) -> Distribution:
        """Return the distribution of independent values under modifiers that roll no dice."""
        self.charge(prod(map(len, items)) * len(modifiers) * (_RUN_COST // 2 + len(items)))
        return self.combine(lambda *values: check_size(total_without_rolling(values, modifiers)), *items)

    def _computed(self, node: tree.Computed) -> Distribution:
        """Mix the distributions of every possible count and sides, weighted by their chances."""
        counts, sides = self.solve(node.count), self.solve(node.sides)
        self.charge(len(counts) * len(sides) * _RUN_COST)
        chances: dict[Exact, Fraction] = {}
        for (count, weight), (side, other) in product(counts.items(), sides.items()):
            totals = self._throw(resolve_throw(node, count, side))
            self.charge(len(totals) * _FRACTION_COST * _OPERATION_COST)
            for total, ways in totals.items():
                chances[total] = chances.get(total, 0) + Fraction(weight * other * ways, totals.denominator())
        return _from_chances(chances)

    def _throw(self, node: tree.Throw) -> Distribution:
        if node.count == 0:
            return icepool.Die([0])
        self.charge(len(node.faces) * _OUTCOME_COST * (1 + len(node.modifiers)))
        if any(modifier.effect in tree.EXPLODING for modifier in node.modifiers):
            raise TooCostly
        die: Distribution = icepool.Die(list(node.faces))
        rest = list(node.modifiers)
        while rest and _applies_to_each_die(rest[0]):
            die = _apply_to_die(die, rest.pop(0), node.faces)
        if all(modifier.effect in _SCORING and not modifier.selector.ranks for modifier in rest):
            return self._sum(node.count, self._modified(rest, [die]) if rest else die)
        if all(modifier.effect in _CHOOSING and _by_rank_only(modifier.selector) for modifier in rest):
            return self._ranked(node.count, die, rest)
        return self._enumerate(node)

    def _sum(self, count: int, die: Distribution) -> Distribution:
        width = int(die.max_outcome() - die.min_outcome()) + 1
        self.charge(count * (count - 1) // 2 * width * (len(die) + _OUTCOME_COST))
        total = die
        for _ in range(count - 1):
            total += die
        return total

    def _ranked(self, count: int, die: Distribution, modifiers: Sequence[Modifier]) -> Distribution:
        kept = list(range(count))
        for modifier in modifiers:
            picked = {*kept[: modifier.selector.lowest], *kept[::-1][: modifier.selector.highest]}
            kept = [rank for rank in kept if (rank in picked) == (modifier.effect is Effect.KEEP)]
        if not kept:
            return icepool.Die([0])
        if len(die) > _MAX_RANKED_FACES:
            raise TooCostly
        # icepool stops at the last die that counts, from whichever end is nearer.
        depth = min(kept[-1] + 1, count - kept[0])
        self.charge(
            len(die) ** 2 * len(kept) * depth**2 // 4
            + len(die) * count * (count // 4 + _OUTCOME_COST) * depth
        )
        return die.pool(count)[[int(rank in kept) for rank in range(count)]].sum()

    def _enumerate(self, node: tree.Throw) -> Distribution:
        """Solve any other mix of modifiers by enumerating every way the dice can fall."""
        cost = _RUN_COST * len(node.modifiers)
        if len(node.faces) ** node.count * cost > self._budget or any(
            modifier.effect is Effect.REROLL for modifier in node.modifiers
        ):
            raise TooCostly
        evaluate = compile_node(node)

        def run(path: DicePath) -> Exact:
            return evaluate(Tray(source_from_single_rolls(lambda faces: faces[path.pick(len(faces))]), 0))

        chances, runs = enumerate_outcomes(run, (), self._budget // (cost + node.count))
        self.charge(runs * cost)
        if chances is None:
            raise TooCostly
        return _from_chances(chances)


def _applies_to_each_die(modifier: Modifier) -> bool:
    return modifier.effect in _CHANGING and not modifier.selector.ranks


def _by_rank_only(selector: tree.Selector) -> bool:
    return selector == tree.Selector(selector.highest, selector.lowest)


def _apply_to_die(die: Distribution, modifier: Modifier, faces: range) -> Distribution:
    """Return the distribution of one die after a reroll or a clamp."""
    matches = modifier.selector.matches
    if modifier.effect in tree.CLAMPING:
        fresh = [modifier.bound]
    else:
        fresh = [face for face in faces if modifier.effect is Effect.REROLL_ONCE or not matches(face)]
    weights = Counter({value: weight * len(fresh) for value, weight in die.items() if not matches(value)})
    if replaced := sum(weight for value, weight in die.items() if matches(value)):
        weights.update(dict.fromkeys(fresh, replaced))
    return icepool.Die(weights).simplify()


def _from_chances(chances: Mapping[Exact, Fraction]) -> Distribution:
    common = lcm(*(chance.denominator for chance in chances.values()))
    return icepool.Die({value: int(chance * common) for value, chance in chances.items()})
