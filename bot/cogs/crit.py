import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, request_of, suggesting
from bot.services.actions import crits
from bot.services.autocomplete import order_choices


class CritCog(Cog):
    @app_commands.command()
    @app_commands.rename(damage_type="type")
    @suggesting(
        location=order_choices.locations(order_choices.crit_table()),
        damage_type=order_choices.damage_types(order_choices.crit_table(typed=True)),
        target=order_choices.targets,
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
