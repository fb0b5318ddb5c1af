"""A working copy of a campaign for one command."""

from dataclasses import replace
from itertools import count
from typing import Any

from bot.inputs.faces import parse_faces
from bot.services.core.context import CallContext
from bot.services.core.dice_keys import keyed_draw
from bot.services.core.roster import Roster
from bot.storage.model.records import Campaign, FightRecord, Member, OpenQuestion
from rules.core.annotations import MAX_NAME
from rules.core.rolling import DiceState
from rules.core.scene_state import SHARED_PARTS
from rules.core.system import Scene
from rules.text.names import fold
from rules.text.phrases import Event, Phrase, Refusal, Value

MOST_CHARACTERS = 2000


class Announced(Event):
    """A line that comes from the bot rather than the rules, such as a GM's correction."""

    line: Phrase

    def phrase(self) -> Phrase:
        return self.line


class CampaignDraft:
    """A campaign with its scene. Nothing is stored until `commit.record`, so a refusal changes nothing."""

    def __init__(self, context: CallContext, campaign: Campaign | None = None) -> None:
        self.context, self.caller = context, context.caller
        self.start = campaign or context.require_open()
        self.game = self.start.game
        self.number = self.start.last_entry + 1  # of the entry that this will be
        self.root = self.number  # the entry that began the action
        self.channel = self.caller.channel
        self.scene: Scene[Any] = Scene(
            system=self.game,
            draw=keyed_draw(self.start),
            dice_state=DiceState(origin=self.caller.origin),
            by_gm=context.is_gm,
        )
        self.campaign = self.start

    @classmethod
    def of_gm(cls, context: CallContext) -> "CampaignDraft":
        context.require_gm()
        return cls(context)

    @property
    def campaign(self) -> Campaign:
        """The campaign with the changes made so far."""
        base, scene, now = self._base, self.scene, self.context.now
        touched = {
            number: replace(base.members[number], character=character)
            for number, character in scene.characters.items()
            if character is not base.members[number].character
        }
        fights = {
            channel: replace(base.fights.get(channel) or FightRecord(fight=fight, since=now), fight=fight)
            for channel, fight in scene.fights.items()
        }
        questions = {
            number: replace(base.questions[number], question=question)
            if number in base.questions
            else OpenQuestion(
                question=question, channel=self.channel, entry=self.number, root=self.root, since=now
            )
            for number, question in scene.questions.items()
        }
        shared: dict[str, Any] = {name: dict(getattr(scene, name)) for name in SHARED_PARTS}
        return replace(
            base,
            members={**base.members, **touched} if touched else base.members,
            fights=fights,
            questions=questions,
            clock=scene.clock,
            last_question=scene.last_question,
            **shared,
        )

    @campaign.setter
    def campaign(self, campaign: Campaign) -> None:
        self._base, scene = campaign, self.scene
        scene.characters = {
            number: member.character for number, member in campaign.members.items() if not member.archived
        }
        scene.fights = {channel: record.fight for channel, record in campaign.fights.items()}
        scene.questions = {number: asked.question for number, asked in campaign.questions.items()}
        vars(scene).update({name: dict(getattr(campaign, name)) for name in SHARED_PARTS})
        scene.settings, scene.texts = campaign.settings, campaign.texts
        scene.clock, scene.last_question = campaign.clock, campaign.last_question

    @property
    def has_absences(self) -> bool:
        return bool(self._base.absences)

    def roster(self, *, with_archived: bool = False) -> Roster:
        return Roster(self._base, self.caller.user, is_gm=self.context.is_gm, with_archived=with_archived)

    def supply_faces(self, faces: str | None, *, bare: str | None = None) -> None:
        if not faces:
            return
        if not self.context.is_gm:
            raise Refusal("faces-gm-only")
        self.scene.dice_state.supplied = parse_faces(faces, self.context.system, bare=bare)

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

    def add_characters(self, characters: list[Any], owner: int | None) -> list[Any]:
        """Add new characters, and return them with their ids. An NPC has no owner."""
        campaign = self.campaign
        if len(campaign.members) + len(characters) > MOST_CHARACTERS:
            raise Refusal("too-many-characters", limit=MOST_CHARACTERS)
        numbered = [
            replace(character, id=number, clock=campaign.clock, fighter=None)
            for number, character in enumerate(characters, campaign.last_character + 1)
        ]
        added = {character.id: Member(character, None if character.npc else owner) for character in numbered}
        self.update(
            members={**campaign.members, **added}, last_character=campaign.last_character + len(added)
        )
        self.require_unique_names()
        return numbered

    def require_unique_names(self) -> None:
        seen: dict[str, Member] = {}
        for member in sorted(self.campaign.members.values(), key=lambda member: member.character.hidden):
            if (first := seen.setdefault(fold(member.character.name), member)) is member:
                continue
            if self.context.is_gm or not member.character.hidden:
                raise Refusal("name-taken", name=first.character.name, archived=first.archived)
            self._rename_hidden(member.character)

    def _rename_hidden(self, character: Any) -> None:
        """Rename a hidden character, since refusing its name to a player would reveal it."""
        taken = {fold(member.character.name) for member in self.campaign.members.values()}
        names = (f"{character.name[: MAX_NAME - 5]} {number}" for number in count(2))
        renamed = replace(character, name=next(name for name in names if fold(name) not in taken))
        self.update_member(character.id, character=renamed)
        self.announce("renamed", old=character.who, who=renamed.who)
