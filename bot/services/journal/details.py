"""The Details button, rendered for whoever pressed it."""

from bot.services.core import CallContext, Reply
from bot.views.details import details_card
from rules.text.phrases import Refusal


def details(context: CallContext, reference: int, page: int) -> Reply:
    campaign, viewer = context.require_campaign(), context.viewer
    number = context.entry_on_button(reference)
    journal = context.store.journal(campaign.id)
    entry = journal.get(number)
    if entry is None or not viewer.entry(entry):
        raise Refusal("no-such-entry", entry=context.entry_label(number))
    if not viewer.may_read(entry):
        raise Refusal("roll-is-secret")
    joined = [later for later in journal.joined_to(number) if viewer.may_read(later)]
    return Reply(private=[details_card(entry, viewer, page, joined)])
