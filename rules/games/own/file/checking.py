"""Parse a game file, and check that its parts fit together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from rules.core.character import CUSTOM_CONDITION
from rules.games.own.file.keys import ENGLISH
from rules.games.own.file.model import ALWAYS_HELPLESS, COMMANDS, NO_SPAN, NPC, GameFile, Table
from rules.games.own.file.scope import ACTIONS, DAMAGE, ROWS, Scope
from rules.games.own.file.source import Faults, read_source
from rules.games.own.file.steps import LookUp, Steps, walk
from rules.games.own.file.values import Part
from rules.games.own.formulas import BOOLEANS, KEYWORDS
from rules.games.own.limits import MAX_NUMBERS, MAX_TABLES
from rules.text.names import fold
from rules.text.phrases import say
from rules.text.strict_yaml import Block, Word

COMMAND_VARIABLES = frozenset({"modifier", "advantage", "distance"})
VALUE, AMOUNT, RESTING = "value", "amount", "resting"
_BY_ID = frozenset({"stats", "derived", "pools", "weapon", "conditions", "attack", "heal", "act", "tables"})


@dataclass(frozen=True)
class CheckedFile:
    rules: GameFile
    dice_fields: frozenset[str]  # the weapon's fields in which a sheet may have dice
    outline: Mapping[str, int]  # a hash of each part, such as `attack.strike`, to compare files by


def read_file(text: str) -> CheckedFile:
    """Parse and check a file, or raise one refusal that lists every problem with its line."""
    faults, source = Faults(), read_source(text)
    rules = GameFile.model_validate(source, context=faults)
    scope = Scope(rules=rules, faults=faults, names={})
    _check_sizes(rules, faults)
    _check_ids(rules, faults)
    _check_sheet(rules, scope)
    _check_weapon(rules, faults)
    _check_steps(rules, scope)
    _check_tables(rules, faults)
    _check_examples(rules, faults)
    faults.refuse_if_any()
    dice = {name for name, default in rules.weapon_defaults.items() if isinstance(default, str)}
    dice |= scope.rolled - scope.counted - {rules.range_field}
    return CheckedFile(rules, frozenset(dice), _hash_parts(source))


def _hash_parts(source: Block) -> dict[str, int]:
    parts: dict[str, Any] = {}
    for written, value in source.items():
        key = ENGLISH.get(written, str(written))
        if key in _BY_ID:
            parts |= {f"{key}.{name}": part for name, part in (value or {}).items()}
        else:
            parts[key] = value
    return {key: hash(repr(part)) for key, part in parts.items()}


def character_names(rules: GameFile) -> dict[str, None]:
    """Return the names that a formula can read from a character, in order."""
    limits = (f"max_{name}" for name in rules.pools)
    return dict.fromkeys((*rules.stats, *rules.derived, *rules.pools, *limits, *rules.condition_ids, NPC))


def _check_sizes(rules: GameFile, faults: Faults) -> None:
    numbers = [*rules.stats.values(), *rules.derived.values(), *rules.pools.values()]
    if len(numbers) > MAX_NUMBERS:
        faults.add(numbers[MAX_NUMBERS].line, say("own-too-many-numbers", limit=MAX_NUMBERS))
    if len(tables := list(rules.tables.values())) > MAX_TABLES:
        faults.add(tables[MAX_TABLES].line, say("own-too-many-tables", limit=MAX_TABLES))


def _check_ids(rules: GameFile, faults: Faults) -> None:
    numbers = (rules.stats, rules.derived, rules.pools)
    _require_distinct(faults, *numbers, rules.conditions)
    for group in (rules.attack, rules.heal, rules.act, rules.tables):
        _require_distinct(faults, group)
    reserved = {*KEYWORDS, *BOOLEANS, *ALWAYS_HELPLESS, NPC}
    taken: list[tuple[str, Part]] = [
        *((name, part) for group in numbers for name, part in group.items() if name in reserved),
        *((name, part) for name, part in rules.conditions.items() if name in (NPC, CUSTOM_CONDITION)),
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


def _check_sheet(rules: GameFile, scope: Scope) -> None:
    faults = scope.faults
    for name, stat in rules.stats.items():
        if not stat.min <= stat.usual <= stat.max:
            faults.add(stat.line, say("own-stat-limits", id=name))
    if rules.health and rules.health not in rules.pools:
        faults.unknown(rules.health.line, "pool", rules.health, rules.pools)
    for condition in rules.conditions.values():
        for rated in condition.modifiers:
            if rated and rated not in rules.stats and rated not in rules.derived:
                faults.unknown(rated.line, "rating", rated, (*rules.stats, *rules.derived))
    _check_sheet_formulas(rules, scope.with_names(*rules.stats, *rules.condition_ids, NPC))


def _check_sheet_formulas(rules: GameFile, scope: Scope) -> None:
    """Check the sheet's formulas. Each may read only earlier names, so none can depend on itself."""
    for name, derived in rules.derived.items():
        scope.check_formula(derived.formula)
        scope.names[name] = None
    for name, pool in rules.pools.items():
        scope.check_formula(pool.max)
        scope.names[f"max_{name}"] = None
        for formula in filter(None, (pool.min, pool.start)):
            scope.check_formula(formula)
        scope.names[name] = None
    scope.check_formula(rules.actions)
    scope.check_formula(rules.speed)
    if rules.initiative:
        scope.check_dice(rules.initiative)


def _check_weapon(rules: GameFile, faults: Faults) -> None:
    _require_distinct(faults, rules.weapon)
    for name, field in rules.weapon.items():
        if fold(name) == "name":
            faults.add(field.line, say("own-id-reserved", id=name))
        if name == rules.range_field and (isinstance(field.default, str) or field.default < 0):
            faults.add(field.line, say("own-range-malformed"))


def _check_steps(rules: GameFile, scope: Scope) -> None:
    callers = (rules.check or (), rules.round, rules.day, *rules.action_steps)
    elsewhere = {
        ACTIONS: _names_set(callers) | {VALUE, RESTING, AMOUNT},
        DAMAGE: _names_set([rules.damage or ()]),
        ROWS: _names_set(rules.row_steps),
    }
    scope = replace(scope, members=character_names(rules), elsewhere=elsewhere)
    scope.with_names(*COMMAND_VARIABLES, VALUE).check_steps(rules.check or ())
    for steps in (rules.round, rules.day):
        scope.with_names(*COMMAND_VARIABLES, RESTING).check_steps(steps)
    for steps in rules.action_steps:
        scope.with_names(*COMMAND_VARIABLES).check_steps(steps)

    # `damage` and rows may be reached from anywhere, so they can read whatever is set elsewhere.
    called = replace(scope, may_hurt=False)
    called.with_names(*COMMAND_VARIABLES, ACTIONS, ROWS).check_steps(rules.damage or ())
    in_rows = called.with_names(*COMMAND_VARIABLES, *elsewhere)
    for row in (row for table in rules.tables.values() for row in table.rows.values()):
        in_rows.check_text(row.text)
        in_rows.check_steps(row.steps)


def _names_set(blocks: Iterable[Steps]) -> set[str]:
    return {name for steps in blocks for step in walk(steps) for name in step.sets()}


def _check_tables(rules: GameFile, faults: Faults) -> None:
    calls = {}
    for name, table in rules.tables.items():
        _check_rows(name, table, faults)
        steps = (step for row in table.rows.values() for step in walk(row.steps))
        calls[name] = [step.table.name for step in steps if isinstance(step, LookUp)]
    try:
        TopologicalSorter(calls).prepare()
    except CycleError as error:
        circle = [str(name) for name in reversed(error.args[1])]
        call: Word = next(called for called in calls[circle[0]] if called == circle[1])
        faults.add(call.line, say("own-table-circle", tables=" → ".join(circle)))


def _check_rows(name: str, table: Table, faults: Faults) -> None:
    if not table.rows and table.line:
        faults.add(table.line, say("own-table-empty", table=name))
    if NO_SPAN in table.rows:
        return
    for mismatch in table.ranges.find_mismatches():
        (first, _), (second, _) = mismatch.first, mismatch.second
        if mismatch.gap:
            cause = say("own-table-gap", table=name, gap=str(mismatch.gap))
        else:
            cause = say("own-table-overlap", table=name, first=str(first), second=str(second))
        faults.add(second.line, cause)


def _check_examples(rules: GameFile, faults: Faults) -> None:
    scope = Scope(rules=rules, faults=faults, names={}, members=character_names(rules))
    choices = {"attack": rules.attack, "heal": rules.heal, "act": rules.act}
    for example in rules.examples:
        if len(example.commands) != 1:
            faults.add(example.line, say("own-example-command", keys=COMMANDS))
        for key, known in {**choices, "check": [*rules.stats, *rules.derived]}.items():
            if (name := getattr(example, key)) and name not in known:
                faults.unknown(name.line, "rating" if key == "check" else "action", name, known)
        for path in example.expect:
            scope.check_member(path)
