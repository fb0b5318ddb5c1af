"""Sending one post of the outbox to its channel."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import aiohttp
import discord

from bot.services.journal.deliveries import Delivery
from bot.storage.model.records import Post, PostKind
from bot.text.cards import Card
from bot.ui import channels, messages
from bot.ui.channels import is_permanent_error
from bot.ui.followups import Followups, interaction_webhook

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

_UNKNOWN_MESSAGE, _MISSING_PERMISSIONS, _INVALID_BODY, _THREAD_ARCHIVED = 10008, 50013, 50035, 50083
_TOKEN_LIFETIME, _NONCE_LIFETIME = 15 * 60, 60
_CLOCK_ERROR = 10  # seconds between this host's clock and Discord's


def is_malformed(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == _INVALID_BODY


def nonce(post: Post, mark: str = "") -> str:
    """Build the key by which Discord drops a repeat. The time tells apart posts of a restored database."""
    return f"{post.campaign_id}-{post.number}-{int(post.created) % 10**6}{mark}"[-25:]


async def send(
    client: discord.Client, followups: Followups, delivery: Delivery, now: float, started: float
) -> int | None:
    """Send a post, and return the id of the message that shows it. `started` is this process's start time."""
    post, card = delivery.post, delivery.card
    if card is None:
        return None
    if post.kind is PostKind.DIRECT:
        direct = await client.create_dm(discord.Object(post.document["user"]))
        post = replace(post, channel_id=direct.id)
        delivery = replace(delivery, post=post)
    if (
        post.document.get("token")
        and now - post.created < _TOKEN_LIFETIME
        and (found := await _find_response(client, delivery))
    ):
        return found
    if delivery.message and await _edit_if_present(client, post.channel_id, delivery.message, card):
        return delivery.message
    if post.kind is PostKind.REVISION or delivery.last:
        return None
    if found := await _find_earlier_try(client, delivery, card, max(started, now - _NONCE_LIFETIME)):
        return found
    extras: dict[str, Any] = {"nonce": nonce(post)}
    if story := post.document.get("reply_to"):
        extras["reference"] = discord.MessageReference(
            message_id=story, channel_id=post.channel_id, fail_if_not_exists=False
        )
    # A follow-up has no nonce and cannot be found again, so it never carries a post from before a crash.
    if post.kind in (PostKind.ENTRY, PostKind.NOTICE) and post.created >= started:
        return await _post_or_follow_up(client, followups, post.channel_id, card, extras)
    return await post_to(client, post.channel_id, card, **extras)


async def _find_earlier_try(
    client: discord.Client, delivery: Delivery, card: Card, nonces_since: float
) -> int | None:
    """Find the message of a post that was sent before a crash, where Discord would not drop a repeat."""
    post = delivery.post
    if post.kind is PostKind.TRACKER:
        # Its nonce is no help, since a later post stands in for it.
        found = await channels.find_tracker(client, post.channel_id, card, delivery.replaces or 0)
        return found if found and await _edit_if_present(client, post.channel_id, found, card) else None
    if post.created < nonces_since:
        # A post that a restore has lost can have this one's heading and number.
        restores = (one.moment for one in delivery.campaign.restores.values() if one.moment <= post.created)
        since = max([post.created - _CLOCK_ERROR, *restores])
        return await channels.find_card(client, post.channel_id, card, since)
    return None


async def _post_or_follow_up(
    client: discord.Client, followups: Followups, channel: int, card: Card, extras: dict[str, Any]
) -> int:
    """Post as the bot, or through a recent interaction where the bot may not."""
    if followups.is_closed(channel) and (message := await followups.post(channel, card)):
        return message
    try:
        return await post_to(client, channel, card, **extras)
    except discord.Forbidden:
        # An interaction does not report that the bot is outside a private thread.
        if message := await followups.post(channel, card):
            return message
        raise


async def post_to(client: discord.Client, channel: int, card: Card, **extras: Any) -> int:
    """Send a card. Without the permissions for more, send it as plain text and not as a reply."""
    target, (card, as_text) = (
        client.get_partial_messageable(channel),
        _fit_to_permissions(client, channel, card),
    )
    try:
        sent: discord.Message = await target.send(**messages.send_arguments(card, as_text=as_text), **extras)
    except discord.HTTPException as error:
        if is_permanent_error(error) and extras.pop("reference", None):
            return await post_to(client, channel, card, **extras)
        if as_text or error.code not in (_MISSING_PERMISSIONS, _INVALID_BODY):
            raise
        sent, as_text = await target.send(**messages.send_arguments(card, as_text=True), **extras), True
    # Just after a start the channel's rights are not known yet.
    if not (as_text or sent.embeds):
        await sent.edit(**messages.edit_arguments(card, as_text=True))
    return sent.id


async def post_to_user(client: discord.Client, user: int, card: Card, **extras: Any) -> int:
    return await post_to(client, (await client.create_dm(discord.Object(user))).id, card, **extras)


async def delete(client: discord.Client, channel: int, message: int) -> None:
    try:
        await client.get_partial_messageable(channel).get_partial_message(message).delete()
    except discord.HTTPException as error:
        if not is_permanent_error(error):
            raise


async def _edit_if_present(client: discord.Client, channel: int, message: int, card: Card) -> bool:
    """Edit a message, and return whether it still exists."""
    try:
        await _edit(client, channel, message, card)
    except discord.NotFound as error:
        if error.code != _UNKNOWN_MESSAGE:
            raise
        return False
    return True


async def _edit(client: discord.Client, channel: int, message: int, card: Card) -> None:
    target = client.get_partial_messageable(channel).get_partial_message(message)
    card, as_text = _fit_to_permissions(client, channel, card)
    shown = None
    if card.picture and channels.bot_permissions_in(client.get_channel(channel)).read_message_history:
        with suppress(discord.Forbidden):
            shown = await target.fetch()
    try:
        await target.edit(**messages.edit_arguments(card, as_text=as_text, shown=shown))
    except discord.HTTPException as error:
        if error.code == _THREAD_ARCHIVED:
            await channels.unarchive(client, channel)
        elif error.code == _MISSING_PERMISSIONS:
            as_text = True
        else:
            raise
        await target.edit(**messages.edit_arguments(card, as_text=as_text, shown=shown))


async def _find_response(client: discord.Client, delivery: Delivery) -> int | None:
    """Find the post among its interaction's responses. Edit a "thinking" placeholder into it."""
    hook = interaction_webhook(client, delivery.post.document["token"])
    original: Any = "@original"
    try:
        found = await hook.fetch_message(original)
        if not found.embeds and delivery.card and not found.flags.ephemeral:
            await hook.edit_message(original, **messages.edit_arguments(delivery.card))
    except discord.HTTPException as error:
        if error.status in (401, 404) or is_permanent_error(error):
            return None
        raise
    return None if found.flags.ephemeral else found.id


def _fit_to_permissions(client: discord.Client, channel: int, card: Card) -> tuple[Card, bool]:
    """Fit a card to the bot's permissions. Also return whether it must be text, as an embed would be lost."""
    rights = channels.bot_permissions_in(client.get_channel(channel))
    return card if rights.attach_files else replace(card, picture=None), not rights.embed_links
