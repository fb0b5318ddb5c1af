"""/log: the journal, a page at a time."""

from collections.abc import Iterator
from itertools import islice

from bot.services.calls import Reply
from bot.services.roster import Roster
from bot.services.visit import Visit
from bot.storage.records import Entry, Kind
from bot.views.entries import may_read
from bot.views.log import PAGE_ENTRIES, Search, log_card


def start(visit: Visit, character: str | None, kind: Kind | None) -> Reply:
    roster = Roster(visit.require_campaign(), visit.caller.user, is_gm=visit.is_gm, with_archived=True)
    return page(visit, Search(roster.one(character).id if character else None, kind))


def page(visit: Visit, search: Search) -> Reply:
    # One more than fits tells whether there is another page.
    entries = list(islice(_found(visit, search), PAGE_ENTRIES + 1))
    card = log_card(visit.require_campaign(), search, entries, visit.voice, visit.caller.user)
    return Reply(private=[card], in_place=True)


def _found(visit: Visit, search: Search) -> Iterator[Entry]:
    journal, before = visit.store.journal(visit.require_campaign().id), search.before
    while entries := journal.page(
        PAGE_ENTRIES + 1, before=before, character=search.character, kind=search.kind
    ):
        for entry in entries:
            # Even a stub, listed under a name, would tell whom a secret roll was about.
            if search.character is None or may_read(entry, visit.caller.user, is_gm=visit.is_gm):
                yield entry
        before = entries[-1].number
