"""The two files that leave the bot: a campaign's archive, and its dice. docs/data.md describes them.

An archive is a `Head`, and then a `FileLine` for each upload, a `CharacterLine` for each character, and an
`EntryLine` for each entry.
A dice file is a `DiceHead`, a `StoredDie` by its field names and with its `entry` for each die, and `END`.
Raise a version with any change that an earlier release would misread, and keep reading the old ones.
"""

from collections.abc import Collection
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from bot.storage.model.documents import to_document
from bot.storage.model.parts import RECORDS
from bot.storage.model.records import Campaign, DiceKey, Kind, Member, Secrecy
from rules.text.phrases import Refusal

ARCHIVE, DICE = "rentgen-campaign", "rentgen-dice"
VERSIONS = {ARCHIVE: 3, DICE: 2}
END = {"end": True}

_LAST_MOMENT = 2**37  # in the year 6325

Serial = Annotated[int, Field(ge=1, le=2**30)]
Count = Annotated[int, Field(ge=0, le=2**30)]
Snowflake = Annotated[int, Field(ge=0, lt=2**63)]
Clock = Annotated[int, Field(ge=0, le=2**60)]
Timestamp = Annotated[float, Field(ge=0, le=_LAST_MOMENT)]
Word = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Digest = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Settings = dict[str, bool | int | str]
Texts = Annotated[dict[Word, Annotated[str, Field(max_length=1 << 20)]], Field(max_length=10_000)]


class ArchiveModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Key(ArchiveModel):
    hidden: bool
    first_entry: Serial
    commitment: Digest
    secret: Digest | None

    @classmethod
    def of(cls, key: DiceKey, first_entry: int) -> "Key":
        """Convert a key for export, leaving out its secret unless it has been revealed."""
        secret = key.secret if key.revealed else None
        return cls(hidden=key.hidden, first_entry=first_entry, commitment=key.commitment, secret=secret)


class DiceHead(ArchiveModel):
    format: str = DICE
    version: int = VERSIONS[DICE]
    name: str
    last_entry: Count
    keys: list[Key]  # oldest first

    @classmethod
    def of(cls, campaign: Campaign) -> "DiceHead":
        """Build the head of a dice file, which counts only the open series of entries."""
        count = campaign.entry_numbers.open_count
        keys = [Key.of(key, count(key.first_entry - 1) + 1) for _, key in sorted(campaign.keys.items())]
        return cls(name=campaign.name, last_entry=count(campaign.last_entry), keys=keys)

    def key_of(self, entry: int, *, hidden: bool) -> Key | None:
        return next(
            (key for key in reversed(self.keys) if key.hidden == hidden and key.first_entry <= entry), None
        )


class Head(DiceHead):
    system: Word  # the game's key
    language: str
    settings: Settings
    texts: Texts
    clock: Clock
    last_character: Count
    last_question: Count
    characters: Count  # how many lines of them follow
    fights: list[dict[str, Any]]
    fight_channel: Snowflake  # of the latest command of a fight
    # Since version 2.
    files: Count = 0  # how many lines of them follow
    parts: dict[str, dict[Snowflake, Any]] = Field(default_factory=dict)
    # Since version 3. What was known only in these is the GMs' after an import.
    private_channels: list[Snowflake] = Field(default_factory=list)


class FileLine(ArchiveModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    data: bytes


class CharacterLine(ArchiveModel):
    character: dict[str, Any]
    owner: Snowflake | None
    active: bool
    archived: bool


class StoredDie(NamedTuple):
    origin: Word
    actor: Count
    target: Count
    purpose: Word
    position: Count
    hidden: bool
    sides: Serial
    face: Annotated[int, Field(ge=-(2**30), le=2**30)]
    given: bool
    lowest: Annotated[int, Field(ge=-(2**30), le=2**30)]


class EntryDocument(ArchiveModel):
    system: str | None
    lines: list[Any]
    dice: list[StoredDie]
    critical: bool
    before: dict[str, Any]
    takes_back: list[Serial]
    command: dict[str, Any]


class EntryLine(ArchiveModel):
    number: Serial
    origin: Word
    kind: Kind
    user_id: Snowflake
    created: Timestamp
    secrecy: Secrecy
    undone_by: Serial | None
    involved: list[Serial]
    joins: Serial | None = None
    document: EntryDocument


def head_of(campaign: Campaign, fight_channel: int, files: int, private: Collection[int] = ()) -> Head:
    return Head(
        format=ARCHIVE,
        version=VERSIONS[ARCHIVE],
        name=campaign.name,
        last_entry=campaign.last_entry,
        keys=[Key.of(key, key.first_entry) for _, key in sorted(campaign.keys.items())],
        private_channels=sorted(private),
        system=campaign.game.key,
        language=campaign.language,
        settings=dict(campaign.settings),
        texts=dict(campaign.texts),
        clock=campaign.clock,
        last_character=campaign.last_character,
        last_question=campaign.last_question,
        characters=len(campaign.members),
        fights=[to_document(record) for record in campaign.fights.values()],
        fight_channel=fight_channel,
        files=files,
        parts={
            part.name: {number: to_document(record) for number, record in records.items()}
            for part in RECORDS
            if part.exported and (records := part.of(campaign))
        },
    )


def character_line(member: Member) -> CharacterLine:
    return CharacterLine(
        character=to_document(member.character),
        owner=member.owner,
        active=member.active,
        archived=member.archived,
    )


def format_of(first_line: dict[str, Any]) -> Literal["archive", "dice"]:
    """Check the format and version, before any other field, since a later version may differ in those."""
    name, version = first_line.get("format"), first_line.get("version")
    if name not in (ARCHIVE, DICE) or not isinstance(version, int) or version < 1:
        raise Refusal("archive-foreign")
    if version > VERSIONS[name]:
        raise Refusal("archive-newer")
    return "archive" if name == ARCHIVE else "dice"
