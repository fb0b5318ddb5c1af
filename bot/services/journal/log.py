"""/log: the journal, a page at a time."""

from collections.abc import Iterator
from itertools import islice

from bot.secrecy.visibility import visible_entry
from bot.services.core import CallContext, Reply
from bot.storage.model.records import Entry, Kind
from bot.views.log import PAGE_ENTRIES, Search, log_card


def start(context: CallContext, character: str | None, kind: Kind | None) -> Reply:
    roster = context.roster(with_archived=True)
    return page(context, Search(roster.one(character).id if character else None, kind))


def page(context: CallContext, search: Search) -> Reply:
    # One more than fits tells whether there is another page.
    entries = list(islice(_readable_entries(context, search), PAGE_ENTRIES + 1))
    card = log_card(context.seen_campaign(), search, entries, context.renderer, context.caller.user)
    return Reply(private=[card], in_place=True)


def _readable_entries(context: CallContext, search: Search) -> Iterator[Entry]:
    campaign = context.require_campaign()
    journal, before = context.store.journal(campaign.id), search.before
    while entries := journal.page(
        PAGE_ENTRIES + 1, before=before, character=search.character, kind=search.kind
    ):
        visible = (visible_entry(entry, campaign, by_gm=context.is_gm) for entry in entries)
        for entry in filter(None, visible):
            # Even a stub, listed under a name, would tell whom a secret roll was about.
            if search.character is None or context.may_read(entry):
                yield entry
        before = entries[-1].number
