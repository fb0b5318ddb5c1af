"""Answer questions. An answer commits together with its question's closing, so only one press counts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.inputs.answers import read_answer
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.edits import approval
from bot.storage.model.records import Campaign, Command, Kind, OpenQuestion
from bot.text.cards import Button, Card, Menu, Picked, natural_sort_key, route
from rules.core.questions import Answer, Answerer
from rules.engine import answers, autoplay
from rules.text.phrases import Refusal


def answer(context: CallContext, number: int, reply: Answer) -> Reply:
    draft = CampaignDraft(context)
    asked = _open_question(context.seen_campaign(), number)
    question, member = asked.question, draft.start.members.get(asked.question.asked_of)
    if not (context.is_gm or (member and draft.roster().controls(member.character))):
        who = member.character.who if member and not member.character.npc else None
        raise Refusal("not-your-question", who=who)
    if not question.accepts(reply.choice):
        raise Refusal("question-closed")
    if member and member.owner != context.caller.user:
        reply = replace(reply, by="gm" if context.is_gm else "delegate")
    draft.root = asked.root
    draft.follow(asked.channel)
    if question.kind == approval.QUESTION:
        approval.answer(draft, question, reply.choice)
    else:
        answers.answer(draft.scene, question, reply)
    return _record(draft, asked, reply)


def resolve(context: CallContext, label: str | None, choice: str | None) -> Reply:
    """Answer for someone as the GM. The defaults are the oldest question here and its default answer."""
    draft = CampaignDraft.of_gm(context)
    waiting = draft.start.questions
    if not waiting:
        raise Refusal("no-open-questions")
    here = [number for number, asked in waiting.items() if asked.channel == draft.channel]
    number = (
        draft.start.question_numbers.find(label, draft.start.last_question) if label else min(here or waiting)
    )
    if number is None:
        raise Refusal("question-closed")
    question = _open_question(draft.start, number).question
    if not choice:
        return answer_by_default(draft, number, "gm")
    if question.choices or question.amounts:
        reply = Answer(read_answer(question, choice, draft.game.glossary))
    else:
        reply = Answer(picked=tuple(character.id for character in draft.roster().living(choice)))
    return answer(context, number, reply)


def answer_by_default(draft: CampaignDraft, number: int, by: Answerer = "default") -> Reply:
    asked = draft.start.questions[number]
    draft.root = asked.root
    draft.follow(asked.channel)
    if asked.question.kind == approval.QUESTION:
        approval.answer(draft, asked.question, asked.question.default)
    else:
        answers.answer_by_default(draft.scene, asked.question, by)
    return _record(draft, asked, Answer(asked.question.default, by=by))


def show_picker(context: CallContext, number: int, so_far: Picked | None = None) -> Reply:
    """Show the GM a private menu of characters. Those picked `so_far` stay ticked on the next page."""
    campaign, renderer = context.require_gm(), context.renderer
    asked, picked = _open_question(campaign, number), so_far or Picked()
    present = sorted(_candidates(context, asked), key=lambda character: natural_sort_key(character.name))
    menu = Menu(
        renderer("picker-prompt"),
        route("picked", campaign.id, number),
        {str(character.id): character.name for character in present},
        multiple=True,
        chosen=picked.values,
        more=renderer("more-characters"),
        start=picked.start or 0,
    )
    nobody = Button(renderer("button-nobody"), route("answer", campaign.id, number, ""))
    rows: Sequence[Sequence[Button | Menu]] = [[menu], [nobody]] if present else [[nobody]]
    card = Card(renderer("picker-text", prompt=asked.question.prompt), rows=rows)
    return Reply(private=[card], in_place=so_far is not None)


def _candidates(context: CallContext, asked: OpenQuestion) -> list[Any]:
    """List the living characters in the fight where the question was asked, or all if there is none."""
    here = context.require_campaign().fights.get(asked.channel)
    living = [character for character in context.roster().characters if not character.dead]
    return [character for character in living if here is None or character.id in here.fight.members]


def _open_question(campaign: Campaign, number: int) -> OpenQuestion:
    if number not in campaign.questions:
        raise Refusal("question-closed")
    return campaign.questions[number]


def _record(draft: CampaignDraft, asked: OpenQuestion, reply: Answer) -> Reply:
    autoplay.resume_autoplay(draft.scene)
    question = asked.question
    command: Command = {
        "root": asked.root,
        "question": [question.kind, question.asked_of],
        "answer": [reply.choice, reply.picked, reply.by],
    }
    people = (question.asked_of, *((question.order.actor, question.order.target) if question.order else ()))
    return record(draft, Kind.ANSWER, command=command, involved=people)
