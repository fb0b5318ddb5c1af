import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Distance, Line, Modifier, request_of, suggesting
from bot.services.actions import perform
from bot.services.autocomplete import character_choices, order_choices
from bot.services.maps import suggestions
from rules.core.orders import Verb


class ActCog(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(actor="as")
    @suggesting(
        action=order_choices.actions(Verb.ACT),
        target=order_choices.targets,
        actor=character_choices.actors,
        options=order_choices.options(order_choices.action_from_option(Verb.ACT, "action")),
        weapon=order_choices.weapons,
        to=suggestions.suggest_destinations,
    )
    async def act(
        self,
        interaction: discord.Interaction,
        action: Line,
        target: Line | None = None,
        to: Line | None = None,
        actor: Line | None = None,
        options: Line | None = None,
        weapon: Line | None = None,
        distance: Distance | None = None,
        modifier: Modifier | None = None,
        advantage: Advantage | None = None,
        faces: str | None = None,
    ) -> None:
        request = request_of(interaction)
        await self.change(interaction, lambda context: perform.act(context, Verb.ACT, request))
