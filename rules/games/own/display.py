"""Describe an uploaded game's sheets for `/sheet show`, and its rules for `/rule`."""

import re
from collections.abc import Collection, Iterator, Mapping

from rules.core.effects import EVERY_TEST
from rules.core.orders import Verb
from rules.core.system import Section, Topic
from rules.games.own.checks import table_lines
from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.formulas import NO_WORD, as_word
from rules.games.own.file.model import GameFile
from rules.games.own.file.sheet_checks import TESTS_SPELLINGS, split_point
from rules.games.own.file.sheet_parts import ConditionRule, Feature, for_word
from rules.games.own.numbers import Layer, Numbers
from rules.games.own.sheet import ARMOURY, UNARMED, Hero, Weapon
from rules.games.own.terms import (
    ATTRIBUTE,
    CONDITION,
    FEATURE,
    GAME,
    POOL,
    SHARED_POOL,
    TABLE,
    WEAPON_FIELD,
    word_name,
)
from rules.text.phrases import Phrase, Term, Value, Wording, say

_ENDS_IN_DICE = re.compile(r"(?i)\s[0-9]*[dкд][0-9][-+0-9 ]*$")
# The kinds of term whose names also lead to a page.
_COVERED = {
    "sheet": (ATTRIBUTE, POOL, SHARED_POOL),
    "actions": (Verb.ATTACK.value, Verb.HEAL.value, Verb.ACT.value),
    "conditions": (CONDITION,),
    "features": (FEATURE,),
    "tables": (TABLE,),
}


def describe(numbers: Numbers) -> list[Section]:
    rules, hero = numbers.rules, numbers.hero
    weapons = [_weapon_line(rules, weapon) for weapon in hero.weapons or ([UNARMED] if rules.weapon else [])]
    skills = [
        say("own-sheet-rating", name=name, now=rating, plain=None) for name, rating in hero.own_skills.items()
    ]
    features = [
        say("own-sheet-feature", name=Term(FEATURE, name), help=as_wording(rules.features[name].help))
        for name in hero.features
    ]
    sections = (
        Section(say("own-sheet-pools"), pool_lines(numbers), at_a_glance=True),
        Section(say("own-sheet-stats"), rating_lines(numbers, rules.stats)),
        Section(say("own-sheet-derived"), rating_lines(numbers, rules.derived)),
        Section(say("own-sheet-features"), features),
        Section(say("own-sheet-skills"), skills),
        Section(say("own-sheet-weapons"), weapons, at_a_glance=True),
    )
    return [section for section in sections if section.lines]


def pool_lines(numbers: Numbers, without: str | None = None) -> list[Phrase]:
    return [
        say("own-sheet-pool", name=label, now=numbers.shown(name, word), most=numbers.limits(name, word)[1])
        for name in numbers.rules.pools
        if name != without
        for word, label in _distinct_words(numbers, Term(POOL, name))
    ]


def rating_lines(numbers: Numbers, names: Collection[str]) -> list[Phrase]:
    lines, rules = [], numbers.rules
    for name in names:
        term = Term(ATTRIBUTE, name)
        if name in rules.stats and rules.stats[name].of:
            word = word_name(rules, as_word(numbers.read(name)))
            lines.append(say("own-sheet-rating", name=term, now=word, plain=None))
            continue
        for key, label in _distinct_words(numbers, term):
            now, plain = numbers.shown(name, key), numbers.shown(name, key, Layer.USUAL)
            lines.append(say("own-sheet-rating", name=label, now=now, plain=None if plain == now else plain))
    return lines


def _distinct_words(numbers: Numbers, term: Term) -> Iterator[tuple[str, Value]]:
    """Yield the general number of a name, and then each word whose number differs, with their labels."""
    general = numbers.shown(term.id)
    yield NO_WORD, term
    for word in numbers.words_for(term.id)[1:]:
        if numbers.shown(term.id, word) != general:
            yield word, say("own-name-for-word", name=term, word=word_name(numbers.rules, word))


def _weapon_line(rules: GameFile, weapon: Weapon) -> Phrase:
    fields = []
    for name, value in {**rules.weapon_defaults, **weapon.values}.items():
        is_word = name in rules.weapon and rules.weapon[name].of
        shown = word_name(rules, as_word(value)) if is_word else value
        fields.append(say("sheet-pair", label=Term(WEAPON_FIELD, name), value=shown))
    return say("own-sheet-weapon", weapon=ARMOURY.label(weapon), fields=tuple(fields))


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
        "conditions": (
            _source_line(rules, Term(CONDITION, name), rules.conditions.get(name))
            for name in rules.condition_ids
        ),
        "features": (_source_line(rules, Term(FEATURE, name), rule) for name, rule in rules.features.items()),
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
        if stat.of:
            words = tuple(word_name(rules, word) for word in rules.words_of(stat.of))
            yield say("own-rule-word-stat", name=Term(ATTRIBUTE, name), words=words)
        else:
            usual = for_word(stat.usual, NO_WORD)
            yield say("own-rule-stat", name=Term(ATTRIBUTE, name), usual=usual, low=low, high=high)
    for name, derived in rules.derived.items():
        yield say("own-rule-derived", name=Term(ATTRIBUTE, name), formula=derived.formula.text)
    for name, pool in rules.pools.items():
        yield say("own-rule-pool", name=Term(POOL, name), low=pool.min.text, high=pool.max.text)
    for name, pool in rules.shared.items():
        yield say("own-rule-pool", name=Term(SHARED_POOL, name), low=pool.min.text, high=pool.max.text)


def _action_lines(rules: GameFile) -> Iterator[Phrase]:
    for verb, group in rules.actions_by_verb.items():
        for name, rule in group.items():
            term = Term(verb.value, name)
            yield say("own-rule-action", name=term, cost=rule.cost.text, help=as_wording(rule.help))


def _source_line(rules: GameFile, term: Term, rule: Feature | None) -> Phrase:
    """Describe a condition or a feature."""
    effects: list[Value] = []
    for point, amount in rule.modifiers.items() if rule else ():
        name, word = split_point(point)
        label: Value = Term(ATTRIBUTE, name) if name in (*rules.stats, *rules.derived) else name
        label = EVERY_TEST if name in TESTS_SPELLINGS and name not in rules.numbers else label
        label = say("own-name-for-word", name=label, word=word_name(rules, word)) if word else label
        sign = "" if amount.text[:1] in "+-" else "+"
        effects.append(say("own-rule-modifier", name=label, amount=sign + amount.text.replace("-", "−")))
    effects += [say("own-rule-helpless")] if term.kind == CONDITION and term.id in rules.helpless else []
    if isinstance(rule, ConditionRule):
        effects += [say("own-rule-while", formula=rule.holds.text)] if rule.holds else []
        effects += [say("own-rule-lasts", length=rule.lasts.text)] if rule.lasts else []
    effects += [as_wording(rule.help)] if rule and rule.help else []
    return say("own-rule-condition", name=term, effects=tuple(effects))
