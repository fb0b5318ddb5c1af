"""Evaluate an expression. Its tree is compiled to closures once, and then rolled any number of times."""

from collections.abc import Callable
from typing import TypeAlias

from rules.dice.arithmetic import FUNCTIONS, calculate, check_size
from rules.dice.computed import resolve_throw
from rules.dice.limits import STEP_WORK
from rules.dice.pools import compile_modifiers
from rules.dice.tray import Tray
from rules.dice.tree import Call, Chain, Computed, Constant, Exact, Group, Labelled, Negated, Node, Throw

Evaluator: TypeAlias = Callable[[Tray], Exact]

_NO_FACES = range(0)


def compile_node(node: Node) -> Evaluator:
    match node:
        case Constant(value):
            return lambda _tray: value
        case Throw():
            return _throw(node)
        case Computed():
            return _computed(node)
        case Chain():
            return _chain(node)
        case Group():
            return _group(node)
        case Call():
            function, arguments = FUNCTIONS[node.function], list(map(compile_node, node.arguments))
            return lambda tray: function(*[argument(tray) for argument in arguments])
        case Negated():
            operand = compile_node(node.operand)
            return lambda tray: -operand(tray)
        case Labelled():
            return compile_node(node.operand)


def _throw(node: Throw) -> Evaluator:
    count, faces, modify = node.count, node.faces, compile_modifiers(node.modifiers, node.faces)

    def plain(tray: Tray) -> int:
        thrown = tray.throw(count, faces)
        tray.landed.append(thrown)
        return sum(thrown)

    def modified(tray: Tray) -> Exact:
        return check_size(modify(tray.throw(count, faces), tray))

    return modified if node.modifiers else plain


def _computed(node: Computed) -> Evaluator:
    count, sides = compile_node(node.count), compile_node(node.sides)

    def evaluate(tray: Tray) -> Exact:
        throw = resolve_throw(node, count(tray), sides(tray))
        modify = compile_modifiers(throw.modifiers, throw.faces)
        return check_size(modify(tray.throw(throw.count, throw.faces), tray))

    return evaluate


def _chain(node: Chain) -> Evaluator:
    first, rest = compile_node(node.first), [(sign, compile_node(operand)) for sign, operand in node.rest]

    def evaluate(tray: Tray) -> Exact:
        value = first(tray)
        for sign, operand in rest:
            value = calculate(sign, value, operand(tray))
        return value

    return evaluate


def _group(node: Group) -> Evaluator:
    items, modifiers = [compile_node(item) for item in node.items], node.modifiers
    modify = compile_modifiers(modifiers, _NO_FACES)

    def evaluate(tray: Tray) -> Exact:
        values: list[Exact] = []
        total: Exact = 0
        for item in items:
            values.append(value := item(tray))
            # Check each step, so that a growing denominator is refused before it gets costly.
            total = check_size(total + value)
        if not modifiers:
            return total
        # Items may be fractions, which take far longer to compare than dice do.
        tray.spend(2 * STEP_WORK * len(values) * len(modifiers))
        return check_size(modify(values, tray))

    return items[0] if len(items) == 1 and not modifiers else evaluate
