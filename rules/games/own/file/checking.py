"""Parse a game file, and check that its parts fit together."""

import hashlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from rules.core.orders import Verb
from rules.games.own.file.decisions import Decisions
from rules.games.own.file.keys import ENGLISH, RUSSIAN
from rules.games.own.file.model import (
    ADVANTAGE,
    AMOUNT,
    COVER,
    DISTANCE,
    MODIFIER,
    RESTING,
    STAT,
    VALUE,
    GameFile,
    address,
)
from rules.games.own.file.play_parts import COMMANDS, NO_SPAN, Example, Table
from rules.games.own.file.scope import Facts, Kind, Scope
from rules.games.own.file.sheet_checks import character_names, check_sheet
from rules.games.own.file.source import Faults, read_source
from rules.games.own.file.step_checks import StepChecker, kind_of_answer, names_set
from rules.games.own.file.steps import Ask, Do, Hurt, Let, LookUp, Refuse, Result, Roll, walk
from rules.games.own.limits import MAX_NESTING
from rules.text.phrases import Phrase, say
from rules.text.strict_yaml import Block

_BY_ID = frozenset(
    {"words", "stats", "derived", "pools", "shared", "weapon", "features", "conditions"}
    | {"rules", "attack", "heal", "act", "when", "tables"}
)
# The names that the runtime gives to the steps under each key, besides those of any command.
_GIVEN = {"check": VALUE, "round": RESTING, "day": RESTING, "when": RESTING}
_GIVEN |= dict.fromkeys(("fire", "radiation", COVER), AMOUNT)


@dataclass(frozen=True)
class CheckedFile:
    rules: GameFile
    digest: str
    rolls: Collection[str]  # the names of all rolls
    refuses: bool  # whether a step, or an impossible answer to one, may refuse a command
    decisions: Decisions
    has_result: bool  # whether `check` gives one
    readers: Mapping[str, Collection[str]]  # the addresses that read `location`, `modifier` and `advantage`
    read_location: Collection[str]  # the treatments that do, by address
    dice_fields: frozenset[str]  # the weapon's fields in which a sheet may have dice
    outline: Mapping[str, int]  # a hash of each part, such as `attack.strike`, to compare files by
    given: frozenset[str]  # which of `stat` and `cover` the runtime sets: a file's own numbers win
    has_cover: bool
    catalogue: Mapping[str, Any]  # as it was written
    warnings: tuple[Phrase, ...]

    def reads(self, block: str, name: str) -> bool:
        """Return whether the steps at an address, or any that they may run, read a number of the command."""
        starts = (block, COVER) if block.startswith(Verb.ATTACK) else (block,)
        return any(not self.rules.addresses_from(start).isdisjoint(self.readers[name]) for start in starts)


def read_file(text: str) -> CheckedFile:
    """Parse and check a file, or raise one refusal that lists every problem with its line."""
    faults, source = Faults(), read_source(text)
    rules = GameFile.model_validate(source, context=faults)
    rolls = names_set(step for step in rules.every_step() if isinstance(step, Roll))
    facts = Facts(rules=rules, faults=faults, words=dict.fromkeys(_words(rules)), rolls=rolls)
    check_sheet(Scope(facts=facts))
    scope = Scope(facts=facts, members=character_names(rules))
    kinds = _variable_kinds(scope)
    given = {STAT} if Kind.NUMBER not in kinds.get(STAT, Kind.WORD) else set()
    given |= {COVER} if rules.cover or COVER not in kinds else set()
    readers = _check_steps(scope, kinds, given)
    treatments = (address(Verb.HEAL, name) for name in rules.heal)
    _check_calls(rules, faults)
    for name, table in rules.tables.items():
        _check_rows(name, table, faults)
    _check_exploring(rules, faults)
    for example in rules.examples:
        _check_example(example, scope)
    faults.refuse_if_any()
    dice = {name for name, field in rules.weapon.items() if isinstance(field.usual, str) and not field.of}
    dice |= facts.rolled - facts.counted - {rules.range_field}
    return CheckedFile(
        rules=rules,
        digest=hashlib.sha256(text.encode(errors="replace")).hexdigest(),
        rolls=rolls,
        refuses=any(isinstance(step, Refuse | Ask) for step in rules.every_step()),
        decisions=Decisions(rules),
        has_result=any(isinstance(step, Result) for step in rules.own_steps("check")),
        readers=readers,
        read_location={key for key in treatments if _reads(rules, key, readers[rules.location_list or ""])},
        dice_fields=frozenset(dice),
        outline=_hash_parts(source),
        given=frozenset(given),
        has_cover=bool(rules.cover) or COVER in given & facts.variables_read,
        catalogue=source.get("catalogue") or source.get(RUSSIAN["catalogue"]) or {},
        warnings=tuple(faults.warnings),
    )


def _hash_parts(source: Block) -> dict[str, int]:
    parts: dict[str, Any] = {}
    for written, value in source.items():
        key = ENGLISH.get(written, str(written))
        if key in _BY_ID:
            parts |= {f"{key}.{name}": part for name, part in (value or {}).items()}
        else:
            parts[key] = value
    return {key: hash(repr(part)) for key, part in parts.items()}


def _words(rules: GameFile) -> Iterator[str]:
    """Yield the words of the file's lists, of its questions, and of the built-in lists that it uses."""
    for name in rules.used_lists:
        yield from rules.words_of(name)
    for ask in rules.asks:
        yield from rules.choices_of(ask)
    yield from rules.rollable


def _variable_kinds(scope: Scope) -> dict[str, Kind]:
    """Find what each variable may hold anywhere in the file, for the steps that are reached from anywhere."""
    rules, steps = scope.facts.rules, list(scope.facts.rules.every_step())
    kinds = dict.fromkeys(names_set(steps), Kind.UNKNOWN)
    for name in scope.facts.rolls:
        kinds[name] = Kind.NUMBER
    for ask in (step for step in steps if isinstance(step, Ask)):
        kinds[ask.ask] |= kind_of_answer(rules, ask)
    lets = [pair for step in steps if isinstance(step, Let) for pair in step.let.items()]
    given = dict.fromkeys((MODIFIER, ADVANTAGE, DISTANCE, COVER, VALUE, AMOUNT, RESTING), Kind.NUMBER)
    given |= dict.fromkeys((STAT, *rules.words), Kind.WORD)
    # One `let` may copy another, so a few passes are needed.
    for _ in range(MAX_NESTING):
        before = dict(kinds)
        known = scope.with_names(given | {name: kind for name, kind in kinds.items() if kind})
        for name, formula in lets:
            is_word = any(not found.owner and found.id not in kinds for found in formula.references)
            guessed = known.guess(formula) or (Kind.WORD if is_word else Kind.UNKNOWN)
            kinds[name] |= Kind.WORD if name in rules.words else guessed
        if kinds == before:
            break
    return {name: kind or Kind.EITHER for name, kind in kinds.items()}


def _check_steps(scope: Scope, kinds: Mapping[str, Kind], given: Collection[str]) -> dict[str, set[str]]:
    """Check all the steps. Return the addresses of those that read each name of the command."""
    rules = scope.facts.rules
    common = dict.fromkeys((MODIFIER, ADVANTAGE, DISTANCE, *({COVER} & {*given})), Kind.NUMBER)
    common |= dict.fromkeys(filter(None, (rules.location_list, rules.type_list)), Kind.WORD)
    stat = {STAT: Kind.WORD} if STAT in given else {}
    everything = common | stat | dict.fromkeys(_GIVEN.values(), Kind.NUMBER) | dict(kinds)
    checker = StepChecker(scope, kinds)
    readers: dict[str, set[str]] = {rules.location_list or "": set(), MODIFIER: set(), ADVANTAGE: set()}

    def note_readers(key: str) -> None:
        for name in scope.facts.variables_read & readers.keys():
            readers[name].add(key)
            scope.facts.variables_read.remove(name)

    before_attacks = {name: kinds[name] for name in names_set(rules.reachable(COVER))}
    for key, steps in rules.outer_blocks.items():
        group = key.partition("/")[0]
        if group in ("rules", "tables", "damage"):
            # These may be reached from anywhere, so they can read whatever is set elsewhere.
            names = [everything]
        else:
            names = [common, {_GIVEN[group]: Kind.NUMBER} if group in _GIVEN else {}]
            names.append(stat if group == "check" else before_attacks if group == Verb.ATTACK else {})
        checker.with_names(*names).check_steps(steps)
        note_readers(key)
    in_rows = scope.with_names(everything)
    for name, table in rules.tables.items():
        for span, row in table.rows.items():
            in_rows.check_text(row.text)
            note_readers(address("tables", name, span))
    for verb, actions in rules.actions_by_verb.items():
        for name, action in actions.items():
            for formula in (action.cost, action.range):
                replace(scope.with_names(common), bare_members=scope.members).check(formula)
            note_readers(address(verb, name))
    return readers


def _reads(rules: GameFile, block: str, readers: set[str]) -> bool:
    """Return whether these steps, or a rule that they run, are among a variable's readers."""
    calls = (step for step in (rules.own_steps(block) if readers else ()) if isinstance(step, Do))
    return block in readers or any(address("rules", step.do) in readers for step in calls)


def _check_calls(rules: GameFile, faults: Faults) -> None:
    """Refuse steps that could run themselves again, and so go on for ever."""
    for step in rules.reachable("damage"):
        if isinstance(step, Hurt):
            faults.add(step.line, say("own-hurt-in-damage"))
    calls: dict[tuple[str, str], dict[tuple[str, str], int]] = {}
    for key, steps in rules.outer_blocks.items():
        group, name, *_ = *key.split("/"), ""
        for step in walk(steps):
            if isinstance(step, Do | LookUp):
                called = ("rules", step.do) if isinstance(step, Do) else ("tables", step.table.name)
                calls.setdefault((group, name), {})[called] = called[1].line
    try:
        TopologicalSorter(calls).prepare()
    except CycleError as error:
        circle = list(reversed(error.args[1]))
        names = " → ".join(name for _, name in circle)
        only_tables = all(group == "tables" for group, _ in circle)
        cause = say("own-table-circle", tables=names) if only_tables else say("own-rule-circle", rules=names)
        faults.add(calls[circle[0]][circle[1]], cause)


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


def _check_exploring(rules: GameFile, faults: Faults) -> None:
    exploring = rules.exploring
    for name in filter(None, (exploring.unlock, exploring.force, exploring.search) if exploring else ()):
        if name not in rules.rollable:
            faults.unknown(name.line, "rating", name, rules.rollable)


def _check_example(example: Example, scope: Scope) -> None:
    rules, faults = scope.facts.rules, scope.facts.faults
    if len(example.commands) != 1:
        faults.add(example.line, say("own-example-command", keys=COMMANDS))
    named: dict[str, tuple[str, Collection[str]]] = {
        **{key: ("action", getattr(rules, key)) for key in ("attack", "heal", "act")},
        "check": ("rating", rules.rollable),
        "aim": ("word", rules.words_of(rules.location_list)),
        "type": ("word", rules.words_of(rules.type_list)),
    }
    for key, (what, known) in named.items():
        if (name := getattr(example, key)) and name not in known:
            faults.unknown(name.line, what, name, known)
    for name in example.shared.keys() - rules.shared.keys():
        faults.unknown(example.line, "name", name, rules.shared)
    for path, expected in example.expect.items():
        scope.check(expected, scope.check(path, Kind.EITHER) or Kind.EITHER)
