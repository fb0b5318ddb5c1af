"""/fight. A channel or thread has one, and the GM runs it."""

from dataclasses import replace
from typing import Any

from bot.services.core import CallContext, CampaignDraft, PendingPost, Reply, is_group, record, stage
from bot.services.core.deadlines import acting
from bot.services.core.replay import stepped
from bot.storage import outbox
from bot.storage.records import Campaign, Kind, PostKind
from bot.text.cards import Card, Tone, clip, pages
from bot.views.entries import question_buttons
from bot.views.tracker import tracker_card
from rules.core.phrases import Refusal, Term
from rules.table import fights

_QUESTION_ROWS, _PROMPT_LENGTH = 5, 500


def start(context: CallContext, order: str | None) -> Reply:
    draft = CampaignDraft.of_gm(context)
    fights.start(draft.scene, draft.channel, order)
    return record(draft, Kind.FIGHT)


def add(context: CallContext, who: str, faces: str | None) -> Reply:
    draft = _running(context)
    draft.supply(faces)
    named = draft.roster().living(who)
    free = [character for character in named if not character.fighter]
    fights.join(draft.scene, draft.channel, free if free and is_group(who) else named)
    return record(draft, Kind.FIGHT)


def remove(context: CallContext, who: str) -> Reply:
    draft = _running(context)
    named = draft.roster().many(who)
    here = [character for character in named if character.id in draft.scene.fights[draft.channel].members]
    fights.leave(draft.scene, draft.channel, here if here and is_group(who) else named)
    return record(draft, Kind.FIGHT)


def move_on(context: CallContext, step: str, faces: str | None = None) -> Reply:
    """`step` is `next`, `round` or `end`."""
    draft = _running(context)
    draft.supply(faces)
    return record(draft, Kind.FIGHT, command=stepped(draft, step))


def done(context: CallContext, actor: str | None) -> Reply:
    draft = CampaignDraft(context)
    finishers = [character.id for character in _finishers(draft, actor)]
    return record(draft, Kind.FIGHT, command=stepped(draft, "finish", finishers))


def defend(context: CallContext, defence: str, actor: str | None) -> Reply:
    draft = CampaignDraft(context)
    if not draft.game.defences:
        raise Refusal("no-defences", game=Term("system", draft.game.id))
    chosen = draft.game.glossary.resolve("defence", defence, draft.game.defences)
    characters = draft.roster().actors(actor)
    for character in characters:
        draft.scene.put(replace(character, defence=chosen))
    term = Term("defence", chosen)
    draft.announce(
        "defence-chosen",
        who=tuple(character.who for character in characters),
        defence=next((one.secret(term) for one in characters if one.npc), term),
    )
    return record(draft, Kind.FIGHT)


def show(context: CallContext) -> Reply:
    """The tracker as the caller may see it, and the open questions. The public one is refreshed too."""
    campaign, channel = context.require_campaign(), context.caller.channel
    questions = _questions_card(context, campaign)
    if channel not in campaign.fights:
        if questions:
            return Reply(private=questions)
        raise Refusal("no-fight")
    stage(context, campaign, [PendingPost(PostKind.TRACKER, channel)])
    tracker = tracker_card(campaign, channel, context.renderer)
    return Reply(private=[_joined(tracker, questions[0]) if questions else tracker], wakes=campaign.id)


def is_tracker(context: CallContext, messages: set[int]) -> bool:
    campaign, channel = context.campaign, context.caller.channel
    if campaign is None or channel not in campaign.fights:
        return False
    return outbox.tracker_message(context.store.connection, campaign.id, channel) in messages


def restore_tracker(context: CallContext) -> Reply:
    campaign = context.require_open()
    stage(context, campaign, [PendingPost(PostKind.TRACKER, context.caller.channel)])
    return Reply(wakes=campaign.id)


def _running(context: CallContext) -> CampaignDraft:
    draft = CampaignDraft.of_gm(context)
    if draft.channel not in draft.scene.fights:
        raise Refusal("no-fight")
    return draft


def _finishers(draft: CampaignDraft, actor: str | None) -> list[Any]:
    """With no name: the caller's active character if they are up, else all of the caller's who are."""
    roster, record_here = draft.roster(), draft.start.fights.get(draft.channel)
    up = acting(draft.start, record_here.fight) if record_here else []
    if actor:
        named = roster.actors(actor)
        return [one for one in named if one in up] or named
    if roster.active() in up:
        return [roster.active()]
    own = [one for one in roster.own() if one in up] or [
        one for one in up if one.npc and roster.controls(one)
    ]
    if not own and not draft.start.fights:
        raise Refusal("no-fight")
    return own or [roster.actor(None)]


def _questions_card(context: CallContext, campaign: Campaign) -> list[Card]:
    renderer, waiting = context.renderer, [asked for _, asked in sorted(campaign.questions.items())]
    if not waiting:
        return []
    lines = [
        clip(
            renderer("open-question", number=one.question.id, prompt=one.question.prompt, entry=one.entry),
            _PROMPT_LENGTH,
        )
        for one in waiting
    ]
    rows = [
        question_buttons(one.question, campaign, renderer, f"{one.question.id} · ")
        for one in waiting
        if one.channel == context.caller.channel
    ]
    text = "\n".join(pages(lines)[0])
    return [Card(text, title=renderer("open-questions"), tone=Tone.WAITING, rows=rows[:_QUESTION_ROWS])]


def _joined(tracker: Card, questions: Card) -> Card:
    parts = ["\n".join(page) for page in pages(questions.text.splitlines(), 1000)]
    return replace(tracker, fields=[(questions.title, part) for part in parts[:2]], rows=questions.rows)
