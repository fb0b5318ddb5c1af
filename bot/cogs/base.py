"""The base class and helpers of cogs. A cog only turns an interaction into a call of a service."""

from collections.abc import Awaitable, Callable, Coroutine, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.services.actions.orders import Request
from bot.services.autocomplete.choices import LONGEST_CHOICE, Suggester, TypedOptions
from bot.services.core import Reply, Service, ServiceRunner
from bot.storage.model.records import Secrecy
from bot.text.cards import CHECKED, clip
from bot.ui.callers import caller_of
from bot.ui.post_sender import PostSender
from bot.ui.registration import choices
from bot.ui.responder import Responder
from bot.workers.pool import Workers
from rules.text.phrases import Refusal

F = TypeVar("F", bound=Callable[..., Any])
Handler = Callable[..., Awaitable[None]]

Line = app_commands.Range[str, 1, 1000]
Modifier = app_commands.Range[int, -1000, 1000]
Advantage = app_commands.Range[int, -10, 10]
Distance = app_commands.Range[int, 0, 100_000]
Serial = app_commands.Range[int, 1, 2**31 - 1]

secrecy_choices = app_commands.choices(
    secret=choices("secrecy", (Secrecy.PRIVATE.value, Secrecy.BLIND.value))
)

_REQUEST_FIELDS = {field.name for field in fields(Request)}
_RENAMED = {
    **dict.fromkeys(("move", "treatment"), "action"),
    **dict.fromkeys(("aim", "part"), "location"),
    "as": "actor",
    "type": "damage_type",
}


@dataclass(frozen=True)
class CogDependencies:
    client: discord.Client
    runner: ServiceRunner
    responder: Responder
    sender: PostSender
    workers: Workers


class OutOfRange(app_commands.CheckFailure):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__()
        self.refusal = refusal


class Cog(commands.Cog):
    def __init__(self, dependencies: CogDependencies) -> None:
        self.client, self.runner = dependencies.client, dependencies.runner
        self.responder, self.sender = dependencies.responder, dependencies.sender
        self.workers = dependencies.workers

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        """Enforce the ranges of integer options. The rules rely on them, and discord.py does not check
        them.
        """
        for name, value in interaction.namespace:
            allowed = _ranges(interaction.command).get(name) if isinstance(value, int) else None
            if allowed and value not in allowed:
                raise OutOfRange(
                    Refusal("number-expected", text=str(value), low=allowed[0], high=allowed[-1])
                )
        return True

    async def change(
        self,
        interaction: discord.Interaction,
        service: Service,
        campaign: str | None = None,
        *,
        public: bool = True,
        once: bool = False,
    ) -> None:
        """Run a service that writes. `campaign` is the id that a button carries.

        With `once`, a button works a single time, so that a double tap is one action.
        """
        caller = caller_of(interaction, int(campaign) if campaign else None)
        if once and interaction.message:
            data: Any = interaction.data
            caller = replace(caller, origin=f"{interaction.message.id}/{data['custom_id']}")
        await self.responder.respond(interaction, lambda: self.runner.change(caller, service), public=public)

    async def look(
        self, interaction: discord.Interaction, service: Service, campaign: str | None = None
    ) -> None:
        """Run a service that only reads, and answers privately."""
        caller = caller_of(interaction, int(campaign) if campaign else None)
        await self.responder.respond(interaction, lambda: self.runner.look(caller, service), public=False)

    async def run(
        self, interaction: discord.Interaction, work: Callable[[], Awaitable[Reply]], *, public: bool = True
    ) -> None:
        """Run a command that has steps of its own, such as a download."""
        await self.responder.respond(interaction, work, public=public)

    def routes(self) -> Iterator[tuple[str, Handler]]:
        for name, member in vars(type(self)).items():
            if route := getattr(member, "route", None):
                yield route, getattr(self, name)


def on_route(name: str) -> Callable[[F], F]:
    """Handle the buttons, menus and forms whose route starts with `name`. The rest are its arguments."""

    def mark(handler: F) -> F:
        handler.__dict__["route"] = name
        return handler

    return mark


def suggesting(**suggesters: Suggester) -> Callable[[Any], Any]:
    return app_commands.autocomplete(
        **{name: _autocomplete(suggester) for name, suggester in suggesters.items()}
    )


def _autocomplete(suggester: Suggester) -> Callable[..., Coroutine[Any, Any, list[app_commands.Choice[Any]]]]:
    async def complete(interaction: discord.Interaction, current: Any) -> list[app_commands.Choice[Any]]:
        cog: Cog = getattr(interaction.command, "binding")  # noqa: B009 - context menus have none
        typing = TypedOptions(str(current or ""), vars(interaction.namespace))
        try:
            found = await cog.runner.query(caller_of(interaction), lambda context: suggester(context, typing))
        except Refusal:
            return []
        return [
            app_commands.Choice(name=clip(label, LONGEST_CHOICE), value=value)
            for label, value in found[:25]
            if label.strip() and len(str(value)) <= LONGEST_CHOICE
        ]

    return complete


def submitted_texts(interaction: discord.Interaction) -> list[str]:
    """Return one text for each box, choice and checkbox of a submitted form, in order."""
    data: Any = interaction.data
    boxes = [box for row in data["components"] for box in row.get("components") or [row["component"]]]
    return [_submitted_text(box) for box in sorted(boxes, key=lambda box: box["custom_id"])]


def _submitted_text(box: dict[str, Any]) -> str:
    if box.get("value") is True:
        return CHECKED
    return box.get("value") or "\n".join(box.get("values") or ())


def _ranges(command: Any) -> dict[str, range]:
    return {
        option.display_name: range(option.min_value, option.max_value + 1)
        for option in command.parameters
        if option.type is discord.AppCommandOptionType.integer and option.max_value is not None
    }


def request_of(interaction: discord.Interaction) -> Request:
    """Collect the options that describe an action, whatever this command calls them."""
    typed = {_RENAMED.get(name, name): value for name, value in interaction.namespace}
    return Request(**{name: typed[name] for name in typed.keys() & _REQUEST_FIELDS})
