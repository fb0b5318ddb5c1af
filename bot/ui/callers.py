"""Converts an interaction's user, channels and attachments to what services take."""

import re

import aiohttp
import discord
from discord import app_commands

from bot.services.core import Caller, NamedChannel
from bot.ui.access import ServerAccess
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

_CHANNEL = re.compile(r"(?:<#|https://\S+/channels/[0-9]+/)?([0-9]{15,19})>?")


def language_of(interaction: discord.Interaction) -> str:
    return "ru" if interaction.locale is discord.Locale.russian else "en"


def caller_of(interaction: discord.Interaction, campaign: int | None = None) -> Caller:
    user, channel, permissions = interaction.user, interaction.channel, interaction.permissions
    # A user's own install also works on a server that has no bot, where no campaign can be played.
    without_bot = interaction.is_user_integration() and not interaction.is_guild_integration()
    return Caller(
        user=user.id,
        guild=0 if without_bot else interaction.guild_id or 0,
        channel=interaction.channel_id or 0,
        parent=channel.parent_id if isinstance(channel, discord.Thread) else None,
        origin=str(interaction.id),
        language=language_of(interaction),
        manages_server=permissions.manage_guild or permissions.administrator,
        roles=frozenset(role.id for role in getattr(user, "roles", ()) if role),
        campaign=campaign,
        token=interaction.token,
        access=None if without_bot else ServerAccess.of(interaction.guild, user, channel),
    )


def channel_from_option(
    channel: app_commands.AppCommandChannel | app_commands.AppCommandThread,
) -> NamedChannel:
    """Convert a channel option, which comes with the caller's permissions there."""
    parent = channel.parent_id if isinstance(channel, app_commands.AppCommandThread) else None
    return _with_access(channel.id, parent, channel.permissions)


def find_channel(interaction: discord.Interaction, text: str) -> NamedChannel | None:
    """Find this server's channel by a mention, a link, an id or `#name`."""
    guild, user, text = interaction.guild, interaction.user, text.strip()
    if guild is None or not isinstance(user, discord.Member):
        return None
    if found := _CHANNEL.fullmatch(text):
        channel = guild.get_channel_or_thread(int(found[1]))
    else:
        channel = discord.utils.get(guild.text_channels, name=text.removeprefix("#"))
    if not isinstance(channel, discord.TextChannel | discord.Thread):
        return None
    parent = channel.parent_id if isinstance(channel, discord.Thread) else None
    permissions = channel.permissions_for(user)
    # Who is in a private thread is not known here, so it must be the one that the caller writes in.
    if isinstance(channel, discord.Thread) and channel.is_private() and channel.id != interaction.channel_id:
        permissions = permissions if permissions.manage_threads else discord.Permissions.none()
    return _with_access(channel.id, parent, permissions)


def _with_access(channel: int, parent: int | None, permissions: discord.Permissions) -> NamedChannel:
    may_send = permissions.send_messages_in_threads if parent else permissions.send_messages
    return NamedChannel(channel, parent, permissions.administrator or (permissions.view_channel and may_send))


async def download(file: discord.Attachment, limit: int) -> bytes:
    if file.size > limit:
        raise Refusal("upload-too-large", name=shorten_input(file.filename), megabytes=limit >> 20)
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Refusal("upload-failed") from error
