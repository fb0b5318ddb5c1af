"""Describe an uploaded game's sheets for `/sheet show`, and its rules for `/rule`."""

import re
from collections.abc import Collection, Iterator, Mapping

from rules.core.orders import Verb
from rules.core.system import Section, Topic
from rules.games.own.checks import table_lines
from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.model import ConditionRule, GameFile
from rules.games.own.numbers import Numbers
from rules.games.own.sheet import ARMOURY, UNARMED, Hero, Weapon
from rules.games.own.terms import ATTRIBUTE, CONDITION, GAME, POOL, TABLE, WEAPON_FIELD
from rules.text.phrases import Phrase, Term, Value, Wording, say

_ENDS_IN_DICE = re.compile(r"(?i)\s[0-9]*[dкд][0-9][-+0-9 ]*$")
# The kinds of term whose names also lead to a page.
_COVERED = {
    "sheet": (ATTRIBUTE, POOL),
    "actions": (Verb.ATTACK.value, Verb.HEAL.value, Verb.ACT.value),
    "conditions": (CONDITION,),
    "tables": (TABLE,),
}


def describe(numbers: Numbers) -> list[Section]:
    rules, hero = numbers.rules, numbers.hero
    pools = [
        say("own-sheet-pool", name=Term(POOL, name), now=numbers.shown(name), most=numbers.limits[name][1])
        for name in rules.pools
    ]
    weapons = [_weapon_line(rules, weapon) for weapon in hero.weapons or ([UNARMED] if rules.weapon else [])]
    skills = [
        say("own-sheet-rating", name=name, now=rating, plain=None) for name, rating in hero.own_skills.items()
    ]
    sections = (
        Section(say("own-sheet-pools"), pools, at_a_glance=True),
        Section(say("own-sheet-stats"), [_rating_line(numbers, name) for name in rules.stats]),
        Section(say("own-sheet-derived"), [_rating_line(numbers, name) for name in rules.derived]),
        Section(say("own-sheet-skills"), skills),
        Section(say("own-sheet-weapons"), weapons, at_a_glance=True),
    )
    return [section for section in sections if section.lines]


def _rating_line(numbers: Numbers, name: str) -> Phrase:
    now, plain = numbers.shown(name), numbers.unmodified(name)
    return say("own-sheet-rating", name=Term(ATTRIBUTE, name), now=now, plain=None if plain == now else plain)


def _weapon_line(rules: GameFile, weapon: Weapon) -> Phrase:
    values = {**rules.weapon_defaults, **weapon.values}
    fields = tuple(
        say("sheet-pair", label=Term(WEAPON_FIELD, name), value=value) for name, value in values.items()
    )
    return say("own-sheet-weapon", weapon=ARMOURY.label(weapon), fields=fields)


def warnings(file: CheckedFile, hero: Hero) -> list[Phrase]:
    """Warn of dice in a weapon's name: «Лук 1d6» would otherwise get the default dice unnoticed."""
    return [
        say("own-dice-in-name", weapon=weapon.name)
        for weapon in hero.weapons
        if file.dice_fields
        and file.dice_fields.isdisjoint(weapon.values)
        and _ENDS_IN_DICE.search(weapon.name)
    ]


def topics(rules: GameFile, terms: Collection[Term]) -> list[Topic]:
    """Build the `/rule` pages. They leave out steps and non-critical tables, which only the GM sees."""
    pages = {
        "game": _game_lines(rules),
        "sheet": _sheet_lines(rules),
        "actions": _action_lines(rules),
        "conditions": (_condition_line(name, rules) for name in rules.condition_ids),
        "tables": (line for name in rules.critical_tables for line in table_lines(rules, name)),
    }
    texts = {name: tuple(lines) for name, lines in pages.items()}
    covers = {name: tuple(term for term in terms if term.kind in kinds) for name, kinds in _COVERED.items()}
    return [
        Topic(name, (), text=say("own-lines", lines=lines), covers=covers.get(name, ()))
        for name, lines in texts.items()
        if lines
    ]


def as_wording(text: Mapping[str, str] | None) -> Wording | None:
    return Wording({language: (words,) for language, words in text.items()}) if text else None


def _game_lines(rules: GameFile) -> Iterator[Phrase]:
    yield say("own-rule-game", game=GAME, help=as_wording(rules.help))
    initiative = rules.initiative.text if rules.initiative else None
    yield say("own-rule-turn", actions=rules.actions.text, speed=rules.speed.text, initiative=initiative)


def _sheet_lines(rules: GameFile) -> Iterator[Phrase]:
    for name, stat in rules.stats.items():
        low, high = (getattr(stat, end) if end in stat.model_fields_set else None for end in ("min", "max"))
        yield say("own-rule-stat", name=Term(ATTRIBUTE, name), usual=stat.usual, low=low, high=high)
    for name, derived in rules.derived.items():
        yield say("own-rule-derived", name=Term(ATTRIBUTE, name), formula=derived.formula.text)
    for name, pool in rules.pools.items():
        yield say("own-rule-pool", name=Term(POOL, name), low=pool.min.text, high=pool.max.text)


def _action_lines(rules: GameFile) -> Iterator[Phrase]:
    for verb, group in rules.actions_by_verb.items():
        for name, rule in group.items():
            term = Term(verb.value, name)
            yield say("own-rule-action", name=term, cost=rule.cost, help=as_wording(rule.help))


def _condition_line(name: str, rules: GameFile) -> Phrase:
    rule: ConditionRule | None = rules.conditions.get(name)
    effects: list[Value] = [
        say("effect-term", name=Term(ATTRIBUTE, str(rated)), amount=amount)
        for rated, amount in (rule.modifiers.items() if rule else ())
    ]
    effects += [say("own-rule-helpless")] if name in rules.helpless else []
    effects += [as_wording(rule.help)] if rule and rule.help else []
    return say("own-rule-condition", name=Term(CONDITION, name), effects=tuple(effects))
