import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, suggesting
from bot.services.rolls import macros


class MacroCog(Cog):
    macro = app_commands.Group(name="macro", description="-")

    @macro.command()
    async def save(
        self,
        interaction: discord.Interaction,
        name: app_commands.Range[str, 1, macros.LONGEST_NAME],
        dice: app_commands.Range[str, 1, macros.LONGEST_DICE],
    ) -> None:
        await self.change(interaction, lambda context: macros.save(context, name, dice), public=False)

    @macro.command(name="list")
    async def show(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, macros.show)

    @macro.command()
    @suggesting(name=macros.names)
    async def delete(self, interaction: discord.Interaction, name: Line) -> None:
        await self.change(interaction, lambda context: macros.delete(context, name), public=False)
