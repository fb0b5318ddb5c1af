"""Waits in a channel where the bot cannot post. Nobody is skipped for missing what they could not see."""

from dataclasses import replace

from bot.services.core import CallContext, PendingPost, Reply, stage
from bot.services.core.deadlines import next_deadline
from bot.storage.records import PostKind


def channel_due(context: CallContext) -> int | None:
    """Where the campaign's next reminder or deadline would be posted."""
    campaign = context.require_campaign()
    if (deadline := next_deadline(campaign)) is None:
        return None
    if deadline.kind in ("pass-turn", "remind-turn"):
        return deadline.subject
    asked = campaign.questions.get(deadline.subject)
    return asked.channel if asked else None


def wait_afresh(context: CallContext, channel: int) -> Reply:
    campaign, now = context.require_campaign(), context.now
    fights = {
        place: replace(record, since=now, reminded=False) if place == channel else record
        for place, record in campaign.fights.items()
    }
    questions = {
        number: replace(asked, since=now, reminded=False) if asked.channel == channel else asked
        for number, asked in campaign.questions.items()
    }
    stage(context, replace(campaign, fights=fights, questions=questions))
    return Reply()


def show_tracker(context: CallContext) -> Reply:
    """For a channel that the bot has just been let into."""
    campaign, channel = context.require_campaign(), context.caller.channel
    if channel not in campaign.fights:
        return Reply()
    stage(context, campaign, [PendingPost(PostKind.TRACKER, channel)])
    return Reply(wakes=campaign.id)
