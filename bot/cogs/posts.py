"""The buttons under a post."""

import discord

from bot.cogs.base import Cog, on_route
from bot.services.actions import questions
from bot.services.journal import details
from bot.ui import messages
from rules.core.questions import Answer


class PostsCog(Cog):
    @on_route("details")
    async def details(self, interaction: discord.Interaction, campaign: str, entry: str, page: str) -> None:
        await self.look(
            interaction, lambda context: details.details(context, int(entry), int(page)), campaign
        )

    @on_route("answer")
    async def answer(
        self, interaction: discord.Interaction, campaign: str, question: str, choice: str
    ) -> None:
        reply = Answer(choice or None)
        await self.change(
            interaction, lambda context: questions.answer(context, int(question), reply), campaign
        )

    @on_route("pick")
    async def pick(self, interaction: discord.Interaction, campaign: str, question: str) -> None:
        await self.look(interaction, lambda context: questions.show_picker(context, int(question)), campaign)

    @on_route("picked")
    async def picked(self, interaction: discord.Interaction, campaign: str, question: str) -> None:
        ticked = messages.picked_values(interaction)
        if ticked.start is not None:
            await self.look(
                interaction, lambda context: questions.show_picker(context, int(question), ticked), campaign
            )
            return
        reply = Answer(picked=tuple(map(int, ticked.values)))
        await self.change(
            interaction, lambda context: questions.answer(context, int(question), reply), campaign
        )
