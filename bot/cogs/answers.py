"""Answers that a row of buttons cannot hold: a menu of many choices, and a form for an amount."""

import discord

from bot.cogs.base import Cog, on_route, submitted_texts
from bot.services.actions import amounts, questions
from bot.ui import messages
from rules.core.questions import Answer


class AnswersCog(Cog):
    @on_route("answer-menu")
    async def choose(self, interaction: discord.Interaction, campaign: str, question: str) -> None:
        reply = Answer(next(iter(messages.picked_values(interaction).values), None))
        await self.change(
            interaction, lambda context: questions.answer(context, int(question), reply), campaign
        )

    @on_route("amount")
    async def open_form(self, interaction: discord.Interaction, campaign: str, question: str) -> None:
        await self.look(interaction, lambda context: amounts.open_form(context, int(question)), campaign)

    @on_route("amount-typed")
    async def submit(self, interaction: discord.Interaction, campaign: str, question: str) -> None:
        [text] = submitted_texts(interaction)
        await self.change(interaction, lambda context: amounts.submit(context, int(question), text), campaign)
