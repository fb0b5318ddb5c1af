"""Makes an archived campaign, and every past state of it that undo can bring back, fit a new channel.

Nothing may name an old channel, or an undo would post there. So one fight moves to the new channel,
and the others, the questions and the crit channel are taken out of the present and of the past alike.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.services.archive.validation import check_character, checked_settings, require
from bot.services.campaigns.manage import MAX_NAME
from bot.storage.archive import Clock, Head, Part, Settings, Snowflake, Texts
from bot.storage.documents import from_document, to_document
from bot.storage.records import FightRecord
from rules.core.character import Fighter
from rules.core.glossary import LANGUAGES
from rules.core.markdown import one_line
from rules.registry import SYSTEMS


class _CharacterImage(Part):
    sheet: dict[str, Any]
    owner: Snowflake | None
    archived: bool


class _ClockImage(Part):
    clock: Clock


class _SettingsImage(Part):
    name: str
    language: str
    settings: Settings


class _TextsImage(Part):
    texts: Texts


class ChannelRemap:
    """Its methods raise ValueError for what play could not have stored."""

    def __init__(self, head: Head, channel: int) -> None:
        require(head.system in SYSTEMS, "system")
        self.game, self.channel = SYSTEMS[head.system], channel
        self._head = head
        self._checked: dict[int, Any] = {}
        self.fights = {record.fight.id: record for record in from_document(list[FightRecord], head.fights)}
        # The fight that was in this very channel, or else the one that was played last.
        self.old_channel = max(
            self.fights,
            key=lambda old: (old == channel, old == head.fight_channel, self.fights[old].since),
            default=head.fight_channel,
        )

    def particulars(self, source: Head | _SettingsImage) -> dict[str, Any]:
        require(source.name == one_line(source.name) and 0 < len(source.name) <= MAX_NAME, "name")
        require(source.language in LANGUAGES, "language")
        settings = checked_settings(self.game, source.settings)
        return {"name": source.name, "language": source.language, "settings": settings}

    def character(self, sheet: Mapping[str, Any]) -> Any:
        """As it was archived, with its place in whichever fight."""
        character = from_document(self.game.character_type, sheet)
        self.require_character(character.id)
        check_character(self.game, character, self._checked.get(character.id))
        self._checked[character.id] = character
        return character

    def fighter(self, fighter: Fighter | None) -> Fighter | None:
        return replace(fighter, fight=self.channel) if fighter and fighter.fight == self.old_channel else None

    def fight(self, record: FightRecord) -> FightRecord:
        fight = record.fight
        require(fight.order in self.game.fight_orders and fight.round > 0, "fight")
        require(len(set(fight.members)) == len(fight.members), "fight.members")
        for number in (*fight.members, *fight.departed):
            self.require_character(number)
        return replace(record, fight=replace(fight, id=self.channel))

    def require_character(self, number: int) -> None:
        require(0 < number <= self._head.last_character, "character.id")

    def images(self, before: Mapping[str, Any]) -> dict[str, Any]:
        moved: dict[str, Any] = {}
        for part, image in before.items():
            kind, _, number = part.partition(":")
            if not number:
                moved[part] = self._whole_image(part, image)
                continue
            require(number.isdecimal() and part == f"{kind}:{int(number)}", part)
            if kind != "fight":
                moved[part] = self._numbered_image(kind, int(number), image)
            elif int(number) == self.old_channel:
                record = None if image is None else to_document(self.fight(from_document(FightRecord, image)))
                moved[f"fight:{self.channel}"] = record
        return moved

    def _whole_image(self, part: str, image: Any) -> dict[str, Any]:
        """Undo sets whatever fields these name, so they may name no others."""
        if part == "settings":
            return self.particulars(_SettingsImage.model_validate(image))
        require(part in ("clock", "texts"), part)
        return dict((_ClockImage if part == "clock" else _TextsImage).model_validate(image))

    def _numbered_image(self, kind: str, number: int, image: Any) -> Any:
        # A question's name stays, since that is what ties an answer to its action.
        if kind == "question":
            return None
        require(kind in ("character", "fighter"), kind)
        self.require_character(number)
        if image is None:
            return None
        if kind == "fighter":
            fighter = self.fighter(from_document(Fighter, image))
            return fighter and to_document(fighter)
        held = _CharacterImage.model_validate(image)
        require(self.character(held.sheet).id == number, "character.id")
        return dict(held)
