"""End the party's wait for the GM outside the journal, as an ordinary message or a speech does."""

from bot.services.core.caller import Reply
from bot.services.core.commit import stage
from bot.services.core.context import CallContext
from bot.services.core.exploring import waits_ended_by_post, without_waits
from bot.services.core.posting import PendingPost
from bot.storage.model.records import Campaign, PostKind


def end_wait(context: CallContext, campaign: Campaign | None = None) -> Reply:
    """Stage the campaign with the party free to go on, and take the button off their post."""
    campaign, ended = campaign or context.require_campaign(), waits_ended_by_post(context).values()
    revisions = [PendingPost(PostKind.REVISION, asked.channel, asked.entry) for asked in ended]
    stage(context, without_waits(context, campaign), revisions)
    return Reply(wakes=campaign.id if revisions else None)
