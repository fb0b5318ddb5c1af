import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Distance, Line, Modifier, suggesting
from bot.services.actions import perform
from bot.services.actions.orders import Request
from bot.services.help import autocomplete
from rules.core.orders import Verb


class ActCog(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(actor="as")
    @suggesting(
        action=autocomplete.actions(Verb.ACT),
        target=autocomplete.targets,
        actor=autocomplete.actors,
        options=autocomplete.options(autocomplete.chosen(Verb.ACT, "action")),
        weapon=autocomplete.weapons,
    )
    async def act(
        self,
        interaction: discord.Interaction,
        action: Line,
        target: Line | None = None,
        actor: Line | None = None,
        options: Line | None = None,
        weapon: Line | None = None,
        distance: Distance | None = None,
        modifier: Modifier | None = None,
        advantage: Advantage | None = None,
        faces: str | None = None,
    ) -> None:
        request = Request(
            action=action,
            actor=actor,
            target=target,
            options=options,
            weapon=weapon,
            distance=distance,
            modifier=modifier,
            advantage=advantage,
            faces=faces,
        )
        await self.change(interaction, lambda context: perform.act(context, Verb.ACT, request))
