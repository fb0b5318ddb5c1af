"""Rendering the outbox's posts from the campaign as it is now."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.secrecy.viewer import Viewer
from bot.storage.model.records import Campaign, Post, PostKind
from bot.storage.transaction import Reader
from bot.text.cards import Card, Tone
from bot.text.renderer import Renderer
from bot.views.battle_map import map_picture, with_new_sight
from bot.views.entries import post_card
from bot.views.tracker import tracker_card
from rules.text.phrase_codec import decode


@dataclass(frozen=True)
class Delivery:
    post: Post
    campaign: Campaign
    card: Card | None = None  # None if there is no longer anything to send
    message: int | None = None  # to be edited
    replaces: int | None = None  # to be deleted once this is sent
    last: bool = False  # the tracker of a fight that has ended


@dataclass(frozen=True)
class Backlog:
    posts: list[Post]
    superseded: list[Post]  # trackers that a later post redraws
    trackers: dict[int, int | None]  # each channel's tracker message. The sender keeps it up to date


def backlog(store: Reader, campaign: int) -> Backlog:
    posts, messages = store.outbox.waiting(campaign)
    trackers: defaultdict[int, list[Post]] = defaultdict(list)
    for post in posts:
        if post.kind is PostKind.TRACKER:
            trackers[post.channel_id].append(post)
    superseded, moving = [], set()
    for channel, (*earlier, newest) in trackers.items():
        if any(post.document.get("moves") for post in earlier):
            moving.add(newest.number)
        # The first may have been sent just before a crash, and only its own nonce finds that message.
        if earlier and not messages[channel]:
            del earlier[0]
        superseded += earlier
    skipped = {post.number for post in superseded}
    posts = [replace(post, document={"moves": True}) if post.number in moving else post for post in posts]
    return Backlog([post for post in posts if post.number not in skipped], superseded, messages)


def prepare(store: Reader, post: Post, tracker: int | None) -> Delivery | None:
    """Render a post, given its channel's tracker message. None if the campaign has been erased."""
    campaign = store.campaign_with_post(post)
    if campaign is None:
        return None
    renderer, pings = Renderer(campaign.language, campaign.game), post.document.get("pings", ())
    if post.kind in (PostKind.NOTICE, PostKind.DIRECT):
        text = renderer.say(decode(post.document["text"]))
        return Delivery(post, campaign, Card(text, tone=Tone.WAITING, pings=pings))
    if post.kind is PostKind.TRACKER:
        public, last = Viewer.public(campaign, post.channel_id), post.channel_id not in campaign.fights
        card = replace(
            tracker_card(public, post.channel_id), drawing=None if last else map_picture(store, public)
        )
        if post.document.get("moves") and not last:
            return Delivery(post, campaign, card, replaces=tracker)
        return Delivery(post, campaign, card, tracker, last=last)
    journal = store.journal(campaign.id)
    if (entry := journal.get(post.entry or 0)) is None:
        return Delivery(post, campaign)
    if post.kind is PostKind.COPY or post.document.get("copy"):
        message = entry.copy[1] if entry.copy and post.kind is PostKind.REVISION else None
        return Delivery(post, campaign, post_card(entry, campaign, asking=False), message)
    card = post_card(entry, campaign, pings=pings, joined=journal.joined_to(entry.number))
    card = with_new_sight(card, store, campaign, entry)
    return Delivery(post, campaign, card, entry.message_id if post.kind is PostKind.REVISION else None)
