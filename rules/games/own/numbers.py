"""A character's numbers, as formulas read them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from rules.core.character import Health
from rules.core.effects import sum_effects
from rules.core.modifiers import Modifier, Modifiers
from rules.games.own.file.model import NPC, GameFile
from rules.games.own.formulas import Formula
from rules.games.own.sheet import Hero
from rules.text.phrases import Phrase, Refusal, Sum, Term

# A value that cannot be worked out, as after a division by zero, is held as the refusal's phrase. That
# stops whatever step reads it, and nothing else.
Values: TypeAlias = dict[str, int | Phrase]


class Numbers:
    def __init__(self, rules: GameFile, hero: Hero) -> None:
        self.rules, self.hero = rules, hero
        self._modifiers = Modifiers(_file_modifiers(rules, hero))
        self._plain = _ratings(rules, hero, lambda _: 0)
        self._modified = _ratings(rules, hero, lambda name: self.modifiers_of(name).total)
        self._pools: Values = {}
        self.limits: dict[str, tuple[int, int]] = {}
        self._work_out_pools()

    def __getitem__(self, name: str) -> int:
        """Get a value, or refuse if it cannot be worked out. An absent condition is 0."""
        value = self._value(name)
        if isinstance(value, Phrase):
            raise Refusal(value.key, **value.args)
        return value

    def shown(self, name: str) -> int:
        """Get a value for a sheet or the tracker, which must be drawn even if a formula fails."""
        return _or_zero(self._value(name))

    def unmodified(self, name: str) -> int:
        return _or_zero(self._plain[name])

    def modifiers_of(self, name: str) -> Sum:
        """Sum what each source adds to a stat or a derived value."""
        return self._modifiers.sum_at(name) + sum_effects(self.hero, name)

    def of(self, formula: Formula) -> int:
        """Evaluate a formula over the character's unprefixed names. It gives 0 rather than refuse."""
        return _or_zero(_try_evaluate(formula, self._pools | self._modified))

    def pool(self, name: str) -> Health:
        return Health(self.shown(name), self.limits[name][1])

    def require_computable(self) -> None:
        for name in (*self._modified, *self._pools):
            self[name]

    def normalised_hero(self) -> Hero:
        """Return the character with every stat and pool written down, and each pool within its limits."""
        hero, held = self.hero, self.hero.state.pools
        stats = {name: hero.stats.get(name, stat.usual) for name, stat in self.rules.stats.items()}
        pools = {
            name: value if isinstance(value := self._pools[name], int) else held.get(name, 0)
            for name in self.rules.pools
        }
        return replace(hero, stats=stats).with_state(pools=pools)

    def _value(self, name: str) -> int | Phrase:
        return self._modified[name] if name in self._modified else self._pools.get(name, 0)

    def _work_out_pools(self) -> None:
        """Work out the pools, whose limits follow the unmodified numbers."""
        known, held = dict(self._plain), self.hero.state.pools
        for name, pool in self.rules.pools.items():
            high = self._pools[f"max_{name}"] = _try_evaluate(pool.max, known)
            known.setdefault(f"max_{name}", high)
            low = _try_evaluate(pool.min, known)
            now = held[name] if name in held else _try_evaluate(pool.start, known) if pool.start else high
            if isinstance(low, int) and isinstance(high, int) and isinstance(now, int):
                now = max(low, min(high, now))
            else:
                now = next(value for value in (low, high, now) if isinstance(value, Phrase))
            known[name] = self._pools[name] = now
            self.limits[name] = _or_zero(low), max(_or_zero(low), _or_zero(high))


def _ratings(rules: GameFile, hero: Hero, added_to: Callable[[str], int]) -> Values:
    values: Values = {held.id: 1 for held in hero.state.conditions if held.label is None}
    values[NPC] = int(hero.npc)
    for name, stat in rules.stats.items():
        values[name] = hero.stats.get(name, stat.usual) + added_to(name)
    for name, derived in rules.derived.items():
        value = _try_evaluate(derived.formula, values)
        values[name] = value + added_to(name) if isinstance(value, int) else value
    return values


def _file_modifiers(rules: GameFile, hero: Hero) -> Iterator[Modifier]:
    """Yield the modifiers that the game file gives the character."""
    for name in dict.fromkeys(held.id for held in hero.state.conditions):
        if condition := rules.conditions.get(name):
            for point, amount in condition.modifiers.items():
                yield Modifier(Term("condition", name), point, amount)


def _try_evaluate(formula: Formula, values: Values) -> int | Phrase:
    numbers = []
    for reference in formula.references:
        if isinstance(value := values.get(reference.id, 0), Phrase):
            return value
        numbers.append(value)
    try:
        return formula.evaluate(numbers)
    except Refusal as refusal:
        return refusal.phrase


def _or_zero(value: int | Phrase) -> int:
    return value if isinstance(value, int) else 0
