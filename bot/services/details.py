"""The Details button, rendered for whoever pressed it."""

from bot.services.calls import Reply
from bot.services.visit import Visit
from bot.views.entries import details_card, may_read, voice_for
from rules.core.phrases import Refusal


def details(visit: Visit, number: int, page: int) -> Reply:
    campaign = visit.require_campaign()
    entry = visit.store.journal(campaign.id).get(number)
    if entry is None:
        raise Refusal("no-such-entry", entry=number)
    if not may_read(entry, visit.caller.user, is_gm=visit.is_gm):
        raise Refusal("roll-is-secret")
    voice = voice_for(entry, visit.caller.language, sees_secrets=visit.is_gm)
    return Reply(private=[details_card(entry, campaign, voice, page)])
