"""A working copy of a campaign for one command."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count, filterfalse
from typing import Any

from bot.inputs.faces import parse_faces
from bot.secrecy import fog
from bot.secrecy.catalogue import known_catalogue
from bot.secrecy.channels import audience_of, have_other_readers, readers_channel, with_audience_assumed
from bot.secrecy.viewer import Viewer
from bot.services.core import appearances, character_numbers
from bot.services.core.caller import TIMER, Caller
from bot.services.core.context import CallContext
from bot.services.core.dice_keys import dice_origin, keyed_draw
from bot.services.core.roster import Roster
from bot.storage.before_images import changed_fights
from bot.storage.model.records import Campaign, FightRecord, Member, OpenQuestion
from rules.caching import cached_by_identity
from rules.core.annotations import MAX_NAME
from rules.core.fight import Fight
from rules.core.rolling import DiceState
from rules.core.scene_state import SHARED_PARTS
from rules.core.system import Scene
from rules.secrecy.lines import with_names
from rules.secrecy.revealing import revealed_in
from rules.text.names import fold
from rules.text.phrases import Event, Phrase, Refusal, Value, Who, say

MOST_CHARACTERS = 2000


class Announced(Event):
    """A line that comes from the bot rather than the rules, such as a GM's correction."""

    line: Phrase

    def phrase(self) -> Phrase:
        return self.line


@cached_by_identity(MOST_CHARACTERS)
def _as_hidden(character: Any) -> Any:
    return replace(character, hidden=True)


class CampaignDraft:
    """A campaign with its scene. Nothing is stored until `commit.record`, so a refusal changes nothing.

    To the rules, an NPC whom this channel does not know is hidden. That is so in the scene alone.
    """

    def __init__(self, context: CallContext, campaign: Campaign | None = None) -> None:
        self.context, self.caller = context, context.caller
        self.start = campaign or context.require_open()
        self.game = self.start.game
        self.number = self.start.last_entry + 1  # of the entry that this will be
        self.root = self.number  # the entry that began the action
        self.channel = self.caller.channel  # of its post
        self.attended = self.caller.user != TIMER  # a person's command caused it
        self.has_faces = False  # the caller supplied some
        self.used: set[tuple[str, int]] = set()
        self.renamed: dict[int, Who] = {}  # since the scene's events named them
        self._masked: dict[int, Any] = {}
        self.scene: Scene[Any] = Scene(
            system=self.game,
            draw=keyed_draw(self.start),
            dice_state=DiceState(origin=dice_origin(self.start, self.caller.origin)),
            by_gm=context.is_gm,
        )
        self._enter(self.start, self.channel)

    @classmethod
    def of_gm(cls, context: CallContext) -> "CampaignDraft":
        context.require_gm()
        return cls(context)

    @property
    def campaign(self) -> Campaign:
        """The campaign with the changes made so far."""
        base, scene = self._base, self.scene
        touched = {
            number: replace(
                base.members[number],
                character=replace(character, hidden=False) if number in self._masked else character,
            )
            for number, character in scene.characters.items()
            if character is not base.members[number].character and character is not self._masked.get(number)
        }
        parts: dict[str, Any] = {
            "members": {**base.members, **touched},
            "fights": {channel: self._fight_record(fight) for channel, fight in scene.fights.items()},
            "questions": {number: self._open_question(number) for number in scene.questions},
            "clock": scene.clock,
            "last_question": scene.last_question,
            **{name: dict(getattr(scene, name)) for name in SHARED_PARTS},
        }
        # What is unchanged stays the same object, which makes later comparisons quick.
        changed = {name: part for name, part in parts.items() if part != getattr(base, name)}
        return replace(base, **changed) if changed else base

    @campaign.setter
    def campaign(self, campaign: Campaign) -> None:
        self._base, scene = campaign, self.scene
        scene.characters = {
            number: member.character for number, member in campaign.members.items() if not member.archived
        }
        self._masked = {
            number: _as_hidden(scene.characters[number])
            for number in scene.characters.keys() & self._unknown_to_the_rules()
        }
        scene.characters |= self._masked
        scene.unknown = frozenset(self._masked)
        scene.fights = {channel: record.fight for channel, record in campaign.fights.items()}
        scene.paused_fights = frozenset(
            channel for channel in campaign.fights if have_other_readers(campaign, self.channel, channel)
        )
        scene.questions = {number: asked.question for number, asked in campaign.questions.items()}
        vars(scene).update({name: dict(getattr(campaign, name)) for name in SHARED_PARTS})
        scene.settings, scene.texts = campaign.settings, campaign.texts
        scene.clock, scene.last_question = campaign.clock, campaign.last_question

    def _fight_record(self, fight: Fight) -> FightRecord:
        record = self._base.fights.get(fight.id) or FightRecord(fight=fight, since=self.context.now)
        return record if record.fight is fight else replace(record, fight=fight)

    def _open_question(self, number: int) -> OpenQuestion:
        question = self.scene.questions[number]
        asked = self._base.questions.get(number) or OpenQuestion(
            question=question, channel=self.channel, entry=self.number, root=self.root, since=self.context.now
        )
        return asked if asked.question is question else replace(asked, question=question)

    def _unknown_to_the_rules(self) -> set[int]:
        """Return the NPCs who are not hidden, but unknown in their fight's channel or else in this one."""
        campaign, here = self._base, readers_channel(self._base, self.channel)
        unknown = set(Viewer.public(campaign, self.channel).unknown)
        for channel, record in campaign.fights.items():
            if readers_channel(campaign, channel) != here:
                unknown.difference_update(record.fight.members)
                unknown.update(filterfalse(Viewer.public(campaign, channel).knows, record.fight.members))
        return unknown - campaign.hidden - revealed_in(self.scene)

    @property
    def public(self) -> Viewer:
        """The viewer of the post, with the changes made so far."""
        return Viewer.public(self.campaign, self.channel)

    def move_to(self, channel: int) -> None:
        """Post in that channel, and not in the caller's."""
        self._enter(self.campaign, channel)

    def _enter(self, campaign: Campaign, channel: int) -> None:
        self.channel = channel
        self.campaign = campaign
        self.scene.dice_state.private = audience_of(campaign, channel).private
        self.scene.catalogue = known_catalogue(Viewer.public(campaign, channel))

    def follow(self, channel: int) -> None:
        """Post where the play that this command continues was posted, if other people read it there."""
        self.look_up([channel])
        if have_other_readers(self.start, self.channel, channel):
            self.move_to(channel)

    def look_up(self, channels: Iterable[int]) -> None:
        """Record who reads these channels now."""
        start = self.start
        for channel in set(channels) - {self.channel}:
            self.start = with_audience_assumed(self.start, channel, self.caller.access)
        if self.start is not start:
            self.update(audiences=self.start.audiences)

    def follow_up_in(self, channel: int) -> "CampaignDraft":
        """Once this draft is staged, begin one for what it caused in another channel. It has no author."""
        caller = Caller(
            user=TIMER,
            guild=self.start.guild_id,
            campaign=self.start.id,
            channel=channel,
            origin=f"{self.caller.origin}/{self.number}-{channel}",
            language=self.start.language,
        )
        follow_up = CampaignDraft(CallContext(self.context.store, caller, self.context.now))
        follow_up.attended = self.attended
        return follow_up

    def show(self, part: str, number: int) -> None:
        """Make a discoverable record, such as a random table, known where it is used."""
        self.used.add((part, number))

    def introduce(self, characters: Iterable[int]) -> None:
        """Make NPCs known in this channel, unless they are hidden or out of sight."""
        campaign = self.campaign
        self.campaign = appearances.with_met(
            campaign, set(characters) - fog.out_of_sight(campaign), self.channel
        )

    def next_names(self, stem: str, copies: int, *, hidden: bool) -> list[str]:
        """Return numbered names for new NPCs. Those that the group will see follow the ones that it knows."""
        public = self.public
        unseen = hidden or audience_of(self.start, self.channel).private
        names, renamed = character_numbers.make_room(
            public.campaign, stem, copies, () if unseen else public.unknown
        )
        self.renumber(renamed)
        return names

    def renumber(self, names: dict[int, str]) -> None:
        """Rename NPCs, and tell a GM."""
        if not names:
            return
        campaign = self.campaign
        changes = tuple(
            say("npc-renumbered", old=campaign.members[number].character.name, new=name)
            for number, name in names.items()
        )
        self.campaign = campaign = character_numbers.with_names(campaign, names)
        self.renamed |= {number: campaign.members[number].character.who for number in names}
        for number, question in self.scene.questions.items():
            self.scene.questions[number] = replace(question, prompt=with_names(question.prompt, self.renamed))
        if self.context.is_gm:
            self.scene.note(say("npcs-renumbered", names=changes))

    def fights_to_advance(self) -> list[int]:
        """List the running fights that this command may have moved on: the one here, and those it changed."""
        channels = {self.channel, *changed_fights(self.start, self.campaign)}
        return [channel for channel in self.scene.running_fights if channel in channels]

    @property
    def has_absences(self) -> bool:
        return bool(self._base.absences)

    def roster(self, *, with_archived: bool = False) -> Roster:
        return Roster(self.context.viewer.of(self._base), with_archived=with_archived)

    def supply_faces(self, faces: str | None, *, bare: str | None = None) -> None:
        if not faces:
            return
        if not self.context.is_gm:
            raise Refusal("faces-gm-only")
        self.scene.dice_state.supplied = parse_faces(faces, self.context.system, bare=bare)
        self.has_faces = True

    def announce(self, key: str, /, **args: Value) -> None:
        self.scene.tell(Announced(Phrase(key, args)))

    def announce_of(self, character: Any, key: str, /, **args: Value) -> None:
        """Announce a line to everyone if it is about a player's character, or to the GM if about an NPC."""
        self.scene.tell_about(character, Announced(Phrase(key, args)))

    def update(self, **changes: Any) -> None:
        self.campaign = replace(self.campaign, **changes)

    def update_member(self, number: int, **changes: Any) -> None:
        members = self.campaign.members
        self.update(members={**members, number: replace(members[number], **changes)})

    def put_members(self, characters: Iterable[Any]) -> None:
        """Change characters as they are stored. The scene cannot hide one who is unknown here."""
        members = self.campaign.members
        changed = {
            character.id: replace(members[character.id], character=character) for character in characters
        }
        self.update(members={**members, **changed})

    def add_characters(self, characters: list[Any], owner: int | None) -> list[Any]:
        """Add new characters, and return them with their ids. An NPC has no owner."""
        campaign = self.campaign
        if len(campaign.members) + len(characters) > MOST_CHARACTERS:
            raise Refusal("too-many-characters", limit=MOST_CHARACTERS)
        numbered, in_private = [], audience_of(campaign, self.channel).private
        for character in characters:
            secret = character.hidden or (character.npc and in_private)
            campaign, number = character_numbers.take_id(campaign, self.context.now, secret=secret)
            numbered.append(replace(character, id=number, clock=campaign.clock, fighter=None))
        added = {character.id: Member(character, None if character.npc else owner) for character in numbered}
        self.campaign = replace(campaign, members={**campaign.members, **added})
        self.require_unique_names()
        return numbered

    def require_unique_names(self) -> None:
        seen: dict[str, Member] = {}
        viewer = self.context.viewer.of(self.campaign)
        for number, member in sorted(
            viewer.campaign.members.items(), key=lambda pair: not viewer.knows(pair[0])
        ):
            if (first := seen.setdefault(fold(member.character.name), member)) is member:
                continue
            if viewer.knows(number):
                raise Refusal("name-taken", name=first.character.name, archived=first.archived)
            self._rename_unknown(member.character)

    def _rename_unknown(self, character: Any) -> None:
        """Rename an NPC whom the caller does not know, since refusing its name would reveal it."""
        taken = {fold(member.character.name) for member in self.campaign.members.values()}
        names = (f"{character.name[: MAX_NAME - 5]} {number}" for number in count(2))
        renamed = replace(character, name=next(name for name in names if fold(name) not in taken))
        self.update_member(character.id, character=renamed)
        self.announce("renamed", old=character.who, who=renamed.who)
