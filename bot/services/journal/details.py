"""The Details button, rendered for whoever pressed it."""

from bot.secrecy.visibility import visible_entry
from bot.services.core import CallContext, Reply
from bot.views.details import details_card
from rules.text.phrases import Refusal


def details(context: CallContext, number: int, page: int) -> Reply:
    campaign = context.require_campaign()
    journal = context.store.journal(campaign.id)
    entry = journal.get(number)
    if entry is None or not visible_entry(entry, campaign, by_gm=context.is_gm):
        raise Refusal("no-such-entry", entry=number)
    if not context.may_read(entry):
        raise Refusal("roll-is-secret")
    renderer = context.entry_renderer(entry)
    joined = [later for later in journal.joined_to(number) if context.may_read(later)]
    return Reply(private=[details_card(entry, campaign, renderer, page, joined)])
