import discord
from discord import app_commands

from bot.cogs.base import (
    Advantage,
    Cog,
    Distance,
    Line,
    Modifier,
    Serial,
    Wiring,
    on_route,
    submitted,
    suggesting,
)
from bot.cogs.drafts import Drafts
from bot.services import actions, amending, overrides, questions, spawning, suggestions, undoing
from bot.services.calls import Reply
from bot.services.orders import Request
from bot.services.visit import Visit
from bot.text.cards import route
from rules.core.orders import Verb

_DAMAGE = suggestions.fixed(Verb.GM, "damage")
_PLAIN_ATTACK = suggestions.chosen(Verb.ATTACK, "move")


class GmCog(Cog):
    gm = app_commands.Group(name="gm", description="-", guild_only=True)

    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring)
        self._drafts = Drafts(self.desk)

    @gm.command()
    @app_commands.rename(damage_type="type")
    @suggesting(
        target=suggestions.targets,
        damage_type=suggestions.damage_types(_DAMAGE),
        location=suggestions.locations(_DAMAGE),
    )
    async def damage(
        self,
        interaction: discord.Interaction,
        target: Line,
        amount: app_commands.Range[int, 1, 10_000],
        damage_type: Line | None = None,
        location: Line | None = None,
        soak: bool | None = None,
        faces: str | None = None,
    ) -> None:
        request = Request(
            target=target, amount=amount, damage_type=damage_type, location=location, soak=soak, faces=faces
        )
        await self._decree(interaction, "damage", request)

    @gm.command()
    @suggesting(target=suggestions.targets)
    async def radiation(
        self,
        interaction: discord.Interaction,
        target: Line,
        amount: app_commands.Range[int, -100_000, 100_000],
    ) -> None:
        await self._decree(interaction, "radiation", Request(target=target, amount=amount))

    @gm.command()
    @suggesting(target=suggestions.targets, options=suggestions.options(suggestions.fixed(Verb.GM, "poison")))
    async def poison(
        self, interaction: discord.Interaction, target: Line, options: Line | None = None
    ) -> None:
        await self._decree(interaction, "poison", Request(target=target, options=options))

    @gm.command()
    @suggesting(target=suggestions.targets)
    async def level(
        self, interaction: discord.Interaction, target: Line, count: app_commands.Range[int, 1, 100] = 1
    ) -> None:
        await self._decree(interaction, "level", Request(target=target, amount=count))

    @gm.command()
    @suggesting(target=suggestions.targets, name=suggestions.conditions)
    async def condition(
        self,
        interaction: discord.Interaction,
        target: Line,
        name: Line,
        duration: Line | None = None,
        remove: bool = False,
    ) -> None:
        await self.change(
            interaction, lambda visit: overrides.condition(visit, target, name, duration, remove=remove)
        )

    @gm.command(name="set")
    @suggesting(target=suggestions.targets, field=suggestions.sheet_fields)
    async def set_value(
        self, interaction: discord.Interaction, target: Line, field: Line, value: Line
    ) -> None:
        await self.change(interaction, lambda visit: overrides.set_value(visit, target, field, value))

    @gm.command()
    @suggesting(template=suggestions.templates)
    async def spawn(
        self, interaction: discord.Interaction, template: Line, count: app_commands.Range[int, 1, 50] = 1
    ) -> None:
        await self.change(interaction, lambda visit: spawning.spawn(visit, template, count))

    @on_route("spawn")
    async def spawn_filled(
        self, interaction: discord.Interaction, campaign: str, creature: str, count: str
    ) -> None:
        texts, retry = submitted(interaction), route("spawn-again", campaign, creature, count)

        def save(visit: Visit) -> Reply:
            return spawning.submit(visit, creature, int(count), texts)

        await self.run(interaction, lambda: self._drafts.submit(interaction, campaign, save, texts, retry))

    @on_route("spawn-again")
    async def spawn_again(
        self, interaction: discord.Interaction, campaign: str, creature: str, count: str
    ) -> None:
        draft = self._drafts.of(interaction, route("spawn-again", campaign, creature, count))
        await self.look(
            interaction, lambda visit: spawning.form(visit, creature, int(count), draft), campaign
        )

    @gm.command()
    @suggesting(question=suggestions.open_questions, choice=suggestions.answer_choices)
    async def resolve(
        self, interaction: discord.Interaction, question: Serial | None = None, choice: Line | None = None
    ) -> None:
        await self.change(interaction, lambda visit: questions.resolve(visit, question, choice))

    @gm.command()
    @suggesting(entry=suggestions.entries())
    async def undo(
        self, interaction: discord.Interaction, entry: Serial | None = None, cascade: bool = False
    ) -> None:
        await self.change(interaction, lambda visit: undoing.undo(visit, entry, cascade=cascade))

    @on_route("undo")
    async def undo_agreed(
        self, interaction: discord.Interaction, campaign: str, entry: str, last: str
    ) -> None:
        await self.change(
            interaction, lambda visit: undoing.undo(visit, int(entry), agreed_up_to=int(last)), campaign
        )

    @gm.command()
    @suggesting(
        entry=suggestions.entries(amendable=True),
        target=suggestions.one_character,
        aim=suggestions.locations(_PLAIN_ATTACK),
        options=suggestions.options(_PLAIN_ATTACK),
    )
    async def amend(
        self,
        interaction: discord.Interaction,
        entry: Serial | None = None,
        target: Line | None = None,
        modifier: Modifier | None = None,
        advantage: Advantage | None = None,
        aim: Line | None = None,
        distance: Distance | None = None,
        options: Line | None = None,
    ) -> None:
        request = Request(
            target=target,
            modifier=modifier,
            advantage=advantage,
            location=aim,
            distance=distance,
            options=options,
        )
        await self.change(interaction, lambda visit: amending.amend(visit, entry, request))

    async def _decree(self, interaction: discord.Interaction, name: str, request: Request) -> None:
        await self.change(interaction, lambda visit: actions.decree(visit, name, request))
