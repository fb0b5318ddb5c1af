import asyncio
from collections.abc import Awaitable

import discord
from discord import app_commands

from bot.cogs.base import Cog, CogDependencies
from bot.services.core import Reply
from bot.services.fairness import verify
from bot.ui.callers import caller_of

# Each holds a database connection while it reads the journal, and other commands need some too.
_AT_ONCE = 2


class VerifyCog(Cog):
    verify = app_commands.Group(name="verify", description="-", guild_only=True)

    def __init__(self, dependencies: CogDependencies) -> None:
        super().__init__(dependencies)
        self._slots = asyncio.Semaphore(_AT_ONCE)

    @verify.command()
    async def show(self, interaction: discord.Interaction) -> None:
        caller = caller_of(interaction)
        await self.run(interaction, lambda: self._run_limited(verify.show(self.runner, caller)))

    @verify.command()
    async def reveal(self, interaction: discord.Interaction, hidden: bool = False) -> None:
        await self.change(interaction, lambda context: verify.reveal(context, hidden=hidden))

    @verify.command()
    async def journal(self, interaction: discord.Interaction) -> None:
        caller, limit = caller_of(interaction), interaction.filesize_limit
        await self.run(
            interaction, lambda: self._run_limited(verify.journal(self.runner, caller, limit)), public=False
        )

    async def _run_limited(self, work: Awaitable[Reply]) -> Reply:
        async with self._slots:
            return await work
