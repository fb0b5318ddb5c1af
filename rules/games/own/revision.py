"""Replacing a game's file: what differs, and whether the sheets still fit."""

from collections.abc import Iterable
from dataclasses import replace

from rules.core.effects import split_effect
from rules.core.questions import Question
from rules.core.things.belongings import WEAPONS, Pile
from rules.engine.defences import ASK
from rules.games.own.file.keys import GENERAL
from rules.games.own.game import OwnGame
from rules.games.own.runtime import asking, flow
from rules.games.own.shape import find_invalid_fields
from rules.games.own.sheet import Hero, Weapon
from rules.text.phrases import Phrase, Refusal, say

_MOST_DETAILED = 10


def migrate_sheets(old: OwnGame, new: OwnGame, heroes: Iterable[Hero], piles: Iterable[Pile]) -> list[Hero]:
    fitted, refused = [], []
    for hero in heroes:
        try:
            _require_effects_fit(old, new, hero)
            kept = _with_pools_turned(old, new, _drop_unused_values(old, new, hero))
            fitted.append(new.validate_sheet(kept, {}))
            if fitted[-1].dead != hero.dead:
                raise Refusal("own-rules-would-revive" if hero.dead else "own-rules-would-kill")
        except Refusal as refusal:
            refused.append((hero.who, refusal.phrase))
    causes = [say("own-misfit", who=who, cause=cause) for who, cause in refused[:_MOST_DETAILED]]
    if others := tuple(who for who, _ in refused[_MOST_DETAILED:]):
        causes.append(say("own-more-misfits", who=others))
    if lacking := _invalid_weapon_fields(new, piles):
        causes.append(say("own-pile-misfit", values=lacking))
    if causes:
        raise Refusal("own-rules-refused", causes=tuple(causes))
    return fitted


def _drop_unused_values(old: OwnGame, new: OwnGame, hero: Hero) -> Hero:
    """Remove the values that the new rules drop, where they still have their defaults."""
    before, after, fresh = old.rules, new.rules, old.numbers(hero.with_state(pools={})).settled().hero
    stats = {
        name: value
        for name, value in hero.stats.items()
        if name in after.stats or name not in before.stats or value != before.stats[name].usual
    }
    pools = {
        name: value
        for name, value in hero.state.pools.items()
        if name in after.pools or value != fresh.state.pools.get(name)
    }
    weapons = tuple(_drop_unused_weapon_values(old, new, weapon) for weapon in hero.weapons)
    # A condition with a `while` was never put there by anyone, so nothing is lost with it.
    hero = hero.without_conditions(
        *(name for name in before.automatic_conditions if name not in after.condition_ids)
    )
    defence = hero.defence if hero.defence in new.defences else ASK
    return replace(hero, stats=stats, weapons=weapons, defence=defence).with_state(pools=pools)


def _with_pools_turned(old: OwnGame, new: OwnGame, hero: Hero) -> Hero:
    """Where a pool now counts the other way, keep how much of it was lost: 3 of 10 becomes 7 of 10."""
    before, after, pools = old.numbers(hero), new.numbers(hero), dict(hero.state.pools)

    def turned(name: str, word: str) -> int:
        (old_low, old_high), (low, high) = before.limits(name, word), after.limits(name, word)
        now = before.shown(name, word)
        return low + old_high - now if new.rules.pools[name].counts_up else high - now + old_low

    for name in pools.keys() & old.rules.pools.keys() & new.rules.pools.keys():
        if (pool := old.rules.pools[name]).counts_up != new.rules.pools[name].counts_up:
            by_word = {word or GENERAL: turned(name, word) for word in before.words_for(name)}
            pools[name] = by_word if pool.per else by_word[GENERAL]
    return hero.with_state(pools=pools)


def _drop_unused_weapon_values(old: OwnGame, new: OwnGame, weapon: Weapon) -> Weapon:
    values = {
        name: value
        for name, value in weapon.values.items()
        if name in new.rules.weapon_fields or value != old.rules.weapon_fields.get(name)
    }
    return Weapon(name=weapon.name, values=values, innate=weapon.innate)


def _require_effects_fit(old: OwnGame, new: OwnGame, hero: Hero) -> None:
    """Refuse if an effect on the character names a stat that the new rules drop."""
    gone = {*old.rules.stats, *old.rules.derived} - {*new.rules.stats, *new.rules.derived}
    effects = (held.effect for held in hero.state.conditions if held.effect)
    if lost := tuple(name for effect in effects for name, _ in split_effect(effect) if name in gone):
        raise Refusal("own-no-place", values=lost)


def _invalid_weapon_fields(game: OwnGame, piles: Iterable[Pile]) -> tuple[str, ...]:
    return tuple(
        f"{lot.name}.{field}"
        for pile in piles
        for lot in pile.lots
        if lot.place == WEAPONS and isinstance(values := lot.details.get("values"), dict)
        for field in find_invalid_fields(game.file, values)
    )


def with_rules_kept(old: OwnGame, question: Question) -> Question:
    """Store the old file in a waiting action's question, so that it finishes by the rules it began under."""
    if question.kind != asking.QUESTION or question.data.get(flow.RULES) != old.file.digest:
        return question
    return replace(question, data={**question.data, flow.SOURCE: old.source})


def differences(old: OwnGame, new: OwnGame) -> list[Phrase]:
    """List the keys and ids that were added, removed or changed. Players read it, so it omits how."""
    before, after = old.file.outline, new.file.outline
    kinds = {
        "added": [key for key in after if key not in before],
        "removed": [key for key in before if key not in after],
        "changed": [key for key in after if key in before and before[key] != after[key]],
    }
    return [say("own-rules-differ", how=how, keys=tuple(keys)) for how, keys in kinds.items() if keys]
