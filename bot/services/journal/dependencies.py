"""Find which entries depend on which, and take entries back."""

from collections.abc import Callable, Collection, Sequence

from bot.services.core import CallContext, CampaignDraft
from bot.storage.before_images import images_before, restore
from bot.storage.model.records import Entry, Kind
from bot.storage.queries.journal import Journal, Trace
from bot.storage.queries.saving import differences
from rules.text.phrases import Refusal, say

# Every other campaign waits while these are read and restored.
MOST_DEPENDENTS, FURTHEST_BACK = 200, 10_000


def entry_to_correct(context: CallContext, number: int) -> Entry:
    entry, label = _journal(context).get(number), context.entry_label
    if entry is None:
        raise Refusal("no-such-entry", entry=label(number))
    if entry.undone_by:
        raise Refusal("already-undone", entry=label(number), by=label(entry.undone_by))
    return entry


def find_dependents(context: CallContext, entry: Entry, matters: Callable[[str], bool] = bool) -> list[Entry]:
    """List, oldest first, the later entries that changed a part which this one or a dependent changed."""
    journal, later = _journal(context), traces_since(context, entry)
    kinds = {trace.number: trace.kind for trace in later}
    touched, found = set(filter(matters, entry.before)), []
    for trace in later:
        # An entry and its undoing cancel out. One that an amendment replaced is still a link in the chain.
        if (trace.undone_by and kinds[trace.undone_by] is Kind.UNDO) or not _overlap(touched, trace.touched):
            continue
        if trace.kind is not Kind.UNDO or _undid_earlier(journal, trace.number, entry):
            found.append(trace.number)
            touched |= set(filter(matters, trace.touched))
        if len(found) > MOST_DEPENDENTS:
            raise Refusal(
                "too-many-dependents", entry=context.entry_label(entry.number), limit=MOST_DEPENDENTS
            )
    return journal.get_many(found)


def _overlap(earlier: Collection[str], later: Collection[str]) -> bool:
    """Return whether two sets of parts overlap. A game's rules overlap every sheet and pile."""
    return any(part in earlier for part in later) or any(
        "rules" in first and any(part.startswith(("character:", "pile:")) for part in second)
        for first, second in ((earlier, later), (later, earlier))
    )


def traces_since(context: CallContext, entry: Entry) -> list[Trace]:
    journal = _journal(context)
    if journal.get(entry.number + FURTHEST_BACK + 1):
        raise Refusal("too-far-back", entry=context.entry_label(entry.number), limit=FURTHEST_BACK)
    return journal.traces_after(entry.number)


def take_back(draft: CampaignDraft, entries: Sequence[Entry]) -> None:
    """Put back each part as it was before the first of these entries that changed it."""
    first = {part: entry for entry in reversed(entries) for part in entry.before}
    oldest = images_before(draft.start, draft.context.store.journal(draft.start.id), first)
    draft.campaign = restore(draft.campaign, oldest, draft.context.now)
    draft.game = draft.scene.system = draft.context.system = draft.campaign.game
    draft.require_unique_names()
    laid = (new for _, _, new in differences(draft.start.maps, draft.campaign.maps) if new)
    pictures = {board.picture for board in laid if board.picture}
    if pictures and pictures.difference(draft.context.store.files.digests(draft.start.id)):
        draft.scene.note(say("undo-picture-gone"))


def undone_marks(
    journal: Journal, entries: Sequence[Entry], by: int
) -> tuple[dict[int, int | None], list[Entry]]:
    """Return each affected entry's new `undone_by`, and the entries. Undoing an undo restores its target."""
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


def _journal(context: CallContext) -> Journal:
    return context.store.journal(context.require_campaign().id)


def _undid_earlier(journal: Journal, number: int, entry: Entry) -> bool:
    """Return whether `entry` is an undo, and the later undo `number` took back something older than it."""
    undoing = journal.get(number) if entry.kind is Kind.UNDO else None
    return undoing is not None and min(undoing.takes_back) < entry.number
