"""The Details button, rendered for whoever pressed it."""

from bot.secrecy.visibility import may_read, visible_entry
from bot.services.core import CallContext, Reply
from bot.views.details import details_card
from bot.views.entries import renderer_for
from rules.text.phrases import Refusal


def details(context: CallContext, number: int, page: int) -> Reply:
    campaign = context.require_campaign()
    journal = context.store.journal(campaign.id)
    entry = journal.get(number)
    if entry is None or not visible_entry(entry, campaign, by_gm=context.is_gm):
        raise Refusal("no-such-entry", entry=number)
    if not may_read(entry, context.caller.user, is_gm=context.is_gm):
        raise Refusal("roll-is-secret")
    renderer = renderer_for(entry, context.caller.language, sees_secrets=context.is_gm)
    joined = [
        later
        for later in journal.joining(number)
        if may_read(later, context.caller.user, is_gm=context.is_gm)
    ]
    return Reply(private=[details_card(entry, campaign, renderer, page, joined)])
