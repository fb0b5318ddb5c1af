"""Reads what was posted in a campaign's channel while the bot was not listening."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime

import discord

from bot.ui.channels import bot_permissions_in

LONGEST_ABSENCE = 7 * 24 * 3600
MOST_READ = 200  # the newest posts of one channel or thread


def with_threads(guild: discord.Guild, channel: int) -> list[discord.abc.Messageable]:
    """List a channel and its active threads, as far as they hold messages that the bot may read."""
    found = [
        guild.get_channel_or_thread(channel),
        *(item for item in guild.threads if item.parent_id == channel),
    ]
    return [
        item
        for item in found
        if isinstance(item, discord.abc.Messageable) and bot_permissions_in(item).read_message_history
    ]


async def posts_since(channel: discord.abc.Messageable, since: float) -> AsyncIterator[discord.Message]:
    """Yield a channel's posts from `since` on, oldest first."""
    after, last = datetime.fromtimestamp(since, UTC), getattr(channel, "last_message_id", None)
    if last and discord.utils.snowflake_time(last) < after:
        return
    newest_first = [post async for post in channel.history(limit=MOST_READ, after=after, oldest_first=False)]
    for post in reversed(newest_first):
        yield post
