"""Converts a player's message to what the story services take."""

import re

import discord

from bot.services.core import Caller
from bot.services.story.parsing import Story
from bot.ui.access import ServerAccess

_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


def story_of(message: discord.Message) -> Story | None:
    """Convert a message to a story post. Return None for a bot's own message."""
    relayed = message.webhook_id is not None and message.interaction_metadata is None
    if message.author.bot and not relayed:
        return None
    return Story(
        message=message.id,
        author=message.author.id,
        text=message.content,
        relayed_as=message.author.name if relayed else None,
    )


def author_of(message: discord.Message, guild: discord.Guild) -> Caller:
    # A message does not carry its author's language, and few servers can set their own.
    russian = guild.preferred_locale is discord.Locale.russian or _CYRILLIC.search(message.content)
    return Caller(
        user=message.author.id,
        guild=guild.id,
        channel=message.channel.id,
        parent=message.channel.parent_id if isinstance(message.channel, discord.Thread) else None,
        origin=str(message.id),
        language="ru" if russian else "en",
        access=ServerAccess.of(guild, message.author, message.channel),
    )
