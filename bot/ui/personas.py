"""Posting under a character's name and portrait, through one webhook in each channel."""

import asyncio
import logging
import re
from dataclasses import dataclass, field

import discord
from cachetools import LRUCache

from bot.services.story.say import LONGEST_SPEECH, Speaker
from bot.text.cards import discord_length
from bot.ui.sending import SEND_FAILURES
from rules.text.markdown import escape, one_line
from rules.text.phrases import Refusal

log = logging.getLogger(__name__)

_WEBHOOK_NAME = "Rentgen"
_UNKNOWN_WEBHOOK = 10015
_CACHE_SIZE = 5000
# Discord refuses these in a name. A hair space after their first letter is barely seen.
_RESERVED = re.compile(r"d(?=iscord)|c(?=lyde)|`(?=``)|^e(?=veryone$)|^h(?=ere$)", re.IGNORECASE)
_HAIR_SPACE = "\u200a"
_LONGEST_NAME = 80


@dataclass(frozen=True)
class Posted:
    message: int  # the one that holds the text
    in_character: bool


@dataclass
class _ChannelWebhook:
    hook: discord.Webhook | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # or two first posts would each create one


class Personas:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._webhooks: LRUCache[int, _ChannelWebhook] = LRUCache(_CACHE_SIZE)
        self._own_webhook_ids: LRUCache[int, bool] = LRUCache(_CACHE_SIZE)

    def wrote(self, message: discord.Message) -> bool:
        ours = message.application_id is not None and message.application_id == self._client.application_id
        return ours or message.webhook_id in self._own_webhook_ids

    async def post(self, speaker: Speaker, text: str, channel: int, parent: int | None) -> Posted:
        """Post as the speaker, or else as the bot. `parent` is a thread's parent channel."""
        try:
            return Posted(await self._through_webhook(speaker, text, channel, parent), in_character=True)
        except (*SEND_FAILURES, discord.ClientException) as error:
            log.info("No webhook post in channel %s: %s", channel, error)
        try:
            return Posted(await self._as_the_bot(speaker, text, channel), in_character=False)
        except SEND_FAILURES as error:
            raise Refusal("say-failed") from error

    async def _through_webhook(self, speaker: Speaker, text: str, channel: int, parent: int | None) -> int:
        async def send() -> int:
            hook = await self._webhook(parent or channel)
            sent = await hook.send(
                text,
                username=_username(speaker.name),
                avatar_url=speaker.portrait or discord.utils.MISSING,
                thread=discord.Object(channel) if parent else discord.utils.MISSING,
                allowed_mentions=discord.AllowedMentions.none(),
                wait=True,
            )
            return sent.id

        try:
            return await send()
        except discord.NotFound as error:
            if error.code != _UNKNOWN_WEBHOOK:
                raise
        self._webhooks.pop(parent or channel, None)
        return await send()

    async def _webhook(self, channel: int) -> discord.Webhook:
        cached = self._webhooks.setdefault(channel, _ChannelWebhook())
        async with cached.lock:
            cached.hook = cached.hook or await self._find_or_create(channel)
        self._own_webhook_ids[cached.hook.id] = True
        return cached.hook

    async def _find_or_create(self, channel: int) -> discord.Webhook:
        home = self._client.get_channel(channel) or await self._client.fetch_channel(channel)
        if not isinstance(home, discord.TextChannel | discord.ForumChannel | discord.VoiceChannel):
            raise discord.ClientException("this kind of channel has no webhooks")
        own = (hook for hook in await home.webhooks() if hook.token and hook.user == self._client.user)
        return next(own, None) or await home.create_webhook(name=_WEBHOOK_NAME)

    async def _as_the_bot(self, speaker: Speaker, text: str, channel: int) -> int:
        """Post as plain text, which needs the fewest permissions. Send the name apart if the text is long."""
        target, heading = self._client.get_partial_messageable(channel), f"**{escape(speaker.name)}**"
        whole = f"{heading}\n{text}"
        for part in [whole] if discord_length(whole) <= LONGEST_SPEECH else [heading, text]:
            sent = await target.send(part, allowed_mentions=discord.AllowedMentions.none())
        return sent.id


def _username(name: str) -> str:
    return _RESERVED.sub(rf"\g<0>{_HAIR_SPACE}", one_line(name))[:_LONGEST_NAME]
