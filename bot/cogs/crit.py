import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, suggesting
from bot.services import crits, suggestions
from bot.services.orders import Request


class CritCog(Cog):
    @app_commands.command()
    @app_commands.rename(damage_type="type")
    @suggesting(
        location=suggestions.locations(suggestions.crit_table()),
        damage_type=suggestions.damage_types(suggestions.crit_table(typed=True)),
        target=suggestions.targets,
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
        request = Request(location=location, damage_type=damage_type, target=target, faces=faces)
        await self.change(interaction, lambda visit: crits.crit(visit, request, value))
