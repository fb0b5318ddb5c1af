"""Working copies of the actor and the target. The scene gets them only when the steps have ended."""

from dataclasses import replace

from rules.core.character import Condition
from rules.core.health_words import describe_health
from rules.games.own.events import OwnConditionGained, OwnConditionLost, OwnNumberChanged, OwnSummed
from rules.games.own.file.model import GameFile
from rules.games.own.formulas import ACTOR, OWNERS, TARGET
from rules.games.own.limits import MAX_ROUNDS
from rules.games.own.numbers import Numbers
from rules.games.own.secrecy import Origin, TrackedNumber
from rules.games.own.sheet import Hero
from rules.games.own.terms import ATTRIBUTE, CONDITION, POOL
from rules.text.phrases import Event, Phrase, Sum, Term, say


class Participants:
    def __init__(self, rules: GameFile, actor: Hero, target: Hero, events: list[Event]) -> None:
        self._rules, self._events = rules, events
        self._ids = {ACTOR: actor.id, TARGET: target.id}
        self._numbers = {hero.id: Numbers(rules, hero) for hero in (actor, target)}
        self._explained: set[tuple[int, str]] = set()
        self._originals = {actor.id: actor, target.id: target}
        self.changed: dict[int, Hero] = {}
        self.consulted: set[str] = set()  # whose numbers have been read

    def __getitem__(self, owner: str) -> Numbers:
        return self._numbers[self._ids[OWNERS[owner]]]

    def differs(self, owner: str) -> bool:
        hero_id = self._ids[owner]
        return hero_id in self.changed and self.changed[hero_id] != self._originals[hero_id]

    def read(self, owner: str, name: str) -> TrackedNumber:
        numbers = self[owner]
        hero = numbers.hero
        self.consulted.add(owner)
        if name in self._rules.public_names:
            return TrackedNumber(numbers[name])
        if hero.state.conditions and (hero.id, name) not in self._explained:
            self._explain(numbers, name)
        return TrackedNumber(numbers[name], Origin.NPC if hero.npc else Origin.OPEN)

    def change(self, owner: str, name: str, amount: int) -> None:
        before = self[owner]
        hero = before.hero
        if name in self._rules.pools:
            self._put(before, hero.with_state(pools={**hero.state.pools, name: before[name] + amount}))
            return
        old = before.unmodified(name)
        if (new := self._rules.stats[name].within(old + amount)) != old:
            self._report(hero, Term(ATTRIBUTE, name), old, new)
            self._put(before, replace(hero, stats={**hero.stats, name: new}))

    def afflict(self, owner: str, name: str, rounds: TrackedNumber | None) -> None:
        """Add a condition, unless its length is under one round."""
        before = self[owner]
        if rounds and rounds.number < 1:
            return
        rounds = rounds and rounds._replace(number=min(rounds.number, MAX_ROUNDS))
        hero = before.hero.with_condition(Condition(id=name, rounds=rounds.number if rounds else None))
        if set(hero.state.conditions) != set(before.hero.state.conditions):
            length = rounds.said() if rounds else None
            self._events.append(OwnConditionGained(hero.who, Term(CONDITION, name), length))
        self._put(before, hero)

    def relieve(self, owner: str, name: str) -> None:
        before = self[owner]
        if before.hero.has(name):
            self._events.append(OwnConditionLost(before.hero.who, Term(CONDITION, name)))
            self._put(before, before.hero.without_conditions(name))

    def _put(self, before: Numbers, hero: Hero) -> None:
        """Store a changed character and report changed pools: any number can move a pool's limits."""
        after = self._numbers[hero.id] = Numbers(self._rules, hero)
        hero = after.hero = self.changed[hero.id] = after.normalised_hero()
        for name in self._rules.pools:
            if (old := before.shown(name)) != (new := after.shown(name)):
                words = describe_health(hero, after.pool(name)) if name == self._rules.health else None
                self._report(hero, Term(POOL, name), old, new, words)

    def _report(self, hero: Hero, name: Term, old: int, new: int, words: Phrase | None = None) -> None:
        hide = hero.secret_if_npc
        self._events.append(OwnNumberChanged(hero.who, name, hide(old), hide(new), new > old, words))

    def _explain(self, numbers: Numbers, name: str) -> None:
        """Show in Details, once, what each condition adds to a number."""
        hero, rules = numbers.hero, self._rules
        self._explained.add((hero.id, name))
        if name in rules.stats or name in rules.derived:
            term, added = Term(ATTRIBUTE, name), numbers.modifiers_of(name)
            if added.parts:
                total = Sum.of(say("own-base"), numbers[name] - added.total) + added
                self._events.append(OwnSummed(hero.who, term, hero.secret_if_npc(total)))
