"""The real bot under simcord, on a real database, played through slash commands only."""

import json
import re
from dataclasses import dataclass

import discord
import yaml

from bot.client import Rentgen
from bot.settings import Settings

NOON = 1_800_003_600  # UTC+3, the default zone of quiet hours


def text_of(message):
    parts = [message.content]
    for embed in message.embeds:
        fields = [part for field in embed.fields for part in (field.name, field.value)]
        parts += [embed.title, embed.description, *fields, embed.footer.text]
    return "\n".join(filter(None, parts))


def buttons_of(message):
    rows = [row.children for row in getattr(message, "message", message).components]
    return [item.label for row in rows for item in row if getattr(item, "label", None)]


@dataclass
class Reply:
    result: object

    @property
    def messages(self):
        return [message for message in (self.result.response, *self.result.followups) if message]

    @property
    def text(self):
        return "\n".join(map(text_of, self.messages))

    @property
    def private(self):
        return all(message.ephemeral for message in self.messages)

    @property
    def entry(self):
        """The number in the footer: an integer, or text for the second series."""
        label = re.match(r"#(s?\d+)", self.messages[0].embeds[0].footer.text)[1]
        return int(label) if label.isdecimal() else label

    async def file(self):
        return await next(file for message in self.messages for file in message.attachments).read()


class World:
    """One bot, its database and its clock. Real time stands still until `wait` moves it."""

    def __init__(self, database_url, **settings):
        self.now = NOON
        self.languages = {}
        self.settings = Settings(
            **{"database_url": database_url, "commands_per_minute": 0, "inline_rolls": True, "shard_count": 1}
            | settings
        )
        self.env = None

    def new_bot(self):
        self.bot = Rentgen(self.settings, now=lambda: self.now, acknowledge_after=0)
        return self.bot

    async def restart(self):
        await self.env.restart_bot(self.new_bot())

    async def wait(self, *, hours=0, seconds=0):
        self.now += hours * 3600 + seconds
        await self.env.advance_time(2)

    async def table(self, system=None, language="ru", *, beside=None):
        """A new channel with a GM and two players: on a server of its own, or on that of `beside`."""
        guild = beside.guild if beside else self.env.create_guild()
        table = Table(self, guild, language)
        await self.env.settle()
        if system:
            await table.do("campaign create", name="Пустошь", system=system, language=language)
        return table


class Table:
    def __init__(self, world, guild, language):
        self.world, self.guild = world, guild
        self.channel = guild.create_text_channel(f"table-{len(guild.channels)}")
        self.gm, self.player, self.other = (self.seat(name, language) for name in ("gm", "player", "other"))

    def seat(self, name, language="ru", roles=()):
        member = self.guild.add_member(self.world.env.create_user(name), roles=roles)
        self.world.languages[member.id] = language
        return member

    async def closed_channel(self, *readers):
        """A channel of the campaign that only the GM and these players may view."""
        bot = self.world.bot.get_guild(self.guild.id).me
        overwrites = {
            reader: discord.PermissionOverwrite(view_channel=True) for reader in (bot, self.gm, *readers)
        }
        overwrites[self.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
        channel = self.guild.create_text_channel(f"closed-{len(self.guild.channels)}", overwrites=overwrites)
        await self.world.env.settle()
        await self.do("campaign link", channel=channel)
        return channel

    async def thread(self, *, private=False):
        """A thread of the channel. A private one has the GM and `other`."""
        parent = self.world.bot.get_channel(self.channel.id)
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        made = await parent.create_thread(name="бой", type=kind)
        for member in (self.gm, self.other) if private else ():
            await made.add_user(member)
        await self.world.env.settle()
        return next(thread for thread in self.channel.threads if thread.id == made.id)

    async def do(self, path, *, by=None, at=None, **options):
        """As the GM unless `by` is given; `as_` stands for the option `as`."""
        return _answered(await (by or self.gm).slash(at or self.channel, path, **_unsuffixed(options)))

    async def suggest(self, path, option, text="", /, *, by=None, at=None, **filled):
        found = await (by or self.gm).autocomplete(
            at or self.channel, path, option, text, **_unsuffixed(filled)
        )
        return [choice["name"] for choice in found]

    async def add(self, *sheets, owner=None, by=None, **options):
        file = ("sheets.yaml", json.dumps(sheets, ensure_ascii=False).encode())
        return await self.do(
            "sheet import", by=by, file=file, **options, **({"owner": owner} if owner else {})
        )

    async def sheet(self, name):
        """One exported sheet, or a list of them for a name with `*`."""
        return yaml.safe_load(await (await self.do("sheet export", character=name)).file())

    async def hp(self, name):
        return (await self.sheet(name))["derived"]["hp"]

    async def conditions(self, name):
        return {condition["id"] for condition in (await self.sheet(name))["state"].get("conditions", [])}

    def public(self, at=None):
        return [message for message in (at or self.channel).history() if not message.flags.ephemeral]

    def seen_by(self, user, at=None):
        return "\n".join(map(text_of, (at or self.channel).history(viewer=user)))

    def with_button(self, by, label, at=None):
        """The newest message that `by` can see with such a button, and the button's whole label."""
        seen = reversed((at or self.channel).history(viewer=by))
        return next((message, text) for message in seen for text in buttons_of(message) if label in text)

    async def press(self, by, label, at=None):
        message, text = self.with_button(by, label, at)
        return _answered(await by.click(message, label=text))

    async def fill(self, shown, *texts, by=None):
        """Send a form. A box whose text is None, or is not given, stays as it was offered."""
        offered = [row["component"].get("value") or "" for row in shown.result.modal["components"]]
        typed = [*texts, *[None] * (len(offered) - len(texts))]
        values = {
            str(n): old if new is None else new
            for n, (old, new) in enumerate(zip(offered, typed, strict=True))
        }
        return _answered(await (by or self.gm).submit_modal(shown.result, values))


def _unsuffixed(options):
    numbered = {name: str(options[name]) for name in options.keys() & {"entry", "question"}}
    return {name.rstrip("_"): value for name, value in (options | numbered).items()}


def _answered(result):
    assert result.acknowledged
    return Reply(result)
