"""Who may view which channel, from the roles and overwrites that Discord sends every bot."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import discord

from bot.storage.model.audiences import Audience

_Channel = discord.abc.GuildChannel | discord.Thread


@dataclass(frozen=True)
class Viewing:
    """A channel's overwrites of the permission to view it."""

    everyone: bool | None = None
    roles: frozenset[tuple[int, bool]] = frozenset()
    members: frozenset[tuple[int, bool]] = frozenset()

    def admits(self, member: int, roles: Collection[int], *, by_server: bool) -> bool:
        """Apply the overwrites in Discord's order to what the member's roles allow on the server."""
        by_role = [allowed for role, allowed in self.roles if role in roles]
        by_everyone = by_server if self.everyone is None else self.everyone
        return dict(self.members).get(member, any(by_role) if by_role else by_everyone)


@dataclass(frozen=True)
class ServerAccess:
    guild: discord.Guild
    member: discord.Member | None
    here: _Channel | None  # an archived thread is not in the cache, but comes with the command

    @classmethod
    def of(cls, guild: discord.Guild | None, user: object, channel: object) -> "ServerAccess | None":
        member = user if isinstance(user, discord.Member) else None
        return cls(guild, member, channel if isinstance(channel, _Channel) else None) if guild else None

    def may_view(self, channel: int) -> bool:
        found = self._find(channel)
        if self.member is None or found is None or _is_private_thread(found):
            return False
        deciding = self._deciding(found)
        return deciding is not None and deciding.permissions_for(self.member).view_channel

    def audience(self, channel: int, firsts: Sequence[int], others: Collection[int]) -> Audience | None:
        if (found := self._find(channel)) is None or (deciding := self._deciding(found)) is None:
            return None
        first = next(filter(None, map(self._find, firsts)), found)
        widest = self._deciding(first) or deciding
        is_apart = _is_private_thread(found)
        return Audience(
            private=found.id != first.id and (is_apart or not self._all_view(widest, deciding)),
            parent=None if is_apart or deciding.id == channel else deciding.id,
            also_view=tuple(
                other.id
                for other in filter(None, map(self.guild.get_channel, sorted({*others, deciding.id})))
                if other.id != channel and self._all_view(deciding, other)
            ),
        )

    def _find(self, channel: int) -> _Channel | None:
        here = self.here if self.here and self.here.id == channel else None
        return self.guild.get_channel_or_thread(channel) or here

    def _deciding(self, channel: _Channel) -> discord.abc.GuildChannel | None:
        """Return the channel whose overwrites apply: a thread has none of its own."""
        return self.guild.get_channel(channel.parent_id) if isinstance(channel, discord.Thread) else channel

    def _all_view(self, channel: discord.abc.GuildChannel, other: discord.abc.GuildChannel) -> bool:
        """Return whether everyone who can view `channel` can view `other`."""
        if channel.id == other.id:
            return True
        viewers = frozenset(role.id for role in self.guild.roles if role.permissions.view_channel)
        return includes(self._viewing(channel), self._viewing(other), viewers, self.guild.id)

    def _viewing(self, channel: discord.abc.GuildChannel) -> Viewing:
        """Read a channel's overwrites, without those of bots and administrators."""
        everyone, roles, members = None, set(), set()
        for target, overwrite in channel.overwrites.items():
            if (allowed := overwrite.view_channel) is None:
                continue
            if target.id == self.guild.id:
                everyone = allowed
            elif isinstance(target, discord.Role):
                if not (target.is_bot_managed() or target.permissions.administrator):
                    roles.add((target.id, allowed))
            elif target.id not in (self.guild.me.id, self.guild.owner_id):
                members.add((target.id, allowed))
        return Viewing(everyone, frozenset(roles), frozenset(members))


def _is_private_thread(channel: _Channel) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()


@lru_cache(maxsize=1024)
def includes(narrow: Viewing, wide: Viewing, viewers: frozenset[int], everyone: int) -> bool:
    """Return whether `wide` admits whoever `narrow` does. `viewers` are the roles that view by default."""
    return all(
        wide.admits(member, roles, by_server=by_server)
        or not narrow.admits(member, roles, by_server=by_server)
        for member, roles in _possible_members(narrow, wide, viewers)
        for by_server in [not viewers.isdisjoint((everyone, *roles))]
    )


def _possible_members(
    first: Viewing, second: Viewing, viewers: frozenset[int]
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Yield each kind of member that the two channels could treat differently.

    The list of members needs a privileged intent. One role can let a member in and another shut them out.
    """
    named = {role for role, _ in first.roles | second.roles}
    roles = [*named, *sorted(viewers - named)[-1:]]
    for member in {0, *(member for member, _ in first.members | second.members)}:
        for count in range(3):
            yield from ((member, held) for held in combinations(roles, count))
