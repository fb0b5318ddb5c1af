"""Apply modifiers to a pool of dice. Extra dice are rolled from left to right."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.dice.limits import STEP_WORK
from rules.dice.tray import Pool, Tray
from rules.dice.tree import COUNTING, Effect, Exact, Modifier, Selector


def compile_modifiers(modifiers: Sequence[Modifier], faces: range) -> Callable[[list[Any], Tray], Exact]:
    """Build the function that applies the modifiers to values and totals them. The tray gets the pool."""
    passes = [(_EFFECTS[modifier.effect], modifier) for modifier in modifiers]
    counts = bool(modifiers) and modifiers[-1].effect in COUNTING

    def apply(values: list[Exact], tray: Tray) -> Exact:
        pool = Pool(values, [*range(len(values))], faces, {})
        tray.landed.append(pool)
        for effect, modifier in passes:
            effect(pool, _pick(pool, pool.kept, modifier.selector, tray), modifier, tray)
        if counts:
            return len(pool.successes) - len(pool.failures)
        total: Exact = 0
        for index in pool.kept:
            total += values[index]
        return total

    return apply


def total_without_rolling(values: Sequence[Exact], modifiers: Sequence[Modifier]) -> Exact:
    """Return the total of `values` under modifiers that roll no dice."""
    return compile_modifiers(modifiers, range(0))(list(values), Tray(lambda _faces, k: [0] * k, 0))


def _pick(pool: Pool, among: Sequence[int], selector: Selector, tray: Tray) -> list[int]:
    tray.spend(STEP_WORK + len(among))
    values = pool.values
    matched = [index for index in among if selector.matches(values[index])] if selector.compares else []
    if not selector.ranks:
        return matched
    if highest := selector.highest:
        top = sorted(among, key=values.__getitem__, reverse=True)
        matched += top[:highest]
        # Among equals the lowest is not the one taken as highest, so `kh1kl1` keeps two dice.
        among = top[highest:] + top[:highest] if selector.lowest else ()
    if selector.lowest:
        matched += sorted(among, key=values.__getitem__)[: selector.lowest]
    return sorted(set(matched))


def _keep(pool: Pool, picked: list[int], _modifier: Modifier, _tray: Tray) -> None:
    pool.kept = picked


def _drop(pool: Pool, picked: list[int], _modifier: Modifier, _tray: Tray) -> None:
    pool.kept = sorted(set(pool.kept).difference(picked))


def _succeed(pool: Pool, picked: list[int], _modifier: Modifier, _tray: Tray) -> None:
    pool.successes = pool.successes.union(picked)


def _fail(pool: Pool, picked: list[int], _modifier: Modifier, _tray: Tray) -> None:
    pool.failures = pool.failures.union(picked)


def _clamp(pool: Pool, picked: list[int], modifier: Modifier, tray: Tray) -> None:
    tray.spend(2 * len(picked))
    for index in picked:
        pool.change(index, modifier.bound)


def _reroll(pool: Pool, picked: list[int], modifier: Modifier, tray: Tray) -> None:
    while picked:
        _reroll_once(pool, picked, modifier, tray)
        picked = _pick(pool, picked, modifier.selector, tray)


def _reroll_once(pool: Pool, picked: list[int], _modifier: Modifier, tray: Tray) -> None:
    for index in picked:
        pool.change(index, tray.throw(1, pool.faces)[0])


def _add_one(pool: Pool, picked: list[int], _modifier: Modifier, tray: Tray) -> None:
    _add_dice(pool, picked[:1], tray)


def _explode(pool: Pool, picked: list[int], modifier: Modifier, tray: Tray) -> None:
    exploded: set[int] = set()
    while picked:
        exploded.update(picked)
        added = _add_dice(pool, picked, tray)
        among = pool.kept if modifier.selector.ranks else added
        picked = [index for index in _pick(pool, among, modifier.selector, tray) if index not in exploded]


def _compound(pool: Pool, picked: list[int], modifier: Modifier, tray: Tray) -> None:
    """Explode, adding each extra die to the die that caused it."""
    while picked:
        thrown = list(zip(picked, tray.throw(len(picked), pool.faces), strict=True))
        tray.spend(STEP_WORK + len(picked))
        for index, face in thrown:
            pool.add(index, face)
        picked = [index for index, face in thrown if modifier.selector.matches(face)]


def _penetrate(pool: Pool, picked: list[int], modifier: Modifier, tray: Tray) -> None:
    """Explode on natural faces, counting each extra die as one less."""
    first_added = len(pool.values)
    _explode(pool, picked, modifier, tray)
    for index in range(first_added, len(pool.values)):
        pool.change(index, int(pool.values[index]) - 1)


def _add_dice(pool: Pool, causes: list[int], tray: Tray) -> range:
    added = range(len(pool.values), len(pool.values) + len(causes))
    pool.exploded = pool.exploded.union(causes)
    pool.values += tray.throw(len(causes), pool.faces)
    pool.kept += added
    return added


_EFFECTS: dict[Effect, Callable[[Pool, list[int], Modifier, Tray], None]] = {
    Effect.KEEP: _keep,
    Effect.DROP: _drop,
    Effect.REROLL: _reroll,
    Effect.REROLL_ONCE: _reroll_once,
    Effect.ADD_ONE: _add_one,
    Effect.EXPLODE: _explode,
    Effect.COMPOUND: _compound,
    Effect.PENETRATE: _penetrate,
    Effect.AT_LEAST: _clamp,
    Effect.AT_MOST: _clamp,
    Effect.SUCCEED: _succeed,
    Effect.FAIL: _fail,
}
