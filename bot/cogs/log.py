import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, on_route, suggesting
from bot.services.autocomplete import character_choices
from bot.services.journal import log
from bot.storage.model.records import Kind
from bot.ui.registration import choices
from bot.views.log import Search


class LogCog(Cog):
    @app_commands.command(name="log")
    @app_commands.guild_only()
    @app_commands.choices(kind=choices("entry", (kind.value for kind in Kind)))
    @suggesting(character=character_choices.one_character)
    async def show(
        self, interaction: discord.Interaction, character: Line | None = None, kind: str | None = None
    ) -> None:
        await self.look(
            interaction, lambda context: log.start(context, character, Kind(kind) if kind else None)
        )

    @on_route("log")
    async def turn_page(self, interaction: discord.Interaction, campaign: str, *search: str) -> None:
        await self.look(interaction, lambda context: log.page(context, Search.from_route(*search)), campaign)
