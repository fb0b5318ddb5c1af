"""What depends on what in the journal, and taking entries back."""

from collections.abc import Callable, Sequence

from bot.services.core import CampaignDraft
from bot.storage.images import restore
from bot.storage.journal import Journal
from bot.storage.records import Entry, Kind
from rules.core.phrases import Refusal


def entry_to_correct(journal: Journal, number: int) -> Entry:
    entry = journal.get(number)
    if entry is None:
        raise Refusal("no-such-entry", entry=number)
    if entry.undone_by:
        raise Refusal("already-undone", entry=number, by=entry.undone_by)
    return entry


def dependents(journal: Journal, entry: Entry, matters: Callable[[str], bool] = bool) -> list[Entry]:
    """The later entries that changed something that this one, or one of them, had changed. Oldest first."""
    later = journal.traces_after(entry.number)
    kinds = {trace.number: trace.kind for trace in later}
    touched, found = set(filter(matters, entry.before)), []
    for trace in later:
        # An entry and its undoing cancel out. One that an amendment replaced is still a link in the chain.
        if (trace.undone_by and kinds[trace.undone_by] is Kind.UNDO) or touched.isdisjoint(trace.touched):
            continue
        candidate = journal.get(trace.number)
        if candidate and (trace.kind is not Kind.UNDO or _undid_earlier(candidate, entry)):
            found.append(candidate)
            touched |= set(filter(matters, trace.touched))
    return found


def take_back(draft: CampaignDraft, entries: Sequence[Entry]) -> None:
    """Put back what these entries changed, newest first."""
    campaign = draft.campaign
    for entry in reversed(entries):
        campaign = restore(campaign, entry.before, draft.context.now)
    draft.campaign = campaign
    draft.require_unique_names()


def undone_marks(
    journal: Journal, entries: Sequence[Entry], by: int
) -> tuple[dict[int, int | None], list[Entry]]:
    """The new `undone_by` of each entry, and the entries. Undoing a correction revives what it undid."""
    marks: dict[int, int | None] = {}
    affected: dict[int, Entry] = {}

    def mark(entry: Entry, undone_by: int | None) -> None:
        marks[entry.number], affected[entry.number] = undone_by, entry
        taken = sorted(entry.takes_back, reverse=undone_by is None)
        for earlier in filter(None, map(journal.get, taken)):
            mark(earlier, None if undone_by else entry.number)

    for entry in reversed(entries):
        mark(entry, by)
    return marks, list(affected.values())


def _undid_earlier(undoing: Entry, entry: Entry) -> bool:
    """Only an undoing can be overtaken by one: anything else would have been taken back with it."""
    return entry.kind is Kind.UNDO and min(undoing.takes_back) < entry.number
