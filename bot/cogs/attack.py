import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Distance, Line, Modifier, request_of, suggesting
from bot.services.actions import perform
from bot.services.autocomplete import character_choices, order_choices
from bot.services.maps import suggestions
from rules.core.orders import Verb

MOVE = order_choices.action_from_option(Verb.ATTACK, "move")


class AttackCog(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(actor="as")
    @suggesting(
        target=order_choices.targets,
        weapon=order_choices.weapons,
        move=order_choices.actions(Verb.ATTACK),
        aim=order_choices.locations(MOVE),
        actor=character_choices.actors,
        options=order_choices.options(MOVE),
        to=suggestions.suggest_destinations,
    )
    async def attack(
        self,
        interaction: discord.Interaction,
        target: Line,
        weapon: Line | None = None,
        move: Line | None = None,
        aim: Line | None = None,
        distance: Distance | None = None,
        to: Line | None = None,
        modifier: Modifier | None = None,
        advantage: Advantage | None = None,
        actor: Line | None = None,
        options: Line | None = None,
        faces: str | None = None,
    ) -> None:
        request = request_of(interaction)
        await self.change(interaction, lambda context: perform.act(context, Verb.ATTACK, request))
