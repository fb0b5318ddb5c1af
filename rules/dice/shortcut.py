"""A quicker way to roll the commonest expressions: a sum of dice, each with one simple modifier at most.

Their limits are checked once and their breakdown is a template. From the same generator they give the
same dice and the same text as `Program.run`, which a property test holds them to.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import floor
from typing import NamedTuple, TypeAlias

from rules.dice.errors import DiceError
from rules.dice.format import STRIKE, number
from rules.dice.limits import MAX_DICE
from rules.dice.program import Outcome, Program
from rules.dice.tree import Chain, Constant, Effect, Group, Negated, Node, Selector, Throw

Uniform: TypeAlias = Callable[[], float]  # such as `Random.random`
# A total, and how it is written.
Thrower: TypeAlias = Callable[[Uniform], tuple[int, str]]

# With these, no step of the arithmetic can pass the limit on numbers.
_MOST_SIDES, _MOST_FACTOR = 100, 10**6
_JOIN = ", ".join


class _Sum(NamedTuple):
    constant: int
    terms: tuple[tuple[int, Throw], ...] = ()  # each with its factor


class _NotSimple(Exception):
    pass


def shortcut(program: Program) -> Thrower | None:
    """None if the expression needs the general way. The text ends with the total."""
    try:
        constant, terms = _as_sum(program.request.expression)
        spare = MAX_DICE - sum(throw.count for _, throw in terms)
        throwers = [(factor, _thrower(throw, spare)) for factor, throw in terms]
    except _NotSimple:
        return None
    if program.request.goal or sum(bool(throw.modifiers) for _, throw in terms) > 1:
        return None
    template = program.breakdown(Outcome(0, [[0]] * len(terms)), most=0).replace("…", "%s") + " = %d"
    return (
        _one_term(template, constant, *throwers[0])
        if len(terms) == 1
        else _terms(template, constant, throwers)
    )


def _one_term(template: str, constant: int, factor: int, thrower: Thrower) -> Thrower:
    def throw(uniform: Uniform) -> tuple[int, str]:
        value, text = thrower(uniform)
        total = constant + factor * value
        return total, template % (text, total)

    return throw


def _terms(template: str, constant: int, throwers: list[tuple[int, Thrower]]) -> Thrower:
    def throw(uniform: Uniform) -> tuple[int, str]:
        total, texts = constant, []
        for factor, thrower in throwers:
            value, text = thrower(uniform)
            total += factor * value
            texts.append(text)
        return total, template % (*texts, total)

    return throw


def _as_sum(node: Node) -> _Sum:
    match node:
        case Constant(int(value)) if value <= _MOST_FACTOR:
            return _Sum(value)
        case Throw() if node.count and len(node.faces) <= _MOST_SIDES:
            return _Sum(0, ((1, node),))
        case Negated(operand):
            return _combined(_Sum(0), "-", _as_sum(operand))
        case Group((item,), ()):
            return _as_sum(item)
        case Chain(first, rest):
            result = _as_sum(first)
            for sign, operand in rest:
                result = _combined(result, sign, _as_sum(operand))
            return result
    raise _NotSimple


def _combined(left: _Sum, sign: str, right: _Sum) -> _Sum:
    if sign == "*" and not (left.terms and right.terms):
        return _scaled(left, right.constant) if left.terms else _scaled(right, left.constant)
    if sign not in ("+", "-"):
        raise _NotSimple
    right = _scaled(right, 1 if sign == "+" else -1)
    return _Sum(left.constant + right.constant, left.terms + right.terms)


def _scaled(value: _Sum, by: int) -> _Sum:
    scaled = _Sum(value.constant * by, tuple((factor * by, throw) for factor, throw in value.terms))
    if any(abs(size) > _MOST_FACTOR for size in (scaled.constant, *(factor for factor, _ in scaled.terms))):
        raise _NotSimple
    return scaled


def _thrower(throw: Throw, spare: int) -> Thrower:
    """Dice are drawn as `Random.choices` draws them, but counted from 0 until they are summed."""
    names = _names(throw.faces)
    if not throw.modifiers:
        return _plain(throw, names)
    modifier, *further = throw.modifiers
    selector = modifier.selector
    if modifier.effect is Effect.EXPLODE and not (further or selector.ranks):
        return _exploding(throw, names, throw.count + spare)
    by_rank = selector in (Selector(highest=selector.highest), Selector(lowest=selector.lowest))
    if modifier.effect in (Effect.KEEP, Effect.DROP) and by_rank and not further:
        return _choosing(throw, names)
    raise _NotSimple


@lru_cache(maxsize=32)
def _names(faces: range) -> Sequence[str]:
    return tuple(map(number, faces))


def _plain(throw: Throw, names: Sequence[str]) -> Thrower:
    dice, sides, base = range(throw.count), float(len(names)), throw.count * throw.faces.start
    results = list(zip(throw.faces, names, strict=True))

    def one(uniform: Uniform) -> tuple[int, str]:
        return results[floor(uniform() * sides)]

    def several(uniform: Uniform) -> tuple[int, str]:
        total, texts = base, []
        for _ in dice:
            die = floor(uniform() * sides)
            total += die
            texts.append(names[die])
        return total, _JOIN(texts)

    return one if throw.count == 1 else several


def _choosing(throw: Throw, names: Sequence[str]) -> Thrower:
    [modifier] = throw.modifiers
    dice, sides, lowest = range(throw.count), float(len(names)), throw.faces.start
    picked, from_top = modifier.selector.highest + modifier.selector.lowest, bool(modifier.selector.highest)
    dropped = slice(picked, None) if modifier.effect is Effect.KEEP else slice(picked)
    base, struck = (throw.count - len(dice[dropped])) * lowest, [STRIKE + name + STRIKE for name in names]

    def choose(uniform: Uniform) -> tuple[int, str]:
        thrown, texts = [], []
        for _ in dice:
            thrown.append(die := floor(uniform() * sides))
            texts.append(names[die])
        total = base + sum(thrown)
        for index in sorted(dice, key=thrown.__getitem__, reverse=from_top)[dropped]:
            total -= thrown[index]
            texts[index] = struck[thrown[index]]
        return total, _JOIN(texts)

    return choose


def _exploding(throw: Throw, names: Sequence[str], most: int) -> Thrower:
    count, sides, lowest = throw.count, float(len(names)), throw.faces.start
    explodes = [throw.modifiers[0].selector.matches(face) for face in throw.faces]
    marked = [name + "!" * again for name, again in zip(names, explodes, strict=True)]

    def explode(uniform: Uniform) -> tuple[int, str]:
        total, texts, left = 0, [], count
        while left:
            die = floor(uniform() * sides)
            total += die
            texts.append(marked[die])
            if not explodes[die]:
                left -= 1
            elif len(texts) + left > most:
                raise DiceError("dice-too-many", limit=MAX_DICE)
        return total + lowest * len(texts), _JOIN(texts)

    return explode
