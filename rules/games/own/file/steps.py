"""The steps of an action. Each is a class that holds its keys, checks them and runs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, Union

from pydantic import BeforeValidator, Discriminator, Field, Tag, ValidationInfo

from rules.games.own.file.keys import ENGLISH, RUSSIAN
from rules.games.own.file.values import LIST, MAPPING, ById, Dice, Mention, Number, Part, Text, faults_of
from rules.games.own.formulas import TARGET
from rules.text.phrases import Refusal, say
from rules.text.strict_yaml import Block, Word

if TYPE_CHECKING:
    from rules.games.own.file.scope import Scope
    from rules.games.own.run import Run


class Step(Part):
    def check(self, scope: Scope) -> None:
        """Report names that the step uses but the scope lacks, and add those that it defines."""

    def run(self, run: Run) -> None:
        raise NotImplementedError

    def branches(self) -> tuple[Steps, ...]:
        return ()

    def sets(self) -> Iterable[str]:
        """Return the variables that the step sets."""
        return ()


class Roll(Step):
    """Rolls dice, after filling in each {formula}. The name holds the total."""

    roll: ById[Dice]

    def check(self, scope: Scope) -> None:
        for name, dice in self.roll.items():
            scope.check_dice(dice)
            scope.define(name, dice.line)

    def run(self, run: Run) -> None:
        for name, dice in self.roll.items():
            run.roll(name, dice)

    def sets(self) -> Iterable[str]:
        return self.roll


class Let(Step):
    """Names values, in order."""

    let: ById[Number]

    def check(self, scope: Scope) -> None:
        for name, formula in self.let.items():
            scope.check_formula(formula)
            scope.define(name, formula.line)

    def run(self, run: Run) -> None:
        for name, formula in self.let.items():
            run.names[name] = run.work_out(formula, name)

    def sets(self) -> Iterable[str]:
        return self.let


class If(Step):
    """Runs `then` unless the formula is 0, and otherwise `else`."""

    test: Number = Field(alias="if")
    then: Steps = ()
    otherwise: Steps = Field((), alias="else")

    def check(self, scope: Scope) -> None:
        scope.check_formula(self.test)
        if not self.model_fields_set & {"then", "otherwise"}:
            scope.faults.add(self.line, say("sheet-missing", fields=("then",)))
        scope.check_branches(self.line, self.then, self.otherwise)

    def run(self, run: Run) -> None:
        run.branch(self.then if run.holds(self.test) else self.otherwise)

    def branches(self) -> tuple[Steps, ...]:
        return self.then, self.otherwise


class Change(Step):
    """Adds to a pool, or to a stat for good, within its limits: `target.hp: -amount`."""

    change: Annotated[dict[Mention, Number], MAPPING]

    def check(self, scope: Scope) -> None:
        for path, formula in self.change.items():
            scope.check_changeable(path)
            scope.check_formula(formula)

    def run(self, run: Run) -> None:
        for path, formula in self.change.items():
            owner, _, name = path.partition(".")
            run.change(owner, name, run.work_out(formula, str(path)).number)


class Hurt(Step):
    """Runs `damage` on the target with this amount, if it is above 0."""

    hurt: Number

    def check(self, scope: Scope) -> None:
        scope.check_formula(self.hurt)
        scope.check_hurt(self.line)

    def run(self, run: Run) -> None:
        run.hurt(run.work_out(self.hurt, say("own-amount")))


class ConditionChange(Part):
    who: Mention = Word(TARGET)
    add: Mention | None = None
    remove: Mention | None = None
    rounds: Number | None = None


class Afflict(Step):
    """Adds or removes a condition. Without `rounds` it lasts."""

    condition: ConditionChange

    def check(self, scope: Scope) -> None:
        change = self.condition
        scope.check_owner(change.who)
        if change.add is None and (change.remove is None or change.rounds) and change.line:
            scope.faults.add(self.line, say("own-add-or-remove"))
        for name in filter(None, (change.add, change.remove)):
            scope.check_condition(name)
        if change.rounds:
            scope.check_formula(change.rounds)

    def run(self, run: Run) -> None:
        change = self.condition
        if change.remove:
            run.relieve(change.who, str(change.remove))
        if change.add:
            rounds = run.work_out(change.rounds, say("own-rounds")) if change.rounds else None
            run.afflict(change.who, str(change.add), rounds)


class RowChoice(Part):
    name: Mention
    row: Number


class LookUp(Step):
    """Posts a row of a table, and runs its steps."""

    table: RowChoice

    def check(self, scope: Scope) -> None:
        scope.check_formula(self.table.row)
        scope.check_table(self.table.name)

    def run(self, run: Run) -> None:
        run.read_row(str(self.table.name), run.work_out(self.table.row, say("own-row")))


class Say(Step):
    """A line of the post."""

    say: Text

    def check(self, scope: Scope) -> None:
        scope.check_text(self.say)

    def run(self, run: Run) -> None:
        run.say(self.say)


class Refuse(Step):
    """A private refusal. Nothing changes."""

    refuse: Text

    def check(self, scope: Scope) -> None:
        scope.check_text(self.refuse)

    def run(self, run: Run) -> None:
        raise Refusal("own-refused", text=run.worded(self.refuse))


class Stop(Step):
    """Ends the action, or the `damage` or row that it is in."""

    def run(self, run: Run) -> None:
        run.stop()


class Succeed(Step):
    """Counts the action as a success, for the odds."""

    def run(self, run: Run) -> None:
        run.declared_success = True


KEYED: dict[str, type[Step]] = {
    "roll": Roll,
    "let": Let,
    "if": If,
    "change": Change,
    "hurt": Hurt,
    "condition": Afflict,
    "table": LookUp,
    "say": Say,
    "refuse": Refuse,
}
# These are a word alone.
BARE: dict[str, type[Step]] = {"stop": Stop, "success": Succeed}


class _IdentifiedStep(Block):
    kind: str


def _identify_step(raw: Any, info: ValidationInfo) -> _IdentifiedStep:
    """Identify the kind of a step. Report an invalid one, and replace it with a `stop`."""
    entries = raw if isinstance(raw, Block) else {raw: ""} if isinstance(raw, Word) else {}
    keys = [ENGLISH.get(key, key) for key in entries]
    kinds = [key for key in keys if key in KEYED]
    step = _IdentifiedStep(raw.line)
    if len(kinds) == 1 and isinstance(raw, Block):
        step.update(raw)
    step.kind = kinds[0] if step else "stop"
    if len(keys) == 1 and keys[0] in BARE and list(entries.values()) in ([""], ["true"]):
        step.kind = keys[0]
    elif keys and not kinds and keys[0] not in ("", "then", "else", *BARE):
        known = [name if keys[0].isascii() else RUSSIAN[name] for name in (*KEYED, *BARE)]
        faults_of(info).unknown(raw.line, "step", keys[0], known)
    elif not step:
        faults_of(info).add(raw.line, say("own-step-malformed", several=len(kinds) > 1))
    return step


if TYPE_CHECKING:
    AnyStep: TypeAlias = Step
else:
    AnyStep = Annotated[
        Union[*(Annotated[kind, Tag(key)] for key, kind in (KEYED | BARE).items())],
        Discriminator(lambda step: step.kind),
        BeforeValidator(_identify_step),
    ]
Steps: TypeAlias = Annotated[tuple[AnyStep, ...], LIST]


def walk(steps: Steps) -> Iterator[Step]:
    """Yield every step, including those in branches."""
    for step in steps:
        yield step
        for branch in step.branches():
            yield from walk(branch)
