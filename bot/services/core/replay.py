"""Run commands in the form that the journal keeps, and run them again on the same dice."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.secrecy.channels import channel_of
from bot.secrecy.viewer import Viewer
from bot.services.core.draft import CampaignDraft
from bot.storage.model.documents import from_document, to_document
from bot.storage.model.records import Command, Entry
from rules.core.orders import Order, Verb
from rules.core.questions import Answer
from rules.core.rolling import DiceState
from rules.engine import answers, fights, turns
from rules.engine.perform import perform_all
from rules.secrecy import spoilers
from rules.text.phrases import Refusal

_STEPS = {"next": fights.next_turn, "round": fights.next_round, "end": fights.end}


def run_orders(draft: CampaignDraft, orders: Sequence[Order]) -> Command:
    """Carry out orders, and return the command to journal."""
    if draft.scene.by_gm:
        orders = [replace(order, gm_distance=order.distance is not None) for order in orders]
    if orders:
        _check_audience(draft, orders)
    command = with_orders({"cup": to_document(draft.scene.dice_state)}, orders)
    perform_all(draft.scene, orders)
    return command


def run_fight_step(draft: CampaignDraft, step: str, finishers: Sequence[int] = ()) -> Command:
    """End the turn, the round or the fight here, or (`finish`) some characters' turns."""
    if finishers and (fighter := draft.scene[finishers[0]].fighter):
        draft.follow(fighter.fight)
    command: Command = {
        "step": step,
        "fight": draft.channel,
        "who": list(finishers),
        "cup": to_document(draft.scene.dice_state),
    }
    _take_step(draft, command)
    return command


def orders_of(command: Command) -> list[Order]:
    return [from_document(Order, document) for document in command.get("orders", ())]


def plans_of(command: Command) -> list[Order]:
    return [from_document(Order, document) for document in command.get("plans", ())]


def redo(draft: CampaignDraft, command: Command, earlier: Sequence[Entry]) -> None:
    """Run a command again. `earlier` are the entries of its last run, which the caller has taken back."""
    scene, first_event = draft.scene, len(draft.scene.events)
    _restore_dice(draft, command, earlier)
    for plan in plans_of(command):
        scene.put(scene[plan.actor].with_fighter(plan=plan))
    if "step" in command:
        _take_step(draft, command)
    else:
        perform_all(scene, orders_of(command))
    if command.get("in_spoiler"):
        spoilers.put_events_in_spoiler(scene, first_event)
    turns.advance_fights(scene)
    for question, reply in command.get("replies", ()):
        _answer_again(draft, question, reply)


def with_orders(command: Command, orders: Sequence[Order]) -> Command:
    return {**command, "orders": [to_document(order) for order in orders]}


def with_plans(command: Command, plans: Sequence[Order]) -> Command:
    return {**command, "plans": [to_document(plan) for plan in plans]}


def with_stand_in(command: Command, new: int, old: int) -> Command:
    """Give the new target the old one's dice; otherwise naming another target would be a reroll."""
    dice_state = from_document(DiceState, command["cup"])
    stand_ins = {new: dice_state.stand_ins.get(old, old)}
    return {**command, "cup": to_document(replace(dice_state, stand_ins=stand_ins))}


def is_elsewhere(public: Viewer, actor: int, other: int) -> bool:
    """Return whether a character is in another channel than the actor's fight, or else than the viewer's."""
    fighter = public.campaign.members[actor].character.fighter
    return channel_of(public.campaign, other) not in (None, fighter.fight if fighter else public.channel)


def _check_audience(draft: CampaignDraft, orders: Sequence[Order]) -> None:
    """Refuse a player's order at someone in another channel, and use the second key if there is no post."""
    public, scene, viewer = draft.public, draft.scene, draft.context.viewer
    pairs = ((order, number) for order in orders for number in order.targets or (order.target,))
    for order, number in pairs:
        if not (order.actor and number) or order.actor == number:
            continue
        if not viewer.knows(number):
            raise Refusal("character-gone")
        target = scene[number]
        is_apart = order.verb is not Verb.ROLL and is_elsewhere(public, scene[order.actor].id, target.id)
        if is_apart or not (viewer.is_gm or public.knows(target.id)):
            scene.refuse_unless_gm(Refusal("in-another-channel", who=target.who))
    if all(not order.actor and not public.knows(order.target) for order in orders):
        scene.dice_state.private = True


def _restore_dice(draft: CampaignDraft, command: Command, earlier: Sequence[Entry]) -> None:
    scene = draft.scene
    scene.dice_state = from_document(DiceState, command["cup"])
    scene.pinned = {die.slot: die for entry in earlier for die in entry.dice if die.given}
    # A supplied face stays with the die that used it; only the unused ones are handed out again.
    for die in scene.pinned.values():
        if die.face in (faces := list(scene.dice_state.supplied.get(die.slot.purpose, ()))):
            faces.remove(die.face)
            scene.dice_state.supplied[die.slot.purpose] = tuple(faces)


def _take_step(draft: CampaignDraft, command: Command) -> None:
    scene = draft.scene
    if command["step"] == "finish":
        fights.finish_turns(scene, [scene[number] for number in command["who"]])
    elif command["fight"] in scene.fights:
        _STEPS[command["step"]](scene, command["fight"])
    else:
        raise Refusal("no-fight")


def _answer_again(draft: CampaignDraft, asked: Sequence[Any], reply: Sequence[Any]) -> None:
    """Give a repeated question its earlier answer, so that nobody is asked twice."""
    # An earlier release did not store who answered.
    scene, (choice, picked, *by) = draft.scene, reply
    fresh = (question for number, question in scene.questions.items() if number > draft.start.last_question)
    question = next(
        (candidate for candidate in fresh if [candidate.kind, candidate.asked_of] == list(asked)), None
    )
    if question and question.accepts(choice):
        answers.answer(scene, question, Answer(choice, tuple(picked), *by))
