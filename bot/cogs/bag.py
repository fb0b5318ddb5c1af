import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, on_route, suggesting
from bot.services.autocomplete import character_choices, order_choices
from bot.services.belongings import bag, rewards, suggestions
from bot.ui import messages
from rules.core.things.belongings import MAX_COUNT, MAX_MONEY, MAX_WEIGHT
from rules.engine.inventory.actions import DROP, GIVE, TAKE, TAKE_OFF, USE, WEAR

Count = app_commands.Range[int, 1, MAX_COUNT]
Amount = app_commands.Range[int, -MAX_MONEY, MAX_MONEY]
ItemName = app_commands.Range[str, 1, 100]


class BagCog(Cog):
    group = app_commands.Group(name="bag", description="-", guild_only=True)
    gm = app_commands.Group(name="gm", description="-", guild_only=True)

    @group.command()
    @suggesting(character=character_choices.one_character)
    async def show(self, interaction: discord.Interaction, character: Line | None = None) -> None:
        await self.look(interaction, lambda context: bag.show(context, character))

    @on_route("bag")
    async def page(self, interaction: discord.Interaction, campaign: str, holder: str, page: str) -> None:
        await self.look(interaction, lambda context: bag.show_page(context, int(holder), int(page)), campaign)

    @group.command()
    @app_commands.rename(actor="as")
    @suggesting(item=suggestions.new_items, actor=character_choices.one_controlled_character)
    async def add(
        self,
        interaction: discord.Interaction,
        item: ItemName,
        count: Count | None = None,
        weight: app_commands.Range[float, 0, MAX_WEIGHT] | None = None,
        actor: Line | None = None,
    ) -> None:
        await self.change(interaction, lambda context: bag.add(context, item, count, weight, actor))

    @group.command()
    @app_commands.rename(actor="as")
    @suggesting(
        item=suggestions.items(GIVE),
        target=character_choices.one_character,
        actor=character_choices.one_controlled_character,
    )
    async def give(
        self,
        interaction: discord.Interaction,
        item: ItemName,
        target: Line,
        count: Count = 1,
        actor: Line | None = None,
    ) -> None:
        await self.change(
            interaction, lambda context: bag.move_or_use(context, GIVE, item, count, actor, target)
        )

    @group.command()
    @app_commands.rename(actor="as")
    @suggesting(item=suggestions.items(DROP), actor=character_choices.one_controlled_character)
    async def drop(
        self, interaction: discord.Interaction, item: ItemName, count: Count = 1, actor: Line | None = None
    ) -> None:
        await self.change(interaction, lambda context: bag.move_or_use(context, DROP, item, count, actor))

    @group.command()
    @app_commands.rename(actor="as")
    @suggesting(item=suggestions.items(TAKE), actor=character_choices.one_controlled_character)
    async def take(
        self, interaction: discord.Interaction, item: ItemName, count: Count = 1, actor: Line | None = None
    ) -> None:
        await self.change(interaction, lambda context: bag.move_or_use(context, TAKE, item, count, actor))

    @on_route("take")
    async def take_picked(self, interaction: discord.Interaction, campaign: str, private: str) -> None:
        picked = messages.picked_values(interaction)
        if (start := picked.start) is None:
            await self.change(interaction, lambda context: bag.take_picked(context, picked), campaign)
        else:
            await self.look(
                interaction, lambda context: bag.menu_page(context, start, in_place=private == "1"), campaign
            )

    @group.command()
    @app_commands.rename(actor="as")
    @suggesting(item=suggestions.items(USE), actor=character_choices.one_controlled_character)
    async def use(
        self, interaction: discord.Interaction, item: ItemName, count: Count = 1, actor: Line | None = None
    ) -> None:
        await self.change(interaction, lambda context: bag.move_or_use(context, USE, item, count, actor))

    @group.command()
    @app_commands.rename(actor="as")
    @suggesting(item=suggestions.items(WEAR), actor=character_choices.one_controlled_character)
    async def wear(
        self,
        interaction: discord.Interaction,
        item: ItemName,
        remove: bool = False,
        actor: Line | None = None,
    ) -> None:
        action = TAKE_OFF if remove else WEAR
        await self.change(interaction, lambda context: bag.move_or_use(context, action, item, 1, actor))

    @gm.command()
    @suggesting(target=order_choices.targets)
    async def loot(self, interaction: discord.Interaction, target: Line) -> None:
        await self.change(interaction, lambda context: rewards.loot(context, target))

    @gm.command()
    @suggesting(who=order_choices.targets, item=suggestions.new_items)
    async def award(
        self,
        interaction: discord.Interaction,
        who: Line,
        xp: Amount = 0,
        money: Amount = 0,
        item: ItemName | None = None,
        count: app_commands.Range[int, -MAX_COUNT, MAX_COUNT] | None = None,
        split: bool = False,
    ) -> None:
        await self.change(
            interaction, lambda context: rewards.award(context, who, xp, money, item, count, split=split)
        )
