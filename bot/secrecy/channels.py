"""Who reads a campaign's channels, and which channel a character is in."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from bot.storage.model.audiences import Audience
from bot.storage.model.records import Campaign

_UNRECORDED = Audience()


class Access(Protocol):
    """What Discord says about a server's channels, for one caller."""

    def may_view(self, channel: int) -> bool:
        """Return whether the caller may view a channel or a public thread. False if that is not known."""

    def audience(self, channel: int, firsts: Sequence[int], others: Collection[int]) -> Audience | None:
        """Describe a channel's readers against the first of `firsts` that still exists, if it is known."""


def audience_of(campaign: Campaign, channel: int) -> Audience:
    return campaign.audiences.get(channel, _UNRECORDED)


def readers_channel(campaign: Campaign, channel: int) -> int:
    """Return the channel that decides who reads this one: a public thread's parent, or else itself."""
    return audience_of(campaign, channel).parent or channel


def first_channels(campaign: Campaign) -> list[int]:
    """List the linked channels, starting with the one where the campaign began."""
    return sorted(campaign.channels, key=lambda channel: (not audience_of(campaign, channel).first, channel))


def with_audience(campaign: Campaign, channel: int, access: Access | None) -> Campaign:
    """Bring the record of a channel's readers up to date."""
    others = {readers_channel(campaign, other) for other in (*campaign.channels, *campaign.audiences)}
    if access is None or (found := access.audience(channel, first_channels(campaign), others)) is None:
        return campaign
    found = replace(found, first=audience_of(campaign, channel).first)
    if found == campaign.audiences.get(channel):
        return campaign
    return replace(campaign, audiences={**campaign.audiences, channel: found})


def with_audiences_in_play(campaign: Campaign, here: int, access: Access | None) -> Campaign:
    """Bring the caller's channel up to date, and record those where play was waiting before any record."""
    waiting = {*campaign.fights, *(asked.channel for asked in campaign.questions.values())}
    for channel in (here, *sorted(waiting - campaign.audiences.keys())):
        campaign = with_audience(campaign, channel, access)
    return campaign


def with_audience_assumed(campaign: Campaign, channel: int, access: Access | None) -> Campaign:
    """Bring a channel's record up to date. A thread that nothing is known about counts as private."""
    campaign = with_audience(campaign, channel, access)
    if channel in campaign.audiences or channel in campaign.channels:
        return campaign
    return replace(campaign, audiences={**campaign.audiences, channel: Audience(private=True)})


def private_channels(campaign: Campaign, played: Iterable[int], access: Access | None) -> set[int]:
    """Return the channels of play that are private now. One that nothing is known about counts as private."""
    found = set()
    for channel in {*played, *campaign.audiences}:
        audience = with_audience(campaign, channel, access).audiences.get(channel)
        if audience is None or audience.private:
            found |= {channel, readers_channel(campaign, channel)}
    return found


def have_other_readers(campaign: Campaign, channel: int, other: int) -> bool:
    """Return whether two channels are read by different people, as far as privacy goes."""
    private = audience_of(campaign, channel).private or audience_of(campaign, other).private
    return private and readers_channel(campaign, channel) != readers_channel(campaign, other)


def channel_of(campaign: Campaign, character: int) -> int | None:
    """Return the channel of a character's fight, or else of their map unless they have since left it."""
    if fighter := campaign.members[character].character.fighter:
        return int(fighter.fight)
    position, departure = campaign.positions.get(character), campaign.departures.get(character)
    return position.map if position and not (departure and departure.map == position.map) else None
