"""Working copies of the characters and the shared pools. The scene gets them only when a run stops."""

from collections.abc import Mapping
from dataclasses import replace

from rules.core.character import Condition
from rules.core.health_words import describe_health
from rules.core.orders import NOBODY
from rules.core.scene_state import PARTY
from rules.core.shared_pools import SharedPools
from rules.games.own import events, gear
from rules.games.own.file.formulas import ITEMS, NO_WORD, Scalar, as_number, as_word
from rules.games.own.file.keys import GENERAL
from rules.games.own.file.model import GameFile
from rules.games.own.file.sheet_parts import for_word
from rules.games.own.numbers import Layer, Numbers
from rules.games.own.secrecy import Origin, Reading
from rules.games.own.shared import shared_pool
from rules.games.own.sheet import Hero, OwnScene
from rules.games.own.terms import ATTRIBUTE, CONDITION, POOL, word_name
from rules.text.phrases import Event, Refusal, Secret, Span, Sum, Term, Value, say


class Cast:
    def __init__(self, rules: GameFile, scene: OwnScene, told: list[Event], only_changes: int) -> None:
        self._rules, self._scene, self._told, self._only_changes = rules, scene, told, only_changes
        self._numbers: dict[int, Numbers] = {}
        self._explained: set[tuple[int, str, str]] = set()
        self.changed: dict[int, Hero] = {}
        self.shared = scene.shared.get(PARTY)

    def __getitem__(self, character: int) -> Numbers:
        if (numbers := self._numbers.get(character)) is None:
            numbers = self._numbers[character] = Numbers(self._rules, self._scene[character])
        return numbers

    def may_change(self, character: int) -> bool:
        return self._only_changes in (NOBODY, character)

    def commit(self) -> None:
        self._scene.characters.update(self.changed)
        if self.shared:
            self._scene.shared[PARTY] = self.shared

    def read(self, character: int, name: str, word: str = NO_WORD) -> Reading:
        numbers = self[character]
        hero, value = numbers.hero, numbers.read(name, word)
        if name in self._rules.public_names:
            return value, Origin.COMMAND
        if isinstance(value, int) and (character, name, word) not in self._explained:
            self._explain(numbers, name, word, value)
        return value, Origin.NPC if hero.npc else Origin.OPEN

    def written(self, character: int, name: str, word: str) -> Scalar:
        """Return what a `change` starts from: a stat without its modifiers, or a pool or a count."""
        layer = Layer.WRITTEN if name in self._rules.stats else Layer.PRESENT
        return self[character].read(name, word, layer)

    def assign(self, character: int, name: str, word: str, value: Scalar, line: int) -> None:
        """Set a stat, a pool or a thing's count, within its limits."""
        before, rules = self[character], self._rules
        hero, (group, _, thing) = before.hero, name.partition(".")
        if not self.may_change(character):
            return
        if name in rules.pools:
            held = hero.state.pools.get(name, {})
            number = as_number(value, line)
            stored = _with_number(held, word, number) if rules.pools[name].per else number
            self.put(hero.with_state(pools={**hero.state.pools, name: stored}), name)
        elif name in rules.stats:
            self._assign_stat(hero, name, word, value, line)
        elif group == ITEMS and thing in rules.words_of(ITEMS):
            old = before.shown(name)
            after, label = gear.with_count(self._scene.system, rules, hero, thing, as_number(value, line))
            if (new := Numbers(rules, after).shown(name)) != old:
                self._report(hero, label, old, new)
                self.put(after)
        else:
            raise Refusal("own-not-changeable", line=line, name=name or "—")

    def assign_shared(self, name: str, value: int) -> None:
        pool = shared_pool(self._rules, name, self.shared)
        if (new := max(pool.low, min(pool.high, value))) != pool.current:
            self._told.append(events.OwnSharedChanged(pool.name, pool.current, new))
            self.shared = SharedPools({**(self.shared.values if self.shared else {}), name: new})

    def afflict(self, character: int, condition: Condition) -> None:
        before = self[character].hero
        hero = before.with_condition(condition)
        if not self.may_change(character):
            return
        if set(hero.state.conditions) != set(before.state.conditions):
            length: Value = Span(condition.seconds) if condition.seconds else condition.rounds
            shown = Secret(length) if condition.secret_length else length
            kind = events.OwnConditionBegan if condition.seconds else events.OwnConditionGained
            self._told.append(kind(hero.who, Term(CONDITION, condition.id), shown))
        self.put(hero)

    def relieve(self, character: int, name: str) -> None:
        hero = self[character].hero
        if hero.has(name) and self.may_change(character):
            self._told.append(events.OwnConditionLost(hero.who, Term(CONDITION, name)))
            self.put(hero.without_conditions(name))

    def put(self, hero: Hero, only: str | None = None) -> None:
        """Store a changed character, and report what follows: any number can move a pool or a `while`.

        `only` names the stat or the pool, if that is all that was changed.
        """
        before = self[hero.id]
        changed = before.after_change(hero, only) if only else Numbers(self._rules, hero)
        after = self._numbers[hero.id] = changed.settled()
        self.changed[hero.id] = after.hero
        for name, now in after.hero.state.pools.items():
            if name in self._rules.pools and now != before.hero.state.pools.get(name):
                self._report_pool(before, after, name)
        is_same = after.hero.state.conditions is hero.state.conditions
        for name in () if is_same else self._rules.automatic_conditions:
            if after.hero.has(name) and not hero.has(name):
                self._told.append(events.OwnConditionGained(hero.who, Term(CONDITION, name), None))
            elif hero.has(name) and not after.hero.has(name):
                self._told.append(events.OwnConditionLost(hero.who, Term(CONDITION, name)))

    def _assign_stat(self, hero: Hero, name: str, word: str, value: Scalar, line: int) -> None:
        stat, rules = self._rules.stats[name], self._rules
        stored = hero.stats.get(name, stat.usual)
        old, new = (
            for_word(stored, word, stat.usual),
            as_word(value) if stat.of else stat.within(as_number(value, line)),
        )
        if new == old or (stat.of and new not in rules.words_of(stat.of)):
            return
        if isinstance(old, int) and isinstance(new, int):
            self._report(hero, self._label(ATTRIBUTE, name, word), old, new)
        else:
            shown = hero.secret_if_npc(word_name(rules, as_word(new)))
            self._told.append(events.OwnWordChanged(hero.who, Term(ATTRIBUTE, name), shown))
        if stat.per and isinstance(new, int) and not isinstance(stored, str):
            self.put(replace(hero, stats={**hero.stats, name: _with_number(stored, word, new)}), name)
        else:
            self.put(replace(hero, stats={**hero.stats, name: new}), name)

    def _report_pool(self, before: Numbers, after: Numbers, name: str) -> None:
        standing = describe_health(after.hero, after.health()) if name == self._rules.health else None
        for word in after.words_for(name):
            if (old := before.shown(name, word)) != (new := after.shown(name, word)):
                self._report(after.hero, self._label(POOL, name, word), old, new, standing)

    def _report(self, hero: Hero, name: Value, old: int, new: int, standing: Value = None) -> None:
        hide = hero.secret_if_npc
        self._told.append(events.OwnNumberChanged(hero.who, name, hide(old), hide(new), new > old, standing))

    def _label(self, kind: str, name: str, word: str) -> Value:
        term = Term(kind, name)
        return say("own-name-for-word", name=term, word=word_name(self._rules, word)) if word else term

    def _explain(self, numbers: Numbers, name: str, word: str, value: int) -> None:
        """Show in Details, once, what each source adds to a number."""
        hero, rules = numbers.hero, self._rules
        self._explained.add((hero.id, name, word))
        if (name in rules.stats or name in rules.derived) and (
            added := numbers.modifiers_of(name, word)
        ).parts:
            total = Sum.of(say("own-base"), value - added.total) + added
            label = self._label(ATTRIBUTE, name, word)
            self._told.append(events.OwnSummed(hero.who, label, hero.secret_if_npc(total)))


def _with_number(stored: int | Mapping[str, int], word: str, number: int) -> dict[str, int]:
    return {**({GENERAL: stored} if isinstance(stored, int) else stored), word or GENERAL: number}
