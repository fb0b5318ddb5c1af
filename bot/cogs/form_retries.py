"""Keeps what was typed into a refused form, so that the user can correct it."""

from dataclasses import replace

import discord
from cachetools import TTLCache

from bot.cogs.base import Cog, CogDependencies
from bot.services.core import Reply, Service
from bot.text.cards import Button, Tone
from bot.text.renderer import Renderer
from bot.ui.callers import caller_of

_CACHE_SIZE, _AN_HOUR = 200, 3600


class FormCog(Cog):
    def __init__(self, dependencies: CogDependencies) -> None:
        super().__init__(dependencies)
        self._texts: TTLCache[tuple[int, str], list[str]] = TTLCache(_CACHE_SIZE, _AN_HOUR)

    async def submit_form(
        self, interaction: discord.Interaction, campaign: str, service: Service, texts: list[str], retry: str
    ) -> Reply:
        """Submit a form. If it is refused, add a button with the route `retry`, which reopens it."""
        caller = caller_of(interaction, int(campaign))
        reply = await self.runner.change(caller, service)
        if reply.public or not reply.private or reply.private[0].tone is not Tone.WAITING:
            return reply
        self._texts[caller.user, retry] = texts
        again = Button(Renderer(caller.language)("button-correct"), retry, prominent=True)
        return replace(reply, private=[replace(reply.private[0], rows=[[again]])])

    def typed_before(self, interaction: discord.Interaction, retry: str) -> list[str]:
        return self._texts.get((interaction.user.id, retry), [])
