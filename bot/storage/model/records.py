"""What is stored, as immutable values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, TypedDict

from propcache import cached_property
from pydantic import Field

from bot.storage.model.audiences import Audience, Departure, KnownIn, Numbering, SecretRun
from bot.storage.model.drafts import UserDrafts
from bot.storage.model.panels import PanelMemory
from bot.storage.model.random_tables import StoredTable
from bot.storage.model.restores import Restore, reference_to
from rules.catalogue.starter import campaign_catalogue
from rules.core.fight import Fight
from rules.core.maps.battle_map import BattleMap, Position
from rules.core.maps.exploration import ChangedCell, Explorer, SavedMap
from rules.core.orders import Choices
from rules.core.questions import Question
from rules.core.rolling import Die
from rules.core.shared_pools import SharedPools
from rules.core.system import System
from rules.core.things.belongings import CustomCondition, Pile
from rules.core.things.catalogue import Catalogue, CatalogueEntry, Revelation, Shop
from rules.registry import get_game
from rules.text.phrases import Line

_Short = Annotated[str, Field(min_length=1, max_length=300)]


@dataclass(frozen=True)
class Member:
    """A character in a campaign, with its owner and status."""

    character: Any
    owner: int | None = None
    active: bool = False
    archived: bool = False


@dataclass(frozen=True, kw_only=True)
class FightRecord:
    fight: Fight  # its id is its channel's
    since: float  # when the present turn began, in real time
    reminded: bool = False
    attended_round: int = 1  # the last round in which a person, not a timer, did something


@dataclass(frozen=True, kw_only=True)
class OpenQuestion:
    question: Question
    channel: int
    entry: int  # whose post has its buttons
    root: int  # the entry that began the action
    since: float
    reminded: bool = False


@dataclass(frozen=True, kw_only=True)
class DiceKey:
    """The key that rolls the open or the hidden dice, from `first_entry` until the next key of its kind."""

    hidden: bool
    first_entry: int
    commitment: str
    # In hex. An export leaves out a key that was never revealed.
    secret: str | None = field(default=None, repr=False)
    revealed: bool = False


class StandingOrders(StrEnum):
    PASS = "pass"
    FIGHT = "fight"
    DELEGATE = "delegate"


@dataclass(frozen=True, kw_only=True)
class Absence:
    until: Annotated[float, Field(ge=0, le=2**37)]  # in real time
    orders: StandingOrders = StandingOrders.PASS
    delegate: Annotated[int, Field(gt=0, lt=2**63)] | None = None


@dataclass(frozen=True)
class ImportedMacros:
    """Macros that came with an archive. They serve in this campaign alone, since anyone can write one."""

    dice: Annotated[Mapping[_Short, _Short], Field(max_length=100)]


@dataclass(frozen=True, kw_only=True)
class Campaign:
    """Everything that play reads and changes. It is loaded and cached whole, and saved by difference."""

    id: int = 0
    guild_id: int
    name: str
    system: str
    source: str = field(default="", repr=False)  # the file of an uploaded game
    language: str
    closed: bool = False
    gms: tuple[int, ...] = ()
    settings: Choices = field(default_factory=dict)
    texts: Mapping[str, str] = field(default_factory=dict)
    revision: int = 0
    clock: int = 0
    last_entry: int = 0
    last_character: int = 0
    last_question: int = 0
    last_post: int = 0
    wake_at: float | None = None  # when the next reminder or deadline falls

    channels: frozenset[int] = frozenset()
    members: Mapping[int, Member] = field(default_factory=dict)
    fights: Mapping[int, FightRecord] = field(default_factory=dict)
    questions: Mapping[int, OpenQuestion] = field(default_factory=dict)
    keys: Mapping[int, DiceKey] = field(default_factory=dict)
    maps: Mapping[int, BattleMap] = field(default_factory=dict)
    positions: Mapping[int, Position] = field(default_factory=dict)
    explorers: Mapping[int, Explorer] = field(default_factory=dict)
    changed_cells: Mapping[int, ChangedCell] = field(default_factory=dict)
    saved_maps: Mapping[int, SavedMap] = field(default_factory=dict)
    absences: Mapping[int, Absence] = field(default_factory=dict)  # by user
    macros: Mapping[int, ImportedMacros] = field(default_factory=dict)  # by user
    panels: Mapping[int, PanelMemory] = field(default_factory=dict)  # by user
    drafts: Mapping[int, UserDrafts] = field(default_factory=dict)  # by user
    tables: Mapping[int, StoredTable] = field(default_factory=dict)
    piles: Mapping[int, Pile] = field(default_factory=dict)
    shared: Mapping[int, SharedPools] = field(default_factory=dict)
    own_conditions: Mapping[int, CustomCondition] = field(default_factory=dict)
    catalogue_entries: Mapping[int, CatalogueEntry] = field(default_factory=dict)  # the GMs' own
    revelations: Mapping[int, Revelation] = field(default_factory=dict)
    shops: Mapping[int, Shop] = field(default_factory=dict)  # by channel
    audiences: Mapping[int, Audience] = field(default_factory=dict)  # by channel
    known: Mapping[int, KnownIn] = field(default_factory=dict)  # by `known_key`
    departures: Mapping[int, Departure] = field(default_factory=dict)  # by character
    secret_entries: Mapping[int, SecretRun] = field(default_factory=dict)
    secret_questions: Mapping[int, SecretRun] = field(default_factory=dict)
    secret_characters: Mapping[int, SecretRun] = field(default_factory=dict)  # ids of NPCs made out of sight
    restores: Mapping[int, Restore] = field(default_factory=dict)

    @property
    def game(self) -> System[Any]:
        return get_game(self.system, self.source)

    @cached_property
    def entry_numbers(self) -> Numbering:
        return Numbering(self.secret_entries)

    @cached_property
    def question_numbers(self) -> Numbering:
        return Numbering(self.secret_questions)

    def entry_reference(self, number: int) -> int:
        """Return the number by which a button names an entry."""
        return reference_to(number, self.restores)

    @property
    def catalogue(self) -> Catalogue:
        """The game's starter catalogue with the GMs' entries on top, secret ones included."""
        return campaign_catalogue(self.game, self.catalogue_entries)

    @cached_property
    def hidden(self) -> frozenset[int]:
        """The ids of the characters who are hidden from players."""
        return frozenset([number for number, member in self.members.items() if member.character.hidden])


class Kind(StrEnum):
    ROLL = "roll"
    ATTACK = "attack"
    CRIT = "crit"
    HEAL = "heal"
    ACT = "act"
    ANSWER = "answer"
    FIGHT = "fight"
    TIME = "time"
    SHEET = "sheet"
    GM = "gm"
    UNDO = "undo"
    AMEND = "amend"
    CAMPAIGN = "campaign"
    AWAY = "away"


class Secrecy(StrEnum):
    OPEN = "open"
    PRIVATE = "private"  # the roller and the GMs
    BLIND = "blind"  # the GMs
    HIDDEN = "hidden"  # the GMs, and nobody else learns that there is such an entry


class Command(TypedDict, total=False):
    """What an entry keeps of its command, so that it can be run again. The values are JSON."""

    cup: dict[str, Any]  # the `DiceState` before it ran; present with `orders` or `step`

    # An action.
    orders: list[dict[str, Any]]  # each an `Order`
    in_spoiler: bool

    # A step of a fight.
    step: str  # "next", "round", "end" or "finish"
    fight: int  # its channel
    who: list[int]  # the characters whose turns "finish" ends

    # An answer.
    root: int  # the entry that began the action
    question: list[Any]  # its kind, and the character asked
    answer: list[Any]  # the choice, and the characters picked

    # Added by an amendment.
    replies: list[list[Any]]  # each `question` and `answer` to give again
    plans: list[dict[str, Any]]  # the declared orders that it rewrote

    roller: int  # the user whose roll it is, if not the entry's author
    concealed: list[int]  # the involved characters who were hidden at the time
    shown_dice: list[int]  # the indexes of the dice that are of the second key only for the channel's sake
    follow_up: bool  # it holds what the entry before it caused in a fight that other people read


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One roll or change in the journal."""

    campaign_id: int
    number: int
    origin: str  # unique in the campaign, so that nothing delivered twice applies twice
    kind: Kind
    user_id: int  # 0 for a timer
    channel_id: int
    message_id: int | None = None
    copy: tuple[int, int] | None = None  # its channel and message in the crit channel
    joins: int | None = None  # the earlier entry whose post shows it, if it has none of its own
    created: float
    secrecy: Secrecy = Secrecy.OPEN
    undone_by: int | None = None
    involved: tuple[int, ...] = ()

    system: str | None  # the key of the game whose catalogue has its messages
    game: System[Any] | None = field(default=None, compare=False, repr=False)  # that game
    lines: tuple[Line, ...]
    dice: tuple[Die, ...] = ()
    critical: bool = False
    before: Mapping[str, Any] = field(default_factory=dict)  # see before_images.py
    takes_back: tuple[int, ...] = ()
    command: Command = field(default_factory=lambda: Command())


class PostKind(StrEnum):
    ENTRY = "entry"  # an entry's post
    COPY = "copy"  # the same for the crit channel
    REVISION = "revision"  # an edit of an entry's post, or of its copy
    TRACKER = "tracker"
    NOTICE = "notice"
    DIRECT = "direct"  # a notice for one user, about its channel


@dataclass(frozen=True, kw_only=True)
class Post:
    """A message that is still to be sent to Discord. Its text is rendered when it is sent."""

    campaign_id: int
    number: int
    guild_id: int
    channel_id: int
    kind: PostKind
    entry: int | None = None
    created: float
    document: Mapping[str, Any] = field(default_factory=dict, repr=False)

    @property
    def key(self) -> tuple[int, int]:
        return self.campaign_id, self.number
