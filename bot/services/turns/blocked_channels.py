"""Delay deadlines in a channel where the bot cannot post, so that nobody is skipped without notice."""

from dataclasses import replace

from bot.services.core import CallContext, PendingPost, Reply, stage
from bot.services.core.deadlines import next_deadline
from bot.storage.model.records import PostKind


def due_channel(context: CallContext) -> int | None:
    """Return the channel in which a due reminder or deadline would be posted, unless it is a quiet one."""
    campaign = context.require_campaign()
    deadline = next_deadline(campaign)
    if deadline is None or deadline.quiet or deadline.due > context.now:
        return None
    of_turn = deadline.kind in ("pass-turn", "remind-turn")
    return deadline.subject if of_turn else campaign.questions[deadline.subject].channel


def restart_deadlines(context: CallContext, channel: int) -> Reply:
    campaign, now = context.require_campaign(), context.now
    fights = {
        number: replace(record, since=now, reminded=False) if number == channel else record
        for number, record in campaign.fights.items()
    }
    questions = {
        number: replace(asked, since=now, reminded=False) if asked.channel == channel else asked
        for number, asked in campaign.questions.items()
    }
    stage(context, replace(campaign, fights=fights, questions=questions))
    return Reply()


def show_tracker(context: CallContext) -> Reply:
    """Post the tracker in a channel that the bot has just been let into."""
    campaign, channel = context.require_campaign(), context.caller.channel
    if channel not in campaign.fights:
        return Reply()
    stage(context, campaign, [PendingPost(PostKind.TRACKER, channel)])
    return Reply(wakes=campaign.id)
