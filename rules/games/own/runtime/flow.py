"""Begin a run, play it, post what happened, and take it up again when its question is answered."""

from dataclasses import replace
from typing import Any

from rules.core.orders import NOBODY, Order, Verb
from rules.core.questions import Answer, Question
from rules.engine.checks import opposing_order
from rules.engine.events import ContestEnded, QuestionMoot
from rules.games.own import events
from rules.games.own.file.checking import CheckedFile
from rules.games.own.file.formulas import as_number
from rules.games.own.file.model import ADVANTAGE, MODIFIER, STAT, VALUE, address
from rules.games.own.file.steps import Do
from rules.games.own.runtime.groups import named_targets
from rules.games.own.runtime.run import Run, Work
from rules.games.own.runtime.state import Purpose, State, Verdict, from_json, to_json
from rules.games.own.runtime.steps import Interpreter
from rules.games.own.runtime.success import action_succeeded, check_succeeded
from rules.games.own.secrecy import Tracked, combine_origins, secret_if_from_npc, secret_if_only_from_npc
from rules.games.own.sheet import UNARMED, OwnScene
from rules.games.own.terms import check_name, word_name
from rules.text.phrases import Event, Phrase, Term, Value, say

# The keys of a question's data.
NAME, RULES, SOURCE, _STATE = "name", "rules", "source", "state"


def begin(
    file: CheckedFile,
    scene: OwnScene,
    purpose: Purpose,
    order: Order,
    *,
    work: Work | None = None,
    rehearsal: bool = False,
) -> Run:
    """Make a run that knows the command's numbers and words, and has no steps yet."""
    state = State(purpose=purpose, order=order, by_gm=scene.by_gm)
    if purpose is Purpose.CHECK and not scene.by_gm:
        state.only_changes = order.actor
    given = {
        ADVANTAGE: order.advantage,
        file.rules.location_list: order.location,
        file.rules.type_list: order.damage_type,
    }
    state.names = {name: Tracked(value) for name, value in given.items() if name and value}
    return Run(file, scene, state, work, rehearsal=rehearsal)


def begin_alone(file: CheckedFile, scene: OwnScene, character: int, work: Work | None = None) -> Run:
    """Make a run that no command has asked for, with one character as both actor and target."""
    return begin(file, scene, Purpose.AUTOMATIC, Order(verb=Verb.GM, action="", actor=character), work=work)


def begin_check(file: CheckedFile, scene: OwnScene, order: Order, first: State | None = None) -> Run:
    """Make the run of a check. `first` is the finished run of the one who began an opposed roll."""
    run = begin(file, scene, Purpose.CHECK, order)
    if first:
        verdict = Verdict(who=first.order.actor, success=check_succeeded(file, first), rank=first.rank)
        state = replace(run.state, by_gm=first.by_gm, only_changes=first.only_changes, rival=verdict)
        run = Run(file, scene, state)
    name = order.check or ""
    value = Tracked(*run.cast.read(order.actor, name))
    # Steps that never read `modifier` would otherwise ignore it, and a condition's `tests` with it.
    if not file.reads("check", MODIFIER):
        modifier, origin = run.modifier()
        value = Tracked(as_number(value.value, 0) + modifier, combine_origins([value.origin, origin]))
    run.state.names[VALUE] = value
    if STAT in file.given:
        run.state.names[STAT] = Tracked(name)
    run.enter("check", whole=True)
    return run


def note_unread(file: CheckedFile, scene: OwnScene, block: str, **typed: int) -> None:
    """Tell the caller of each number of the command that the steps make no use of."""
    for name, amount in typed.items():
        if amount and not file.reads(block, name):
            scene.note(say("own-not-read", name=Term("argument", name)))


def play(run: Run, interpreter: Interpreter | None = None) -> None:
    """Play a run to its end or to a question, and put what it did into the scene."""
    question, scene, state = (interpreter or Interpreter(run)).play(), run.scene, run.state
    target = state.order.target or state.order.actor
    state.affected_target |= run.cast.changed.get(target, scene[target]) != scene[target]
    run.cast.commit()
    first_line = len(scene.events)
    scene.tell(*_post(run, waiting=question is not None))
    if question:
        step = run.rules.blocks[run.frame.block][run.frame.position]
        # The post has told of these, so the next one must not.
        state.lost, state.actor_was_able = {}, scene.system.can_act(scene[state.order.actor])
        state.living = [person for person in (run.frame.actor, run.frame.target) if not scene[person].dead]
        data = {NAME: next(iter(step.sets())), RULES: run.file.digest, _STATE: to_json(state)}
        scene.ask(replace(question, data=data))
    elif state.purpose is Purpose.CHECK and state.order.target:
        _go_on_with_contest(run, first_line)


def resume(file: CheckedFile, scene: OwnScene, question: Question, reply: Answer) -> None:
    run, choice = Run(file, scene, from_json(question.data[_STATE])), reply.choice or ""
    if (reason := _reason_to_drop(run)) is None:
        play(run, Interpreter(run, (choice, choice == question.default)))
        return
    scene.tell(QuestionMoot(reason))
    if _leave_pass(run):
        play(run)


def _reason_to_drop(run: Run) -> Phrase | None:
    """Say who has fallen or gone while the run waited, if it cannot go on with them."""
    scene, state = run.scene, run.state
    people = {person for frame in state.frames for person in (frame.actor, frame.target)}
    if not people <= scene.characters.keys():
        return say("character-gone")
    if _has_actor_fallen(run):
        actor = scene[state.order.actor]
        return say("actor-dead" if actor.dead else "actor-helpless", who=actor.who)
    dead = (scene[person].who for person in state.living if scene[person].dead)
    return next((say("own-died-meanwhile", who=who) for who in dead), None)


def _has_actor_fallen(run: Run) -> bool:
    scene, state = run.scene, run.state
    was_acting = state.purpose is Purpose.ACTION and state.actor_was_able
    return was_acting and not scene.system.can_act(scene[state.order.actor])


def _leave_pass(run: Run) -> bool:
    """Give up the present pass of `each`, if only its target is lost. Return whether the rest can go on."""
    scene, state = run.scene, run.state
    named = {state.order.actor, state.order.target or state.order.actor}
    if not named <= scene.characters.keys() or _has_actor_fallen(run):
        return False
    for depth, frame in enumerate(state.frames):
        step = run.rules.blocks[frame.block][frame.position] if frame.loop else None
        if (loop := frame.loop) and isinstance(step, Do) and step.each:
            present = scene.characters.get(loop.targets[0])
            if present is None or present.dead:
                while len(state.frames) > depth + 1:
                    run.leave()
                frame.loop = replace(loop, targets=loop.targets[1:], passes=0)
                return True
    return False


def _post(run: Run, *, waiting: bool) -> list[Event]:
    """Return a run's events under their heading."""
    state, told = run.state, run.events
    posted = any(isinstance(event, events.POSTED) for event in told)
    who = run.scene[state.order.actor].who
    if state.purpose is Purpose.AUTOMATIC:
        says = any(isinstance(event, events.OwnSaid) for event in told)
        return [events.OwnTimeActed(who, says), *told] if posted or waiting or state.totals else []
    if state.purpose is Purpose.CHECK:
        return [_check_heading(run, waiting=waiting), *told]
    if state.purpose is Purpose.ROW:
        return told
    heading = (
        events.OwnDamageOrdered(who, _damage(run) or (None if waiting else 0))
        if state.purpose is Purpose.DAMAGE
        else _action_heading(run, waiting=waiting)
    )
    return [heading, *told, *([] if posted or waiting else [events.OwnNoEffect()])]


def _action_heading(run: Run, *, waiting: bool) -> events.OwnActed:
    scene, order = run.scene, run.state.order
    named = (
        target for target in named_targets(order) if target != order.actor and target in scene.characters
    )
    targets = tuple(scene[target].who for target in named)
    weapon = order.weapon if order.verb is Verb.ATTACK and order.weapon != UNARMED.name else None
    term = Term(order.verb.value, order.action)
    success = not waiting and action_succeeded(run.file, address(order.verb, order.action), run.state)
    target = targets if len(targets) > 1 else next(iter(targets), None)
    return events.OwnActed(scene[order.actor].who, target, term.kind, term, weapon, _damage(run), success)


def _damage(run: Run) -> Any:
    """Return the health that the target lost, unless others were hurt too and have lines of their own."""
    order, lost = run.state.order, run.state.lost
    target = order.target or order.actor
    if target not in lost or lost.keys() - {target, order.actor} or len(order.targets) > 1:
        return None
    # A question in `damage` has still to decide it.
    if not lost[target].number and any(frame.hurt for frame in run.state.frames):
        return None
    return lost[target]._replace(number=max(0, lost[target].number)).said()


def _check_heading(run: Run, *, waiting: bool) -> events.OwnChecked:
    scene, state, order = run.scene, run.state, run.state.order
    total: Value = None
    if state.shown and isinstance(word := state.shown.value, str):
        total = secret_if_only_from_npc(word_name(run.rules, word), state.shown.origin)
    elif state.shown:
        total = secret_if_from_npc(*state.shown)
    elif len(state.totals) == 1 and not run.file.has_result:
        total = secret_if_from_npc(*next(iter(state.totals.values())))
    # In an opposed roll only the verdict counts as a success.
    success = not (waiting or state.rival or _is_opposed(state)) and check_succeeded(run.file, state)
    target = scene[order.target].who if order.target else None
    return events.OwnChecked(
        scene[order.actor].who, target, check_name(run.rules, order.check or ""), total, success
    )


def _is_opposed(state: State) -> bool:
    """Return whether a check's rival rolls too, as they do unless the steps have read their numbers."""
    order = state.order
    return order.target != NOBODY and not state.failed and bool(order.opposed_check or not state.read_target)


def _go_on_with_contest(run: Run, first_line: int) -> None:
    scene, state = run.scene, run.state
    if (first := state.rival) is None:
        if _is_opposed(state):
            play(begin_check(run.file, scene, opposing_order(state.order), state))
        return
    if first.rank is not None and state.rank is not None:
        lead = first.rank - state.rank
    elif not (lead := first.success - check_succeeded(run.file, state)):
        return
    scene.tell(ContestEnded(scene[first.who if lead > 0 else state.order.actor].who if lead else None))
    if lead > 0 and isinstance(heading := scene.events[first_line], events.OwnChecked):
        scene.events[first_line] = replace(heading, success=True)
