from dataclasses import replace

import discord
from discord import app_commands

from bot.cogs.base import Advantage, Cog, Distance, Line, Modifier, on_route, request_of, suggesting
from bot.services.actions import perform, questions
from bot.services.actions.orders import Request
from bot.services.autocomplete import campaign_choices, character_choices, order_choices
from bot.services.characters import conditions, overrides
from bot.services.core import CallContext, Reply
from bot.services.journal import amend, undo
from rules.core.orders import Verb
from rules.text.phrases import Refusal

_DAMAGE = order_choices.fixed_action(Verb.GM, "damage")
# Text, since the second series has numbers such as `s3`.
_Number = app_commands.Range[str, 1, 20]


class GmCog(Cog):
    gm = app_commands.Group(name="gm", description="-", guild_only=True)

    @gm.command()
    @app_commands.rename(damage_type="type")
    @suggesting(
        target=order_choices.targets,
        damage_type=order_choices.damage_types(_DAMAGE),
        location=order_choices.locations(_DAMAGE),
    )
    async def damage(
        self,
        interaction: discord.Interaction,
        target: Line,
        amount: app_commands.Range[int, 1, 10_000] | None = None,
        dice: Line | None = None,
        damage_type: Line | None = None,
        location: Line | None = None,
        soak: bool | None = None,
        faces: str | None = None,
    ) -> None:
        await self._apply_amount(interaction, "damage", dice)

    @gm.command()
    @suggesting(target=order_choices.targets)
    async def radiation(
        self,
        interaction: discord.Interaction,
        target: Line,
        amount: app_commands.Range[int, -100_000, 100_000] | None = None,
        dice: Line | None = None,
        faces: str | None = None,
    ) -> None:
        await self._apply_amount(interaction, "radiation", dice)

    @gm.command()
    @suggesting(
        target=order_choices.targets,
        options=order_choices.options(order_choices.fixed_action(Verb.GM, "poison")),
    )
    async def poison(
        self, interaction: discord.Interaction, target: Line, options: Line | None = None
    ) -> None:
        await self._gm_action(interaction, "poison", Request(target=target, options=options))

    @gm.command()
    @suggesting(target=order_choices.targets)
    async def level(
        self, interaction: discord.Interaction, target: Line, count: app_commands.Range[int, 1, 100] = 1
    ) -> None:
        await self._gm_action(interaction, "level", Request(target=target, amount=count))

    @gm.command()
    @suggesting(target=order_choices.targets, name=campaign_choices.conditions)
    async def condition(
        self,
        interaction: discord.Interaction,
        target: Line,
        name: Line,
        duration: Line | None = None,
        effect: Line | None = None,
        remove: bool = False,
    ) -> None:
        if remove:
            await self.change(interaction, lambda context: conditions.remove(context, target, name))
        else:
            await self.change(
                interaction, lambda context: conditions.give(context, target, name, duration, effect)
            )

    @gm.command(name="set")
    @suggesting(target=order_choices.targets, field=campaign_choices.sheet_fields)
    async def set_value(
        self,
        interaction: discord.Interaction,
        target: Line,
        field: Line,
        value: app_commands.Range[str, 1, 4000],
    ) -> None:
        await self.change(interaction, lambda context: overrides.set_value(context, target, field, value))

    @gm.command()
    @suggesting(question=campaign_choices.open_questions, choice=campaign_choices.answer_choices)
    async def resolve(
        self, interaction: discord.Interaction, question: _Number | None = None, choice: Line | None = None
    ) -> None:
        await self.change(interaction, lambda context: questions.resolve(context, question, choice))

    @gm.command()
    @suggesting(entry=campaign_choices.entries())
    async def undo(
        self, interaction: discord.Interaction, entry: _Number | None = None, cascade: bool = False
    ) -> None:
        await self.change(
            interaction, lambda context: undo.undo(context, _stored(context, entry), cascade=cascade)
        )

    @on_route("undo")
    async def undo_agreed(
        self, interaction: discord.Interaction, campaign: str, entry: str, last: str
    ) -> None:
        await self.change(interaction, lambda context: undo.agreed(context, int(entry), int(last)), campaign)

    @gm.command()
    @suggesting(
        entry=campaign_choices.entries(amendable=True),
        target=character_choices.one_character,
        aim=order_choices.locations(order_choices.amended_action),
        options=order_choices.options(order_choices.amended_action),
    )
    async def amend(
        self,
        interaction: discord.Interaction,
        entry: _Number | None = None,
        target: Line | None = None,
        modifier: Modifier | None = None,
        advantage: Advantage | None = None,
        aim: Line | None = None,
        distance: Distance | None = None,
        options: Line | None = None,
        to: Line | None = None,
    ) -> None:
        request = request_of(interaction)
        await self.change(interaction, lambda context: amend.amend(context, _stored(context, entry), request))

    async def _gm_action(self, interaction: discord.Interaction, name: str, request: Request) -> None:
        await self.change(interaction, lambda context: perform.gm_action(context, name, request))

    async def _apply_amount(self, interaction: discord.Interaction, name: str, dice: str | None) -> None:
        """Run a GM's action that takes an amount, dice or both."""
        request = replace(request_of(interaction), amount_dice=dice)

        def act(context: CallContext) -> Reply:
            if request.amount is None and not dice:
                raise Refusal("amount-needed")
            return perform.gm_action(context, name, request)

        await self.change(interaction, act)


def _stored(context: CallContext, entry: str | None) -> int | None:
    context.require_gm()
    return context.entry_number(entry) if entry else None
