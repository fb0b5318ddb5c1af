"""Run steps until they end or one of them must ask a question."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import chain, dropwhile
from typing import Any, ClassVar

from rules.core.questions import Question
from rules.games.own import events, limits
from rules.games.own.file import steps as kinds
from rules.games.own.file.formulas import ACTOR, TARGET, Formula
from rules.games.own.file.model import address
from rules.games.own.file.play_parts import Table
from rules.games.own.file.step_checks import is_digits
from rules.games.own.file.steps import Step
from rules.games.own.runtime import asking, changes, dice, groups
from rules.games.own.runtime.run import InputNeededError, Run
from rules.games.own.runtime.state import Loop, Purpose
from rules.games.own.runtime.success import says_success
from rules.games.own.secrecy import Origin, Tracked, TrackedNumber, secret_if_only_from_npc
from rules.games.own.terms import TABLE, word_name
from rules.text.phrases import Refusal, Term, say


class Interpreter:
    def __init__(self, run: Run, reply: tuple[str, bool] | None = None) -> None:
        """`reply` answers the question at which the run stopped, and says whether it was the default."""
        self._run, self._state, self._reply = run, run.state, reply
        self._question: Question | None = None
        self._heading: int | None = None  # the index of the event that names whose pass of `each` this is

    def play(self) -> Question | None:
        """Run the frames that have been begun. Return the question at which they stopped, if any."""
        run, state, blocks = self._run, self._state, self._run.rules.blocks
        while state.frames and self._question is None:
            frame = run.frame = state.frames[-1]
            if frame.position >= len(steps := blocks.get(frame.block, ())):
                run.leave()
                continue
            step = steps[frame.position]
            frame.position, state.steps_run, run.line = frame.position + 1, state.steps_run + 1, step.line
            if state.steps_run > limits.MAX_STEPS:
                raise Refusal("own-too-many-steps", line=step.line, limit=limits.MAX_STEPS)
            self._BY_KIND[type(step)](self, step)
        return self._question

    def read_row(self, name: str, number: TrackedNumber, subject: int, named: int | None = None) -> None:
        """Post a row and begin its steps, with `subject` as their target."""
        run, table = self._run, self._run.rules.tables[name]
        span, row = table.row(number.number)
        run.frame = run.enter(address("tables", name, span), whole=True)
        run.frame.target = subject
        who, shown = run.cast[named or subject].hero.who, secret_if_only_from_npc(str(span), number.origin)
        run.events.append(
            events.OwnRowRead(who, Term(TABLE, name), shown, run.worded(row.text), table.critical)
        )

    # Dice and names.

    def _roll(self, step: kinds.Roll) -> None:
        for name, written in step.roll.items():
            dice.roll(self._run, name, written)

    def _reroll(self, step: kinds.Reroll) -> None:
        counts = (step.reroll.lowest, step.reroll.highest)
        lowest, highest = (self._run.number(count).number if count else None for count in counts)
        dice.reroll(self._run, str(step.reroll.name), lowest, highest, step.reroll.test)

    def _let(self, step: kinds.Let) -> None:
        run, state = self._run, self._state
        for name, formula in step.let.items():
            state.names[name] = run.work_out(formula, name)
            if run.frame.secret or not state.guarded.isdisjoint(formula.names):
                state.guarded.add(name)

    def _result(self, step: kinds.Result) -> None:
        run, state, (show, rank) = self._run, self._state, (step.result.show, step.result.rank)
        state.shown = run.work_out(show, say("own-result")) if show else None
        if rank:
            state.rank = run.number(rank).number
        elif state.shown and isinstance(state.shown.value, int):
            state.rank = state.shown.value

    # Branches and rules.

    def _if(self, step: kinds.If) -> None:
        result = self._run.test(step.test)
        self._branch(step, "then" if result.value else "else", step.test, result)

    def _match(self, step: kinds.Match) -> None:
        result, cases = self._run.work_out(step.match, say("own-case")), list(enumerate(step.cases))
        fitting = (index for index, case in cases if case.fits(result.value))
        otherwise = (index for index, case in cases if not case.options)
        self._branch(step, str(next(chain(fitting, otherwise), None)), step.match, result)

    def _branch(self, step: Step, key: str, test: Formula, result: Tracked) -> None:
        run = self._run
        run.enter_branch(key, secret=run.decide(step, test, result.origin))

    def _do(self, step: kinds.Do) -> None:
        """Begin a rule. To repeat it, the step is run again after each pass."""
        run, frame = self._run, self._run.frame
        target, secret = frame.target, False
        if step.each or step.times or step.until:
            if (loop := self._next_pass(step)) is None:
                return
            target, secret, frame.position = loop.targets[0], loop.secret, frame.position - 1
        inner = run.enter(address("rules", step.do), whole=True, secret=secret)
        inner.actor, inner.target = (target, frame.actor) if step.swap else (frame.actor, target)

    def _next_pass(self, step: kinds.Do) -> Loop | None:
        run, frame = self._run, self._run.frame
        if (loop := frame.loop) is None:
            loop = self._begin_loop(step)
        elif loop.passes:
            run.frame, is_over = replace(frame, target=loop.targets[0]), loop.passes == loop.times
            if step.until:
                holds, origin = run.test(step.until)
                loop.secret |= run.decide(step, step.until, origin)
                is_over |= bool(holds)
            if is_over:
                loop.targets, loop.passes = loop.targets[1:], 0
            run.frame = frame
        # One who was archived while the action waited gets no pass.
        loop.targets = list(dropwhile(lambda member: member not in run.scene.characters, loop.targets))
        frame.loop, loop.passes = loop if loop.targets else None, loop.passes + 1
        if step.each and loop.passes == 1:
            # The lines that follow belong to whoever is named, and are hidden with them.
            subject = loop.targets[0] if loop.targets else frame.actor
            self._heading = len(run.events) if loop.targets else None
            run.events.append(events.OwnTimeActed(run.cast[subject].hero.who, shown=False))
        return frame.loop

    def _begin_loop(self, step: kinds.Do) -> Loop:
        run, numbers, secret = self._run, list[int | None](), False
        for formula in (step.within, step.times):
            number, origin = run.number(formula) if formula else (None, Origin.COMMAND)
            numbers.append(number)
            secret |= formula is not None and run.decide(step, formula, origin)
        within, times = numbers
        times = 1 if times is None and not step.until else times
        targets = groups.members_of(run, step.each, within) if step.each else [run.frame.target]
        return Loop(targets=targets if times is None or times > 0 else [], times=times, secret=secret)

    def _stop(self, step: kinds.Stop) -> None:
        while not self._run.leave().whole:
            pass

    def _look_up(self, step: kinds.LookUp) -> None:
        run, name, who = self._run, str(step.table.name), step.table.who
        row = run.work_out_number(step.table.row, say("own-row"))
        is_actors = who is None and self._is_for_actor(step, run.rules.tables[name])
        secret = run.decide(step, step.table.row, row.origin)
        self.read_row(name, row, run.person(who or TARGET), run.frame.actor if is_actors else None)
        run.frame.secret |= secret

    def _is_for_actor(self, step: kinds.LookUp, table: Table) -> bool:
        """Tell whom a row is for, where the step does not say: by whom its table changes, or its number."""
        if any(frame.hurt for frame in self._state.frames):
            return False
        owners = table.people_changed or {found.owner for found in step.table.row.all_references()}
        return TARGET not in owners and (ACTOR in owners or self._state.purpose is Purpose.CHECK)

    def _ask(self, step: kinds.Ask) -> None:
        run, offer = self._run, asking.make_offer(self._run, step)
        if self._reply:
            (answer, is_default), self._reply = self._reply, None
            if not (offer.allows(answer) or is_default):
                raise Refusal("own-answer-impossible", answer=word_name(run.rules, answer))
            answer = offer.taken(answer) if offer.allows(answer) else offer.default
        elif (found := asking.answer_without_asking(run, step, offer)) is not None:
            answer = found
        elif run.rehearsal:
            raise InputNeededError
        else:
            self._question = asking.build_question(run, step, offer)
            run.frame.position -= 1
            return
        is_number = step.number or all(map(is_digits, run.rules.choices_of(step)))
        is_npcs = step.number and (offer.open_amounts or (offer.asked and offer.asked.npc))
        value = int(answer or 0) if is_number else answer
        self._state.names[step.ask] = Tracked(value, Origin.NPC if is_npcs else Origin.COMMAND)
        if offer.secret_choices:
            run.guard(step)
        run.enter_branch(answer, secret=offer.secret_choices)

    # Changes.

    def _change(self, step: kinds.Change) -> None:
        run = self._run
        for path, formula in step.change.items():
            amount = run.work_out_number(formula, path.text)
            run.decide(step, formula, amount.origin)
            for field in changes.fields_at(run, path):
                changes.add_to(run, field, amount)

    def _set(self, step: kinds.Set) -> None:
        run = self._run
        values = [run.work_out(formula, path.text) for path, formula in step.set.items()]
        for formula, value in zip(step.set.values(), values, strict=True):
            run.decide(step, formula, value.origin)
        fields = [list(changes.fields_at(run, path)) for path in step.set]
        pairs = [(field, value) for group, value in zip(fields, values, strict=True) for field in group]
        # Pools come last, since their limits may follow what is set before them.
        order = run.rules.dependencies.pool_order
        for field, value in sorted(pairs, key=lambda pair: order.get(pair[0].name, -1)):
            changes.assign(run, field, value)

    def _hurt(self, step: kinds.Hurt) -> None:
        run = self._run
        amount = run.work_out_number(step.hurt.amount, say("own-amount"))
        run.decide(step, step.hurt.amount, amount.origin)
        changes.hurt(run, run.person(step.hurt.who), amount)

    def _afflict(self, step: kinds.Afflict) -> None:
        run, change = self._run, step.condition
        character, name = run.person(change.who), changes.condition_named(run, change.add)
        run.spend(run.rules.weight)
        if removed := changes.condition_named(run, change.remove):
            run.cast.relieve(character, removed)
        if not name:
            return
        if change.rounds:
            condition = changes.condition_for_rounds(
                name, run.work_out_number(change.rounds, say("own-rounds"))
            )
        elif change.lasts:
            condition = changes.timed_condition(run, name, change.lasts)
        else:
            condition = changes.usual_condition(run, character, name)
        if condition:
            run.cast.afflict(character, condition)

    def _drop(self, step: kinds.Drop) -> None:
        changes.drop_weapon(self._run, step.drop)

    def _take(self, step: kinds.Take) -> None:
        changes.take_weapon(self._run, step.take)

    # Words for the post.

    def _say(self, step: kinds.Say) -> None:
        run, state = self._run, self._state
        if self._heading is not None and isinstance(
            heading := run.events[self._heading], events.OwnTimeActed
        ):
            run.events[self._heading] = replace(heading, shown=True)
        run.events.append(events.OwnSaid(run.worded(step.say)))
        state.said_success |= state.purpose is Purpose.CHECK and says_success(step)

    def _refuse(self, step: kinds.Refuse) -> None:
        """Refuse, unless that would let a player probe an NPC's numbers for free: then the action fails."""
        run, state = self._run, self._state
        text, actor = run.worded(step.refuse), run.cast[state.order.actor].hero
        if actor.npc or not run.frame.secret or state.purpose not in (Purpose.ACTION, Purpose.CHECK):
            raise Refusal("own-refused", text=text)
        run.events.append(events.OwnFailed(text))
        state.failed = True
        if run.rehearsal:
            # An ordinary refusal further on must come whatever the NPC's number is, or it would reveal it.
            run.leave()
        else:
            state.frames.clear()

    def _succeed(self, step: kinds.Succeed) -> None:
        self._state.declared_success = True

    _BY_KIND: ClassVar[Mapping[type[Step], Callable[[Any, Any], None]]] = {
        kinds.Roll: _roll,
        kinds.Reroll: _reroll,
        kinds.Let: _let,
        kinds.Result: _result,
        kinds.If: _if,
        kinds.Match: _match,
        kinds.Do: _do,
        kinds.Stop: _stop,
        kinds.LookUp: _look_up,
        kinds.Ask: _ask,
        kinds.Change: _change,
        kinds.Set: _set,
        kinds.Hurt: _hurt,
        kinds.Afflict: _afflict,
        kinds.Drop: _drop,
        kinds.Take: _take,
        kinds.Say: _say,
        kinds.Refuse: _refuse,
        kinds.Succeed: _succeed,
    }
