"""Empties the outbox: whatever a reply did not carry, in order within each channel, until it arrives."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache

from bot.services import deliveries
from bot.services.deliveries import Delivery
from bot.services.desk import Desk
from bot.storage import outbox
from bot.storage.outbox import Shards
from bot.storage.records import Post, PostKind
from bot.text.terms import channel_mention
from bot.text.voice import Voice
from bot.ui import sending

log = logging.getLogger(__name__)

Key = tuple[int, int]

# An interaction's own reply comes first; after this long without one, its process has died.
_REPLY_GRACE = 4
_FIRST_RETRY, _LONGEST_RETRY = 2, 60
_CAMPAIGNS_AT_ONCE = 8
_REMEMBERED = 5000


class Courier:
    def __init__(self, client: discord.Client, desk: Desk, shards: Shards, acknowledge_after: float) -> None:
        self._client, self._desk, self._database, self._shards = client, desk, desk.database, shards
        self._acknowledge_after = acknowledge_after
        self._held: set[Key] = set()
        self._sent: dict[Key, tuple[Post, int | None]] = {}
        # Rows that were read before their acknowledgement must not be sent again.
        self._recently_sent: LRUCache[Key, bool] = LRUCache(_REMEMBERED)
        self._retries: dict[Key, tuple[float, float]] = {}  # when to try next, and the pause before that
        self._rounds: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._queued_behind: set[int] = set()  # campaigns whose posts wait for a reply
        self._slots = asyncio.Semaphore(_CAMPAIGNS_AT_ONCE)
        self._acknowledging: asyncio.Task[None] | None = None

    def hold(self, post: Post) -> None:
        """An interaction's reply is about to carry this post."""
        self._held.add(post.key)

    def release(self, post: Post, message: int | None) -> None:
        """The reply is over. With no message, it is the courier's to send."""
        self._held.discard(post.key)
        if message:
            self._mark_sent(post, message)
        else:
            self._retries[post.key] = (0, _FIRST_RETRY)
        if not message or post.campaign_id in self._queued_behind:
            self.wake(post.campaign_id)

    def wake(self, campaign: int) -> None:
        self._woken.add(campaign)
        if campaign not in self._rounds:
            self._rounds[campaign] = asyncio.create_task(self._serve(campaign))

    async def sweep(self) -> None:
        """Find what a crash or an outage left behind."""
        await self._acknowledge()
        for campaign in await self._database.read(
            lambda store: outbox.campaigns_with_posts(store.connection, self._shards)
        ):
            self.wake(campaign)

    async def finish(self, seconds: float) -> None:
        if self._rounds:
            await asyncio.wait(self._rounds.values(), timeout=seconds)
        for task in filter(None, [*self._rounds.values(), self._acknowledging]):
            task.cancel()
        await self._acknowledge()

    async def _serve(self, campaign: int) -> None:
        try:
            async with self._slots:
                while campaign in self._woken:
                    self._woken.discard(campaign)
                    self._queued_behind.discard(campaign)
                    posts = await self._database.read(
                        lambda store: outbox.waiting(store.connection, campaign)
                    )
                    await self._deliver_all(posts)
        except Exception:
            log.exception("Could not deliver the posts of campaign %s", campaign)
        finally:
            del self._rounds[campaign]

    async def _deliver_all(self, posts: Sequence[Post]) -> None:
        blocked: set[int] = set()
        newest_tracker = {post.channel_id: post for post in posts if post.kind is PostKind.TRACKER}
        for post in posts:
            if post.key in self._sent or post.key in self._recently_sent:
                continue
            if post.kind is PostKind.TRACKER and post is not newest_tracker[post.channel_id]:
                self._mark_sent(post, None)
            elif post.channel_id in blocked or not self._is_due(post) or not await self._deliver(post):
                blocked.add(post.channel_id)
                self._queued_behind.add(post.campaign_id)

    def _is_due(self, post: Post) -> bool:
        if post.key in self._held:
            return False
        first_try = post.created + _REPLY_GRACE if post.document.get("token") else 0
        return self._retries.get(post.key, (first_try, 0))[0] <= self._desk.now()

    async def _deliver(self, post: Post) -> bool:
        if post.kind is PostKind.REVISION:
            await self._acknowledge()
        delivery = await self._database.read(partial(deliveries.prepare, post=post))
        message = None
        try:
            message = await sending.send(self._client, delivery, self._desk.now()) if delivery else None
        except sending.SEND_FAILURES as error:
            log.warning("Could not send post %s to channel %s: %s", post.key, post.channel_id, error)
            if not sending.is_lasting(error):
                pause = self._retries.get(post.key, (0, _FIRST_RETRY))[1]
                self._retries[post.key] = (self._desk.now() + pause, min(2 * pause, _LONGEST_RETRY))
                return False
            if delivery:
                await self._tell_gm(delivery)
        else:
            if delivery and post.kind is PostKind.TRACKER:
                await self._keep_tracker(delivery, message)
        self._mark_sent(post, message)
        return True

    async def _keep_tracker(self, delivery: Delivery, message: int | None) -> None:
        post, kept = delivery.post, None if delivery.last else message
        if kept != delivery.message:
            await self._database.write(
                lambda store: outbox.keep_tracker(store.connection, post.campaign_id, post.channel_id, kept)
            )

    async def _tell_gm(self, delivery: Delivery) -> None:
        """Hand a post that cannot reach its channel to a GM privately, or else say so in another channel."""
        post, campaign = delivery.post, delivery.campaign
        if delivery.card is None or post.kind in (PostKind.REVISION, PostKind.TRACKER):
            return
        reason = Voice(campaign.language)("undeliverable", channel=channel_mention(post.channel_id))
        card = replace(delivery.card, text=f"{reason}\n\n{delivery.card.text}", pings=campaign.gms, rows=())
        for gm in campaign.gms:
            with suppress(*sending.SEND_FAILURES):
                private = await self._client.create_dm(discord.Object(gm))
                await sending.post_to(self._client, private.id, replace(card, pings=()))
                return
        # Only the reason goes to another channel, whose readers may not be this one's.
        for channel in sorted(campaign.channels - {post.channel_id}):
            with suppress(*sending.SEND_FAILURES):
                await sending.post_to(self._client, channel, replace(card, text=reason))
                return

    def _mark_sent(self, post: Post, message: int | None) -> None:
        self._retries.pop(post.key, None)
        self._sent[post.key] = (post, message)
        self._recently_sent[post.key] = True
        if self._acknowledging is None or self._acknowledging.done():
            self._acknowledging = asyncio.create_task(self._acknowledge_soon())

    async def _acknowledge_soon(self) -> None:
        """A write for each post would halve the rate of commands."""
        try:
            while self._sent:
                await asyncio.sleep(self._acknowledge_after)
                await self._acknowledge()
        except Exception:
            log.exception("Could not acknowledge sent posts; the next sweep will try again")

    async def _acknowledge(self) -> None:
        if batch := dict(self._sent):
            await self._database.write(lambda store: outbox.acknowledge(store.connection, batch))
            for key in batch:
                self._sent.pop(key, None)
