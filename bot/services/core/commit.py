"""Finish a command: stage the changed campaign, its journal entry and its posts together."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from bot.services.core import absences, casualties, exploring, knowledge, posting
from bot.services.core.caller import Reply
from bot.services.core.context import CallContext
from bot.services.core.deadlines import next_deadline, openly_up, posted_question, responsible_users
from bot.services.core.draft import CampaignDraft
from bot.services.core.known_things import reveal_things_given
from bot.services.core.posting import PendingPost
from bot.storage.before_images import changed_parts, entry_images
from bot.storage.model.records import Campaign, Command, Entry, FightRecord, Kind, Post, PostKind, Secrecy
from bot.storage.queries.saving import differences
from bot.text.cards import Card, Tone
from bot.text.terms import channel_mention
from bot.views.battle_map import with_new_sight
from bot.views.details import details_card, unseen_card
from bot.views.entries import post_card
from rules.core.orders import NOBODY
from rules.engine import turns
from rules.engine.events import SideBeaten
from rules.engine.map.sight import look_around
from rules.secrecy.lines import with_names
from rules.secrecy.revealing import reveal_actor
from rules.text.phrases import Mark, Term, say


def record(
    draft: CampaignDraft,
    kind: Kind,
    *,
    command: Command | None = None,
    involved: Iterable[int] = (),
    secrecy: Secrecy = Secrecy.OPEN,
    takes_back: Sequence[Entry] = (),
    revised: Iterable[Entry] = (),
    reply_to: int | None = None,
    joins: int | None = None,
) -> Reply:
    """Finish a command: journal what the draft changed, and stage its posts.

    `revised` are earlier entries whose posts must be edited, and `reply_to` is a message. An entry that only
    ends a turn has no post of its own, and is added to that of the entry `joins`.
    """
    start, subjects = draft.start, set(involved) - {NOBODY}
    # Plain dice are not an order, so the rules have not seen who rolled them.
    rollers = subjects if kind is Kind.ROLL and not command else set()
    _apply_consequences(draft, kind, rollers)
    if kind is not Kind.UNDO and secrecy is Secrecy.OPEN:
        look_around(draft.scene, draft.channel)
    if kind is not Kind.UNDO:
        secrecy = knowledge.record_what_is_learnt(draft, command or {}, subjects, rollers, secrecy)
    casualties.announce_the_hurt(draft)
    _note_unused_faces(draft)
    after = draft.campaign

    before = _before_images(start, after, takes_back)
    if not (before or draft.scene.events or draft.scene.rolled):
        return Reply(private=_note_cards(draft) or draft.context.private_reply("nothing-changed").private)

    changed = {number for number, _, _ in differences(start.members, after.members)}
    entry = _new_entry(draft, kind, command or {}, subjects | changed, secrecy, before, takes_back)
    entry = posting.with_visibility(entry, start, after, subjects, joins)

    if posting.has_post(entry, after):
        after = exploring.without_waits(draft.context, after)
    trackers = posting.stale_trackers(start, after)
    fights, awaited = _start_turn_clocks(draft, after, trackers)
    after = after if fights == after.fights else replace(after, fights=fights)
    after = knowledge.with_numbered(entry, start, after)

    follow_ups = posting.follow_up_posts(draft, entry, after, takes_back, revised, trackers)
    if posting.has_post(entry, after):
        pings = _pings(draft, entry, after, awaited)
        reply = _stage_with_post(draft, entry, after, follow_ups, pings, reply_to)
    else:
        notices = casualties.fall_notices(draft, entry, after)
        reply = _stage_without_post(draft, entry, after, [*follow_ups, *notices])
    _record_follow_ups(draft, [channel for channel in trackers if channel in draft.scene.paused_fights])
    return reply


def stage(
    context: CallContext,
    campaign: Campaign,
    pending_posts: Sequence[PendingPost] = (),
    entries: Sequence[Entry] = (),
) -> list[Post]:
    """Stage a campaign with its posts and entries. Call it directly for a change that is not journalled."""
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


def _apply_consequences(draft: CampaignDraft, kind: Kind, rollers: Iterable[int]) -> None:
    """Run what follows any command: end an absence, reveal rollers, advance turns and play for the absent."""
    absences.end_on_acting(draft, kind)
    for roller in rollers:
        reveal_actor(draft.scene, draft.scene[roller])
    turns.advance_fights(draft.scene, fights := draft.fights_to_advance())
    if draft.has_absences:
        absences.play_for_the_absent(draft)
        fights = draft.fights_to_advance()
    for channel in fights:
        draft.scene.tell(*_beaten_side(draft, channel))
    reveal_things_given(draft, kind)


def _note_unused_faces(draft: CampaignDraft) -> None:
    """Tell a GM if every die was rolled in spite of their faces, and no waiting answer can use them."""
    scene = draft.scene
    is_over = scene.last_question == draft.start.last_question
    all_by_chance = scene.rolled and not any(die.given for die in scene.rolled)
    if draft.has_faces and all_by_chance and is_over and scene.dice_state.unused():
        purposes = dict.fromkeys(Term("purpose", die.slot.purpose) for die in scene.rolled)
        scene.note(say("faces-unused", dice=tuple(purposes)))


def _record_follow_ups(draft: CampaignDraft, channels: Sequence[int]) -> None:
    """Advance the fights that other people read, each in an entry of its own channel."""
    for channel in channels:
        follow_up = draft.follow_up_in(channel)
        follow_up.scene.tell(*_beaten_side(draft, channel))
        record(follow_up, Kind.FIGHT, command={"follow_up": True})


def _before_images(start: Campaign, after: Campaign, takes_back: Sequence[Entry]) -> dict[str, Any]:
    # An amendment covers all that its original touched, even where the outcome is the same.
    inherited = [part for entry in takes_back for part in entry.before]
    return entry_images(start, after, [*changed_parts(start, after), *inherited])


def _new_entry(
    draft: CampaignDraft,
    kind: Kind,
    command: Command,
    involved: set[int],
    secrecy: Secrecy,
    before: dict[str, Any],
    takes_back: Sequence[Entry],
) -> Entry:
    context, scene = draft.context, draft.scene
    return Entry(
        campaign_id=draft.start.id,
        number=draft.number,
        origin=draft.caller.origin,
        kind=kind,
        user_id=draft.caller.user,
        channel_id=draft.channel,
        created=context.now,
        secrecy=secrecy,
        involved=tuple(sorted({*involved, *(die.slot.actor for die in scene.rolled)} - {NOBODY})),
        system=context.system.key if context.system else None,
        game=context.system,
        lines=with_names(scene.lines(), draft.renamed) if draft.renamed else scene.lines(),
        dice=tuple(scene.rolled),
        critical=Mark.CRITICAL in scene.marks(),
        before=before,
        takes_back=tuple(entry.number for entry in takes_back),
        command=knowledge.with_shown_dice(draft, command),
    )


def _pings(draft: CampaignDraft, entry: Entry, after: Campaign, awaited: list[int]) -> list[int]:
    # A ping would tell the channel how a secret roll fell.
    calls_gms = entry.secrecy is Secrecy.OPEN and Mark.CALLS_GM in draft.scene.marks()
    called = posting.users_to_ping(after, [*awaited, *after.gms] if calls_gms else awaited, draft.caller.user)
    return list(dict.fromkeys([*casualties.users_of_the_fallen(draft, entry, after), *called]))[
        : posting.MOST_PINGS
    ]


def _stage_with_post(
    draft: CampaignDraft,
    entry: Entry,
    after: Campaign,
    follow_ups: list[PendingPost],
    pings: list[int],
    reply_to: int | None,
) -> Reply:
    """Stage an entry and its post, which is also the reply if there is an interaction to answer."""
    token = draft.caller.token if draft.channel == draft.caller.channel else None
    delivery = {"pings": pings, "token": token, "reply_to": reply_to}
    document = {key: value for key, value in delivery.items() if value}
    own_post = PendingPost(PostKind.ENTRY, draft.channel, entry.number, document)
    card = with_new_sight(post_card(entry, after, pings=pings), draft.context.store, after, entry)
    private = [*_cards_beside_post(draft.context, entry, after), *_note_cards(draft)]
    posts = stage(draft.context, after, [own_post, *follow_ups], [entry])
    if draft.caller.token and not token:
        moved = draft.context.private_reply("posted-elsewhere", channel=channel_mention(draft.channel))
        private = [*moved.private, *private]
    if not token:
        return Reply(private=private, wakes=after.id)
    return Reply(public=card, private=private, post=posts[0], wakes=after.id if follow_ups else None)


def _stage_without_post(
    draft: CampaignDraft, entry: Entry, after: Campaign, follow_ups: list[PendingPost]
) -> Reply:
    private = [_private_card(draft.context, entry, after), *_note_cards(draft)]
    stage(draft.context, after, follow_ups, [entry])
    return Reply(private=private, wakes=after.id if follow_ups else None)


def _beaten_side(draft: CampaignDraft, channel: int) -> list[SideBeaten]:
    """Tell a side's defeat once, when its last member falls while the other side still stands."""
    scene, start, fight = draft.scene, draft.start, draft.scene.fights[channel]
    if channel not in start.fights or fight.members != start.fights[channel].fight.members:
        return []
    visible = [scene[member] for member in fight.members if not scene[member].hidden]
    stood = {member.npc for member in visible if not draft.game.is_down(start.members[member.id].character)}
    stands = {member.npc for member in visible if not draft.game.is_down(member)}
    return [SideBeaten(npcs=True not in stands)] if len(stood) > len(stands) > 0 else []


def _start_turn_clocks(
    draft: CampaignDraft, after: Campaign, channels: list[int]
) -> tuple[dict[int, FightRecord], list[int]]:
    """Start the real-time clock of each turn that began. Return the fights and the users now awaited."""
    fights = dict(after.fights)
    start = draft.start
    awaited = [
        asked.question.asked_of
        for number, asked in after.questions.items()
        if posted_question(after, number) and not posted_question(start, number)
    ]
    for channel in (channel for channel in channels if channel in fights):
        old, fight = start.fights.get(channel), after.fights[channel].fight
        up_before = openly_up(start, channel) if old and old.fight.round == fight.round else []
        were_up = {character.id for character in up_before}
        if newly_up := [member.id for member in openly_up(after, channel) if member.id not in were_up]:
            fights[channel] = replace(fights[channel], since=draft.context.now, reminded=False)
            awaited += () if channel in draft.scene.paused_fights else newly_up
        if draft.attended and fights[channel].attended_round != fight.round:
            fights[channel] = replace(fights[channel], attended_round=fight.round)
    return fights, responsible_users(after, awaited)


def _private_card(context: CallContext, entry: Entry, campaign: Campaign) -> Card:
    """Show the caller their secret roll, or else what the post would have said."""
    if entry.secrecy is not Secrecy.HIDDEN and (secret := _secret_roll_cards(context, entry, campaign)):
        return secret[0]
    return post_card(entry, campaign, viewer=context.viewer.of(campaign))


def _secret_roll_cards(context: CallContext, entry: Entry, campaign: Campaign) -> list[Card]:
    if entry.secrecy is Secrecy.OPEN or not context.viewer.may_read(entry):
        return []
    return [details_card(entry, context.viewer.of(campaign))]


def _cards_beside_post(context: CallContext, entry: Entry, campaign: Campaign) -> list[Card]:
    """Show the caller their secret roll, or a GM what the post leaves out about unknown NPCs."""
    if entry.secrecy is Secrecy.OPEN and context.is_gm and entry.command.get("concealed"):
        return list(filter(None, [unseen_card(entry, context.viewer.of(campaign))]))
    return _secret_roll_cards(context, entry, campaign)


def _note_cards(draft: CampaignDraft) -> list[Card]:
    notes = dict.fromkeys(map(draft.context.renderer.say, draft.scene.notes))
    return [Card("\n".join(notes), tone=Tone.WAITING)] if notes else []
