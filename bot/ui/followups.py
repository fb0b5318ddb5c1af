"""Posts through a recent interaction, which can reach a channel that the bot itself cannot."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import discord
from cachetools import TTLCache

from bot.text.cards import Card
from bot.ui import messages
from bot.ui.channels import is_permanent_error
from bot.ui.permissions import bot_may_post

_CACHE_SIZE = 5000
_TOKEN_SECONDS = 14 * 60  # Discord allows 15 minutes


@dataclass
class Followup:
    token: str = field(repr=False)
    bot_may_post: bool
    usable: bool = False  # its interaction has been answered with a message
    finished: asyncio.Event = field(default_factory=asyncio.Event)


def interaction_webhook(client: discord.Client, token: str) -> discord.Webhook:
    hook = discord.Webhook.partial(client.application_id or 0, token, client=client)
    # A partial webhook does not take the client's proxy by itself.
    hook.proxy = client.http.proxy
    return hook


class Followups:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._latest: TTLCache[int, Followup] = TTLCache(_CACHE_SIZE, _TOKEN_SECONDS)
        self._answered: TTLCache[int, Followup] = TTLCache(_CACHE_SIZE, _TOKEN_SECONDS)

    @contextmanager
    def answering(self, interaction: discord.Interaction) -> Iterator[Followup]:
        """Remember an interaction while it is answered, and afterwards if the caller marks it usable."""
        channel = interaction.channel_id or 0
        self._latest[channel] = followup = Followup(interaction.token, bot_may_post(interaction))
        try:
            yield followup
        finally:
            if followup.usable:
                self._answered[channel] = followup
            followup.finished.set()

    def is_closed(self, channel: int) -> bool:
        """Check whether the channel's latest interaction reported that the bot may not post there."""
        latest = self._latest.get(channel)
        return latest is not None and not latest.bot_may_post

    async def post(self, channel: int, card: Card) -> int | None:
        """Post a card as a follow-up. Return None if no interaction there can carry it."""
        if channel not in self._answered and (latest := self._latest.get(channel)):
            await latest.finished.wait()
        if (followup := self._answered.get(channel)) is None:
            return None
        hook = interaction_webhook(self._client, followup.token)
        try:
            sent: discord.WebhookMessage = await hook.send(wait=True, **messages.send_arguments(card))
        except discord.HTTPException as error:
            if error.status == 401 or is_permanent_error(error):
                return None
            raise
        return sent.id
