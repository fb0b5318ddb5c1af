"""Record where things become known and where characters are, as a command changes the campaign."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.secrecy import fog
from bot.secrecy.channels import readers_channel
from bot.secrecy.viewer import Viewer
from bot.storage.before_images import changed_fights
from bot.storage.model.audiences import CHARACTER, UNMET, Departure, KnownIn, known_key
from bot.storage.model.parts import RECORDS
from bot.storage.model.records import Campaign
from bot.storage.queries.saving import differences


def with_met(campaign: Campaign, characters: Iterable[int], channel: int) -> Campaign:
    """Record that NPCs have appeared in a channel. The hidden stay unknown."""
    known, public = dict(campaign.known), Viewer.public(campaign, channel)
    for number in characters:
        if (record := known.get(key := known_key(CHARACTER, number))) and number not in campaign.hidden:
            known[key] = _shown(record, public)
            known.pop(known_key(UNMET, number), None)
    return _with_known(campaign, known)


def with_npcs_recorded(start: Campaign, after: Campaign, channel: int, met: Collection[int]) -> Campaign:
    """Record the NPCs that a command in `channel` added, revealed, brought into sight or `met`."""
    known, here = dict(after.known), (readers_channel(after, channel),)
    for number, old, new in differences(start.members, after.members):
        revealed = bool(old and new and old.character.hidden and not new.character.hidden)
        # Where a hidden NPC was made, nobody knew of it.
        if new and new.character.npc and (old is None or revealed):
            known[known_key(CHARACTER, number)] = KnownIn(part=CHARACTER, number=number, channels=here)
        if new and new.character.npc and old is None:
            known[known_key(UNMET, number)] = KnownIn(part=UNMET, number=number)
        elif revealed:
            known.pop(known_key(UNMET, number), None)
    after = with_met(_with_known(after, known), met, channel)
    for scene_channel, characters in _in_view(after, {channel, *changed_fights(start, after)}).items():
        after = with_met(after, characters, scene_channel)
    return after


def with_things_recorded(
    start: Campaign, after: Campaign, channel: int | None, used: Collection[tuple[str, int]]
) -> Campaign:
    """Record the discoverable records that a command added, changed or used. No `channel`: no post."""
    known, shown = dict(after.known), set(used)
    for part in (part for part in RECORDS if part.discoverable):
        for number, old, new in differences(part.of(start), part.of(after)):
            shown.add((part.name, number))
            if new is None:
                known.pop(known_key(part.name, number), None)
            elif old is None:
                known[known_key(part.name, number)] = KnownIn(part=part.name, number=number)
    if channel is not None:
        public = Viewer.public(after, channel)
        keys = known.keys() & {known_key(*thing) for thing in shown}
        known |= {key: _shown(known[key], public) for key in keys}
    return _with_known(after, known)


def removes_only_unknown_things(before: Viewer, after: Campaign) -> bool:
    """Return whether all that changed among the discoverable records is that unknown ones were deleted."""
    changes = [
        new is None and not before.knows_of(part.name, number)
        for part in RECORDS
        if part.discoverable
        for number, _, new in differences(part.of(before.campaign), part.of(after))
    ]
    return bool(changes) and all(changes)


def with_departures(start: Campaign, after: Campaign, channel: int, actors: Collection[int]) -> Campaign:
    """Record who has left their map by acting in another channel, and who is back or was placed anew."""
    moved = {number for number, _, _ in differences(start.positions, after.positions)}
    departures = {
        number: departure
        for number, departure in after.departures.items()
        if number not in moved and number not in actors
    }
    for number in after.positions.keys() & actors:
        if after.positions[number].map != channel and not after.members[number].character.fighter:
            departures[number] = Departure(after.positions[number].map)
    return after if departures == after.departures else replace(after, departures=departures)


def with_speaker(public: Viewer, character: int) -> Campaign:
    """Record that a character has spoken in the viewer's channel."""
    met = with_met(public.campaign, [character], public.channel)
    return with_departures(met, met, public.channel, [character])


def _in_view(campaign: Campaign, fights: set[int]) -> dict[int, set[int]]:
    """Return, by channel, the characters who are in these fights or on a map, and not out of sight."""
    present = {
        channel: set(record.fight.members)
        for channel, record in campaign.fights.items()
        if channel in fights or channel in campaign.maps
    }
    for number, position in campaign.positions.items():
        present.setdefault(position.map, set()).add(number)
    unseen = fog.out_of_sight(campaign)
    return {channel: characters - unseen for channel, characters in present.items()}


def _shown(record: KnownIn, public: Viewer) -> KnownIn:
    if any(map(public.may_view, record.channels)):
        return record
    return replace(record, channels=(*record.channels, readers_channel(public.campaign, public.channel)))


def _with_known(campaign: Campaign, known: dict[int, KnownIn]) -> Campaign:
    return campaign if known == campaign.known else replace(campaign, known=known)
