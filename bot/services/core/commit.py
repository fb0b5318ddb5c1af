"""Ends a command: the changed campaign, its journal entry and its posts are staged together."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from bot.secrecy.visibility import as_seen, may_read
from bot.services.core import absences, posting
from bot.services.core.caller import TIMER, Reply
from bot.services.core.context import CallContext
from bot.services.core.deadlines import acting, next_deadline, people_behind
from bot.services.core.draft import CampaignDraft
from bot.services.core.posting import PendingPost
from bot.storage.before_images import changed_parts, images
from bot.storage.model.records import Campaign, Entry, FightRecord, Kind, Post, PostKind, Secrecy
from bot.storage.queries.saving import differences
from bot.text.cards import Card, Tone
from bot.views.details import details_card
from bot.views.entries import post_card, renderer_for
from rules.core.orders import NOBODY
from rules.engine import turns
from rules.engine.events import SideBeaten
from rules.secrecy.revealing import act_openly
from rules.text.phrases import Mark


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
    joins: int | None = None,
) -> Reply:
    """`revised` are the earlier entries whose posts must be edited; `reply_to` is a message.

    An entry that only ends a turn has no post, and is added to that of the entry `joins`.
    """
    context, scene, start = draft.context, draft.scene, draft.start
    absences.end_on_acting(draft, kind)
    subjects = set(involved) - {NOBODY}
    # Plain dice are no order, so the rules have not seen who threw them.
    for roller in subjects if kind is Kind.ROLL and not command else ():
        act_openly(scene, scene[roller])
    turns.settle(scene)
    absences.play_for_the_absent(draft)
    _tell_of_beaten_sides(draft)
    after = draft.campaign
    # An amendment stands for all that its original touched, even where the outcome is the same.
    inherited = [part for taken in takes_back for part in taken.before]
    before = images(start, [*changed_parts(start, after), *inherited])
    if not (before or scene.events or scene.rolled):
        return Reply(private=_notes(draft) or context.tell("nothing-changed").private)

    touched = {number for number, _, _ in differences(start.members, after.members)}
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
        involved=tuple(sorted({*subjects, *touched, *(die.slot.actor for die in scene.rolled)} - {NOBODY})),
        system=context.system.key if context.system else None,
        game=context.system,
        lines=scene.lines(),
        dice=tuple(scene.rolled),
        critical=Mark.CRITICAL in marks,
        before=before,
        takes_back=tuple(taken.number for taken in takes_back),
        command=command or {},
    )
    entry = posting.placed(entry, start, after, subjects, joins)
    stirred = posting.stirred_fights(start, after, touched)
    fights, called = _note_waits(draft, after, stirred)
    after = replace(after, last_entry=entry.number, fights=fights)
    # A ping would tell the channel how a secret roll fell.
    if Mark.CALLS_GM in marks and entry.secrecy is Secrecy.OPEN:
        called += after.gms
    pings = posting.pings(after, called, draft.caller.user)
    envelope = {"pings": pings, "token": draft.caller.token, "reply_to": reply_to}
    own = PendingPost(
        PostKind.ENTRY, draft.channel, entry.number, {key: it for key, it in envelope.items() if it}
    )
    others = posting.sequels(draft, entry, after, takes_back, revised, stirred)
    if not posting.has_post(entry, after):
        private = [_instead_of_a_post(context, entry, after), *_notes(draft)]
        return Reply(private=private, wakes=after.id if stage(context, after, others, [entry]) else None)

    card = post_card(entry, after, pings=pings)
    private = [*_own_secret(context, entry, after), *_notes(draft)]
    posts = stage(context, after, [own, *others], [entry])
    if not draft.caller.token:
        return Reply(private=private, wakes=after.id)
    return Reply(public=card, private=private, post=posts[0], wakes=after.id if others else None)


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


def _tell_of_beaten_sides(draft: CampaignDraft) -> None:
    """Once, as the last of a side falls while the other still stands."""
    scene, start = draft.scene, draft.start
    for channel, fight in scene.fights.items():
        if channel not in start.fights or fight.members != start.fights[channel].fight.members:
            continue
        now = [scene[one] for one in fight.members if not scene[one].hidden]
        stood = {one.npc for one in now if not draft.game.is_down(start.members[one.id].character)}
        stands = {one.npc for one in now if not draft.game.is_down(one)}
        if len(stood) > len(stands) > 0:
            scene.tell(SideBeaten(npcs=True not in stands))


def _note_waits(
    draft: CampaignDraft, after: Campaign, stirred: list[int]
) -> tuple[dict[int, FightRecord], list[int]]:
    """Start the real-time clock of each turn that began, and say who is now waited for."""
    start, fights, after = as_seen(draft.start, by_gm=False), dict(after.fights), as_seen(after, by_gm=False)
    awaited = [
        asked.question.asked_of for number, asked in after.questions.items() if number not in start.questions
    ]
    for channel in filter(fights.__contains__, stirred):
        old, fight = start.fights.get(channel), after.fights[channel].fight
        were_up = (
            {one.id for one in acting(start, old.fight)} if old and old.fight.round == fight.round else set()
        )
        if newly_up := [one.id for one in acting(after, fight) if one.id not in were_up]:
            fights[channel] = replace(fights[channel], since=draft.context.now, reminded=False)
            awaited += newly_up
        if draft.caller.user != TIMER:
            fights[channel] = replace(fights[channel], attended_round=fight.round)
    return fights, people_behind(after, awaited)


def _instead_of_a_post(context: CallContext, entry: Entry, campaign: Campaign) -> Card:
    """The caller sees what the post would have said, or else their secret roll."""
    if entry.secrecy is not Secrecy.HIDDEN and (secret := _own_secret(context, entry, campaign)):
        return secret[0]
    renderer = renderer_for(entry, context.caller.language, sees_secrets=context.is_gm)
    return post_card(entry, campaign, renderer=renderer)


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
    return [Card("\n".join(notes), tone=Tone.WAITING)] if notes else []
