import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, suggesting
from bot.services.characters import hiding
from bot.services.help import autocomplete


class NpcsCog(Cog):
    gm = app_commands.Group(name="gm", description="-", guild_only=True)

    @gm.command()
    @suggesting(who=autocomplete.targets)
    async def hide(self, interaction: discord.Interaction, who: Line) -> None:
        await self.change(interaction, lambda context: hiding.hide(context, who), public=False)

    @gm.command()
    @suggesting(who=autocomplete.hidden_characters)
    async def reveal(self, interaction: discord.Interaction, who: Line) -> None:
        await self.change(interaction, lambda context: hiding.reveal(context, who))
