"""Answer a question that asks for an amount, through a form."""

from bot.inputs.answers import read_answer
from bot.services.actions import questions
from bot.services.core import CallContext, CampaignDraft, Reply
from bot.text.cards import Box, Form, route
from rules.core.questions import Answer, Question
from rules.text.phrases import Refusal


def open_form(context: CallContext, number: int) -> Reply:
    question, renderer = _own_question(context, number), context.plain_renderer
    low, high = question.amounts or (0, 0)
    box = Box(renderer("amount-box", low=low, high=high), text=question.default or "", required=True)
    submit_route = route("amount-typed", context.require_campaign().id, number)
    return Reply(form=Form(renderer("amount-title"), submit_route, [box]))


def submit(context: CallContext, number: int, text: str) -> Reply:
    amount = read_answer(_own_question(context, number), text, context.require_campaign().game.glossary)
    return questions.answer(context, number, Answer(amount))


def _own_question(context: CallContext, number: int) -> Question:
    """Find an open question that the caller may answer. Its limits may be no business of the others."""
    if (asked := context.seen_campaign().questions.get(number)) is None:
        raise Refusal("question-closed")
    draft = CampaignDraft(context)
    character = draft.scene.characters.get(asked.question.asked_of)
    if not (context.is_gm or (character and draft.roster().controls(character))):
        raise Refusal("not-your-question", who=character.who if character and not character.npc else None)
    return asked.question
