"""Checks the bot's permissions in a channel, and finds its earlier messages there."""

from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime

import discord

from bot.text.cards import Card
from bot.ui import messages

_MESSAGES_SINCE_POST, _RECENT_MESSAGES = 1000, 100


def is_permanent_error(error: Exception) -> bool:
    """Check whether a retry would fail the same way: a deleted channel, a locked thread, no permission.

    An error with no Discord code comes from a proxy or a block page, and is temporary.
    """
    return (
        isinstance(error, discord.HTTPException)
        and 400 <= error.status < 500
        and error.status not in (401, 408, 429)
        and error.code != 0
    )


def bot_permissions_in(channel: object) -> discord.Permissions:
    """Return the bot's permissions in a channel, or all permissions while they are unknown."""
    if not isinstance(channel, discord.TextChannel | discord.Thread) or channel.guild.me is None:
        return discord.Permissions.all()
    try:
        return channel.permissions_for(channel.guild.me)
    except discord.ClientException:
        return discord.Permissions.all()


async def can_post_in(client: discord.Client, channel: int) -> bool:
    """Check whether the bot can post in a channel. Archived and unjoined threads are not cached."""
    try:
        found = client.get_channel(channel) or await client.fetch_channel(channel)
    except discord.HTTPException as error:
        if is_permanent_error(error):
            return False
        raise
    if isinstance(found, discord.Thread):
        return bot_permissions_in(found).send_messages_in_threads and not found.locked
    return bot_permissions_in(found).send_messages


async def is_outside_thread(interaction: discord.Interaction) -> bool:
    """Check whether the command came from a private thread that the bot is not a member of."""
    client, here = interaction.client, interaction.channel
    unknown = isinstance(here, discord.Thread) and here.is_private() and not client.get_channel(here.id)
    return unknown and not await can_post_in(client, interaction.channel_id or 0)


async def unarchive(client: discord.Client, thread: int) -> None:
    if isinstance(found := await client.fetch_channel(thread), discord.Thread):
        await found.edit(archived=False)


async def find_card(client: discord.Client, channel: int, card: Card, since: float) -> int | None:
    """Find the message that shows this card, if it was sent after `since`."""
    after = datetime.fromtimestamp(since, UTC)
    history = client.get_partial_messageable(channel).history(limit=_MESSAGES_SINCE_POST, after=after)
    return await _find_own(client, history, lambda message: _shows(message, card))


async def find_tracker(client: discord.Client, channel: int, card: Card, newer_than: int) -> int | None:
    """Find a recent tracker: a message with this card's first button and no entry number."""

    def is_tracker(message: discord.Message) -> bool:
        numbered = any(embed.footer for embed in message.embeds) or "\n-# #" in message.content
        return message.id > newer_than and not numbered and _first_route(message) == card.rows[0][0].route

    history = client.get_partial_messageable(channel).history(limit=_RECENT_MESSAGES)
    return await _find_own(client, history, is_tracker)


async def _find_own(
    client: discord.Client,
    history: AsyncIterator[discord.Message],
    matches: Callable[[discord.Message], bool],
) -> int | None:
    """Find the first matching message of the bot's. Without access to the history there is none."""
    try:
        async for message in history:
            if message.author == client.user and matches(message):
                return message.id
    except discord.HTTPException as error:
        if not is_permanent_error(error):
            raise
    return None


def _first_route(message: discord.Message) -> str | None:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return next((item.custom_id for row in rows for item in row.children), None)


def _shows(message: discord.Message, card: Card) -> bool:
    if not message.embeds:
        return bool(message.content == messages.send_arguments(card, as_text=True)["content"].strip())
    return _identity(message.embeds[0]) == _identity(messages.send_arguments(card)["embed"])


def _identity(embed: discord.Embed) -> tuple[str, ...]:
    """Return what stays the same between sendings: an entry's heading and number, or a notice's text."""
    text = (embed.description or "").strip()
    if not embed.footer.text:
        return (text,)
    first_line = text.partition("\n")[0].replace("~~", "")
    return (embed.title or first_line).strip(), embed.footer.text.split()[0]
