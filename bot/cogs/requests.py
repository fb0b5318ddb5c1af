import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, on_route, secrecy_choices, suggesting
from bot.services.autocomplete import order_choices
from bot.services.requests import ask
from bot.storage.model.records import Secrecy


class RequestsCog(Cog):
    gm = app_commands.Group(name="gm", description="-", guild_only=True)

    @gm.command(name="ask")
    @secrecy_choices
    @suggesting(check=order_choices.party_checks, who=order_choices.targets)
    async def request(
        self,
        interaction: discord.Interaction,
        check: Line,
        who: Line | None = None,
        secret: str | None = None,
        within: Line | None = None,
    ) -> None:
        secrecy = Secrecy(secret) if secret else Secrecy.OPEN
        await self.change(interaction, lambda context: ask.ask(context, check, who, secrecy, within))

    @on_route("requested")
    async def roll(self, interaction: discord.Interaction, campaign: str, entry: str) -> None:
        await self.change(
            interaction, lambda context: ask.roll_own(context, int(entry)), campaign, public=False
        )

    @on_route("request-over")
    async def finish(self, interaction: discord.Interaction, campaign: str, entry: str) -> None:
        await self.change(
            interaction, lambda context: ask.roll_the_rest(context, int(entry)), campaign, public=False
        )
