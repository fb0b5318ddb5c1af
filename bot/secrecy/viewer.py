"""The one gate for who may know what. Every reply, suggestion, picture, file and post starts here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from typing import Any

from propcache import cached_property

from bot.secrecy import fog
from bot.secrecy.channels import Access, audience_of, channel_of, readers_channel
from bot.storage.model.audiences import CHARACTER, UNMET, KnownIn, known_key
from bot.storage.model.parts import RECORDS
from bot.storage.model.records import Campaign, Entry, FightRecord, Member, OpenQuestion, Secrecy
from bot.text.renderer import Renderer
from rules.caching import cached_by_identity
from rules.core.system import System
from rules.secrecy.lines import redact_lines, redact_phrase


@dataclass(frozen=True, kw_only=True)
class Viewer:
    """Who asks, and where. With no `user`, it is anyone who can read the channel."""

    campaign: Campaign  # the whole of it
    channel: int
    language: str
    user: int | None = None
    is_gm: bool = False
    access: Access | None = None
    _viewable: dict[int, bool] = field(default_factory=dict, init=False, repr=False, compare=False)

    @staticmethod
    @cached_by_identity(32)
    def public(campaign: Campaign, channel: int) -> "Viewer":
        """Return the viewer of a public post."""
        return Viewer(campaign=campaign, channel=channel, language=campaign.language)

    def of(self, campaign: Campaign) -> "Viewer":
        """Return the same viewer of another state of the campaign."""
        return self if campaign is self.campaign else replace(self, campaign=campaign)

    def renderer(self, game: System[Any] | None) -> Renderer:
        return Renderer(self.language, game, sees_secrets=self.is_gm)

    def may_view(self, channel: int) -> bool:
        if channel not in self._viewable:
            self._viewable[channel] = self.is_gm or self._is_reader(readers_channel(self.campaign, channel))
        return self._viewable[channel]

    def knows(self, character: int) -> bool:
        """Return whether the viewer is told of a character: not hidden, met here, and once in sight."""
        if self.is_gm or (member := self.campaign.members.get(character)) is None:
            return True
        if member.character.hidden or not member.character.npc:
            return not member.character.hidden
        is_unmet = known_key(UNMET, character) in self.campaign.known
        return self.knows_of(CHARACTER, character) and not (is_unmet and character in self._out_of_sight)

    def knows_of(self, part: str, number: int) -> bool:
        """Return whether a record, such as a random table, is known to this viewer."""
        return self._shares_a_channel(self.campaign.known.get(known_key(part, number)))

    @cached_property
    def unknown(self) -> frozenset[int]:
        """The characters that this viewer does not know."""
        if self.is_gm:
            return frozenset()
        campaign = self.campaign
        # Few records differ in their channels, so each set of channels is looked at once.
        all_channels = {known.channels for known in campaign.known.values()}
        closed = {channels for channels in all_channels if not any(map(self.may_view, channels))}
        doubtful = [known.number for known in campaign.known.values() if known.channels in closed]
        return frozenset(filterfalse(self.knows, campaign.hidden.union(doubtful)))

    def belongs_here(self, npc: int) -> bool:
        """Return whether an NPC, hidden or not, belongs to this channel and not to another."""
        campaign = self.campaign
        if (channel := channel_of(campaign, npc)) is not None:
            return channel == self.channel
        known = campaign.known.get(known_key(CHARACTER, npc))
        if known and audience_of(campaign, self.channel).private:
            return readers_channel(campaign, self.channel) in known.channels
        return self.anyone_here._shares_a_channel(known)

    @cached_property
    def anyone_here(self) -> "Viewer":
        """The viewer of a public post in this channel."""
        return Viewer.public(self.campaign, self.channel)

    @cached_property
    def seen(self) -> Campaign:
        """The campaign as this viewer may know it. It must never be stored."""
        campaign = self.campaign
        if self.is_gm:
            return campaign
        unplaced = self.unknown | self._out_of_sight
        discovered: dict[str, Any] = {
            part.field: {
                number: record
                for number, record in part.of(campaign).items()
                if self.knows_of(part.name, number)
            }
            for part in RECORDS
            if part.discoverable
        }
        return replace(
            campaign,
            members=self._members(),
            fights={
                channel: self.fight(campaign.fights[channel])
                for channel in filter(self.may_view, campaign.fights)
            },
            questions={
                number: seen for number, asked in campaign.questions.items() if (seen := self.question(asked))
            },
            maps={
                channel: fog.known_map(campaign, channel) for channel in filter(self.may_view, campaign.maps)
            },
            positions={
                number: position
                for number, position in campaign.positions.items()
                if number not in unplaced and self.may_view(position.map)
            },
            changed_cells={},
            saved_maps={},
            channels=frozenset(filter(self.may_view, campaign.channels)),
            **discovered,
        )

    def entry(self, entry: Entry) -> Entry | None:
        """Return an entry as this viewer may know it, or None if they may not know that it exists."""
        if self.is_gm:
            return entry
        own = roller_of(entry) == self.user and entry.secrecy is not Secrecy.BLIND
        shown = self.may_view(entry.channel_id) or (entry.copy and self.may_view(entry.copy[0]))
        if entry.secrecy is Secrecy.HIDDEN or not (shown or own):
            return None
        if entry.secrecy is Secrecy.OPEN and any(die.slot.hidden for die in entry.dice):
            entry = _without_unshown_dice(entry)
        unknown = self.unknown
        if not self.may_view(entry.channel_id):
            unknown &= Viewer.public(self.campaign, entry.channel_id).unknown
        # Someone who was unknown then, and has since been undone, stays unknown.
        gone = {
            number for number in entry.command.get("concealed", ()) if number not in self.campaign.members
        }
        if not (unknown := unknown | gone):
            return entry
        lines = tuple(redact_lines(entry.lines, unknown))
        dice = tuple(die for die in entry.dice if unknown.isdisjoint((die.slot.actor, die.slot.target)))
        return replace(entry, lines=lines, dice=dice) if lines or not entry.lines else None

    def fight(self, record: FightRecord) -> FightRecord:
        """Return a fight with only the members whom this viewer knows."""
        if self.unknown.isdisjoint(record.fight.members):
            return record
        members = tuple(filter(self.knows, record.fight.members))
        return replace(record, fight=replace(record.fight, members=members))

    def question(self, asked: OpenQuestion) -> OpenQuestion | None:
        """Return a question as this viewer may know it, or None if they may not."""
        if not (self.may_view(asked.channel) and self.knows(asked.question.asked_of)):
            return None
        prompt = redact_phrase(asked.question.prompt, self.unknown)
        return replace(asked, question=replace(asked.question, prompt=prompt)) if prompt else None

    def may_read(self, entry: Entry) -> bool:
        """Return whether the viewer may see how an entry's dice fell, and not only that it was made."""
        own = entry.secrecy is Secrecy.PRIVATE and roller_of(entry) == self.user
        return self.is_gm or entry.secrecy is Secrecy.OPEN or own

    @cached_property
    def _out_of_sight(self) -> frozenset[int]:
        return fog.out_of_sight(self.campaign)

    def _is_reader(self, channel: int) -> bool:
        if channel == readers_channel(self.campaign, self.channel):
            return True
        if self.access:
            return self.access.may_view(channel)
        return channel in audience_of(self.campaign, self.channel).also_view

    def _shares_a_channel(self, known: KnownIn | None) -> bool:
        return self.is_gm or known is None or any(map(self.may_view, known.channels))

    def _members(self) -> Mapping[int, Member]:
        unknown = self.unknown
        members = {
            number: member for number, member in self.campaign.members.items() if number not in unknown
        }
        for channel, record in self.campaign.fights.items():
            for number in () if self.may_view(channel) else members.keys() & record.fight.members:
                member = members[number]
                members[number] = replace(member, character=replace(member.character, fighter=None))
        return members


def _without_unshown_dice(entry: Entry) -> Entry:
    """Drop the dice that are blind, or whose sides may be an NPC's number."""
    shown = set(entry.command.get("shown_dice", ()))
    dice = (die for index, die in enumerate(entry.dice) if index in shown or not die.slot.hidden)
    # The indexes no longer fit, and the result may come through here again.
    kept = tuple(dice)
    return replace(entry, dice=kept, command={**entry.command, "shown_dice": list(range(len(kept)))})


def roller_of(entry: Entry) -> int:
    """Return the user whose roll it is. An amendment is the GM's entry, but keeps its roller."""
    return entry.command.get("roller", entry.user_id)
