import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, on_route, suggesting
from bot.services import guide, topics
from bot.views.help import START


class HelpCog(Cog):
    @app_commands.command(name="help")
    async def begin(self, interaction: discord.Interaction) -> None:
        await self.turn_page(interaction, START)

    @on_route("help")
    async def turn_page(self, interaction: discord.Interaction, page: str) -> None:
        reads_posts = self.client.intents.message_content
        await self.look(interaction, lambda visit: guide.show(visit, page, inline_rolls=reads_posts))

    @app_commands.command()
    @suggesting(topic=topics.names)
    async def rule(self, interaction: discord.Interaction, topic: Line) -> None:
        await self.look(interaction, lambda visit: topics.explain(visit, topic))

    @on_route("rule")
    async def rule_of_game(self, interaction: discord.Interaction, game: str, topic: str) -> None:
        await self.look(interaction, lambda visit: topics.show(visit, game, topic))
