import discord
from discord import app_commands

from bot.cogs.base import Line, on_route, submitted_texts, suggesting
from bot.cogs.form_retries import FormCog
from bot.services.autocomplete import campaign_choices, character_choices, order_choices
from bot.services.characters import hiding, spawn
from bot.services.core import CallContext, Reply
from bot.text.cards import route
from rules.core.system import NpcNumbers


class NpcsCog(FormCog):
    gm = app_commands.Group(name="gm", description="-", guild_only=True)

    @gm.command(name="spawn")
    @suggesting(template=campaign_choices.templates)
    async def make_copies(
        self,
        interaction: discord.Interaction,
        template: Line,
        count: app_commands.Range[int, 1, 50] = 1,
        hidden: bool | None = None,
    ) -> None:
        await self.change(interaction, lambda context: spawn.spawn(context, template, count, hidden=hidden))

    @gm.command()
    async def npc(
        self,
        interaction: discord.Interaction,
        name: Line,
        hp: app_commands.Range[int, 1, 10_000],
        attack: app_commands.Range[int, 0, 1000] | None = None,
        damage: Line | None = None,
        armour: app_commands.Range[int, 0, 1000] | None = None,
        count: app_commands.Range[int, 1, 50] = 1,
        hidden: bool = False,
        more: app_commands.Range[str, 1, 4000] | None = None,
    ) -> None:
        numbers = NpcNumbers(hp=hp, attack=attack, damage=damage, armour=armour, weapon_name="")
        await self.change(
            interaction,
            lambda context: spawn.make_npcs(context, name, numbers, more or "", count, hidden=hidden),
        )

    @on_route("spawn")
    async def spawn_filled(
        self, interaction: discord.Interaction, campaign: str, creature: str, count: str, *hidden: str
    ) -> None:
        texts, retry = submitted_texts(interaction), route("spawn-again", campaign, creature, count, *hidden)

        def save(context: CallContext) -> Reply:
            return spawn.submit(context, creature, int(count), texts, hidden=bool(hidden))

        await self.run(interaction, lambda: self.submit_form(interaction, campaign, save, texts, retry))

    @on_route("spawn-again")
    async def spawn_again(
        self, interaction: discord.Interaction, campaign: str, creature: str, count: str, *hidden: str
    ) -> None:
        await self.reopen_form(
            interaction,
            campaign,
            lambda context, typed: spawn.form(context, creature, int(count), typed, hidden=bool(hidden)),
        )

    @gm.command()
    @suggesting(who=order_choices.targets)
    async def hide(self, interaction: discord.Interaction, who: Line) -> None:
        await self.change(interaction, lambda context: hiding.hide(context, who), public=False)

    @gm.command()
    @suggesting(who=character_choices.hidden_characters)
    async def reveal(self, interaction: discord.Interaction, who: Line) -> None:
        await self.change(interaction, lambda context: hiding.reveal(context, who))
