"""/campaign erase."""

from bot.services.core import CallContext, Reply
from bot.storage import bulk
from bot.text.cards import Button, Card, Tone, route
from bot.text.renderer import Renderer
from bot.text.terms import user_mention


def ask(context: CallContext) -> Reply:
    campaign, renderer = context.require_gm(), context.renderer
    text = renderer(
        "erase-warning", name=campaign.name, characters=len(campaign.members), entries=campaign.last_entry
    )
    agree = Button(renderer("button-erase"), route("erase", campaign.id, campaign.last_entry))
    return Reply(private=[Card(text, tone=Tone.CRITICAL, rows=[[agree]])])


def erase(context: CallContext, agreed_up_to: int) -> Reply:
    """Erase the campaign, unless it has entries after `agreed_up_to`. Run `bulk.purge` afterwards."""
    campaign = context.require_gm()
    if campaign.last_entry != agreed_up_to:
        return ask(context)
    bulk.mark_deleted(context.transaction, campaign)
    text = Renderer(campaign.language)(
        "campaign-erased", name=campaign.name, gm=user_mention(context.caller.user)
    )
    return Reply(public=Card(text, tone=Tone.QUIET))
