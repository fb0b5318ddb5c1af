import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Distance, Line, Modifier, suggesting
from bot.services import actions, suggestions
from bot.services.orders import Request
from rules.core.orders import Verb

MOVE = suggestions.chosen(Verb.ATTACK, "move")


class AttackCog(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(actor="as")
    @suggesting(
        target=suggestions.targets,
        weapon=suggestions.weapons,
        move=suggestions.actions(Verb.ATTACK),
        aim=suggestions.locations(MOVE),
        actor=suggestions.actors,
        options=suggestions.options(MOVE),
    )
    async def attack(
        self,
        interaction: discord.Interaction,
        target: Line,
        weapon: Line | None = None,
        move: Line | None = None,
        aim: Line | None = None,
        distance: Distance | None = None,
        modifier: Modifier | None = None,
        advantage: Advantage | None = None,
        actor: Line | None = None,
        options: Line | None = None,
        faces: str | None = None,
    ) -> None:
        request = Request(
            action=move,
            actor=actor,
            target=target,
            weapon=weapon,
            location=aim,
            distance=distance,
            modifier=modifier,
            advantage=advantage,
            options=options,
            faces=faces,
        )
        await self.change(interaction, lambda visit: actions.act(visit, Verb.ATTACK, request))
