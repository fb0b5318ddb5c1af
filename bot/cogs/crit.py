import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, request_of, suggesting
from bot.services.actions import crits
from bot.services.help import autocomplete


class CritCog(Cog):
    @app_commands.command()
    @app_commands.rename(damage_type="type")
    @suggesting(
        location=autocomplete.locations(autocomplete.crit_table()),
        damage_type=autocomplete.damage_types(autocomplete.crit_table(typed=True)),
        target=autocomplete.targets,
    )
    async def crit(
        self,
        interaction: discord.Interaction,
        location: Line,
        damage_type: Line | None = None,
        value: Line | None = None,
        target: Line | None = None,
        faces: str | None = None,
    ) -> None:
        request = request_of(interaction)
        await self.change(interaction, lambda context: crits.crit(context, request, value))
