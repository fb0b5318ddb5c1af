"""What the bot may do in a channel, and what it has already put there."""

from datetime import UTC, datetime

import discord

from bot.text.cards import Card
from bot.ui import messages

_CLOCK_ERROR = 10  # seconds between this host's clock and Discord's
_LOOKED_THROUGH = 100


def is_lasting(error: Exception) -> bool:
    """Whether trying again would fail the same way: a deleted channel, a locked thread, no rights.

    A refusal with no code of Discord's comes from a proxy or a block page, and will pass.
    """
    return (
        isinstance(error, discord.HTTPException)
        and 400 <= error.status < 500
        and error.status not in (401, 408, 429)
        and error.code != 0
    )


def rights_in(channel: object) -> discord.Permissions:
    """All of them while they are not known, as just after a start."""
    if not isinstance(channel, discord.TextChannel | discord.Thread) or channel.guild.me is None:
        return discord.Permissions.all()
    try:
        return channel.permissions_for(channel.guild.me)
    except discord.ClientException:
        return discord.Permissions.all()


async def takes_posts(client: discord.Client, channel: int) -> bool:
    """Archived threads and private ones that the bot is not in are not cached, so Discord is asked."""
    try:
        found = client.get_channel(channel) or await client.fetch_channel(channel)
    except discord.HTTPException as error:
        if is_lasting(error):
            return False
        raise
    if isinstance(found, discord.Thread):
        return rights_in(found).send_messages_in_threads and not found.locked
    return rights_in(found).send_messages


async def is_outside_thread(interaction: discord.Interaction) -> bool:
    """A command works in a private thread without making the bot a member of it."""
    client, here = interaction.client, interaction.channel
    unknown = isinstance(here, discord.Thread) and here.is_private() and not client.get_channel(here.id)
    return unknown and not await takes_posts(client, interaction.channel_id or 0)


async def unarchive(client: discord.Client, thread: int) -> None:
    if isinstance(found := await client.fetch_channel(thread), discord.Thread):
        await found.edit(archived=False)


async def find_card(client: discord.Client, channel: int, card: Card, since: float) -> int | None:
    """The message that shows this card, if it was sent after this moment."""
    after = datetime.fromtimestamp(since - _CLOCK_ERROR, UTC)
    return next((one.id for one in await _own(client, channel, after) if _shows(one, card)), None)


async def find_tracker(client: discord.Client, channel: int, card: Card, newer_than: int) -> int | None:
    """A recent tracker, whatever it shows: it has this one's first button, and no entry's number."""
    for message in await _own(client, channel, None):
        numbered = any(embed.footer for embed in message.embeds) or "\n-# #" in message.content
        if message.id > newer_than and not numbered and _first_route(message) == card.rows[0][0].route:
            return message.id
    return None


async def _own(client: discord.Client, channel: int, after: datetime | None) -> list[discord.Message]:
    """The first messages after a moment, or else the newest. None where the history is closed."""
    history = client.get_partial_messageable(channel).history(limit=_LOOKED_THROUGH, after=after)
    try:
        return [message async for message in history if message.author == client.user]
    except discord.HTTPException as error:
        if is_lasting(error):
            return []
        raise


def _first_route(message: discord.Message) -> str | None:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return next((item.custom_id for row in rows for item in row.children), None)


def _shows(message: discord.Message, card: Card) -> bool:
    if not message.embeds:
        return bool(message.content == messages.message(card, as_text=True)["content"].strip())
    return _identity(message.embeds[0]) == _identity(messages.message(card)["embed"])


def _identity(embed: discord.Embed) -> tuple[str, ...]:
    """A card is worded anew at each sending, and only its heading and its entry's number stay."""
    first_line = (embed.description or "").strip().partition("\n")[0].replace("~~", "")
    return (embed.title or first_line).strip(), *(embed.footer.text or "").split()[:1]
