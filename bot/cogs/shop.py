import discord
from discord import app_commands

from bot.cogs.bag import Count, ItemName
from bot.cogs.base import Cog, Line, on_route, suggesting
from bot.services.autocomplete import character_choices
from bot.services.catalogue import shops
from bot.text.cards import Picked
from bot.ui import messages
from rules.core.things.catalogue import MAX_MARKUP, MIN_MARKUP


class ShopCog(Cog):
    shop = app_commands.Group(name="shop", description="-", guild_only=True)

    @shop.command(name="open")
    @suggesting(who=character_choices.one_character)
    async def open_shop(
        self,
        interaction: discord.Interaction,
        who: Line,
        markup: app_commands.Range[int, MIN_MARKUP, MAX_MARKUP] = 0,
    ) -> None:
        await self.change(interaction, lambda context: shops.open_shop(context, who, markup))

    @shop.command()
    @app_commands.rename(actor="as")
    @suggesting(item=shops.for_sale, actor=character_choices.one_controlled_character)
    async def buy(
        self, interaction: discord.Interaction, item: ItemName, count: Count = 1, actor: Line | None = None
    ) -> None:
        await self.change(interaction, lambda context: shops.buy(context, item, count, actor))

    @shop.command()
    @app_commands.rename(actor="as")
    @suggesting(item=shops.saleable, actor=character_choices.one_controlled_character)
    async def sell(
        self, interaction: discord.Interaction, item: ItemName, count: Count = 1, actor: Line | None = None
    ) -> None:
        await self.change(interaction, lambda context: shops.sell(context, item, count, actor))

    @shop.command()
    async def close(self, interaction: discord.Interaction) -> None:
        await self.change(interaction, shops.close_shop)

    @on_route("shop")
    async def pick(self, interaction: discord.Interaction, campaign: str, opened: str, private: str) -> None:
        picked = messages.picked_values(interaction)
        if (start := picked.start) is None:
            await self.change(
                interaction, lambda context: shops.buy_picked(context, int(opened), picked), campaign
            )
        else:
            await self.look(
                interaction,
                lambda context: shops.menu_page(context, int(opened), start, in_place=private == "1"),
                campaign,
            )

    @on_route("shop-buy")
    async def accept(self, interaction: discord.Interaction, campaign: str, opened: str, offer: str) -> None:
        picked = Picked((offer,))
        await self.change(
            interaction, lambda context: shops.buy_picked(context, int(opened), picked), campaign, once=True
        )
