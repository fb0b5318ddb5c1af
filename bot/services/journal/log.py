"""/log: the journal, a page at a time."""

from collections.abc import Iterator
from itertools import islice

from bot.services.core import CallContext, Reply
from bot.storage.model.records import Entry, Kind
from bot.views.log import PAGE_ENTRIES, Search, log_card


def start(context: CallContext, character: str | None, kind: Kind | None) -> Reply:
    roster = context.roster(with_archived=True)
    return page(context, Search(roster.one(character).id if character else None, kind))


def page(context: CallContext, search: Search) -> Reply:
    # One more than fits tells whether there is another page.
    entries = list(islice(readable_entries(context, search), PAGE_ENTRIES + 1))
    card = log_card(context.viewer, search, entries)
    return Reply(private=[card], in_place=True)


def readable_entries(context: CallContext, search: Search, after: int = 0) -> Iterator[Entry]:
    """Yield the entries that the caller may know of, newest first."""
    campaign = context.require_campaign()
    journal, before = context.store.journal(campaign.id), search.before
    while entries := journal.page(
        PAGE_ENTRIES + 1, before=before, after=after, character=search.character, kind=search.kind
    ):
        for entry in filter(None, map(context.viewer.entry, entries)):
            # Even a stub, listed under a name, would tell whom a secret roll was about.
            if search.character is None or context.viewer.may_read(entry):
                yield entry
        before = entries[-1].number
