"""/campaign erase."""

from bot.services.calls import Reply
from bot.services.visit import Visit
from bot.storage import bulk
from bot.text.cards import Button, Card, Tone, route
from bot.text.terms import user_mention
from bot.text.voice import Voice


def ask(visit: Visit) -> Reply:
    campaign, voice = visit.require_gm(), visit.voice
    text = voice(
        "erase-warning", name=campaign.name, characters=len(campaign.members), entries=campaign.last_entry
    )
    agree = Button(voice("button-erase"), route("erase", campaign.id, campaign.last_entry))
    return Reply(private=[Card(text, tone=Tone.CRITICAL, rows=[[agree]])])


def erase(visit: Visit, agreed_up_to: int) -> Reply:
    """The GM agreed to lose the journal up to this entry, and no later play. Run `bulk.purge` afterwards."""
    campaign = visit.require_gm()
    if campaign.last_entry != agreed_up_to:
        return ask(visit)
    bulk.banish(visit.transaction, campaign)
    text = Voice(campaign.language)("campaign-erased", name=campaign.name, gm=user_mention(visit.caller.user))
    return Reply(public=Card(text, tone=Tone.QUIET))
