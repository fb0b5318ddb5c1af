"""/fight show, and keeping the public tracker in its channel."""

from collections.abc import Sequence
from dataclasses import replace

from bot.services.core import CallContext, Reply, stage
from bot.services.core.posting import PendingPost
from bot.storage.model.records import PostKind
from bot.text.cards import Button, Card, Menu, Tone, clip, paginate, route
from bot.views.battle_map import map_picture
from bot.views.entries import question_buttons, question_prefix
from bot.views.tracker import tracker_card
from rules.text.phrases import Refusal

_QUESTIONS_A_PAGE, _PROMPT_LENGTH = 4, 450


def show(context: CallContext) -> Reply:
    """Show the tracker as the caller may see it, with the open questions, and refresh the public one."""
    campaign, channel = context.require_campaign(), context.caller.channel
    if channel not in campaign.fights:
        if context.seen_campaign().questions:
            return questions_page(context, 0)
        raise Refusal("no-fight")
    drawing = map_picture(context.store, context.viewer)
    card = replace(tracker_card(context.viewer, channel), drawing=drawing)
    if context.seen_campaign().questions:
        [asked] = questions_page(context, 0).private
        fields = [(asked.title, "\n".join(page)) for page in paginate(asked.text.splitlines(), 1000)]
        rows = [*asked.rows[:_QUESTIONS_A_PAGE], [*card.rows[0], *_next_page_button(context, 0)]]
        card = replace(card, fields=fields, rows=rows)
    stage(context, campaign, [PendingPost(PostKind.TRACKER, channel)])
    return Reply(private=[card], wakes=campaign.id)


def tracker_page(context: CallContext, channel: int, page: int) -> Reply:
    card = tracker_card(context.viewer, channel, page)
    return Reply(private=[card], in_place=True)


def questions_page(context: CallContext, page: int) -> Reply:
    campaign, renderer = context.seen_campaign(), context.renderer
    first = page * _QUESTIONS_A_PAGE
    waiting = [asked for _, asked in sorted(campaign.questions.items())][first : first + _QUESTIONS_A_PAGE]
    if not waiting:
        raise Refusal("no-open-questions")
    lines = [
        renderer(
            "open-question",
            number=campaign.question_numbers.label(asked.question.id),
            prompt=asked.question.prompt,
            entry=context.entry_label(asked.entry),
        )
        for asked in waiting
    ]
    rows: list[Sequence[Button | Menu]] = [
        question_buttons(asked.question, campaign, renderer, question_prefix(asked.question, campaign))
        for asked in waiting
        if asked.channel == context.caller.channel
    ]
    text = "\n".join(clip(line, _PROMPT_LENGTH) for line in lines)
    rows += filter(None, [_next_page_button(context, page)])
    return Reply(private=[Card(text, title=renderer("open-questions"), tone=Tone.WAITING, rows=rows)])


def _next_page_button(context: CallContext, page: int) -> list[Button]:
    campaign = context.seen_campaign()
    button = Button(context.renderer("button-more-questions"), route("questions", campaign.id, page + 1))
    return [button] if len(campaign.questions) > (page + 1) * _QUESTIONS_A_PAGE else []


def is_tracker(context: CallContext, messages: set[int]) -> bool:
    campaign, channel = context.campaign, context.caller.channel
    if campaign is None or channel not in campaign.fights:
        return False
    return context.store.outbox.tracker_message(campaign.id, channel) in messages


def restore_tracker(context: CallContext) -> Reply:
    campaign = context.require_open()
    stage(context, campaign, [PendingPost(PostKind.TRACKER, context.caller.channel)])
    return Reply(wakes=campaign.id)
