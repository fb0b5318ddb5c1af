"""/gm undo. It is announced and journalled like anything else, and can itself be undone."""

from collections.abc import Sequence
from dataclasses import replace

from bot.secrecy.channels import audience_of
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.services.journal.dependencies import entry_to_correct, find_dependents, take_back, undone_marks
from bot.storage.model.records import Entry, Kind, Secrecy
from bot.storage.queries.journal import Journal
from bot.text.cards import Button, Card, Tone, paginate, route
from bot.text.terms import entry_number
from bot.views.entries import headline
from rules.text.phrases import Phrase, Refusal, Term, say

_MOST_LISTED = 30


def undo(context: CallContext, number: int | None, *, cascade: bool = False, agreed_up_to: int = 0) -> Reply:
    """Undo an entry. `agreed_up_to` is the last dependent entry that the GM has agreed to undo with it."""
    draft = CampaignDraft.of_gm(context)
    journal = context.store.journal(draft.start.id)
    entry = journal.latest_change() if number is None else entry_to_correct(context, number)
    if entry is None:
        raise Refusal("nothing-to-undo")
    entry, *follow_ups = _whole_command(journal, entry)
    if entry.kind is Kind.CAMPAIGN and not entry.before:
        raise Refusal("cannot-undo", entry=context.entry_label(entry.number))
    touched = {part: None for step in (entry, *follow_ups) for part in step.before}
    later = find_dependents(context, replace(entry, before=touched))
    later = [*follow_ups, *(dependent for dependent in later if dependent not in follow_ups)]
    if len(later) > len(follow_ups) and later[-1].number > agreed_up_to:
        return _offer_cascade(context, entry, later, asked_for=cascade)

    entries = [entry, *later]
    first, *others = _entries_to_announce(draft, entries)
    take_back(draft, entries)
    numbers = (entry_number(context.entry_label(other.number)) for other in others)
    draft.announce("undone", entries=(_describe_undone(draft, first), *numbers))
    marks, revised = undone_marks(journal, entries, draft.number)
    people = {number for undone in entries for number in undone.involved}
    secrecy = Secrecy.HIDDEN if first.secrecy is Secrecy.HIDDEN else Secrecy.OPEN
    reply = record(draft, Kind.UNDO, involved=people, secrecy=secrecy, takes_back=entries, revised=revised)
    context.transaction.mark_undone(draft.start.id, marks)
    return reply


def agreed(context: CallContext, entry: int, last: int) -> Reply:
    """Undo an entry with its dependents up to `last`. Both are named as on a button."""
    return undo(context, context.entry_on_button(entry), agreed_up_to=context.entry_on_button(last))


def _whole_command(journal: Journal, entry: Entry) -> list[Entry]:
    """Return the entry that a command made, followed by its follow-ups in other channels."""
    first = entry
    while first.command.get("follow_up") and (earlier := journal.get(first.number - 1)):
        first = earlier
    if first is not entry and (first.undone_by or first.kind is Kind.UNDO):
        return [entry]
    entries = [first]
    while (following := journal.get(entries[-1].number + 1)) and following.command.get("follow_up"):
        entries.append(following)
    return [step for step in entries if not step.undone_by]


def _entries_to_announce(draft: CampaignDraft, entries: list[Entry]) -> list[Entry]:
    """Move the draft to where these entries were most widely seen, and return those that were seen there."""
    if not (posted := [entry for entry in entries if entry.secrecy is not Secrecy.HIDDEN]):
        return entries
    draft.look_up(entry.channel_id for entry in posted)
    draft.follow(min(posted, key=lambda entry: audience_of(draft.start, entry.channel_id).private).channel_id)
    public = draft.public
    return [entry for entry in posted if public.may_view(entry.channel_id)] or entries


def _summarise_entries(context: CallContext, entries: Sequence[Entry]) -> list[str]:
    """Summarise each entry in a line, for the GM."""
    count, entries = len(entries), entries[:_MOST_LISTED]
    lines = [
        f"`#{context.entry_label(entry.number)}` {headline(entry, context.entry_renderer(entry))}"
        for entry in entries
    ]
    shown = paginate(lines, 3000)[0]
    return shown if len(shown) == count else [*shown, context.renderer("and-more", count=count - len(shown))]


def _describe_undone(draft: CampaignDraft, entry: Entry) -> Phrase:
    """Describe an undone entry, since its post may be too far up the channel for a number to help."""
    # Those whom the entry added are gone by now, and those whom it brought back were not here before.
    members = {**draft.campaign.members, **draft.start.members}
    named = entry.involved if entry.secrecy is Secrecy.OPEN else ()
    who = tuple(members[number].character.who for number in named if number in members)
    return say(
        "undone-entry",
        entry=draft.context.entry_label(entry.number),
        kind=Term("entry", entry.kind.value),
        who=who,
    )


def _offer_cascade(context: CallContext, entry: Entry, later: Sequence[Entry], *, asked_for: bool) -> Reply:
    renderer, reference = context.renderer, context.require_campaign().entry_reference
    heading = renderer(
        "undo-has-dependents", entry=context.entry_label(entry.number), count=len(later), asked=asked_for
    )
    text = "\n".join([heading, *_summarise_entries(context, later)])
    undo_all = route("undo", entry.campaign_id, reference(entry.number), reference(later[-1].number))
    agree = Button(renderer("button-undo-all"), undo_all, True)
    return Reply(private=[Card(text, tone=Tone.WAITING, rows=[[agree]])])
