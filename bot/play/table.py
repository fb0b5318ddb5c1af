"""A running bot on a throwaway database, and the server, seats and campaign around it."""

import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from discord import ClientUser

from bot.client import Rentgen
from bot.play.channels import Channels
from bot.play.commands import Node, slash_commands
from bot.play.simulation import Env, MemberActor, date_messages_by, simulate
from bot.settings import Settings
from bot.text.dates import timestamp_text
from bot.text.inline_markdown import MentionNamer
from bot.text.renderer import Renderer
from bot.ui.registration import payload
from rules.core.system import System
from rules.sheets.reading import read_sheets
from rules.text.names import fold, shorten_input
from rules.text.phrases import Refusal

BOT_NAME = "Rentgen"
LONGEST_POST = 2000

_GM = "gm"
_TIMER_INTERVAL = 2  # seconds between the bot's looks at its timers


class Host:
    """The bot and its clock, which are kept when the game or the language changes."""

    env: Env

    def __init__(self, folder: Path) -> None:
        self.folder = folder  # is removed at the end
        # Built without validation, which would read the host's own settings from the environment.
        self._settings = Settings.model_construct(
            database_url=f"sqlite:///{folder}/rentgen.db",
            commands_per_minute=0,
            inline_rolls=True,
            shard_count=1,
        )
        self._skipped = 0
        self.languages: dict[int, str] = {}
        self.bot = self._new_bot()

    def now(self) -> float:
        return time.time() + self._skipped

    def _new_bot(self) -> Rentgen:
        return Rentgen(self._settings, now=self.now, acknowledge_after=0)

    async def restart(self) -> None:
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)

    async def wait(self, seconds: int) -> None:
        """Skip real time, and let the bot act on what has fallen due."""
        self._skipped += seconds
        await self.env.advance_time(_TIMER_INTERVAL)


@asynccontextmanager
async def run_local_bot() -> AsyncIterator[Host]:
    with TemporaryDirectory(prefix="rentgen-", ignore_cleanup_errors=True) as folder:
        host = Host(Path(folder))
        async with simulate(host.bot, host.languages, "en") as host.env:
            date_messages_by(host.env, host.now)
            await cast(ClientUser, host.bot.user).edit(username=BOT_NAME)
            yield host


class LocalTable:
    """A server of its own with one campaign. `seat` and `channel` are where the next line is typed."""

    def __init__(self, host: Host, game: System[Any], language: str) -> None:
        self.host, self.game, self.language = host, game, language
        self.renderer = renderer = Renderer(language, game)
        self.commands: list[Node] = slash_commands(payload(host.bot.tree))
        owner = host.env.create_user(renderer("play-gm"))
        self.guild = host.env.create_guild(renderer("play-campaign"), owner=owner)
        self.gm = self.seat = self.guild.add_member(owner)
        host.languages[owner.id] = language
        self.seats = [self.gm]
        self.channels = Channels(host.env, self.guild, renderer("play-channel"))
        self.channel = self.channels.first
        self.npcs: list[str] = []

    async def set_up(self) -> None:
        """Create the campaign through the bot's own commands, and sit down as the first player."""
        await self.host.env.settle()
        name, game = self.renderer("play-campaign"), self.game
        upload = {"rules": ("game.yaml", game.source.encode())} if game.source else {}
        await self.gm.slash(
            self.channel, "campaign create", name=name, system=game.id, language=self.language, **upload
        )
        party = game.sample_party(self.language)
        characters = [sheet.character for sheet in read_sheets(game, party, {})]
        await self.gm.slash(self.channel, "sheet import", file=("party.yaml", party))
        for character in characters:
            if character.npc:
                self.npcs.append(character.name)
                continue
            seat = await self.add_seat(character.name)
            await self.gm.slash(self.channel, "sheet owner", character=character.name, owner=seat)
        self.seat = next(iter(self.seats[1:]), self.gm)

    async def add_seat(self, name: str) -> MemberActor:
        seat = self.guild.add_member(self.host.env.create_user(name))
        self.host.languages[seat.id] = self.language
        self.seats.append(seat)
        await self.host.env.settle()
        return seat

    def sit(self, seat: MemberActor) -> None:
        """Change seats, and leave a channel that the new seat may not view."""
        self.seat = seat
        self.channel = self.channels.or_first(self.channel.id, seat)

    async def enter(self, name: str, *, thread: bool = False, private: bool = False) -> None:
        """Go to a channel or a thread, which is made if it is new."""
        channels = self.channels
        if found := channels.find(name, self.seat, private=private):
            self.channel = found
            return
        parent = channels.parent_of(self.channel) if thread else None
        self.channel = await channels.create(name, self.seat, parent, private=private)
        if private and not thread:
            await self.gm.slash(channels.first, "campaign link", channel=self.channel)

    def seat_named(self, text: str) -> MemberActor:
        seats = {_GM: self.gm} | {fold(seat.name): seat for seat in self.seats}
        if not (seat := seats.get(fold(text.removeprefix("@")))):
            raise Refusal(
                "play-seat-unknown", text=shorten_input(text), names=tuple(seat.name for seat in self.seats)
            )
        return seat

    def mentions(self, viewer: MemberActor) -> dict[str, str]:
        """Map each mention on this server to the text that a seat sees for it."""
        return {
            **{seat.mention: f"@{seat.name}" for seat in self.seats},
            **{channel.mention: self.renderer("play-no-access") for channel in self.channels.all.values()},
            **{channel.mention: f"#{name}" for name, channel in self.channels.seen_by(viewer).items()},
            **{role.mention: f"@{name.removeprefix('@')}" for name, role in self.guild.roles.items()},
        }

    def mention_namer(self, viewer: MemberActor) -> MentionNamer:
        names = self.mentions(viewer)

        def name(mention: re.Match[str]) -> str:
            if mention["time"]:
                return timestamp_text(mention, None, self.renderer)
            return names.get(mention[0], mention[0])

        return name
