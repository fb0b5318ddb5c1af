"""Submitting a form so that, if it is refused, the user can correct it."""

from collections.abc import Callable
from typing import Any

import discord

from bot.cogs.base import Cog
from bot.services.builder import refused_forms
from bot.services.core import CallContext, Reply, Service
from bot.ui.callers import caller_of


class FormCog(Cog):
    async def submit_form(
        self,
        interaction: discord.Interaction,
        campaign: str,
        service: Service,
        texts: list[str],
        retry: str,
        *,
        of_sheet: bool = False,
    ) -> Reply:
        """Submit a form. If it is refused, add a button with the route `retry`, which reopens it."""
        return await self.runner.change(
            caller_of(interaction, int(campaign)),
            lambda context: refused_forms.submit(context, service, texts, retry, of_sheet=of_sheet),
        )

    async def reopen_form(
        self,
        interaction: discord.Interaction,
        campaign: str,
        form: Callable[[CallContext, tuple[str, ...]], Reply],
    ) -> None:
        """Answer a press of that button. `form` is given what was typed."""
        data: Any = interaction.data
        await self.look(
            interaction,
            lambda context: form(context, refused_forms.typed_before(context, data["custom_id"])),
            campaign,
        )
