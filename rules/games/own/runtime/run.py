"""One run of steps: its stack of frames, its work budget, and the values that its formulas read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import repeat

from rules.core.effects import ALL_TESTS
from rules.dice.bounds import bounds
from rules.dice.errors import DiceError
from rules.dice.program import compile_single
from rules.engine.map.positions import cells_to_target, cover_of
from rules.games.own import limits
from rules.games.own.events import OwnSummed, OwnWorked
from rules.games.own.file import formulas
from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.formulas import ACTOR, SHARED, TARGET, WEAPON, WORD, Formula, Reference
from rules.games.own.file.model import AMOUNT, COVER, DISTANCE, MODIFIER
from rules.games.own.file.scope import dice_in_most
from rules.games.own.file.steps import Step
from rules.games.own.file.templates import Template
from rules.games.own.gear import weapon_in_hand
from rules.games.own.numbers import indexed
from rules.games.own.runtime.cast import Cast
from rules.games.own.runtime.evaluation import Evaluation, evaluation_of
from rules.games.own.runtime.state import Frame, State
from rules.games.own.secrecy import (
    Origin,
    Reading,
    Tracked,
    TrackedNumber,
    combine_origins,
    is_from_npc,
    secret_if_only_from_npc,
)
from rules.games.own.shared import shared_pool
from rules.games.own.sheet import UNARMED, OwnScene, Weapon
from rules.games.own.terms import word_name
from rules.text.phrases import Event, Refusal, Sum, Value, Wording, say

_UNSET = Tracked(0)
_dice_in_most = lru_cache(maxsize=64)(dice_in_most)


class InputNeededError(Exception):
    """A rehearsal has reached a roll or a question."""


@dataclass
class Work:
    """The remaining work budget. All characters' steps at one round's end share it."""

    left: int = limits.MAX_WORK


class Run:
    """A run keeps its own stack of frames, so that it can stop at a question and go on days later."""

    def __init__(
        self,
        file: CheckedFile,
        scene: OwnScene,
        state: State,
        work: Work | None = None,
        *,
        rehearsal: bool = False,
    ) -> None:
        self.file, self.rules, self.scene, self.state = file, file.rules, scene, state
        self.work, self.rehearsal = work or Work(), rehearsal
        self.events: list[Event] = []
        self.cast = Cast(self.rules, scene, self.events, state.only_changes)
        # The frame of the present step. Before the first, it only names the actor and the target.
        self.frame = Frame(block="", actor=state.order.actor, target=state.order.target or state.order.actor)
        self.line = 0
        self._modifier_explained: set[int] = set()

    def person(self, owner: str) -> int:
        return self.frame.actor if owner == ACTOR else self.frame.target

    def weapon_of(self, character: int) -> Weapon:
        order = self.state.order
        chosen = order.weapon if character == order.actor else None
        return (
            UNARMED
            if chosen == UNARMED.name
            else weapon_in_hand(self.rules, self.cast[character].hero, chosen)
        )

    def spend(self, work: int) -> None:
        self.work.left -= work
        if self.work.left < 0:
            raise Refusal("own-too-much-work", line=self.line)

    # Frames.

    def enter(self, block: str, *, whole: bool = False, secret: bool = False) -> Frame:
        """Begin a list of steps, with the present actor and target."""
        outer = self.frame
        frame = Frame(
            block=block, actor=outer.actor, target=outer.target, whole=whole, secret=secret or outer.secret
        )
        self.state.frames.append(frame)
        return frame

    def enter_branch(self, key: str, *, secret: bool = False) -> None:
        """Begin a branch of the present step, unless it is empty."""
        if block := self.rules.branches.get((self.frame.block, self.frame.position - 1, key)):
            self.enter(block, secret=secret)

    def leave(self) -> Frame:
        frame = self.state.frames.pop()
        if frame.outer_amount:
            self.state.names[AMOUNT] = frame.outer_amount
        return frame

    # Formulas.

    def evaluate(self, formula: Formula) -> Tracked:
        return self._evaluate(formula).result

    def number(self, formula: Formula) -> TrackedNumber:
        value, origin = self.evaluate(formula)
        return TrackedNumber(formulas.as_number(value, formula.line), origin)

    def work_out(self, formula: Formula, name: Value) -> Tracked:
        """Evaluate a formula, and show its working in Details."""
        evaluation = self._evaluate(formula)
        if formula.names and not self.rehearsal:
            self.events.append(OwnWorked(name, formula.text, evaluation.working))
        return evaluation.result

    def work_out_number(self, formula: Formula, name: Value) -> TrackedNumber:
        value, origin = self.work_out(formula, name)
        return TrackedNumber(formulas.as_number(value, formula.line), origin)

    def test(self, formula: Formula) -> Tracked:
        """Evaluate a test, and show it in Details."""
        evaluation = self._evaluate(formula)
        if not self.rehearsal and (event := evaluation.as_test):
            self.events.append(event)
        return evaluation.result

    def test_dice(self, name: str, test: Formula, faces: Sequence[int]) -> tuple[list[bool], Origin]:
        """Test each face, with the roll's name standing for it. Also return the origin of the other names."""
        self.spend(len(test.text) * len(faces))
        die = Reference("", name)
        others = [None if found == die else self._read(found, test.line) for found in test.references]
        passed = [bool(test.evaluate([other[0] if other else face for other in others])) for face in faces]
        return passed, combine_origins([other[1] for other in others if other])

    def reveals(self, formula: Formula, origin: Origin) -> bool:
        """Return whether a formula's result, of this origin, tells something of an NPC's numbers."""
        return is_from_npc(origin) or not self.state.guarded.isdisjoint(formula.names)

    def decide(self, step: Step, formula: Formula, origin: Origin) -> bool:
        """Guard a step if the formula that steers it reveals an NPC's number. Return whether it does."""
        if secret := self.file.refuses and self.reveals(formula, origin):
            self.guard(step)
        return secret

    def guard(self, step: Step) -> None:
        """Note that an NPC's number decides what a step does, and so whatever it may set or skip."""
        names, stops = self.file.decisions.of(step)
        self.state.guarded |= names
        for frame in reversed(self.state.frames) if stops else ():
            frame.secret = True
            if frame.whole:
                break

    def worded(self, text: Mapping[str, Template]) -> Wording:
        self.spend(sum(len(written.text) for written in text.values()) // len(text))
        pieces = {
            language: written.pieces([self._said(formula, language) for formula in written.formulas])
            for language, written in text.items()
        }
        return Wording(pieces)

    def filled_dice(self, dice: Template) -> tuple[str, Origin, bool]:
        """Return dice notation, its origin, and whether the dice themselves would show an NPC's number."""
        fills = [self._fill(formula) for formula in dice.formulas]
        secret = any(
            origin is Origin.NPC and (isinstance(fill, str) or dice.shapes_dice(index))
            for index, (fill, origin) in enumerate(fills)
        )
        origin = combine_origins([fill.origin for fill in fills])
        return dice.as_dice([fill.value for fill in fills]), origin, secret

    def locate(self, reference: Reference) -> tuple[str, str, Origin]:
        """Return the name and the word that a character's reference stands for, and the index's origin."""
        if reference.inner is None:
            return reference.id, formulas.NO_WORD, Origin.COMMAND
        word, origin = self.evaluate(reference.inner)
        return *indexed(reference.id, word), origin

    def modifier(self) -> TrackedNumber:
        """Add the actor's modifiers of `tests` to the command's, and show the sum in Details once."""
        numbers, typed = self.cast[self.frame.actor], self.state.order.modifier
        if ALL_TESTS in self.rules.numbers or not (added := numbers.modifiers_of(ALL_TESTS)).parts:
            return TrackedNumber(typed)
        if (hero := numbers.hero).id not in self._modifier_explained:
            self._modifier_explained.add(hero.id)
            total = Sum().plus(say("own-typed"), typed) + added
            self.events.append(OwnSummed(hero.who, MODIFIER, hero.secret_if_npc(total)))
        return TrackedNumber(typed + added.total, Origin.NPC if hero.npc else Origin.COMMAND)

    def _said(self, formula: Formula, language: str) -> Value:
        value, origin = self.evaluate(formula)
        shown = word_name(self.rules, value, language) if isinstance(value, str) else value
        return secret_if_only_from_npc(shown, origin)

    def _fill(self, formula: Formula) -> Tracked:
        if (lone := formula.lone) and lone.owner == WEAPON:
            return self._weapon_field(lone.id)
        return Tracked(*self.number(formula))

    def _evaluate(self, formula: Formula) -> Evaluation:
        self.spend(len(formula.text) + limits.FORMULA_WORK)
        return evaluation_of(formula, *map(self._read, formula.references, repeat(formula.line)))

    def _read(self, reference: Reference, line: int) -> Reading:
        owner, name, index = reference
        if not owner:
            return self.state.names.get(name) or self._circumstance(name)
        if owner in (ACTOR, TARGET):
            character = self.person(owner)
            self.state.read_target |= character == self.state.order.target
            return self._by_index(character, reference) if index else self.cast.read(character, name)
        if owner == WORD:
            return name, Origin.COMMAND
        if owner == SHARED:
            return shared_pool(self.rules, name, self.cast.shared).current, Origin.COMMAND
        if owner == WEAPON:
            field = self._weapon_field(name)
            if isinstance(field.value, str) and name in self.file.dice_fields:
                raise Refusal("own-dice-field", name=str(reference))
            return field
        return self._most(name, line) if owner == formulas.MOST else self._of_dice(reference)

    def _by_index(self, character: int, reference: Reference) -> Reading:
        name, word, index_origin = self.locate(reference)
        value, origin = self.cast.read(character, name, word)
        # A word that only picks among an NPC's numbers does not make the number open.
        if is_from_npc(index_origin) and origin is not Origin.NPC:
            origin = combine_origins([origin, index_origin])
        return value, origin

    def _weapon_field(self, name: str) -> Tracked:
        value = self.weapon_of(actor := self.frame.actor).values.get(name, self.rules.weapon_fields[name])
        return Tracked(value, Origin.NPC if self.cast[actor].hero.npc else Origin.OPEN)

    def _circumstance(self, name: str) -> Tracked:
        """Read a name that no step has set. Some follow whoever is the actor or the target now."""
        order, frame = self.state.order, self.frame
        if name == MODIFIER:
            return Tracked(*self.modifier())
        if name == DISTANCE:
            if {frame.actor, frame.target} != {order.actor, order.target or order.actor}:
                order = replace(order, actor=frame.actor, target=frame.target, gm_distance=False)
            return Tracked(cells_to_target(self.scene, order) or 0)
        if name == COVER and COVER in self.file.given:
            return Tracked(cover_of(self.scene, frame.target))
        return Tracked(formulas.NO_WORD) if name in self.rules.words else _UNSET

    def _of_dice(self, reference: Reference) -> Tracked:
        """Read `count`, `highest` or `lowest` of a roll's kept dice. With no dice, each is 0."""
        function, name, test = reference
        if test is None or (rolled := self.state.rolls.get(name)) is None:
            return _UNSET
        faces = [face for _, face in rolled.kept]
        origin = Origin.MIXED if rolled.secret_dice else Origin.OPEN
        if function != formulas.COUNT:
            return Tracked((max if function == formulas.HIGHEST else min)(faces, default=0), origin)
        if test.lone:
            return Tracked(len(faces), origin)
        passed, of_test = self.test_dice(name, test, faces)
        return Tracked(sum(passed), combine_origins([origin, of_test]))

    def _most(self, text: str, line: int) -> Tracked:
        if rolled := self.state.rolls.get(text):
            notation, origin = rolled.notation, rolled.origin
        elif text in self.file.rolls:
            return _UNSET
        else:
            notation, origin, _ = self.filled_dice(_dice_in_most(text, line))
        try:
            program = compile_single(notation)
            self.spend(program.work + len(notation))
            return Tracked(int(bounds(program.request.expression)[1]), origin)
        except DiceError:
            raise Refusal("own-roll-failed", line=line) from None
