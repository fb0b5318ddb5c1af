import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Line, Modifier, on_route, request_of, suggesting
from bot.services.actions import perform, treatments
from bot.services.autocomplete import character_choices, order_choices
from bot.ui import messages
from rules.core.orders import Verb

_TREATMENT = order_choices.action_from_option(Verb.HEAL, "treatment")


class HealCog(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(actor="as")
    @suggesting(
        target=order_choices.targets,
        treatment=order_choices.actions(Verb.HEAL),
        part=order_choices.locations(_TREATMENT),
        actor=character_choices.actors,
        options=order_choices.options(_TREATMENT),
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
        request = request_of(interaction)
        if treatment:
            await self.change(interaction, lambda context: perform.act(context, Verb.HEAL, request))
        else:
            await self.look(interaction, lambda context: treatments.offer(context, request))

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
            lambda context: treatments.treat(context, int(medic), int(patient), treatment, part),
            campaign,
            once=True,
        )

    @on_route("treatments")
    async def further(
        self, interaction: discord.Interaction, campaign: str, medic: str, patient: str
    ) -> None:
        picked = messages.picked_values(interaction)
        if picked.values:
            await self.treat(interaction, campaign, medic, patient, *picked.values[0].split(":"))
        else:
            await self.look(
                interaction,
                lambda context: treatments.offer_page(context, int(medic), int(patient), picked.start),
                campaign,
            )
