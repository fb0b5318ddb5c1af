import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Line, secrecy_choices, suggesting
from bot.services.autocomplete import character_choices, order_choices
from bot.services.rolls import roll
from bot.storage.model.records import Secrecy


class RollCog(Cog):
    @app_commands.command()
    @app_commands.rename(actor="as")
    @secrecy_choices
    @suggesting(
        dice=order_choices.rollable, actor=character_choices.actors, against=character_choices.one_character
    )
    async def roll(
        self,
        interaction: discord.Interaction,
        dice: str,
        actor: Line | None = None,
        advantage: Advantage | None = None,
        against: Line | None = None,
        secret: str | None = None,
        faces: str | None = None,
    ) -> None:
        secrecy = Secrecy(secret) if secret else Secrecy.OPEN
        request = roll.Roll(
            dice=dice, actor=actor, advantage=advantage, against=against, secrecy=secrecy, faces=faces
        )
        await self.change(interaction, lambda context: roll.roll(context, request))
