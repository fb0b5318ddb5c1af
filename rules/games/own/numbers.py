"""A character's numbers and words, as formulas read them. Each is worked out when it is first read."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from functools import partial

from propcache import cached_property

from rules.core.character import Condition, Health
from rules.core.effects import ALL_TESTS, active_effects, sum_effects
from rules.core.modifiers import Modifier, Modifiers, Situation
from rules.games.own.file.formulas import ITEMS, NO_WORD, WORD, Formula, Reference, Scalar, as_number, as_word
from rules.games.own.file.keys import GENERAL
from rules.games.own.file.model import IDENTITY, NPC, GameFile
from rules.games.own.file.sheet_checks import TESTS_SPELLINGS, split_point
from rules.games.own.file.sheet_parts import Derived, Feature, Pool, Stat, for_word
from rules.games.own.purses import with_purses_joined
from rules.games.own.sheet import Hero
from rules.games.own.terms import CONDITION, FEATURE
from rules.text.names import fold
from rules.text.phrases import Phrase, Refusal, Sum, Term, say

_LIMIT, _MOST_NESTED = "max_", 20
_NO_TERMS = Sum()
_MOST_PASSES = 10  # of `while`, since one condition may bring on another


class Layer(IntEnum):
    """Which modifiers count. A modifier's own formula reads an earlier layer, so none depends on itself."""

    WRITTEN = 0  # none
    USUAL = 1  # those of features; the limits of pools follow this
    PRESENT = 2  # also those of conditions and effects


class _TooDeepError(Exception):
    """A value needs a long chain of others, which must be worked out first to spare Python's stack."""

    def __init__(self, key: tuple[str, str, Layer]) -> None:
        self.key = key


class Numbers:
    def __init__(self, rules: GameFile, hero: Hero) -> None:
        self.rules, self.hero = rules, hero
        # A value that cannot be worked out, as after a division by zero, is held as the refusal's phrase.
        self._known: dict[tuple[str, str, Layer], Scalar | Phrase] = {}
        self._depth = 0

    def read(self, name: str, word: str = NO_WORD, layer: Layer = Layer.PRESENT) -> Scalar:
        """Get a value, or refuse if it cannot be worked out. An absent condition or feature is 0."""
        if (value := self._known.get(key := (name, word, layer))) is None:
            value = self._work_out_nested(key) if self._depth else self._work_out_first(key)
        if isinstance(value, Phrase):
            raise Refusal(value.key, **value.args)
        return value

    def number(self, name: str, word: str = NO_WORD, layer: Layer = Layer.PRESENT) -> int:
        return as_number(self.read(name, word, layer), self.rules.line)

    def shown(self, name: str, word: str = NO_WORD, layer: Layer = Layer.PRESENT) -> int:
        """Get a number for a sheet or the tracker, which must be drawn even if a formula fails."""
        try:
            return self.number(name, word, layer)
        except Refusal:
            return 0

    def of(self, formula: Formula) -> int:
        """Evaluate a formula over the character's own names. It gives 0 rather than refuse."""
        try:
            return as_number(self._evaluate(formula, Layer.PRESENT), formula.line)
        except Refusal:
            return 0

    def words_for(self, name: str) -> tuple[str, ...]:
        """List the words that have a number of their own under this name, after `NO_WORD`."""
        return NO_WORD, *self.rules.words_of(self.rules.numbers[name].per)

    def modifiers_of(self, name: str, word: str = NO_WORD, layer: Layer = Layer.PRESENT) -> Sum:
        """Sum what each source adds to a stat, a derived value, a pool's limit or `ALL_TESTS`."""
        points, total = (name, f"{name}[{word or GENERAL}]"), _NO_TERMS
        for least, modifiers in self._modifiers:
            if layer >= least and modifiers.at(*points):
                total += modifiers.sum_at(*points)
        for effect in self._effects if layer is Layer.PRESENT else ():
            if effect.at(*map(fold, points)):
                return total + sum_effects(self.hero, *points)
        return total

    def limits(self, name: str, word: str = NO_WORD) -> tuple[int, int]:
        """Return a pool's least and most, for display."""
        try:
            low, high = self._limits(name, self.rules.pools[name], word)
        except Refusal:
            return 0, 0
        return low, max(low, high)

    def health(self) -> Health:
        name = str(self.rules.health)
        low, high = self.limits(name)
        return Health(self.shown(name), high, low if self.rules.pools[name].counts_up else None)

    def require_computable(self) -> None:
        for name in (*self.rules.derived, *self.rules.pools):
            for word in self.words_for(name):
                self.read(name, word)

    def after_change(self, hero: Hero, name: str) -> "Numbers":
        """Return the numbers of the character with one stat or pool changed, keeping those that it spares."""
        numbers, moved = Numbers(self.rules, hero), self.rules.dependencies.moved_by(name)
        numbers._known = {key: value for key, value in self._known.items() if key[0] not in moved}
        return numbers

    def settled(self) -> "Numbers":
        """Write down every stat and pool, keep each pool within its limits, and apply each `while`."""
        hero = with_purses_joined(self.rules, self.hero)
        numbers = self if hero is self.hero else Numbers(self.rules, hero)
        for _ in range(_MOST_PASSES if self.rules.automatic_conditions else 0):
            if (hero := numbers._with_automatic_conditions()) is numbers.hero:
                break
            numbers = Numbers(self.rules, hero)
        # Writing a value down does not change it, so what has been worked out stays true.
        numbers.hero = numbers._written_down()
        return numbers

    # Working values out.

    def _work_out_first(self, key: tuple[str, str, Layer]) -> Scalar | Phrase:
        waiting = [key]
        while waiting:
            try:
                self._work_out_nested(waiting[-1])
                waiting.pop()
            except _TooDeepError as error:
                # Only a pool that is named after another's limit can lead back to itself.
                if error.key in waiting:
                    self._known[error.key] = say("own-too-much-work", line=self.rules.line)
                else:
                    waiting.append(error.key)
        return self._known[key]

    def _work_out_nested(self, key: tuple[str, str, Layer]) -> Scalar | Phrase:
        if self._depth == _MOST_NESTED:
            raise _TooDeepError(key)
        self._depth += 1
        try:
            self._known[key] = self._work_out(*key)
        except Refusal as refusal:
            self._known[key] = refusal.phrase
        finally:
            self._depth -= 1
        return self._known[key]

    def _work_out(self, name: str, word: str, layer: Layer) -> Scalar:
        part = self.rules.numbers.get(name)
        if word and part and word not in self.rules.words_of(part.per):
            word = NO_WORD
        if isinstance(part, Stat):
            value = for_word(self.hero.stats.get(name, part.usual), word, part.usual)
        elif isinstance(part, Derived):
            value = as_number(self._evaluate(part.formula, layer, part.per, word), part.line)
        elif isinstance(part, Pool):
            return (
                self._pool(name, part, word, layer)
                if name in self.rules.pools
                else self._most(name, part, word, layer)
            )
        else:
            return self._flag_or_count(name)
        return value if isinstance(value, str) else self._modified(value, name, word, layer)

    def _modified(self, number: int, name: str, word: str, layer: Layer = Layer.PRESENT) -> int:
        for _, amount in self.modifiers_of(name, word, layer).parts:
            number += amount
        return number

    def _flag_or_count(self, name: str) -> int:
        hero, (group, dot, thing) = self.hero, name.partition(".")
        if dot and group == ITEMS:
            ids = self.rules.thing_ids
            items = sum(item.count for item in hero.items if ids.get(fold(item.name)) == thing)
            return items + sum(ids.get(fold(weapon.name)) == thing for weapon in hero.weapons)
        if name in self.rules.given_names:
            return hero.id if name in IDENTITY else int(hero.fighter is not None)
        if name in hero.own_skills and name not in self.rules.public_names:
            return hero.own_skills[name] + sum_effects(hero, name).total
        return int(hero.npc if name == NPC else name in hero.features or hero.has(name))

    def _most(self, point: str, pool: Pool, word: str, layer: Layer) -> int:
        most = self.hero.full_health if pool is self.rules.pools[self.rules.health] else None
        most = most or as_number(self._evaluate(pool.max, min(layer, Layer.USUAL), pool.per, word), pool.line)
        return most if layer is Layer.WRITTEN else self._modified(most, point, word)

    def _limits(self, name: str, pool: Pool, word: str, layer: Layer = Layer.USUAL) -> tuple[int, int]:
        point = _LIMIT + name
        is_shadowed = self.rules.numbers[point] is not pool
        high = self._most(point, pool, word, layer) if is_shadowed else self.number(point, word, layer)
        return as_number(self._evaluate(pool.min, layer, pool.per, word), pool.line), high

    def _pool(self, name: str, pool: Pool, word: str, layer: Layer) -> int:
        held, layer = self.hero.state.pools.get(name), min(layer, Layer.USUAL)
        if isinstance(held, Mapping):
            held = held.get(word, held.get(GENERAL))
        if held is not None and layer is Layer.WRITTEN:
            return held
        low, high = self._limits(name, pool, word, layer)
        if held is None and pool.start:
            held = as_number(self._evaluate(pool.start, layer, pool.per, word), pool.line)
        return max(low, min(high, held if held is not None else low if pool.counts_up else high))

    def _evaluate(
        self, formula: Formula, layer: Layer, per: str | None = None, word: str = NO_WORD
    ) -> Scalar:
        return formula.evaluate([self._operand(found, layer, per, word) for found in formula.references])

    def _operand(self, reference: Reference, layer: Layer, per: str | None, word: str) -> Scalar:
        """Read a name. In a formula for each word, another number of the same list is read for that word."""
        owner, name, index = reference
        if owner == WORD or not owner:
            return name if owner else word
        if index:
            return self.read(*indexed(name, self._evaluate(index, layer, per, word)), layer)
        part = self.rules.numbers.get(name) if per else None
        return self.read(name, word if part and part.per == per else NO_WORD, layer)

    # Modifiers.

    @cached_property
    def _modifiers(self) -> list[tuple[Layer, Modifiers]]:
        """The modifiers of the features and of the conditions, each with the first layer that has them."""
        held = [condition.id for condition in self.hero.state.conditions]
        kinds = (
            (Layer.USUAL, FEATURE, self.hero.features, self.rules.features),
            (Layer.PRESENT, CONDITION, held, self.rules.conditions),
        )
        return [(layer, self._collect(kind, names, known)) for layer, kind, names, known in kinds if names]

    @cached_property
    def _effects(self) -> list[Modifiers]:
        return active_effects(self.hero)

    def _collect(self, kind: str, names: Iterable[str], known: Mapping[str, Feature]) -> Modifiers:
        return Modifiers(
            Modifier(Term(kind, name), point, partial(self._amount, formula, kind, point))
            for name in dict.fromkeys(names)
            if name in known and known[name].modifiers
            for point, formula in _points(self.rules, known[name])
        )

    def _amount(self, formula: Formula, kind: str, point: str, _situation: Situation) -> int:
        layer = Layer.WRITTEN if kind == FEATURE or point.startswith(_LIMIT) else Layer.USUAL
        return as_number(self._evaluate(formula, layer), formula.line)

    # Settling.

    def _with_automatic_conditions(self) -> Hero:
        hero = self.hero
        for name, test in self.rules.automatic_conditions.items():
            with suppress(Refusal):
                if bool(self._evaluate(test, Layer.PRESENT)) != hero.has(name):
                    hero = (
                        hero.without_conditions(name)
                        if hero.has(name)
                        else hero.with_condition(Condition(id=name))
                    )
        return hero

    def _written_down(self) -> Hero:
        hero, held = self.hero, self.hero.state.pools
        if not hero.stats.keys() >= self.rules.usual_stats.keys():
            hero = replace(hero, stats={**self.rules.usual_stats, **hero.stats})
        pools = dict(held)
        for name, pool in self.rules.pools.items():
            try:
                by_word = {word or GENERAL: self.number(name, word) for word in self.words_for(name)}
                pools[name] = by_word if pool.per else by_word[GENERAL]
            except Refusal:
                pools.setdefault(name, 0)
        return hero if pools == held else hero.with_state(pools=pools)


def indexed(name: str, index: Scalar) -> tuple[str, str]:
    """Return the name and the word that `actor.NAME[INDEX]` reads. A list's words may be numbers."""
    if name in ("", ITEMS):
        return f"{name}.{index}" if name else as_word(index), NO_WORD
    return name, str(index)


def _points(rules: GameFile, source: Feature) -> Iterator[tuple[str, Formula]]:
    """Yield the points that a source modifies. `general` also covers the words that it does not list."""
    written = {split_point(point): formula for point, formula in source.modifiers.items()}
    for (name, word), formula in written.items():
        if name not in rules.numbers and name in TESTS_SPELLINGS:
            name = ALL_TESTS
        yield f"{name}[{word}]" if word else name, formula
        others = rules.words_of(rules.numbers[name].per) if word == GENERAL else ()
        yield from ((f"{name}[{other}]", formula) for other in others if (name, other) not in written)
