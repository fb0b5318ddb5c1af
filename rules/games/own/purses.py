"""Keep a game's own stat `money` or `xp` equal to the field that awards and shops use."""

from dataclasses import replace
from typing import Any

from rules.games.own.file.formulas import NO_WORD, as_number
from rules.games.own.file.model import GameFile
from rules.games.own.file.sheet_parts import for_word
from rules.games.own.sheet import Hero
from rules.games.own.terms import ATTRIBUTE
from rules.text.phrases import Refusal, Term


def with_purses_joined(rules: GameFile, hero: Hero) -> Hero:
    """Add to each such stat what its field has gained or lost, and then set the field to the stat."""
    if not (rules.purses or hero.purses):
        return hero
    stats = {name: rules.stats[name].within(_due(rules, hero, key)) for key, name in rules.purses.items()}
    fields: dict[str, Any] = {key: max(0, stats[name]) for key, name in rules.purses.items()}
    return replace(hero, stats={**hero.stats, **stats}, purses=fields, **fields)


def require_room(rules: GameFile, hero: Hero) -> None:
    """Refuse a gain that the stat's `max` would cut short."""
    for key, name in rules.purses.items():
        if _due(rules, hero, key) > (limit := rules.stats[name].max):
            raise Refusal("bag-overflow", who=hero.who, name=Term(ATTRIBUTE, name), limit=limit)


def _due(rules: GameFile, hero: Hero, key: str) -> int:
    stat = rules.stats[name := rules.purses[key]]
    held = for_word(hero.stats.get(name, stat.usual), NO_WORD)
    return as_number(held, stat.line) + int(getattr(hero, key)) - hero.purses.get(key, 0)
