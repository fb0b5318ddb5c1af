from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Distance, Line, Modifier, request_of, suggesting
from bot.services.autocomplete import character_choices, choices, order_choices
from bot.services.core import CallContext
from bot.services.rolls import odds
from bot.ui.callers import caller_of
from rules.core.orders import Verb
from rules.core.system import Action


def _action(context: CallContext, typing: choices.TypedOptions) -> Action[Any]:
    verb, option = (Verb.HEAL, "treatment") if typing.other("treatment") else (Verb.ATTACK, "move")
    return order_choices.action_from_option(verb, option)(context, typing)


class OddsCog(Cog):
    @app_commands.command(name="odds")
    @app_commands.rename(actor="as")
    @suggesting(
        dice=order_choices.rollable,
        target=character_choices.one_character,
        weapon=order_choices.weapons,
        aim=order_choices.locations(_action),
        treatment=order_choices.actions(Verb.HEAL),
        actor=character_choices.one_controlled_character,
        move=order_choices.actions(Verb.ATTACK),
        options=order_choices.options(_action),
    )
    async def show(
        self,
        interaction: discord.Interaction,
        dice: str | None = None,
        target: Line | None = None,
        weapon: Line | None = None,
        aim: Line | None = None,
        treatment: Line | None = None,
        actor: Line | None = None,
        move: Line | None = None,
        distance: Distance | None = None,
        modifier: Modifier | None = None,
        advantage: Advantage | None = None,
        options: Line | None = None,
    ) -> None:
        request = replace(request_of(interaction), action=move)
        query, caller = odds.Query(dice, treatment, request), caller_of(interaction)
        await self.run(interaction, lambda: odds.odds(self.runner, self.workers, caller, query), public=False)
