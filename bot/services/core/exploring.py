"""The wait of a party that has seen somebody. Any public post of a GM ends it."""

from dataclasses import replace

from bot.services.core.caller import TIMER
from bot.services.core.context import CallContext
from bot.storage.model.records import Campaign, OpenQuestion
from rules.engine.map.sight import waits_on


def waits_ended_by_post(context: CallContext) -> dict[int, OpenQuestion]:
    """Return the questions that a public post by the caller would close."""
    campaign, channel = context.campaign, context.caller.channel
    if campaign is None or not context.is_gm or context.caller.user == TIMER:
        return {}
    return {
        number: asked
        for number, asked in campaign.questions.items()
        if any(waits_on([asked.question], channel))
    }


def without_waits(context: CallContext, campaign: Campaign) -> Campaign:
    """Let the party go on, since the caller posts in public. Undoing that post does not stop them again."""
    if not (ended := waits_ended_by_post(context)):
        return campaign
    return replace(
        campaign,
        questions={number: asked for number, asked in campaign.questions.items() if number not in ended},
    )
