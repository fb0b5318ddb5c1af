"""Sending the outbox's posts that no reply carried, in order within each channel, with retries."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

import discord
from cachetools import LRUCache, TTLCache

from bot.services.core import ServiceRunner
from bot.services.journal import deliveries
from bot.services.journal.deliveries import Backlog, Delivery
from bot.storage.errors import STORAGE_FAILURES
from bot.storage.model.records import Post, PostKind
from bot.storage.queries.outbox import Shards
from bot.text.cards import Card, Tone
from bot.text.renderer import Renderer
from bot.text.terms import channel_mention
from bot.ui import sending
from bot.ui.channels import is_permanent_error
from bot.ui.failures import FailureLog, cancel_and_wait, is_database_unavailable
from bot.ui.followups import Followups
from bot.ui.pictures import Pictures

log = logging.getLogger(__name__)

Key = tuple[int, int]

# An interaction's own reply comes first; after this long without one, its process has died.
_REPLY_GRACE = 4
_FIRST_RETRY, _LONGEST_RETRY = 2, 60
_CAMPAIGNS_AT_ONCE = 8
_CACHE_SIZE, _HOUR = 5000, 3600
_MISSING_ACCESS = 50001
_ACKNOWLEDGING = "record which posts were sent"


class PostSender:
    def __init__(
        self,
        client: discord.Client,
        runner: ServiceRunner,
        pictures: Pictures,
        shards: Shards,
        acknowledge_after: float,
    ) -> None:
        self._pictures, self.followups = pictures, Followups(client)
        # Discord reports the bot's own deletions like anybody's.
        self.own_deletions: LRUCache[int, bool] = LRUCache(_CACHE_SIZE)
        self._client, self._runner, self._database, self._shards = client, runner, runner.database, shards
        self._acknowledge_after, self._started = acknowledge_after, runner.now()
        self._held: set[Key] = set()
        self._sent: dict[Key, tuple[Post, int | None]] = {}
        # Rows that were read before their acknowledgement must not be sent again.
        self._recently_sent: LRUCache[Key, bool] = LRUCache(_CACHE_SIZE)
        # Posts that their replies did not try to carry, so that there is no response to look for.
        self._left_by_reply: LRUCache[Key, bool] = LRUCache(_CACHE_SIZE)
        # When to try next, and the pause if that fails too.
        self._retries: LRUCache[Key, tuple[float, float]] = LRUCache(_CACHE_SIZE)
        # Trackers that were posted while their message could not be stored.
        self._unsaved_trackers: dict[Key, int | None] = {}
        self._reported: TTLCache[int, bool] = TTLCache(_CACHE_SIZE, _HOUR)  # channels that take no posts
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._queued_behind: set[int] = set()  # campaigns whose posts wait for a reply
        self._concurrency = asyncio.Semaphore(_CAMPAIGNS_AT_ONCE)
        self._acknowledging: asyncio.Task[None] | None = None
        self._failures, self._finished = FailureLog(), False
        self.on_attempt: Callable[[str], None] = lambda _outcome: None

    def hold(self, post: Post) -> None:
        """Hold a post back, because an interaction's reply is about to carry it."""
        self._held.add(post.key)

    def release(self, post: Post, message: int | None, *, tried: bool) -> None:
        """Record the reply's message, or else send the post. `tried` is whether the reply set out with it."""
        self._held.discard(post.key)
        if not tried:
            self._left_by_reply[post.key] = True
        if message:
            self._mark_sent(post, message)
        else:
            self._retries[post.key] = (0, _FIRST_RETRY)
        if not message or post.campaign_id in self._queued_behind:
            self.wake(post.campaign_id)

    def wake(self, campaign: int) -> None:
        self._woken.add(campaign)
        if campaign not in self._tasks and not self._finished:
            self._tasks[campaign] = asyncio.create_task(self._send_backlog(campaign))

    async def sweep(self) -> None:
        """Send the posts that a crash or an outage left behind."""
        await self._try_to_acknowledge()
        for key in await self._database.read(lambda store: store.outbox.waiting_keys(self._shards)):
            if key not in self._held and self._is_unsent(key):
                self.wake(key[0])

    async def finish(self, seconds: float) -> None:
        """Wait for posts to be sent. Late ones stay in the outbox for the next start."""
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=seconds)
        self._finished = True
        await cancel_and_wait([*self._tasks.values(), self._acknowledging])
        await self._try_to_acknowledge()

    async def _send_backlog(self, campaign: int) -> None:
        try:
            with self._failures.catching("deliver posts"):
                async with self._concurrency:
                    while campaign in self._woken:
                        self._woken.discard(campaign)
                        self._queued_behind.discard(campaign)
                        backlog = await self._database.read(partial(deliveries.backlog, campaign=campaign))
                        await self._deliver_all(backlog)
        finally:
            del self._tasks[campaign]

    async def _deliver_all(self, backlog: Backlog) -> None:
        blocked: set[int] = set()
        for post in self._unsent(backlog.posts):
            if post.channel_id in blocked or not self._is_due(post) or not await self._attempt(post, backlog):
                blocked.add(post.channel_id)
                self._queued_behind.add(post.campaign_id)
        # Only now: until the last tracker is sent, these rows alone say that it must move.
        for post in self._unsent(backlog.superseded):
            if post.channel_id not in blocked:
                self._mark_sent(post, None)

    def _unsent(self, posts: Iterable[Post]) -> Iterator[Post]:
        return (post for post in posts if self._is_unsent(post.key))

    def _is_unsent(self, key: Key) -> bool:
        return key not in self._sent and key not in self._recently_sent

    def _is_due(self, post: Post) -> bool:
        if post.key in self._held:
            return False
        first_try = post.created + _REPLY_GRACE if post.document.get("token") else 0
        return self._retries.get(post.key, (first_try, 0))[0] <= self._runner.now()

    async def _attempt(self, post: Post, backlog: Backlog) -> bool:
        """Try to send a post. Return False if it must be tried again."""
        try:
            outcome, message = await self._deliver(post, backlog)
        except Exception as error:
            if isinstance(error, (*sending.SEND_FAILURES, *STORAGE_FAILURES)) or is_database_unavailable(
                error
            ):
                self._postpone(post, error)
                return False
            # It would fail the same way for ever, and hold up its channel.
            log.exception("Gave up post %s to channel %s", post.key, post.channel_id)
            outcome, message = "failed", None
        self.on_attempt(outcome)
        self._mark_sent(post, message)
        return True

    def _postpone(self, post: Post, error: Exception) -> None:
        pause = self._retries.get(post.key, (0, _FIRST_RETRY))[1]
        log.warning("Post %s to channel %s waits %d s: %s", post.key, post.channel_id, pause, error)
        self._retries[post.key] = (self._runner.now() + pause, min(2 * pause, _LONGEST_RETRY))
        self.on_attempt("postponed")

    async def _deliver(self, post: Post, backlog: Backlog) -> tuple[str, int | None]:
        if post.kind is PostKind.REVISION:
            # It edits the message that its entry's acknowledgement names.
            await self._acknowledge()
        if post.key in self._left_by_reply:
            post = replace(post, document={**post.document, "token": None})
        prepare = partial(deliveries.prepare, post=post, tracker=backlog.trackers[post.channel_id])
        delivery = await self._database.read(prepare, campaign=post.campaign_id)
        if delivery is None:
            return "dropped", None
        if delivery.card:
            card = await self._pictures.draw(delivery.card, post.channel_id, delivery.campaign.language)
            delivery = replace(delivery, card=card)
        try:
            message = self._unsaved_trackers.get(post.key) or await sending.send(
                self._client, self.followups, delivery, self._runner.now(), self._started
            )
        except discord.HTTPException as error:
            if not is_permanent_error(error):
                raise
            if answer := post.document.get("answer"):
                # The request's post cannot be edited, so the roll gets one of its own.
                own = replace(post, kind=PostKind.ENTRY, entry=answer, document={})
                return await self._deliver(own, backlog)
            log.warning("Post %s cannot reach channel %s: %s", post.key, post.channel_id, error)
            await self._tell_gm(delivery, no_access=error.code == _MISSING_ACCESS)
            return "undeliverable", None
        if post.kind is PostKind.TRACKER:
            backlog.trackers[post.channel_id] = shown_in = None if delivery.last else message
            await self._save_tracker(delivery, shown_in)
        return "sent", message

    async def _save_tracker(self, delivery: Delivery, message: int | None) -> None:
        post = delivery.post
        if message != delivery.message:
            self._unsaved_trackers[post.key] = message
            # Delete the old message before storing the new one, so that a crash cannot leave it behind.
            if delivery.replaces and delivery.replaces != message:
                self.own_deletions[delivery.replaces] = True
                await sending.delete(self._client, post.channel_id, delivery.replaces)
            await self._database.write(
                lambda store: store.outbox.set_tracker_message(post.campaign_id, post.channel_id, message)
            )

    async def _tell_gm(self, delivery: Delivery, *, no_access: bool) -> None:
        """Hand a post that cannot reach its channel to a GM privately, or else say so in another channel."""
        post, campaign, card = delivery.post, delivery.campaign, delivery.card
        if card is None or post.kind in (PostKind.REVISION, PostKind.DIRECT):
            return
        first_time = post.channel_id not in self._reported
        if post.kind is PostKind.TRACKER and not first_time:
            return
        key = "channel-closed" if no_access else "undeliverable"
        reason = Renderer(campaign.language)(key, channel=channel_mention(post.channel_id))
        card = replace(card, text=f"{reason}\n\n{card.text}", pings=(), rows=())
        # Only the reason goes to another channel, whose readers may not be this one's.
        notice = Card(reason, tone=Tone.WAITING, pings=campaign.gms)
        attempts = [partial(sending.post_to_user, self._client, gm, card) for gm in campaign.gms]
        if first_time:
            others = sorted(campaign.channels - {post.channel_id})
            attempts += [partial(sending.post_to, self._client, channel, notice) for channel in others]
        for attempt in attempts:
            try:
                await attempt(nonce=sending.nonce(post, "!"))
                break
            except discord.HTTPException as error:
                if not is_permanent_error(error):
                    raise
        if first_time:
            self._reported[post.channel_id] = True

    def _mark_sent(self, post: Post, message: int | None) -> None:
        self._retries.pop(post.key, None)
        self._unsaved_trackers.pop(post.key, None)
        self._sent[post.key] = (post, message)
        self._recently_sent[post.key] = True
        if not self._finished and (self._acknowledging is None or self._acknowledging.done()):
            self._acknowledging = asyncio.create_task(self._acknowledge_soon())

    async def _acknowledge_soon(self) -> None:
        """Acknowledge sent posts in batches, to save writes. After a failure, `sweep` tries again."""
        with self._failures.catching(_ACKNOWLEDGING):
            while self._sent:
                await asyncio.sleep(self._acknowledge_after)
                await self._acknowledge()

    async def _try_to_acknowledge(self) -> None:
        with self._failures.catching(_ACKNOWLEDGING):
            await self._acknowledge()

    async def _acknowledge(self) -> None:
        if batch := dict(self._sent):
            await self._database.write(lambda store: store.outbox.acknowledge(batch))
            for key in batch:
                self._sent.pop(key, None)
