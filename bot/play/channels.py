"""The channels and threads of the local table's server, and who may view each."""

from discord import PermissionOverwrite

from bot.play import simulation
from bot.play.simulation import ChannelHandle, Env, GuildHandle, MemberActor
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

_LONGEST_NAME = 100


class Channels:
    def __init__(self, env: Env, guild: GuildHandle, first: str) -> None:
        self._env, self._guild = env, guild
        self.first = guild.create_text_channel(first)
        self.all = {first: self.first}
        self._private: set[int] = set()
        self._parents: dict[int, ChannelHandle] = {}

    def seen_by(self, seat: MemberActor) -> dict[str, ChannelHandle]:
        return {
            name: channel
            for name, channel in self.all.items()
            if simulation.may_view(self._env, channel, seat)
        }

    def or_first(self, wanted: int, seat: MemberActor) -> ChannelHandle:
        """Return the channel with this id if the seat may view it, or else the first channel."""
        return next((channel for channel in self.seen_by(seat).values() if channel.id == wanted), self.first)

    def is_private(self, channel: ChannelHandle) -> bool:
        return channel.id in self._private

    def parent_of(self, channel: ChannelHandle) -> ChannelHandle:
        """Return a thread's channel, or the channel itself."""
        return self._parents.get(channel.id, channel)

    def find(self, text: str, seat: MemberActor, *, private: bool = False) -> ChannelHandle | None:
        """Find a channel. Refuse one that is closed to the seat, or open when it should be private."""
        if not (channel := self.all.get(name := _channel_name(text))):
            return None
        if name not in self.seen_by(seat):
            raise Refusal("play-channel-closed", name=name, seat=seat.name)
        if private and not self.is_private(channel):
            raise Refusal("play-channel-open", name=name)
        return channel

    def named(self, text: str, seat: MemberActor) -> ChannelHandle:
        if not (channel := self.find(text, seat)):
            raise Refusal("play-channel-unknown", text=shorten_input(text), names=tuple(self.seen_by(seat)))
        return channel

    async def create(
        self, text: str, owner: MemberActor, parent: ChannelHandle | None, *, private: bool
    ) -> ChannelHandle:
        """Make a channel, or a thread of `parent`. A private one is open to its owner, the GM and the bot."""
        name = _channel_name(text)
        if parent:
            channel = simulation.create_thread(self._env, parent, name, owner, private=private)
            self._parents[channel.id] = parent
        else:
            closed = PermissionOverwrite(view_channel=False)
            channel = self._guild.create_text_channel(
                name, overwrites={self._guild.default_role: closed} if private else None
            )
        self.all[name] = channel
        if private:
            self._private.add(channel.id)
            for user in (owner.id, self._env.backend.bot_user.id):
                simulation.set_access(self._env, channel, user, allowed=True)
        await self._env.settle()
        return channel

    async def set_access(self, channel: ChannelHandle, seat: MemberActor, *, allowed: bool) -> None:
        if not self.is_private(channel):
            raise Refusal("play-channel-not-private", name=channel.name)
        if (parent := self._parents.get(channel.id)) and not simulation.may_view(self._env, parent, seat):
            raise Refusal("play-channel-closed", name=parent.name, seat=seat.name)
        simulation.set_access(self._env, channel, seat.id, allowed=allowed)
        await self._env.settle()


def _channel_name(text: str) -> str:
    if not (name := "-".join(text.removeprefix("#").lower().split())[:_LONGEST_NAME]):
        raise Refusal("play-channel-nameless")
    return name
