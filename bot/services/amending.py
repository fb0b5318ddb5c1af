"""/gm amend: an action done again with other options and the same dice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.services.actions import command_of, people_in
from bot.services.calls import Reply
from bot.services.history import dependents, entry_to_correct, take_back, undone_marks
from bot.services.keys import current_key
from bot.services.orders import Request, particulars
from bot.services.recording import record
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage.documents import from_document
from bot.storage.images import images, is_turn_keeping, restore
from bot.storage.journal import Journal
from bot.storage.records import Campaign, Entry, Kind
from bot.text.terms import entry_number
from rules.core.chance import Cup
from rules.core.orders import Order
from rules.core.phrases import Refusal, Term, Value, say
from rules.core.questions import Answer
from rules.table import answers, turns
from rules.table.perform import perform_all


def amend(visit: Visit, number: int | None, request: Request) -> Reply:
    sitting = Sitting.of_gm(visit)
    journal, scene = visit.store.journal(sitting.start.id), sitting.scene
    steps = _steps(journal, _action_entry(sitting.start, journal, number))
    entry = steps[0]
    kept = _turn_keeping_since(sitting.start, journal, steps)

    take_back(sitting, steps)
    scene.cup = from_document(Cup, entry.command["cup"])
    scene.pinned = {die.slot: die for step in steps for die in step.dice if die.given}
    _drop_pinned_faces(scene.cup, steps)
    orders = _amended_orders(sitting, entry, request)
    replies = [
        *entry.command.get("replies", ()),
        *([step.command["question"], step.command["answer"]] for step in steps[1:]),
    ]
    command = {**command_of(sitting, orders), "replies": replies}
    command["cup"]["supplied"] = entry.command["cup"].get("supplied", {})

    perform_all(scene, orders)
    _replay(sitting, replies)
    if kept:
        turns.settle(scene)
        sitting.campaign = restore(sitting.campaign, kept, visit.now)
    marks, revised = undone_marks(journal, steps, sitting.number)
    reply = record(
        sitting,
        Kind.AMEND,
        command=command,
        involved=people_in(orders),
        secrecy=entry.secrecy,
        takes_back=steps,
        revised=revised,
    )
    visit.transaction.mark_undone(sitting.start.id, marks)
    return reply


def _action_entry(campaign: Campaign, journal: Journal, number: int | None) -> Entry:
    entry = entry_to_correct(journal, number) if number else journal.latest_amendable()
    if entry is None:
        raise Refusal("nothing-to-amend")
    if "root" in entry.command:
        entry = entry_to_correct(journal, entry.command["root"])
    if "orders" not in entry.command:
        raise Refusal("cannot-amend", entry=entry.number)
    hidden = entry.command["cup"].get("hidden", False)
    if entry.number < current_key(campaign, hidden=hidden).first_entry:
        raise Refusal("amend-after-reveal", entry=entry.number)
    return entry


def _steps(journal: Journal, entry: Entry) -> list[Entry]:
    """The action and the answers to its questions. Anything else that built on them is in the way."""
    later = dependents(journal, entry, lambda part: not is_turn_keeping(part))
    if others := [one for one in later if one.command.get("root") != entry.number]:
        numbers = tuple(entry_number(one.number) for one in others)
        raise Refusal("amend-has-dependents", entry=entry.number, later=numbers)
    return [entry, *later]


def _turn_keeping_since(campaign: Campaign, journal: Journal, steps: Sequence[Entry]) -> dict[str, Any]:
    """The present turns and points, if play has moved on since: an amendment does not wind the fight back."""
    own = {step.number for step in steps}
    later = [
        trace
        for trace in journal.traces_after(steps[0].number)
        if trace.number not in own and not trace.undone_by
    ]
    moved = {part for trace in later if trace.kind is not Kind.UNDO for part in trace.touched}
    if not any(map(is_turn_keeping, moved)):
        return {}
    own_parts = {part for step in steps for part in step.before}
    present = images(campaign, replace(campaign, members={}, fights={}))
    return {part: present.get(part) for part in moved | own_parts | present.keys() if is_turn_keeping(part)}


def _drop_pinned_faces(cup: Cup, steps: Sequence[Entry]) -> None:
    """Supplied faces stay with the dice that used them; only the unused ones are dealt anew."""
    for die in (die for step in steps for die in step.dice if die.given):
        faces = list(cup.supplied.get(die.slot.purpose, ()))
        if die.face in faces:
            faces.remove(die.face)
            cup.supplied[die.slot.purpose] = tuple(faces)


def _amended_orders(sitting: Sitting, entry: Entry, request: Request) -> list[Order]:
    old = [from_document(Order, document) for document in entry.command["orders"]]
    action = sitting.game.action(old[0].verb, old[0].action)
    changes = particulars(sitting.game, action, request)
    told: list[Value] = [
        say("amended-to", argument=Term("argument", name), value=_shown(name, value, request))
        for name, value in changes.items()
    ]
    if request.target:
        target, was = sitting.roster().one(request.target), {order.target for order in old}
        if len(was) > 1 or action.target == "none":
            raise Refusal("argument-not-taken", argument=Term("argument", "target"))
        cup, first = sitting.scene.cup, was.pop()
        # Were the target part of an attacker's slot here, naming another would be a reroll.
        cup.stand_ins = {target.id: cup.stand_ins.get(first, first)}
        changes["target"] = target.id
        told.append(say("amended-to", argument=Term("argument", "target"), value=target.who))
    sitting.announce("amended", entry=entry.number, changes=tuple(told))
    return [replace(order, **changes) for order in old]


def _shown(name: str, value: Any, request: Request) -> Value:
    if name == "location":
        return Term("location", value)
    shown: Value = request.options if name == "options" else value
    return shown


def _replay(sitting: Sitting, replies: Sequence[Any]) -> None:
    """Give the same answers to the same questions, so that nobody is asked twice."""
    scene = sitting.scene
    for (kind, asked_of), (choice, picked) in replies:
        fresh = (
            question for number, question in scene.questions.items() if number > sitting.start.last_question
        )
        question = next((one for one in fresh if (one.kind, one.asked_of) == (kind, asked_of)), None)
        if question and choice in (question.choices or (None,)):
            answers.answer(scene, question, Answer(choice, tuple(picked)))
