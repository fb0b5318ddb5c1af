"""Ends a command: the changed campaign, its journal entry and its posts are staged together."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.services.core.caller import TIMER, Reply
from bot.services.core.context import CallContext
from bot.services.core.deadlines import acting, next_deadline, people_behind
from bot.services.core.draft import CampaignDraft
from bot.services.core.settings import CRIT_CHANNEL
from bot.storage.images import changed_parts, images
from bot.storage.records import Campaign, Entry, FightRecord, Kind, Post, PostKind, Secrecy
from bot.storage.saving import differences
from bot.text.cards import Card, Tone, pages
from bot.views.entries import details_card, post_card, renderer_for
from bot.views.visibility import may_read
from rules.core.phrases import Mark
from rules.table import turns

_MOST_PINGS = 50


@dataclass(frozen=True)
class PendingPost:
    """A post before it has its number."""

    kind: PostKind
    channel: int
    entry: int | None = None
    document: Mapping[str, Any] = field(default_factory=dict)


def record(
    draft: CampaignDraft,
    kind: Kind,
    *,
    command: Mapping[str, Any] | None = None,
    involved: Iterable[int] = (),
    secrecy: Secrecy = Secrecy.OPEN,
    takes_back: Sequence[Entry] = (),
    revised: Iterable[Entry] = (),
    reply_to: int | None = None,
) -> Reply:
    """`revised` are the earlier entries whose posts must be edited; `reply_to` is a message."""
    context, scene, start = draft.context, draft.scene, draft.start
    turns.settle(scene)
    after = draft.campaign
    # An amendment stands for all that its original touched, even where the outcome is the same.
    inherited = [part for taken in takes_back for part in taken.before]
    before = images(start, [*changed_parts(start, after), *inherited])
    if not (before or scene.events or scene.rolled):
        return Reply(private=_notes(draft) or context.tell("nothing-changed").private)

    changed = {number for number, _, _ in differences(start.members, after.members)}
    marks = scene.marks()
    entry = Entry(
        campaign_id=start.id,
        number=draft.number,
        origin=draft.caller.origin,
        kind=kind,
        user_id=draft.caller.user,
        channel_id=draft.channel,
        created=context.now,
        secrecy=secrecy,
        involved=tuple(sorted({*involved, *changed, *(die.slot.actor for die in scene.rolled)} - {0})),
        system=context.system.key if context.system else None,
        game=context.system,
        lines=scene.lines(),
        dice=tuple(scene.rolled),
        critical=Mark.CRITICAL in marks,
        before=before,
        takes_back=tuple(taken.number for taken in takes_back),
        command=command or {},
    )
    stirred = _stirred_fights(start, after, changed)
    fights, called = _note_waits(draft, after, stirred)
    after = replace(after, last_entry=entry.number, fights=fights)
    # A ping would tell the channel how a secret roll fell.
    if Mark.CALLS_GM in marks and secrecy is Secrecy.OPEN:
        called += after.gms
    pings = [user for user in dict.fromkeys(called) if user != draft.caller.user][:_MOST_PINGS]
    envelope = {"pings": pings, "token": draft.caller.token, "reply_to": reply_to}
    pending_posts = [
        PendingPost(
            PostKind.ENTRY, draft.channel, entry.number, {key: it for key, it in envelope.items() if it}
        ),
        *_copies(entry, after, takes_back),
        *_revisions(start, after, entry, revised),
        *(PendingPost(PostKind.TRACKER, channel) for channel in stirred),
    ]
    card = post_card(entry, after, pings=pings)
    private = [*_own_secret(context, entry, after), *_notes(draft)]
    posts = stage(context, after, pending_posts, [entry])
    if not draft.caller.token:
        return Reply(private=private, wakes=after.id)
    return Reply(public=card, private=private, post=posts[0], wakes=after.id if posts[1:] else None)


def stage(
    context: CallContext,
    campaign: Campaign,
    pending_posts: Sequence[PendingPost] = (),
    entries: Sequence[Entry] = (),
) -> list[Post]:
    """Stage a campaign as it is. On its own this is for changes that are nobody else's business."""
    posts = [
        Post(
            campaign_id=campaign.id,
            number=number,
            guild_id=campaign.guild_id,
            channel_id=pending.channel,
            kind=pending.kind,
            entry=pending.entry,
            created=context.now,
            document=pending.document,
        )
        for number, pending in enumerate(pending_posts, campaign.last_post + 1)
    ]
    deadline = next_deadline(campaign)
    final = replace(
        campaign, last_post=campaign.last_post + len(posts), wake_at=deadline.due if deadline else None
    )
    context.transaction.stage(final, entries, posts)
    return posts


def _stirred_fights(start: Campaign, after: Campaign, changed: set[int]) -> list[int]:
    """The channels whose trackers are now out of date."""
    return [
        channel
        for channel in sorted(start.fights.keys() | after.fights.keys())
        if (old := start.fights.get(channel)) is None
        or (new := after.fights.get(channel)) is None
        or old.fight != new.fight
        or not changed.isdisjoint(new.fight.members)
    ]


def _note_waits(
    draft: CampaignDraft, after: Campaign, stirred: list[int]
) -> tuple[dict[int, FightRecord], list[int]]:
    """Start the real-time clock of each turn that began, and say who is now waited for."""
    start, fights = draft.start, dict(after.fights)
    awaited = [
        asked.question.asked_of for number, asked in after.questions.items() if number not in start.questions
    ]
    for channel in filter(fights.__contains__, stirred):
        old, fight = start.fights.get(channel), fights[channel].fight
        were_up = (
            {one.id for one in acting(start, old.fight)} if old and old.fight.round == fight.round else set()
        )
        if newly_up := [one.id for one in acting(after, fight) if one.id not in were_up]:
            fights[channel] = replace(fights[channel], since=draft.context.now, reminded=False)
            awaited += newly_up
        if draft.caller.user != TIMER:
            fights[channel] = replace(fights[channel], attended_round=fight.round)
    return fights, people_behind(after, awaited)


def _copies(entry: Entry, campaign: Campaign, takes_back: Sequence[Entry]) -> list[PendingPost]:
    """The crit channel also hears when a critical is taken back."""
    channel = CRIT_CHANNEL.of(campaign.settings)
    critical = entry.critical or any(taken.critical for taken in takes_back)
    wanted = critical and channel not in (0, entry.channel_id) and entry.secrecy is Secrecy.OPEN
    return [PendingPost(PostKind.COPY, channel, entry.number)] if wanted else []


def _revisions(start: Campaign, after: Campaign, entry: Entry, revised: Iterable[Entry]) -> list[PendingPost]:
    channels = {old.number: old.channel_id for old in revised}
    for _, closed, opened in differences(start.questions, after.questions):
        if (asked := closed or opened) and not (closed and opened) and asked.entry != entry.number:
            channels[asked.entry] = asked.channel
    return [PendingPost(PostKind.REVISION, channel, number) for number, channel in channels.items()]


def _own_secret(context: CallContext, entry: Entry, campaign: Campaign) -> list[Card]:
    if entry.secrecy is Secrecy.OPEN or not may_read(entry, context.caller.user, is_gm=context.is_gm):
        return []
    return [
        details_card(
            entry, campaign, renderer_for(entry, context.caller.language, sees_secrets=context.is_gm)
        )
    ]


def _notes(draft: CampaignDraft) -> list[Card]:
    notes = dict.fromkeys(map(draft.context.renderer.say, draft.scene.notes))
    return [Card("\n".join(pages(notes)[0]), tone=Tone.WAITING)] if notes else []
