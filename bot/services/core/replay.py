"""Commands as the journal keeps them, and running one again on the same dice.

A command has the state of its dice (`cup`), and either `orders` or a `step` of a fight. An amendment
adds the `replies` that its questions were given, the `plans` that it rewrote, and a private roll's `roller`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.services.core.draft import CampaignDraft
from bot.storage.model.documents import from_document, to_document
from bot.storage.model.records import Entry
from rules.core.orders import Order
from rules.core.questions import Answer
from rules.core.rolling import DiceState
from rules.engine import answers, fights, turns
from rules.engine.perform import perform_all
from rules.secrecy import spoilers
from rules.text.phrases import Refusal

Command = dict[str, Any]

_STEPS = {"next": fights.next_turn, "round": fights.next_round, "end": fights.end}


def ordered(draft: CampaignDraft, orders: Sequence[Order]) -> Command:
    """Carry out orders, and return the command to journal."""
    if draft.scene.by_gm:
        orders = [replace(order, gm_distance=order.distance is not None) for order in orders]
    command = {"orders": [to_document(order) for order in orders], "cup": to_document(draft.scene.dice_state)}
    perform_all(draft.scene, orders)
    return command


def stepped(draft: CampaignDraft, step: str, finishers: Sequence[int] = ()) -> Command:
    """End the turn, the round or the fight here, or (`finish`) some characters' turns."""
    command = {
        "step": step,
        "fight": draft.channel,
        "who": list(finishers),
        "cup": to_document(draft.scene.dice_state),
    }
    _take_step(draft, command)
    return command


def orders_of(command: Mapping[str, Any], key: str = "orders") -> list[Order]:
    return [from_document(Order, document) for document in command.get(key, ())]


def redo(draft: CampaignDraft, command: Command, earlier: Sequence[Entry]) -> None:
    """`earlier` are the entries of its last run, which the caller has taken back."""
    scene, told = draft.scene, len(draft.scene.events)
    scene.dice_state = from_document(DiceState, command["cup"])
    scene.pinned = {die.slot: die for entry in earlier for die in entry.dice if die.given}
    # A supplied face stays with the die that used it; only the unused ones are dealt anew.
    for die in scene.pinned.values():
        if die.face in (faces := list(scene.dice_state.supplied.get(die.slot.purpose, ()))):
            faces.remove(die.face)
            scene.dice_state.supplied[die.slot.purpose] = tuple(faces)

    for plan in orders_of(command, "plans"):
        scene.put(scene[plan.actor].with_fighter(plan=plan))
    if "step" in command:
        _take_step(draft, command)
    else:
        perform_all(scene, orders_of(command))
    if command.get(spoilers.SPOILER):
        spoilers.cover(scene, told)
    turns.settle(scene)
    for question, reply in command.get("replies", ()):
        _answer_again(draft, question, reply)


def with_orders(command: Command, orders: Sequence[Order], key: str = "orders") -> Command:
    return {**command, key: [to_document(order) for order in orders]}


def with_stand_in(command: Command, new: int, old: int) -> Command:
    """The new target throws the first one's dice; otherwise naming another would be a reroll."""
    dice_state = from_document(DiceState, command["cup"])
    return {
        **command,
        "cup": to_document(replace(dice_state, stand_ins={new: dice_state.stand_ins.get(old, old)})),
    }


def _take_step(draft: CampaignDraft, command: Command) -> None:
    scene = draft.scene
    if command["step"] == "finish":
        fights.finish(scene, [scene[one] for one in command["who"]])
    elif command["fight"] in scene.fights:
        _STEPS[command["step"]](scene, command["fight"])
    else:
        raise Refusal("no-fight")


def _answer_again(draft: CampaignDraft, asked: Sequence[Any], reply: Sequence[Any]) -> None:
    """The same question gets the same answer, so that nobody is asked twice."""
    scene, (choice, picked) = draft.scene, reply
    fresh = (question for number, question in scene.questions.items() if number > draft.start.last_question)
    question = next((one for one in fresh if [one.kind, one.asked_of] == list(asked)), None)
    if question and choice in (question.choices or (None,)):
        answers.answer(scene, question, Answer(choice, tuple(picked)))
