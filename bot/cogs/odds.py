from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Distance, Line, Modifier, Wiring, suggesting
from bot.odds.worker import Worker
from bot.services import odds, suggestions
from bot.services.orders import Request
from bot.services.visit import Visit
from bot.ui.callers import caller_of
from rules.core.orders import Verb
from rules.core.system import Action


def _action(visit: Visit, typing: suggestions.Typing) -> Action[Any]:
    verb, option = (Verb.HEAL, "treatment") if typing.other("treatment") else (Verb.ATTACK, "move")
    return suggestions.chosen(verb, option)(visit, typing)


class OddsCog(Cog):
    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring)
        self.worker = Worker()

    async def cog_unload(self) -> None:
        self.worker.stop()

    @app_commands.command(name="odds")
    @app_commands.rename(actor="as")
    @suggesting(
        dice=suggestions.rollable,
        target=suggestions.one_character,
        weapon=suggestions.weapons,
        aim=suggestions.locations(_action),
        treatment=suggestions.actions(Verb.HEAL),
        actor=suggestions.one_own,
        move=suggestions.actions(Verb.ATTACK),
        options=suggestions.options(_action),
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
        )
        query, caller = odds.Query(dice, treatment, request), caller_of(interaction)
        await self.run(interaction, lambda: odds.odds(self.desk, self.worker, caller, query), public=False)
