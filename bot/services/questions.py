"""Answering questions. The answer and the question's closing commit together, so only one tap wins."""

from collections.abc import Sequence

from bot.services.calls import Reply
from bot.services.recording import record
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.storage.records import Campaign, Kind, OpenQuestion
from bot.text.cards import Button, Card, Menu, route
from rules.core.phrases import Refusal
from rules.core.questions import Answer
from rules.table import answers


def answer(visit: Visit, number: int, reply: Answer) -> Reply:
    sitting = Sitting(visit)
    asked = _open_question(sitting.start, number)
    question, member = asked.question, sitting.start.members.get(asked.question.asked_of)
    if not (visit.is_gm or (member and sitting.roster().controls(member.character))):
        raise Refusal(
            "not-your-question", who=member.character.who if member and not member.character.npc else None
        )
    if reply.choice not in (question.choices or (None,)):
        raise Refusal("question-closed")
    sitting.root = asked.root
    answers.answer(sitting.scene, question, reply)
    return _record(sitting, asked, reply)


def resolve(visit: Visit, number: int | None, choice: str | None) -> Reply:
    """The GM answers for someone: the oldest question here, by its default, unless told otherwise."""
    sitting = Sitting.of_gm(visit)
    waiting = sitting.start.questions
    if not waiting:
        raise Refusal("no-open-questions")
    number = number or min(waiting, key=lambda one: (waiting[one].channel != sitting.channel, one))
    question = _open_question(sitting.start, number).question
    if not choice:
        return lapse(sitting, number)
    if question.choices:
        return answer(
            visit, number, Answer(sitting.game.glossary.resolve("choice", choice, question.choices))
        )
    return answer(visit, number, Answer(picked=tuple(one.id for one in sitting.roster().living(choice))))


def lapse(sitting: Sitting, number: int) -> Reply:
    asked = sitting.start.questions[number]
    sitting.root = asked.root
    answers.answer_by_default(sitting.scene, asked.question)
    return _record(sitting, asked, Answer(asked.question.default))


def picker(visit: Visit, number: int) -> Reply:
    """The GM's private menu of characters. Those who are in a fight come first."""
    sitting, voice = Sitting.of_gm(visit), visit.voice
    campaign = sitting.start
    question = _open_question(campaign, number).question
    living = sorted(
        (one for one in sitting.scene.characters.values() if not one.dead), key=lambda one: not one.fighter
    )
    menu = Menu(
        voice("picker-prompt"),
        route("picked", campaign.id, number),
        {str(one.id): one.name for one in living},
    )
    nobody = Button(voice("button-nobody"), route("answer", campaign.id, number, ""))
    rows: Sequence[Sequence[Button | Menu]] = [[menu], [nobody]] if living else [[nobody]]
    return Reply(private=[Card(voice("picker-text", prompt=question.prompt), rows=rows)])


def _open_question(campaign: Campaign, number: int) -> OpenQuestion:
    if number not in campaign.questions:
        raise Refusal("question-closed")
    return campaign.questions[number]


def _record(sitting: Sitting, asked: OpenQuestion, reply: Answer) -> Reply:
    question = asked.question
    command = {
        "root": asked.root,
        "question": [question.kind, question.asked_of],
        "answer": [reply.choice, reply.picked],
    }
    people = (question.asked_of, *((question.order.actor, question.order.target) if question.order else ()))
    return record(sitting, Kind.ANSWER, command=command, involved=people)
