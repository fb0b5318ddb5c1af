"""Runs a bot under simcord, and does what its public interface cannot: locales, dates and private channels.

That reaches into its internals, here and nowhere else, which is why its version is pinned.
"""

import mimetypes
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from copy import copy
from typing import Any

import discord
import simcord
from simcord import ChannelHandle, Env, GuildHandle, InteractionResult, MemberActor, SetupError, interactions
from simcord.backend.access import channel_accessible
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, OverwriteType
from simcord.http.routes import interactions as webhook_routes

__all__ = [
    "LOCALES",
    "ChannelHandle",
    "Env",
    "GuildHandle",
    "InteractionResult",
    "MemberActor",
    "SetupError",
    "simulate",
]

LOCALES = {"ru": "ru", "en": "en-US"}
_SETTLE_SECONDS = 30


@asynccontextmanager
async def simulate(bot: discord.Client, languages: Mapping[int, str], default: str) -> AsyncIterator[Env]:
    """Run the bot under simcord. `languages` is by user, and is read at each interaction."""
    mimetypes.add_type("image/webp", ".webp")  # simcord goes by this list, which may lack it
    with _user_locales(languages, default), _webhooks_in_threads():
        async with simcord.run(bot, shard_count=1, settle_timeout=_SETTLE_SECONDS) as env:
            yield env


def date_messages_by(env: Env, now: Callable[[], float]) -> None:
    """Date new messages by another clock. Moving simcord's own would run every timer in between."""
    backend: Any = env.backend
    backend.snowflake = lambda: backend._allocate_at(int(now() * 1000) - discord.utils.DISCORD_EPOCH)


def may_view(env: Env, channel: ChannelHandle, member: MemberActor) -> bool:
    return channel_accessible(env.backend, channel.id, member.id)


def create_thread(
    env: Env, parent: ChannelHandle, name: str, owner: MemberActor, *, private: bool
) -> ChannelHandle:
    """Start a thread, with no notice of it in its parent."""
    kind = ChannelType.PRIVATE_THREAD if private else ChannelType.PUBLIC_THREAD
    thread = env.backend.create_thread(parent.id, name, owner.id, type=kind, broadcast=False)
    env.backend.announce_thread_create(thread)
    return ChannelHandle(env, parent.guild, thread)


def set_access(env: Env, channel: ChannelHandle, user: int, *, allowed: bool) -> None:
    """Let a user into a private channel or thread, or take them out of it."""
    backend = env.backend
    if channel.is_thread:
        (backend.add_thread_member if allowed else backend.remove_thread_member)(channel.id, user)
    elif allowed:
        view = discord.Permissions.view_channel.flag
        backend.set_overwrite(
            channel.id, Overwrite(target_id=user, type=OverwriteType.MEMBER, allow=view, deny=0)
        )
    else:
        backend.delete_overwrite(channel.id, user)


@contextmanager
def _user_locales(languages: Mapping[int, str], default: str) -> Iterator[None]:
    """Give each interaction its user's locale, for which simcord has no setting."""
    original = interactions.base_payload

    def localised(backend: Any, **details: Any) -> Any:
        record, payload = original(backend, **details)
        payload["locale"] = LOCALES[languages.get(details["user_id"], default)]
        return record, payload

    interactions.base_payload = localised
    try:
        yield
    finally:
        interactions.base_payload = original


@contextmanager
def _webhooks_in_threads() -> Iterator[None]:
    """Send a webhook's message to the thread that it names. simcord would put it in the parent channel."""
    original = webhook_routes._incoming_webhook

    def in_thread(ctx: Any) -> Any:
        webhook = copy(original(ctx))
        webhook.channel_id = int(ctx.params.get("thread_id") or webhook.channel_id)
        return webhook

    webhook_routes._incoming_webhook = in_thread
    try:
        yield
    finally:
        webhook_routes._incoming_webhook = original
