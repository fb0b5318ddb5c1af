import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, suggesting
from bot.services.autocomplete import order_choices
from bot.services.turns import game_time
from bot.ui.registration import choices
from rules.engine.clock import MODES


class TimeCog(Cog):
    time = app_commands.Group(name="time", description="-", guild_only=True)

    @time.command()
    @app_commands.choices(mode=choices("mode", MODES))
    @suggesting(who=order_choices.targets)
    async def advance(
        self,
        interaction: discord.Interaction,
        span: Line,
        mode: str | None = None,
        who: Line | None = None,
        faces: str | None = None,
    ) -> None:
        await self.change(interaction, lambda context: game_time.advance(context, span, mode, who, faces))
