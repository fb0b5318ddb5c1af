import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Line, Modifier, on_route, suggesting
from bot.services import actions, suggestions, treatments
from bot.services.orders import Request
from rules.core.orders import Verb

_TREATMENT = suggestions.chosen(Verb.HEAL, "treatment")


class HealCog(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(actor="as")
    @suggesting(
        target=suggestions.targets,
        treatment=suggestions.actions(Verb.HEAL),
        part=suggestions.locations(_TREATMENT),
        actor=suggestions.actors,
        options=suggestions.options(_TREATMENT),
    )
    async def heal(
        self,
        interaction: discord.Interaction,
        target: Line,
        treatment: Line | None = None,
        part: Line | None = None,
        modifier: Modifier | None = None,
        advantage: Advantage | None = None,
        actor: Line | None = None,
        options: Line | None = None,
        faces: str | None = None,
    ) -> None:
        request = Request(
            action=treatment,
            actor=actor,
            target=target,
            location=part,
            modifier=modifier,
            advantage=advantage,
            options=options,
            faces=faces,
        )
        if treatment:
            await self.change(interaction, lambda visit: actions.act(visit, Verb.HEAL, request))
        else:
            await self.look(interaction, lambda visit: treatments.offer(visit, request))

    @on_route("treat")
    async def treat(
        self,
        interaction: discord.Interaction,
        campaign: str,
        medic: str,
        patient: str,
        treatment: str,
        part: str,
    ) -> None:
        await self.change(
            interaction,
            lambda visit: treatments.treat(visit, int(medic), int(patient), treatment, part),
            campaign,
            once=True,
        )
