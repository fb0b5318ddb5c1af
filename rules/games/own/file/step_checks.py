"""Check each kind of step, and add the names that it sets to its scope."""

from collections.abc import Iterable, Mapping, MutableMapping
from dataclasses import dataclass, field, replace
from functools import singledispatchmethod

from rules.games.own.file import steps as step_types
from rules.games.own.file.formulas import ACTOR, BOOLEANS, ITEMS, KEYWORDS, SHARED, TARGET, WORD, Formula
from rules.games.own.file.model import GameFile, address
from rules.games.own.file.scope import Kind, Scope, with_owners
from rules.games.own.file.steps import Ask, Step, Steps
from rules.games.own.limits import MAX_CHOICES, MAX_NESTING
from rules.text.phrases import say


def kind_of_answer(rules: GameFile, ask: Ask) -> Kind:
    """Return what an `ask` gives. Choices whose ids are all digits are numbers."""
    return Kind.NUMBER if ask.number or all(map(is_digits, rules.choices_of(ask))) else Kind.WORD


def is_digits(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


@dataclass
class StepChecker:
    scope: Scope
    kinds: Mapping[str, Kind]  # of every variable in the file
    # The variables that a rule, `damage` or the rows set, remembered for the whole file.
    set_by: dict[str, dict[str, Kind]] = field(default_factory=dict)

    def with_names(self, *names: dict[str, Kind]) -> "StepChecker":
        return replace(self, scope=self.scope.with_names(*names))

    def check_steps(self, steps: Steps) -> None:
        for step in steps:
            self._check(step)

    @singledispatchmethod
    def _check(self, step: Step) -> None:
        """Accept a step that has no keys."""

    @_check.register
    def _roll(self, step: step_types.Roll) -> None:
        for name, dice in step.roll.items():
            compares, comparisons = self.scope.check_dice(dice), self.scope.facts.comparisons
            self._define(name, Kind.NUMBER, dice.line)
            comparisons.add(name) if compares else comparisons.discard(name)

    @_check.register
    def _reroll(self, step: step_types.Reroll) -> None:
        chosen, scope = step.reroll, self.scope
        if chosen.name and not (chosen.name in scope.facts.rolls and chosen.name in scope.names):
            rolls = [name for name in scope.names if name in scope.facts.rolls]
            scope.facts.faults.unknown(chosen.name.line, "roll", chosen.name, rolls)
        scope.check(chosen.lowest)
        scope.check(chosen.highest)
        scope.check_test(chosen.test)

    @_check.register
    def _let(self, step: step_types.Let) -> None:
        for name, formula in step.let.items():
            holds_words = name in self.scope.facts.rules.words or self.scope.names.get(name) is Kind.WORD
            kind = self.scope.check(formula, Kind.WORD if holds_words else Kind.EITHER)
            self._define(name, Kind.WORD if holds_words else kind or Kind.EITHER, formula.line)
            self.scope.facts.comparisons.discard(name)

    @_check.register
    def _if(self, step: step_types.If) -> None:
        self.scope.check_test(step.test)
        if not step.model_fields_set & {"then", "otherwise"}:
            self.scope.facts.faults.add(step.line, say("sheet-missing", fields=("then",)))
        self._check_branches(step)

    @_check.register
    def _match(self, step: step_types.Match) -> None:
        kind, facts = self.scope.check(step.match, Kind.EITHER), self.scope.facts
        for case in step.cases:
            for option in case.options:
                is_word = isinstance(option, str)
                if kind and not kind & (Kind.WORD if is_word else Kind.NUMBER):
                    facts.faults.add(case.line, say("own-kinds-mixed", text=f"{step.match.text}: {option}"))
                elif is_word and option not in facts.words:
                    facts.faults.unknown(case.line, "word", str(option), facts.words)
        self._check_branches(step)

    @_check.register
    def _do(self, step: step_types.Do) -> None:
        scope, facts = self.scope, self.scope.facts
        if step.do and step.do not in facts.rules.rules:
            facts.faults.unknown(step.do.line, "rule", step.do, facts.rules.rules)
        if step.within and not step.each:
            facts.faults.add(step.line, say("sheet-missing", fields=("each",)))
        scope.check(step.within)
        scope.check(step.times)
        self._add_names_set_by(step)
        scope.check_test(step.until)

    @_check.register
    def _ask(self, step: step_types.Ask) -> None:
        scope, rules, faults = self.scope, self.scope.facts.rules, self.scope.facts.faults
        choices, kind = rules.choices_of(step), kind_of_answer(rules, step)
        if step.of and step.of not in rules.lists:
            faults.unknown(step.of.line, "list", step.of, (*rules.words, "stats"))
        elif bool(choices) == bool(step.number) or len(choices) > MAX_CHOICES:
            faults.add(step.line, say("own-ask-malformed", limit=MAX_CHOICES))
        scope.check_text(step.text)
        for limit in (step.number.min, step.number.max, step.number.default) if step.number else ():
            scope.check(limit)
        for choice in step.choices.values():
            scope.check_text(choice.name)
            scope.check_test(choice.test)
        if (default := step.default) and default.text not in choices:
            lone = default.lone
            is_choice = not default.references or (lone and not lone.owner and lone.id not in scope.names)
            if choices and is_choice:
                faults.unknown(default.line, "choice", default.text, choices)
            else:
                scope.check(default, kind)
        self._define(step.ask, kind, step.line)
        self._check_branches(step)

    @_check.register
    def _change(self, step: step_types.Change) -> None:
        for path, formula in step.change.items():
            if self._check_changeable(path) is Kind.WORD:
                self.scope.facts.faults.add(path.line, say("own-word-not-added", text=path.text))
            else:
                self.scope.check(formula)

    @_check.register
    def _set(self, step: step_types.Set) -> None:
        for path, formula in step.set.items():
            self.scope.check(formula, self._check_changeable(path) or Kind.EITHER)
            if (word := formula.lone) and word.owner == WORD and word.id and path.lone:
                stat, facts = self.scope.facts.rules.stats.get(path.lone.id), self.scope.facts
                if stat and stat.of and word.id not in (words := facts.rules.words_of(stat.of)):
                    facts.faults.unknown(formula.line, "word", word.id, words)

    @_check.register
    def _hurt(self, step: step_types.Hurt) -> None:
        self.scope.check(step.hurt.amount)
        self._add_names_set_by(step)

    @_check.register
    def _afflict(self, step: step_types.Afflict) -> None:
        change, rules, faults = step.condition, self.scope.facts.rules, self.scope.facts.faults
        timed = change.rounds or change.lasts
        if change.line and (
            (change.add is None and (change.remove is None or timed)) or (change.rounds and change.lasts)
        ):
            faults.add(step.line, say("own-add-or-remove"))
        for name in filter(None, (change.add, change.remove)):
            if name not in rules.condition_ids and self.scope.names.get(name) is not Kind.WORD:
                faults.unknown(name.line, "condition", name, rules.condition_ids)
        self.scope.check(change.rounds)
        for formula in change.lasts.formulas if change.lasts else ():
            self.scope.check(formula)

    @_check.register
    def _look_up(self, step: step_types.LookUp) -> None:
        name, facts = step.table.name, self.scope.facts
        self.scope.check(step.table.row)
        if name and name not in facts.rules.tables:
            facts.faults.unknown(name.line, "table", name, facts.rules.tables)
        self._add_names_set_by(step)

    @_check.register
    def _result(self, step: step_types.Result) -> None:
        outcome = step.result
        if outcome.line and not (outcome.show or outcome.rank):
            self.scope.facts.faults.add(step.line, say("sheet-missing", fields=("show",)))
        self.scope.check(outcome.show, Kind.EITHER)
        self.scope.check(outcome.rank)

    @_check.register
    def _say(self, step: step_types.Say) -> None:
        self.scope.check_text(step.say)

    @_check.register
    def _refuse(self, step: step_types.Refuse) -> None:
        self.scope.check_text(step.refuse)

    def _define(self, name: str, kind: Kind, line: int) -> None:
        faults = self.scope.facts.faults
        if name in KEYWORDS or name in BOOLEANS or name.isdigit():
            faults.add(line, say("own-id-reserved", id=name))
        self.scope.names[name] = kind

    def _check_branches(self, step: Step) -> None:
        """Check a step's branches. Afterwards any one's names may be read, as 0 if it did not run."""
        scope, faults = self.scope, self.scope.facts.faults
        if scope.depth == MAX_NESTING:
            faults.add(step.line, say("own-nested-too-deep", limit=MAX_NESTING))
            return
        names, added, called = scope.names, dict[str, Kind](), list[MutableMapping[str, Kind]]()
        for branch in filter(None, step.branches().values()):
            inner = replace(scope, names=names.new_child(), depth=scope.depth + 1)
            replace(self, scope=inner).check_steps(branch)
            called += inner.names.maps[len(names.maps) + 1 :]
            for name, kind in inner.names.maps[0].items():
                if not added.setdefault(name, kind) & kind:
                    faults.add(step.line, say("own-kinds-mixed", text=name))
        for name, kind in added.items():
            names[name] = names.get(name, kind) | kind
        for variables in called:
            self._add_names(variables)

    def _add_names_set_by(self, step: Step) -> None:
        """Add the variables of the rule, the rows or the `damage` that the step runs."""
        rules = self.scope.facts.rules
        key = address("rules", step.do) if isinstance(step, step_types.Do) else type(step).__name__
        if key not in self.set_by:
            # Any table may lead to any other, and `damage` to any table.
            rows = [] if isinstance(step, step_types.Do) else rules.row_addresses
            steps = rules.reachable(*rules.called_by(step), *rows)
            self.set_by[key] = {name: self.kinds[name] for name in names_set(steps)}
        self._add_names(self.set_by[key])

    def _add_names(self, variables: MutableMapping[str, Kind]) -> None:
        if variables and not any(variables is known for known in self.scope.names.maps):
            self.scope.names.maps.append(variables)

    def _check_changeable(self, path: Formula) -> Kind:
        rules, faults = self.scope.facts.rules, self.scope.facts.faults
        if (reference := path.lone) is None:
            return Kind.UNKNOWN
        name, own = reference.id.partition(".")[0], (*rules.pools, *rules.stats)
        if reference.owner == SHARED or (reference.owner in (ACTOR, TARGET) and name in ("", ITEMS, *own)):
            return self.scope.check(path, Kind.EITHER)
        if not reference.owner and name not in own and name not in rules.shared:
            faults.add(path.line, say("own-variable-not-changed", name=name))
        else:
            shared = (f"{SHARED}.{pool}" for pool in rules.shared)
            faults.unknown(path.line, "changeable", path.text, (*with_owners(own), *shared))
        return Kind.UNKNOWN


def names_set(steps: Iterable[Step]) -> set[str]:
    return {name for step in steps for name in step.sets()}
