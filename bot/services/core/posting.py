"""Decide where an entry is shown, and which other messages it makes out of date."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.secrecy import fog
from bot.secrecy.channels import audience_of
from bot.secrecy.viewer import Viewer
from bot.services.core.draft import CampaignDraft
from bot.services.core.settings import CRIT_CHANNEL
from bot.storage.before_images import changed_fights
from bot.storage.model.documents import to_document
from bot.storage.model.records import Campaign, Command, Entry, Kind, OpenQuestion, PostKind, Secrecy
from bot.storage.queries.saving import differences
from bot.text.terms import channel_mention
from rules.engine import requests
from rules.engine.events import TurnEnded
from rules.engine.map.sight import GmNoteRead
from rules.secrecy.lines import characters_named
from rules.text.phrase_codec import encode
from rules.text.phrases import Phrase, Secret, event_key_and_fields, say

MOST_PINGS = 50


@dataclass(frozen=True)
class PendingPost:
    """A post before it has its number."""

    kind: PostKind
    channel: int
    entry: int | None = None
    document: Mapping[str, Any] = field(default_factory=dict)


def notice_post(channel: int, text: Phrase, users: Sequence[int]) -> PendingPost:
    return PendingPost(PostKind.NOTICE, channel, document={"text": encode(text), "pings": users})


def users_to_ping(campaign: Campaign, users: Iterable[int], caller: int) -> list[int]:
    present = [user for user in dict.fromkeys(users) if user != caller and user not in campaign.absences]
    return present[:MOST_PINGS]


def with_visibility(
    entry: Entry, start: Campaign, after: Campaign, subjects: set[int], joins: int | None
) -> Entry:
    """Set the entry's secrecy, and the earlier post that it joins."""
    if asked := _answered_request(entry, start, after):
        return _as_answer(entry, asked, after)
    public = Viewer.public(after, entry.channel_id)
    unknown = public.unknown.union(public.of(start).unknown.difference(after.members))
    named = {*entry.involved, *(who.id for who in characters_named(entry.lines))} if unknown else set()
    if concealed := sorted(unknown & named):
        entry = replace(entry, command={**entry.command, "concealed": concealed})
    if (subjects and subjects <= unknown) or public.entry(entry) is None:
        return replace(entry, secrecy=Secrecy.HIDDEN)
    asks = [asked for asked in after.questions.values() if asked.entry == entry.number]
    if asks and not (entry.lines or any(map(public.question, asks))):
        return replace(entry, secrecy=Secrecy.HIDDEN)
    is_unseen = subjects and subjects <= unknown | fog.out_of_sight(after)
    if is_unseen and all(isinstance(line, Secret) for line in entry.lines):
        return replace(entry, secrecy=Secrecy.HIDDEN)
    return replace(entry, joins=joins) if _only_ends_turns(entry, after) else entry


def has_post(entry: Entry, after: Campaign) -> bool:
    return not (entry.joins or entry.secrecy is Secrecy.HIDDEN or _only_ends_turns(entry, after))


def stale_trackers(start: Campaign, after: Campaign) -> list[int]:
    """List the channels whose trackers are now out of date."""
    fights = start.fights.keys() | after.fights.keys()
    if start.shared != after.shared:
        return sorted(fights)
    stale = changed_fights(start, after) | {channel for channel, _, _ in differences(start.maps, after.maps)}
    for part in ("positions", "changed_cells", "explorers"):
        changes = differences(getattr(start, part), getattr(after, part))
        stale |= {record.map for _, *pair in changes for record in pair if record}
    if users := {user for user, _, _ in differences(start.absences, after.absences)}:
        fighters = (member.character.fighter for member in after.members.values() if member.owner in users)
        stale |= {fighter.fight for fighter in fighters if fighter}
    return sorted(stale & fights)


def follow_up_posts(
    draft: CampaignDraft,
    entry: Entry,
    after: Campaign,
    takes_back: Sequence[Entry],
    revised: Iterable[Entry],
    trackers: Collection[int],
) -> list[PendingPost]:
    """List everything to send besides the entry's own post."""
    return [
        *_crit_channel_copy(draft, entry, after, takes_back),
        *_revisions(draft.start, after, entry, list(revised)),
        *_request_complete_notice(draft, entry, after),
        *_notes_for_gms(draft, entry, after),
        *(_tracker_post(draft.start, after, channel) for channel in trackers),
    ]


def _only_ends_turns(entry: Entry, after: Campaign) -> bool:
    if entry.kind is not Kind.FIGHT or (seen := Viewer.public(after, entry.channel_id).entry(entry)) is None:
        return False
    asks = any(asked.entry == entry.number for asked in after.questions.values())
    keys = {line.key for line in seen.lines if isinstance(line, Phrase)}
    return not asks and keys == {event_key_and_fields(TurnEnded)[0]}


def _closed_questions(start: Campaign, after: Campaign) -> list[OpenQuestion]:
    return [old for _, old, new in differences(start.questions, after.questions) if old and not new]


def _answered_request(entry: Entry, start: Campaign, after: Campaign) -> OpenQuestion | None:
    closed = _closed_questions(start, after)
    answered = (asked for asked in closed if asked.question.kind == requests.QUESTION)
    return next(answered, None) if entry.kind is Kind.ANSWER else None


def _as_answer(entry: Entry, asked: OpenQuestion, after: Campaign) -> Entry:
    """Turn the answer to a request into a roll by the character's player, shown in the request's post."""
    question, member = asked.question, after.members.get(asked.question.asked_of)
    command: Command = {"roller": (member and member.owner) or entry.user_id}
    if question.order and question.cup:
        command |= {"orders": [to_document(question.order)], "cup": to_document(question.cup)}
    secrecy = Secrecy(question.data["secrecy"])
    if any(later.entry == entry.number for later in after.questions.values()):
        # The roll has asked a question of its own, whose buttons need a post.
        return replace(entry, kind=Kind.ROLL, channel_id=asked.channel, secrecy=secrecy, command=command)
    return replace(
        entry, kind=Kind.ROLL, joins=asked.entry, channel_id=asked.channel, secrecy=secrecy, command=command
    )


def _request_complete_notice(draft: CampaignDraft, entry: Entry, after: Campaign) -> Iterator[PendingPost]:
    waiting = any(asked.entry == entry.joins for asked in after.questions.values())
    gms = users_to_ping(after, after.gms, draft.caller.user)
    if entry.kind is Kind.ROLL and entry.joins and gms and not waiting:
        yield notice_post(
            entry.channel_id, say("request-complete", entry=after.entry_numbers.label(entry.joins)), gms
        )


def _notes_for_gms(draft: CampaignDraft, entry: Entry, after: Campaign) -> Iterator[PendingPost]:
    """Send the GMs their notes that the party has reached. A ping would tell players that there is one."""
    secrets = (event.value for event in draft.scene.events if isinstance(event, Secret))
    for note in (event for event in secrets if isinstance(event, GmNoteRead)):
        text = say(
            "map-note-reached", channel=channel_mention(entry.channel_id), cell=note.cell, text=note.text
        )
        for gm in after.gms:
            yield PendingPost(PostKind.DIRECT, entry.channel_id, document={"text": encode(text), "user": gm})


def _crit_channel_copy(
    draft: CampaignDraft, entry: Entry, after: Campaign, takes_back: Sequence[Entry]
) -> Iterator[PendingPost]:
    """Copy a critical to the crit channel, and likewise the answers to its questions and its undoing."""
    channel = CRIT_CHANNEL.of(after.settings)
    if channel in (0, entry.channel_id) or entry.secrecy is not Secrecy.OPEN or entry.joins:
        return
    if audience_of(after, entry.channel_id).private:
        return
    related = [entry, *takes_back]
    if entry.kind is Kind.ANSWER:
        asked_in = {asked.entry for asked in _closed_questions(draft.start, after)}
        related += filter(None, map(draft.context.store.journal(after.id).get, asked_in))
    if any(source.critical or source.copy for source in related):
        yield PendingPost(PostKind.COPY, channel, entry.number)


def _revisions(
    start: Campaign, after: Campaign, entry: Entry, revised: Sequence[Entry]
) -> Iterator[PendingPost]:
    channels = {old.joins or old.number: old.channel_id for old in revised}
    if entry.joins:
        channels[entry.joins] = entry.channel_id
    for _, closed, opened in differences(start.questions, after.questions):
        if (asked := closed or opened) and not (closed and opened) and asked.entry != entry.number:
            channels[asked.entry] = asked.channel
    for number, channel in channels.items():
        shows_roll = number == entry.joins and entry.kind is Kind.ROLL
        yield PendingPost(PostKind.REVISION, channel, number, {"answer": entry.number} if shows_roll else {})
    for old in revised:
        # A copy that is still on its way has no message yet.
        copied = old.critical and not audience_of(after, old.channel_id).private
        if channel := (old.copy[0] if old.copy else copied and CRIT_CHANNEL.of(after.settings)):
            yield PendingPost(PostKind.REVISION, channel, old.number, {"copy": True})


def _tracker_post(start: Campaign, after: Campaign, channel: int) -> PendingPost:
    """Update a tracker, moving it to the bottom of the channel when a new round begins."""
    old, new = start.fights.get(channel), after.fights.get(channel)
    moves = old and new and new.fight.round > old.fight.round
    return PendingPost(PostKind.TRACKER, channel, document={"moves": True} if moves else {})
