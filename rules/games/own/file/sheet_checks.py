"""Check the parts of a game file that describe a sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from rules.core.character import CUSTOM_CONDITION
from rules.core.effects import ALL_TESTS
from rules.games.own.file.formulas import ACTOR, BOOLEANS, ITEMS, KEYWORDS, Formula
from rules.games.own.file.keys import GENERAL, GENERAL_SPELLINGS
from rules.games.own.file.model import ALWAYS_HELPLESS, NPC, GameFile
from rules.games.own.file.scope import Kind, Scope
from rules.games.own.file.sheet_parts import EVERY_STAT, Numbered, Stat, WeaponField
from rules.games.own.file.source import Faults
from rules.games.own.file.values import Part
from rules.games.own.limits import MAX_AUTOMATIC, MAX_BY_WORD, MAX_NUMBERS, MAX_RULES, MAX_TABLES, MAX_WORDS
from rules.text.names import fold
from rules.text.phrases import say
from rules.text.strict_yaml import Word

TESTS_SPELLINGS = (ALL_TESTS, "проверки")


def character_names(rules: GameFile) -> dict[str, None]:
    """Return the names that a formula can read from a character, in order."""
    limits = (f"max_{name}" for name in rules.pools)
    items = (f"{ITEMS}.{name}" for name in rules.words_of(ITEMS))
    flags = (*rules.features, *rules.condition_ids, NPC)
    return dict.fromkeys(
        (*rules.stats, *rules.derived, *rules.pools, *limits, *flags, *items, *rules.given_names)
    )


def check_sheet(scope: Scope) -> None:
    rules, faults = scope.facts.rules, scope.facts.faults
    _check_sizes(rules, faults)
    _check_ids(rules, faults)
    for name, stat in rules.stats.items():
        _check_stat(rules, name, stat, faults)
    if rules.health and rules.health not in rules.pools:
        faults.unknown(rules.health.line, "pool", rules.health, rules.pools)
    _check_weapon(rules, faults)
    _check_formulas(scope)
    _check_shared(scope)
    _check_creation(rules, faults)
    names = character_names(rules)
    own = replace(scope, members=names, bare_members=names, people=(ACTOR,))
    for feature in (*rules.features.values(), *rules.conditions.values()):
        _check_points(rules, feature.modifiers, faults)
        for amount in feature.modifiers.values():
            own.check(_on_sheet(amount, faults))
    for thing in rules.things:
        _check_points(rules, thing.worn, faults)
    for condition in rules.conditions.values():
        own.check_test(_on_sheet(condition.holds, faults))
        for formula in condition.lasts.formulas if condition.lasts else ():
            own.check(_on_sheet(formula, faults))
        if condition.holds and condition.lasts:
            faults.add(condition.line, say("own-while-with-lasts"))


def _check_sizes(rules: GameFile, faults: Faults) -> None:
    numbers = [*rules.stats.values(), *rules.derived.values(), *rules.pools.values(), *rules.shared.values()]
    if len(numbers) > MAX_NUMBERS:
        faults.add(numbers[MAX_NUMBERS].line, say("own-too-many-numbers", limit=MAX_NUMBERS))
    if len(tables := list(rules.tables.values())) > MAX_TABLES:
        faults.add(tables[MAX_TABLES].line, say("own-too-many-tables", limit=MAX_TABLES))
    computed: list[Numbered] = [*rules.derived.values(), *rules.pools.values()]
    if sum(len(rules.words_of(part.per)) for part in computed) > MAX_BY_WORD:
        line = max(part.line for part in computed if part.per)
        faults.add(line, say("own-too-many-entries", key="per", limit=MAX_BY_WORD))
    limited: list[tuple[str, Mapping[str, Part], int]] = [
        ("rules", rules.rules, MAX_RULES),
        ("features", rules.features, MAX_WORDS),
        ("while", {name: rules.conditions[name] for name in rules.automatic_conditions}, MAX_AUTOMATIC),
        *((name, words, MAX_WORDS) for name, words in rules.words.items()),
    ]
    for key, parts, limit in limited:
        if len(parts) > limit:
            faults.add(list(parts.values())[limit].line, say("own-too-many-entries", key=key, limit=limit))


def _check_ids(rules: GameFile, faults: Faults) -> None:
    numbers = (rules.stats, rules.derived, rules.pools, rules.features)
    _require_distinct(faults, *numbers, rules.conditions)
    groups: tuple[Mapping[str, Part], ...] = (
        rules.attack,
        rules.heal,
        rules.act,
        rules.tables,
        rules.weapon,
        rules.shared,
    )
    for group in (*groups, *rules.words.values()):
        _require_distinct(faults, group)
    _require_distinct(faults, *({thing.id: thing} for thing in rules.things if thing.id))
    reserved = {*KEYWORDS, *BOOLEANS, *ALWAYS_HELPLESS, NPC}
    taken: list[tuple[str, Part]] = [
        *((name, part) for group in numbers for name, part in group.items() if name in reserved),
        *((name, part) for name, part in rules.conditions.items() if name in (NPC, CUSTOM_CONDITION)),
        *((name, part) for name, part in rules.weapon.items() if fold(name) == "name"),
    ]
    for name, part in taken:
        faults.add(part.line, say("own-id-reserved", id=name))


def _require_distinct(faults: Faults, *groups: Mapping[str, Part]) -> None:
    """Report ids that differ only in case, since people type them in any case."""
    seen: dict[str, int] = {}
    for name, part in (entry for group in groups for entry in group.items() if entry[0]):
        if fold(name) in seen:
            faults.add(part.line, say("own-id-taken", id=name, line=seen[fold(name)]))
        seen[fold(name)] = part.line


def _has_list(rules: GameFile, name: Word | None, faults: Faults) -> bool:
    if name and name not in rules.lists:
        faults.unknown(name.line, "list", name, (*rules.words, "stats"))
    return name in rules.lists


def _check_word_default(rules: GameFile, part: Stat | WeaponField, faults: Faults) -> None:
    if _has_list(rules, part.of, faults) and part.default and part.default not in rules.words_of(part.of):
        faults.unknown(part.line, "word", str(part.default), rules.words_of(part.of))


def _check_stat(rules: GameFile, name: str, stat: Stat, faults: Faults) -> None:
    if stat.of and (extra := stat.model_fields_set & {"per", "min", "max"}):
        faults.add(stat.line, say("own-keys-clash", first="of", second=min(extra)))
        return
    _check_word_default(rules, stat, faults)
    numbers = stat.usual if isinstance(stat.usual, Mapping) else {GENERAL: stat.usual}
    if _has_list(rules, stat.per, faults):
        for word in numbers.keys() - {GENERAL, *rules.words_of(stat.per)}:
            faults.unknown(stat.line, "word", word, rules.words_of(stat.per))
    if any(isinstance(number, int) and not stat.min <= number <= stat.max for number in numbers.values()):
        faults.add(stat.line, say("own-stat-limits", id=name))


def _check_weapon(rules: GameFile, faults: Faults) -> None:
    for name, field in rules.weapon.items():
        _check_word_default(rules, field, faults)
        if name == rules.range_field and (isinstance(field.usual, str) or field.usual < 0):
            faults.add(field.line, say("own-range-malformed"))


def _check_formulas(scope: Scope) -> None:
    """Check the sheet's formulas. They may read one another in any order."""
    rules, faults = scope.facts.rules, scope.facts.faults
    scope = replace(scope, bare_members=character_names(rules))

    def check(part: Numbered, formula: Formula | None) -> None:
        """Check a formula in which the name of the list `per` is the word that it is worked out for."""
        listed = _has_list(rules, part.per, faults)
        scope.with_names({str(part.per): Kind.WORD} if listed else {}).check(formula)

    for derived in rules.derived.values():
        check(derived, derived.formula)
    for name, pool in rules.pools.items():
        for formula in (pool.max, pool.min, pool.start):
            check(pool, formula)
        if pool.per and name == rules.health:
            faults.add(pool.line, say("own-keys-clash", first="health", second="per"))
    scope.check(rules.actions)
    scope.check(rules.speed)
    if rules.initiative:
        scope.check_dice(rules.initiative)
    _check_no_circle(rules, faults)


def _check_no_circle(rules: GameFile, faults: Faults) -> None:
    """Refuse a derived value or a pool that depends on itself."""
    try:
        TopologicalSorter(rules.dependencies.reads).prepare()
    except CycleError as error:
        circle = list(reversed(error.args[1]))
        faults.add(rules.numbers[circle[0]].line, say("own-number-circle", names=" → ".join(circle)))


def _check_shared(scope: Scope) -> None:
    for pool in scope.facts.rules.shared.values():
        if extra := pool.model_fields_set & {"per", "rollable"}:
            scope.facts.faults.add(pool.line, say("own-keys-clash", first="shared", second=min(extra)))
        for formula in filter(None, (pool.min, pool.max, pool.start)):
            if formula.references:
                scope.facts.faults.add(formula.line, say("own-shared-limit", text=formula.text))


def _on_sheet(formula: Formula | None, faults: Faults) -> Formula | None:
    """Return a formula unless it reads dice, which a sheet does not have."""
    if formula and any(
        found.owner in ("count", "highest", "lowest", "most") for found in formula.all_references()
    ):
        faults.add(formula.line, say("own-roll-expected", text=formula.text))
        return None
    return formula


def split_point(point: str) -> tuple[str, str]:
    """Split a key of `modifiers` into a name and a word: `armour[head]`."""
    name, _, word = point.removesuffix("]").partition("[")
    return name, GENERAL if word in GENERAL_SPELLINGS else word


def _check_points(rules: GameFile, points: Iterable[Word], faults: Faults) -> None:
    stats = (name for name, stat in rules.stats.items() if not stat.of)
    known = (*stats, *rules.derived, *(f"max_{name}" for name in rules.pools), *TESTS_SPELLINGS)
    for point in points:
        name, word = split_point(point)
        words = rules.words_of(rules.numbers[name].per) if name in rules.numbers else ()
        if point and name not in known:
            faults.unknown(point.line, "rating", name, known)
        elif word and not words:
            faults.add(point.line, say("own-no-index", name=name))
        elif word and word not in (*words, GENERAL):
            faults.unknown(point.line, "word", word, words)


def _check_creation(rules: GameFile, faults: Faults) -> None:
    if (creation := rules.creation) is None or not creation.line:
        return
    plain = [name for name, stat in rules.stats.items() if not (stat.of or stat.per)]
    for name in (*creation.stats, *creation.dice):
        if name and name != EVERY_STAT and name not in plain:
            faults.unknown(name.line, "rating", name, plain)
    if creation.points is None and not creation.dice:
        faults.add(creation.line, say("sheet-missing", fields=("points",)))
