"""Runs a bot under simcord. Its public interface cannot set a user's locale.

That reaches into its internals, here and nowhere else, which is why its version is pinned.
"""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import discord
import simcord
from simcord import ChannelHandle, Env, InteractionResult, MemberActor, SetupError, interactions

__all__ = ["LOCALES", "ChannelHandle", "Env", "InteractionResult", "MemberActor", "SetupError", "simulate"]

LOCALES = {"ru": "ru", "en": "en-US"}
_SETTLE_SECONDS = 30


@asynccontextmanager
async def simulate(bot: discord.Client, languages: Mapping[int, str], default: str) -> AsyncIterator[Env]:
    """Run the bot under simcord. `languages` is by user, and is read at each interaction."""
    with _user_locales(languages, default):
        async with simcord.run(bot, shard_count=1, settle_timeout=_SETTLE_SECONDS) as env:
            yield env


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
