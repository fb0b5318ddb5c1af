"""/fight. A channel or thread has one, and the GM runs it."""

from dataclasses import replace
from typing import Any

from bot.services.calls import Reply
from bot.services.recording import Parcel, record, stage
from bot.services.redoing import stepped
from bot.services.roster import is_group
from bot.services.sitting import Sitting
from bot.services.visit import Visit
from bot.services.waits import acting
from bot.storage import outbox
from bot.storage.records import Campaign, Kind, PostKind
from bot.text.cards import Card, Tone, clip, pages
from bot.views.entries import question_buttons
from bot.views.tracker import tracker_card
from rules.core.phrases import Refusal, Term
from rules.table import fights

_QUESTION_ROWS, _PROMPT_LENGTH = 5, 500


def start(visit: Visit, order: str | None) -> Reply:
    sitting = Sitting.of_gm(visit)
    fights.start(sitting.scene, sitting.channel, order)
    return record(sitting, Kind.FIGHT)


def add(visit: Visit, who: str, faces: str | None) -> Reply:
    sitting = _running(visit)
    sitting.supply(faces)
    named = sitting.roster().living(who)
    free = [character for character in named if not character.fighter]
    fights.join(sitting.scene, sitting.channel, free if free and is_group(who) else named)
    return record(sitting, Kind.FIGHT)


def remove(visit: Visit, who: str) -> Reply:
    sitting = _running(visit)
    named = sitting.roster().many(who)
    here = [character for character in named if character.id in sitting.scene.fights[sitting.channel].members]
    fights.leave(sitting.scene, sitting.channel, here if here and is_group(who) else named)
    return record(sitting, Kind.FIGHT)


def move_on(visit: Visit, step: str, faces: str | None = None) -> Reply:
    """`step` is `next`, `round` or `end`."""
    sitting = _running(visit)
    sitting.supply(faces)
    return record(sitting, Kind.FIGHT, command=stepped(sitting, step))


def done(visit: Visit, actor: str | None) -> Reply:
    sitting = Sitting(visit)
    finishers = [character.id for character in _finishers(sitting, actor)]
    return record(sitting, Kind.FIGHT, command=stepped(sitting, "finish", finishers))


def defend(visit: Visit, defence: str, actor: str | None) -> Reply:
    sitting = Sitting(visit)
    if not sitting.game.defences:
        raise Refusal("no-defences", game=Term("system", sitting.game.id))
    chosen = sitting.game.glossary.resolve("defence", defence, sitting.game.defences)
    characters = sitting.roster().actors(actor)
    for character in characters:
        sitting.scene.put(replace(character, defence=chosen))
    term = Term("defence", chosen)
    sitting.announce(
        "defence-chosen",
        who=tuple(character.who for character in characters),
        defence=next((one.secret(term) for one in characters if one.npc), term),
    )
    return record(sitting, Kind.FIGHT)


def show(visit: Visit) -> Reply:
    """The tracker as the caller may see it, and the open questions. The public one is refreshed too."""
    campaign, channel = visit.require_campaign(), visit.caller.channel
    questions = _questions_card(visit, campaign)
    if channel not in campaign.fights:
        if questions:
            return Reply(private=questions)
        raise Refusal("no-fight")
    stage(visit, campaign, [Parcel(PostKind.TRACKER, channel)])
    tracker = tracker_card(campaign, channel, visit.voice)
    return Reply(private=[_joined(tracker, questions[0]) if questions else tracker], wakes=campaign.id)


def is_tracker(visit: Visit, messages: set[int]) -> bool:
    campaign, channel = visit.campaign, visit.caller.channel
    if campaign is None or channel not in campaign.fights:
        return False
    return outbox.tracker_message(visit.store.connection, campaign.id, channel) in messages


def restore_tracker(visit: Visit) -> Reply:
    campaign = visit.require_open()
    stage(visit, campaign, [Parcel(PostKind.TRACKER, visit.caller.channel)])
    return Reply(wakes=campaign.id)


def _running(visit: Visit) -> Sitting:
    sitting = Sitting.of_gm(visit)
    if sitting.channel not in sitting.scene.fights:
        raise Refusal("no-fight")
    return sitting


def _finishers(sitting: Sitting, actor: str | None) -> list[Any]:
    """With no name: the caller's active character if they are up, else all of the caller's who are."""
    roster, record_here = sitting.roster(), sitting.start.fights.get(sitting.channel)
    up = acting(sitting.start, record_here.fight) if record_here else []
    if actor:
        named = roster.actors(actor)
        return [one for one in named if one in up] or named
    if roster.active() in up:
        return [roster.active()]
    own = [one for one in roster.own() if one in up] or [
        one for one in up if one.npc and roster.controls(one)
    ]
    if not own and not sitting.start.fights:
        raise Refusal("no-fight")
    return own or [roster.actor(None)]


def _questions_card(visit: Visit, campaign: Campaign) -> list[Card]:
    voice, waiting = visit.voice, [asked for _, asked in sorted(campaign.questions.items())]
    if not waiting:
        return []
    lines = [
        clip(
            voice("open-question", number=one.question.id, prompt=one.question.prompt, entry=one.entry),
            _PROMPT_LENGTH,
        )
        for one in waiting
    ]
    rows = [
        question_buttons(one.question, campaign, voice, f"{one.question.id} · ")
        for one in waiting
        if one.channel == visit.caller.channel
    ]
    text = "\n".join(pages(lines)[0])
    return [Card(text, title=voice("open-questions"), tone=Tone.WAITING, rows=rows[:_QUESTION_ROWS])]


def _joined(tracker: Card, questions: Card) -> Card:
    parts = ["\n".join(page) for page in pages(questions.text.splitlines(), 1000)]
    return replace(tracker, fields=[(questions.title, part) for part in parts[:2]], rows=questions.rows)
