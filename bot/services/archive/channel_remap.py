"""Moving an archived campaign, and every past state that undo can restore, to a new channel.

Nothing may name an old channel, or an undo would post there. So one channel's fight and map move to the
new channel. The others, the questions and the crit channel are dropped from both the state and the
journal. See other_maps.py for how those maps are kept.
"""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from bot.services.archive.validation import check_character, check_pile, checked_settings, require
from bot.services.campaigns.manage import MAX_NAME
from bot.storage.archive import ArchiveModel, Clock, Head, Settings, Snowflake, Texts
from bot.storage.before_images import is_changes, may_be_changes
from bot.storage.model.audiences import KnownIn, Numbering, SecretRun
from bot.storage.model.documents import from_document, to_document
from bot.storage.model.parts import BY_NAME, KEY, RECORDS, Records
from bot.storage.model.records import FightRecord
from bot.storage.queries.files import digest_of
from rules.core.character import Fighter
from rules.core.system import System
from rules.registry import get_game
from rules.text.glossary import LANGUAGES
from rules.text.markdown import one_line
from rules.text.phrases import Refusal

_CACHED_GAMES = 4


class _CharacterImage(ArchiveModel):
    sheet: dict[str, Any]
    owner: Snowflake | None
    archived: bool


class _ClockImage(ArchiveModel):
    clock: Clock


class _SettingsImage(ArchiveModel):
    name: str
    language: str
    settings: Settings


class _RulesImage(ArchiveModel):
    source: str


class _TextsImage(ArchiveModel):
    texts: Texts


_FIELD_IMAGES: dict[str, type[BaseModel]] = {"clock": _ClockImage, "texts": _TextsImage, "rules": _RulesImage}


class ChannelRemap:
    """The mapping to the new channel. Its methods raise ValueError for what play could not have stored."""

    def __init__(self, head: Head, channel: int, files: Mapping[str, bytes]) -> None:
        """Take the archive's head, the new channel, and the uploads, compressed, by digest."""
        self._files, self.game_named = files, lru_cache(_CACHED_GAMES)(self._game_named)
        self.game, self.channel = self.game_named(head.system), channel
        self._head = head
        self._secret_ids = Numbering(
            from_document(dict[int, SecretRun], head.parts.get("secret-characters", {}))
        )
        self._checked: dict[int, Any] = {}
        self.fights = {record.fight.id: record for record in from_document(list[FightRecord], head.fights)}
        by_channel = (head.parts.get(part.name, ()) for part in RECORDS if part.channel == KEY)
        self.channels = set(self.fights).union(*by_channel)
        # A fight before a bare map: that of this very channel, or else the one that was played last.
        # Never a private channel's, which the new one would show to everyone.
        self.old_channel = max(
            self.channels.difference(head.private_channels),
            key=lambda old: (
                old in self.fights,
                old in self.fights or old in head.parts.get("map", ()),
                old == channel,
                old == head.fight_channel,
                getattr(self.fights.get(old), "since", old),
            ),
            default=0 if head.fight_channel in head.private_channels else head.fight_channel,
        )

    def parts(self) -> dict[str, Any]:
        """Return the fields of the campaign that the head's `parts` fill."""
        found = {}
        for name, documents in self._head.parts.items():
            require(name in BY_NAME and BY_NAME[name].exported, "parts")
            part = BY_NAME[name]
            moved = (self._move_record(part, number, document) for number, document in documents.items())
            found[part.field] = {number: record for number, record in moved if number is not None and record}
        for pile in found.get("piles", {}).values():
            check_pile(self.game, pile)
        return found

    def details(self, source: Head | _SettingsImage) -> dict[str, Any]:
        require(source.name == one_line(source.name) and 0 < len(source.name) <= MAX_NAME, "name")
        require(source.language in LANGUAGES, "language")
        settings = checked_settings(self.game, source.settings)
        return {"name": source.name, "language": source.language, "settings": settings}

    def character(self, sheet: Mapping[str, Any], game: System[Any]) -> Any:
        """Check and return a character as it was archived, still in its old fight."""
        character = from_document(game.character_type, sheet)
        self.require_character(character.id)
        known = self._checked.get(character.id)
        check_character(game, character, known if type(known) is type(character) else None)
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
        require(0 < number <= self._head.last_character or self._secret_ids.is_secret(number), "character.id")

    def images(self, before: Mapping[str, Any], key: str | None) -> dict[str, Any]:
        """Remap an entry's before-images. `key` names the game that the entry was played under."""
        game, moved = self._game_before(before, key), dict[str, Any]()
        for part, image in before.items():
            kind, _, number = part.partition(":")
            if not number:
                moved[part] = self._fields_image(part, image)
                continue
            require(number.isdecimal() and part == f"{kind}:{int(number)}", part)
            if is_changes(image):
                moved |= self._move_changes(part, image)
            elif (spec := BY_NAME.get(kind)) and spec.exported and spec.undo_key:
                new, record = self._move_record(spec, int(number), image)
                moved |= {} if new is None else {f"{kind}:{new}": record and to_document(record)}
            elif kind != "fight":
                moved[part] = self._numbered_image(kind, int(number), image, game)
            elif int(number) == self.old_channel:
                record = None if image is None else to_document(self.fight(from_document(FightRecord, image)))
                moved[f"fight:{self.channel}"] = record
        return moved

    def check_whole(self, part: str, image: Any, document: Mapping[str, Any]) -> None:
        """Check an image that an entry's document stores as changes, once it has been made whole."""
        kind, _, number = part.partition(":")
        if kind in BY_NAME:
            from_document(BY_NAME[kind].kind, image)
        else:
            self._numbered_image(
                kind, int(number), image, self._game_before(document["before"], document["system"])
            )

    def _game_before(self, before: Mapping[str, Any], key: str | None) -> System[Any]:
        if "rules" in before:
            source = _RulesImage.model_validate(before["rules"]).source
            return self.game_named(f"{self.game.id}:{digest_of(source.encode())}")
        return self.game_named(key) if key and self.game.source and ":" in key else self.game

    def _move_changes(self, part: str, image: Any) -> dict[str, Any]:
        kind, _, number = part.partition(":")
        require(may_be_changes(part), part)
        if kind in BY_NAME and BY_NAME[kind].channel == KEY:
            return {f"{kind}:{self.channel}": image} if int(number) == self.old_channel else {}
        return {part: image}

    def _fields_image(self, part: str, image: Any) -> dict[str, Any]:
        """Validate an image of the campaign's own fields. Undo sets every field that it names."""
        if part == "settings":
            return self.details(_SettingsImage.model_validate(image))

        require(part in _FIELD_IMAGES, part)
        return dict(_FIELD_IMAGES[part].model_validate(image))

    def _game_named(self, key: str) -> System[Any]:
        system, _, digest = key.partition(":")
        require(not digest or digest in self._files, "system")
        try:
            return get_game(system, zlib.decompress(self._files[digest]).decode() if digest else "")
        except (KeyError, Refusal):
            raise ValueError("system") from None

    def _move_record(self, part: Records[Any], number: int, document: Any) -> tuple[int | None, Any]:
        """Return a record's number and value in the new channel. The number is None if it is dropped."""
        record = None if document is None else from_document(part.kind, document)
        if isinstance(record, KnownIn):
            was_open = set(record.channels).difference(self._head.private_channels)
            return number, replace(record, channels=(self.channel,) if was_open else ())
        if part.channel == KEY:
            return (self.channel if number == self.old_channel else None), record
        if part.channel and record:
            here = getattr(record, part.channel) == self.old_channel
            record = replace(record, **{part.channel: self.channel}) if here else None
        return number, record

    def _numbered_image(self, kind: str, number: int, image: Any, game: System[Any]) -> Any:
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
        validated = _CharacterImage.model_validate(image)
        require(self.character(validated.sheet, game).id == number, "character.id")
        return vars(validated)
