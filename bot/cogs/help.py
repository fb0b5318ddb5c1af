import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, on_route, suggesting
from bot.services.help import pages, topics
from bot.views.help import START
from rules.text.phrases import Term


class HelpCog(Cog):
    @app_commands.command(name="help")
    async def begin(self, interaction: discord.Interaction) -> None:
        await self.turn_page(interaction, START)

    @on_route("help")
    async def turn_page(self, interaction: discord.Interaction, page: str) -> None:
        reads_posts = self.client.intents.message_content
        await self.look(interaction, lambda context: pages.show(context, page, inline_rolls=reads_posts))

    @app_commands.command()
    @suggesting(topic=topics.names)
    async def rule(self, interaction: discord.Interaction, topic: Line) -> None:
        await self.look(interaction, lambda context: topics.explain(context, topic))

    @on_route("rule")
    async def rule_of_game(
        self, interaction: discord.Interaction, game: str, name: str, kind: str = "topic"
    ) -> None:
        await self.look(interaction, lambda context: topics.show(context, game, Term(kind, name)))
