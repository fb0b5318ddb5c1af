"""Run an action's steps, with their variables, dice and limits."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.dice.errors import DiceError
from rules.dice.limits import MAX_DICE
from rules.dice.program import Outcome, compile_single
from rules.dice.tray import Pool, Tray, source_from_dice
from rules.games.own import limits
from rules.games.own.cast import Participants
from rules.games.own.events import OwnRolled, OwnRowRead, OwnSaid, OwnTested, OwnWorked
from rules.games.own.file.checking import AMOUNT
from rules.games.own.file.model import GameFile
from rules.games.own.file.steps import Step, Steps
from rules.games.own.formulas import ACTOR, TARGET, WEAPON, Formula, Reference, check_value_limit
from rules.games.own.secrecy import Origin, TrackedNumber, combine_origins, secret_if_from_npc
from rules.games.own.sheet import ARMOURY, Hero, OwnScene, Weapon
from rules.games.own.templates import Template
from rules.games.own.terms import PURPOSE, TABLE
from rules.text.markdown import escape
from rules.text.phrases import Event, Markup, Refusal, Term, Value, Wording, say

_UNSET = TrackedNumber(0)
_MOST_DICE_SHOWN = 30


class DiceNeededError(Exception):
    """A dry run has reached a roll."""


@dataclass
class Work:
    """The remaining work budget. All characters' steps at one round's end share it."""

    left: int = limits.MAX_WORK


class _Block(NamedTuple):
    steps: Iterator[Step]
    whole: bool  # whether `stop` ends here, as in a row; a branch is only a part of one
    leave: Callable[[], None] | None = None


class Run:
    """One run of an action. It keeps its own stack of blocks, since a chain of tables could fill Python's."""

    def __init__(
        self,
        rules: GameFile,
        scene: OwnScene,
        actor: Hero,
        target: Hero | None = None,
        *,
        weapon: Weapon | None = None,
        work: Work | None = None,
        rehearsal: bool = False,
    ) -> None:
        self._rules, self._scene, self._rehearsal = rules, scene, rehearsal
        self._weapon, self._work = weapon, work or Work()
        self._dice = scene.dice(actor, target)
        self._blocks: list[_Block] = []
        self._steps_run = self._dice_thrown = self._line = 0
        self.events: list[Event] = []
        self.cast = Participants(rules, actor, target or actor, self.events)
        self.names: dict[str, TrackedNumber] = {}
        self.totals: list[TrackedNumber] = []
        self.dealt: list[TrackedNumber] = []  # the amount of each `hurt`
        # Signs of success, for the odds.
        self.declared_success = self.roll_passed = False

    def finish(self, steps: Steps = ()) -> None:
        """Run the blocks already begun, and then these steps."""
        self._blocks.insert(0, _Block(iter(steps), whole=True))
        while self._blocks:
            if (step := next(self._blocks[-1].steps, None)) is None:
                self._leave()
                continue
            self._steps_run, self._line = self._steps_run + 1, step.line
            if self._steps_run > limits.MAX_STEPS:
                raise Refusal("own-too-many-steps", line=step.line, limit=limits.MAX_STEPS)
            step.run(self)

    def commit(self, *heading: Event) -> None:
        self._scene.characters.update(self.cast.changed)
        self._scene.tell(*heading, *self.events)

    # What steps do.

    def branch(self, steps: Steps) -> None:
        self._blocks.append(_Block(iter(steps), whole=False))

    def stop(self) -> None:
        while not self._leave().whole:
            pass

    def work_out(self, formula: Formula, name: Value) -> TrackedNumber:
        value, numbers = self._evaluate(formula)
        if numbers:
            worked, result = formula.worked(numbers), str(value.number)
            working = result if formula.lone or worked == result else f"{worked} = {result}"
            self.events.append(OwnWorked(name, formula.text, secret_if_from_npc(working, value.origin)))
        return value

    def holds(self, formula: Formula) -> bool:
        (number, origin), numbers = self._evaluate(formula)
        working = secret_if_from_npc(formula.worked(numbers), origin)
        self.events.append(OwnTested(formula.text, working, secret_if_from_npc(bool(number), origin)))
        return bool(number)

    def roll(self, name: str, dice: Template, *, bare: bool = False) -> TrackedNumber:
        """Roll dice and store the total under `name`. With `bare`, names without an owner are the actor's."""
        if self._rehearsal:
            raise DiceNeededError
        fills = [self._fill(formula, bare=bare) for formula in dice.formulas]
        origin = combine_origins([Origin.OPEN, *(origin for _, origin in fills)])
        outcome, breakdown = self._throw(dice.as_dice([fill for fill, _ in fills]), name, dice.line)
        total = self.names[name] = TrackedNumber(check_value_limit(outcome.total, dice.line), origin)
        working = say("own-roll-working", breakdown=Markup(breakdown), total=outcome.total)
        self.events.append(OwnRolled(Term(PURPOSE, name), dice.text, secret_if_from_npc(working, origin)))
        self.totals.append(total)
        self.roll_passed = _passed(outcome)
        return total

    def change(self, owner: str, name: str, amount: int) -> None:
        self._spend(self._rules.weight)
        self.cast.change(owner, name, amount)

    def afflict(self, owner: str, name: str, rounds: TrackedNumber | None) -> None:
        self._spend(self._rules.weight)
        self.cast.afflict(owner, name, rounds)

    def relieve(self, owner: str, name: str) -> None:
        self._spend(self._rules.weight)
        self.cast.relieve(owner, name)

    def hurt(self, amount: TrackedNumber) -> None:
        if amount.number <= 0:
            return
        self.dealt.append(amount)
        if self._rules.damage is None:
            self.change(TARGET, self._rules.health, -amount.number)
            return
        # The action may have an `amount` of its own.
        outer, self.names[AMOUNT] = self.names.get(AMOUNT, amount), amount
        self._blocks.append(
            _Block(iter(self._rules.damage), True, lambda: self.names.update({AMOUNT: outer}))
        )

    def read_row(self, name: str, number: TrackedNumber) -> None:
        table = self._rules.tables[name]
        span, row = table.row(number.number)
        who, text = self.cast[TARGET].hero.who, self.worded(row.text)
        self.events.append(OwnRowRead(who, Term(TABLE, name), str(span), text, table.critical))
        self._blocks.append(_Block(iter(row.steps), whole=True))

    def say(self, text: Mapping[str, Template]) -> None:
        self.events.append(OwnSaid(self.worded(text)))

    def worded(self, text: Mapping[str, Template]) -> Wording:
        self._spend(sum(len(written.text) for written in text.values()) // len(text))
        return Wording({language: self._pieces(written) for language, written in text.items()})

    # Helpers.

    def _pieces(self, written: Template) -> tuple[Value, ...]:
        return written.pieces([self._evaluate(formula)[0].said() for formula in written.formulas])

    def _leave(self) -> _Block:
        block = self._blocks.pop()
        if block.leave:
            block.leave()
        return block

    def _spend(self, work: int) -> None:
        self._work.left -= work
        if self._work.left < 0:
            raise Refusal("own-too-much-work", line=self._line)

    def _evaluate(self, formula: Formula, *, bare: bool = False) -> tuple[TrackedNumber, list[int]]:
        self._spend(len(formula.text) + limits.FORMULA_WORK)
        read = [self.cast.read(ACTOR, name.id) if bare else self._read(name) for name in formula.references]
        numbers = [operand.number for operand in read]
        origin = combine_origins([operand.origin for operand in read])
        return TrackedNumber(formula.evaluate(numbers), origin), numbers

    def _read(self, reference: Reference) -> TrackedNumber:
        owner, name = reference
        if not owner:
            return self.names.get(name, _UNSET)
        if owner != WEAPON:
            return self.cast.read(owner, name)
        value, origin = self._weapon_field(name)
        if isinstance(value, str):
            raise Refusal("own-dice-field", name=str(reference))
        return TrackedNumber(value, origin)

    def _weapon_field(self, name: str) -> tuple[int | str, Origin]:
        actor = self.cast[ACTOR].hero
        value = (self._weapon or ARMOURY.preferred(actor)).values.get(name, self._rules.weapon_fields[name])
        return value, Origin.NPC if actor.npc else Origin.OPEN

    def _fill(self, formula: Formula, *, bare: bool) -> tuple[int | str, Origin]:
        if formula.lone and formula.lone.owner == WEAPON:
            return self._weapon_field(formula.lone.id)
        return self._evaluate(formula, bare=bare)[0]

    def _throw(self, notation: str, purpose: str, line: int) -> tuple[Outcome, str]:
        """Roll the notation. Its own error is replaced, since that would quote an NPC's numbers."""
        try:
            program = compile_single(notation, escape)
            tray = Tray(source_from_dice(self._dice, purpose), program.work)
            tray.dice = self._dice_thrown
            outcome = program.run(tray)
        except DiceError as error:
            if error.phrase.key == "dice-too-many":
                raise Refusal("own-too-many-dice", line=line, limit=MAX_DICE) from None
            raise Refusal("own-roll-failed", line=line) from None
        self._spend(tray.work + limits.FORMULA_WORK * (tray.dice - self._dice_thrown) + len(notation))
        self._dice_thrown = tray.dice
        return outcome, program.breakdown(outcome, _MOST_DICE_SHOWN)


def _passed(outcome: Outcome) -> bool:
    """Return whether the roll's comparison held, or it counted at least one success."""
    if outcome.success is not None:
        return outcome.success
    return outcome.total > 0 and any(isinstance(pool, Pool) and pool.successes for pool in outcome.landed)
