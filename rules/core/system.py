"""What a game declares. One declaration drives dispatch, autocomplete, validation and help."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Literal, TypeAlias

from propcache import cached_property
from pydantic import TypeAdapter

from rules.core.book_style import BookStyle
from rules.core.character import C, Condition, Health
from rules.core.creation import Creation, Levelling, Selection, Spending
from rules.core.fight import INITIATIVE, SIDES, Fight
from rules.core.maps.battle_map import IN_SIGHT, TOUCH, Terrain
from rules.core.options import Option
from rules.core.orders import Choices, Order, Verb
from rules.core.questions import Answer, Question
from rules.core.scene_state import SceneState
from rules.core.shared_pools import SharedPool, SharedPools
from rules.core.things.belongings import ITEMS, WEAPONS, Lot
from rules.core.things.catalogue import AMMUNITION, ARMOUR, ITEM, WEAPON
from rules.text.glossary import Glossary
from rules.text.names import fold
from rules.text.phrases import Name, Phrase, Refusal, Term
from rules.text.strict_yaml import load_data

Need: TypeAlias = Literal["none", "optional", "required"]
Argument: TypeAlias = Literal["weapon", "distance", "modifier", "advantage", "soak", "to"]


@dataclass(kw_only=True)
class Scene(SceneState[C]):
    """The state of play together with its game. Every rule takes one."""

    system: "System[C]"


def _do_nothing(_scene: Scene[Any], _order: Order) -> None:
    """Serve as the default `check` and `cost`: always allowed, and outside the turn order."""


def fixed_cost(points: int) -> Callable[[Scene[Any], Order], int]:
    """Return a `cost` function that always gives `points`."""
    return lambda _scene, _order: points


@dataclass(frozen=True)
class Action(Generic[C]):
    """Something that can be ordered. The engine calls `check`, charges `cost`, and calls `carry_out`.

    The first two change nothing and roll nothing, so they also tell what can be done now, and at what
    price. An argument that the action does not take is refused, never dropped.
    """

    verb: Verb
    id: str
    carry_out: Callable[[Scene[C], Order], None]
    # Refuses what cannot be done. It may return the order with its defaults filled in.
    check: Callable[[Scene[C], Order], Order | None] = _do_nothing
    # In action points. None means that the action ignores the turn order.
    cost: Callable[[Scene[C], Order], int | None] = _do_nothing
    # Whether the cost may be spread over several turns.
    long: bool | Callable[[Scene[C], Order], bool] = False
    # In a fight, this runs in place of `carry_out`, which the game calls when the round resolves.
    declare: Callable[[Scene[C], Order], None] | None = None
    target: Need = "required"
    takes: tuple[Argument, ...] = ()
    locations: tuple[str, ...] = ()
    damage_types: tuple[str, ...] = ()
    options: tuple[Option[Any], ...] = ()
    # Whether someone who cannot act may still do it, such as spending Fate to shake off a stun.
    while_helpless: bool = False
    can_fail: bool = True  # whether it can succeed or fail, so that /odds has a chance to give
    group: bool = False  # one order covers everyone named, as its `targets`
    gm_only: bool = False  # with nobody named to do it, its target does
    opening: str | None = None  # the option that answers its first question, which the panel offers

    @property
    def term(self) -> Term:
        return Term(self.verb.value, self.id)


@dataclass(frozen=True)
class Topic:
    """A page of `/rule`: the term `topic-<id>`, explained by the message `rule-<id>`."""

    id: str
    basis: tuple[str, ...]  # terms of the kind `basis`
    settings: tuple[str, ...] = ()
    text: Phrase | None = None  # in place of that message
    covers: tuple[Term, ...] = ()  # the conditions, moves and the like whose names also lead here


@dataclass(frozen=True)
class Section:
    """A block of `/sheet show`."""

    title: Phrase
    lines: Sequence[Phrase]
    at_a_glance: bool = False  # state and weapons are shown at once, and the rest behind a button


@dataclass(frozen=True)
class MissingStat:
    """A creature's number that the bestiary leaves for the GM to fill in."""

    path: tuple[str | int, ...]  # of its field in the sheet
    label: Phrase
    suggestion: int


@dataclass(frozen=True)
class Creature:
    """An entry of the bestiary, named by the term `creature-<id>`."""

    id: str
    sheet: Callable[[str], dict[str, Any]]  # a fresh sheet, with its names in the given language
    blanks: tuple[MissingStat, ...] = ()


@dataclass(frozen=True, kw_only=True)
class NpcNumbers:
    """What `/gm npc` is told. A number that is None takes the game's default."""

    hp: int
    attack: int | None = None  # the number that it hits by
    damage: str | None = None  # of a natural weapon; with none, it has no weapon
    armour: int | None = None
    weapon_name: str


@dataclass(frozen=True)
class Texts:
    """A GM's own wording, by the game's keys, and the pieces that the upload lacked."""

    found: Mapping[str, str]
    missing: Sequence[Phrase] = field(default_factory=tuple)


class System(ABC, Generic[C]):
    """The base of a game. Its folder has `locales/<language>/*.ftl` and `data/party-<language>.yaml`."""

    id: str
    source: str = ""  # the file of an uploaded game
    folder: Path
    character_type: type[C]
    actions: Sequence[Action[C]]  # the first attack is the default one
    answers: Mapping[str, Callable[[Scene[C], Question, Answer], None]] = {}
    settings: Sequence[Option[Any]] = ()
    topics: Sequence[Topic] = ()
    bestiary: Sequence[Creature] = ()
    defences: Sequence[str] = ()  # a sheet's default defences: terms of the kind `defence`
    fight_orders: Sequence[str] = (SIDES, INITIATIVE)  # the first is the default
    # What fire and radiation on the map do to a character, given the cell's value.
    hazards: Mapping[Terrain, Callable[[Scene[C], C, int], None]] = {}
    # Whether `pass_time` also counts conditions down, so that each ends at its own moment.
    times_conditions: bool = False
    default_cover: int = 0  # of a cell that was drawn with no value; 0 if the game has no cover
    # The checks that `unlock`, `force` and `search` roll. See engine/map/actions.py for one left out.
    exploring: Mapping[str, str] = {}
    # Sheet fields whose keys may also stand at the top level, as in a pasted «Сила 7».
    top_level_fields: Sequence[str] = ()
    # The sheet fields in each box of the `/sheet new` form, after the name. Four boxes at most.
    form: Sequence[Sequence[str]] = ()
    # The sheet fields that anyone can see of an NPC, and so count in a player's odds.
    visible_fields: Sequence[str] = ()
    book_style: BookStyle = BookStyle()
    # The sheet's lists of transferable items. Each item has a `name`, and may have a `count`.
    inventory_fields: Sequence[str] = ("items", "weapons")
    # The kinds of thing in the catalogue, which are terms of the kind `entry_kind`, each with its list.
    thing_kinds: Mapping[str, str] = {ITEM: ITEMS, ARMOUR: ITEMS, AMMUNITION: ITEMS, WEAPON: WEAPONS}

    @cached_property
    def key(self) -> str:
        """The game's key in storage: its id and, if it was uploaded, the digest of its file."""
        return f"{self.id}:{hashlib.sha256(self.source.encode()).hexdigest()}" if self.source else self.id

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary(self.folder / "locales")

    @cached_property
    def adapter(self) -> TypeAdapter[C]:
        return TypeAdapter(self.character_type)

    def actions_of(self, verb: Verb) -> list[Action[C]]:
        return [action for action in self.actions if action.verb is verb]

    def action(self, verb: Verb, name: str) -> Action[C]:
        if action := next((action for action in self.actions_of(verb) if action.id == name), None):
            return action
        raise Refusal("not-in-this-game", game=Term("system", self.id))

    def can_matter(self, scene: Scene[C], order: Order) -> bool:
        """Return whether the panel should offer an action now. Its command works either way."""
        return True

    def sample_party(self, language: str) -> bytes:
        """Return the sample sheet file, for the local table and the forms' examples."""
        return (self.folder / "data" / f"party-{language}.yaml").read_bytes()

    # Sheets.

    @abstractmethod
    def health(self, character: C, settings: Choices) -> Health: ...

    @abstractmethod
    def with_health(self, character: C, current: int, settings: Choices) -> C:
        """Set exactly this health, with no dice, for `/gm set hp`."""

    @abstractmethod
    def derived(self, character: C, settings: Choices) -> dict[str, Any]:
        """Return the `derived` part of an export, which must include `hp`."""

    @abstractmethod
    def describe(self, character: C, settings: Choices) -> Sequence[Section]:
        """Return the whole sheet for display. Players are never shown an NPC's."""

    @abstractmethod
    def weapons(self, character: C) -> Sequence[Name]:
        """List what the character can attack with, the default first."""

    @abstractmethod
    def checks(self, character: C) -> Sequence[Name]:
        """List the skills and attributes that `/roll` takes."""

    @abstractmethod
    def default_target_sheet(self) -> dict[str, Any]:
        """Return the sheet that replaces an NPC's when a player asks for odds."""

    def validate_sheet(self, character: C, settings: Choices) -> C:
        """Make an imported or edited sheet consistent, or refuse one that cannot be played."""
        return character

    def warnings(self, character: C, settings: Choices) -> Sequence[Phrase]:
        """List what is unusual about a sheet but allowed, such as an overspent budget."""
        return ()

    def reshape_export(self, sheet: dict[str, Any]) -> dict[str, Any]:
        """Reshape an exported sheet, for a game whose sheet files differ from its stored characters."""
        return sheet

    def ailments(self, character: C, settings: Choices) -> Sequence[Phrase]:
        """List briefly what ails the character, besides lost health and conditions, for `/sheet list`."""
        return ()

    def damage_by_location(self, character: C, settings: Choices) -> Mapping[str, int] | None:
        """Return per cent of damage by location, if the game's sheet has a body diagram."""
        return None

    def read_texts(self, text: str) -> Texts:
        raise Refusal("not-in-this-game", game=Term("system", self.id))

    def creation(self, settings: Choices, chosen: Selection, /) -> Creation:
        """Declare the pages of `/sheet build`. With none, a character is a kit on a default sheet."""
        return Creation(base=self.default_target_sheet())

    def advancement(
        self, character: C, settings: Choices, chosen: Selection, /
    ) -> Levelling | Spending | None:
        """Declare what plain `/sheet level` offers, if the game has advancement."""
        return None

    # The catalogue.

    def starter_catalogue(self) -> Mapping[str, Any]:
        """Return the game's own `things`, `creatures` and `kits`, as a catalogue file has them."""
        path = self.folder / "data" / "catalogue.yaml"
        return load_data(path) if path.exists() else {}

    @staticmethod
    def thing_key(name: str) -> str:
        """Normalise a thing's name, so that different spellings of it compare equal."""
        return fold(name)

    def npc_sheet(self, numbers: NpcNumbers) -> dict[str, Any]:
        """Return the fields of an NPC's sheet for `/gm npc`, but for its name."""
        raise Refusal("not-in-this-game", game=Term("system", self.id))

    def barter_markup(self, scene: Scene[C], trader: C, customer: C) -> int:
        """Return the per cent that haggling adds to a shop's prices for this customer."""
        return 0

    # Belongings.

    def use_item(self, scene: Scene[C], user: C, lot: Lot) -> bool:
        """Apply the game's own rule to an item that was used up, and return whether it has one."""
        return False

    def after_inventory_change(self, before: C, after: C) -> C:
        """Update the rest of a sheet after an item was added or removed."""
        return after

    def describe_load(self, character: C, settings: Choices) -> Phrase | None:
        """Describe the weight carried and its limit, if the game has one."""
        return None

    def level_earned(self, character: C) -> int | None:
        """Return the level that the character's experience has reached, if it is not yet granted."""
        return None

    def shared_pools(self, stored: SharedPools | None) -> Sequence[SharedPool]:
        """List the pools that belong to the whole group."""
        return ()

    # Conditions.

    def add_condition(self, scene: Scene[C], character: C, condition: Condition) -> None:
        """Add a condition, as for `/gm condition`. A dead character is only ever given `dead`."""
        scene.put(character.with_condition(condition))

    def remove_condition(self, scene: Scene[C], character: C, condition: str) -> None:
        """Remove a condition, as for `/gm condition remove`."""
        scene.put(character.without_conditions(condition))

    def after_custom_condition_removed(self, character: C) -> C:
        """Update the rest of a sheet after a campaign's own condition was removed."""
        return character

    def on_condition_expired(self, scene: Scene[C], character: C, condition: Condition) -> None:
        """React to a condition that has expired and been removed."""

    def is_down(self, character: C) -> bool:
        """Return whether the character is incapacitated. Their turns, with effects, then pass unplayed."""
        return character.has("dead", "dying", "unconscious")

    def can_act(self, character: C) -> bool:
        return not self.is_down(character) and not character.has("stunned")

    # Fights. No turn hook is called for the dead.

    @abstractmethod
    def initiative(self, scene: Scene[C], character: C) -> tuple[int, ...]:
        """Return the score and its tie-breaks for a character who has just joined a fight."""

    def join_fight(self, scene: Scene[C], character: C) -> None:
        """React to a character's joining a fight, once all who join with them are in it."""

    def turn_rank(self, scene: Scene[C], fight: Fight, character: C) -> tuple[int, ...]:
        """Return the sort key of the turn order. Lower ranks go first, and equal ranks act together."""
        if fight.order == SIDES:
            return (character.npc,)
        score = character.fighter.initiative if character.fighter else ()
        return (*(-part for part in score), character.id)

    def turn_points(self, scene: Scene[C], character: C) -> int | None:
        """Return the action points for a turn, or None if the game has none."""
        return None

    def on_cost_paid(self, scene: Scene[C], order: Order) -> None:
        """React to the actor's paying for an order, or for a part of a long one."""

    def begin_turn(self, scene: Scene[C], character: C) -> None:
        """Apply start-of-turn effects. Points are refilled afterwards, so a recovery counts at once."""

    def end_turn(self, scene: Scene[C], character: C) -> None:
        """Apply end-of-turn effects, before conditions count down."""

    def end_round(self, scene: Scene[C], fight: Fight) -> None:
        """Apply end-of-round effects, after everyone has had their turn."""

    def leave_fight(self, scene: Scene[C], character: C) -> None:
        """Clean up just before the character leaves the fight, or the fight ends."""

    def tracker_note(self, scene: Scene[C], character: C) -> Phrase | None:
        """Return extra text for the character's line of the tracker."""
        return None

    # The map. Neither of these refuses, changes or rolls anything.

    def reach(self, scene: Scene[C], order: Order) -> float | None:
        """Return the order's range in cells; its target must also be in sight. None means anywhere."""
        return {Verb.ATTACK: IN_SIGHT, Verb.HEAL: TOUCH}.get(order.verb)

    def movement_budget(self, scene: Scene[C], order: Order) -> int | None:
        """Return how many cells the actor can now afford to move with the order. None means no limit."""
        return None

    # Game time. `mode` is "normal", "travel" or "rest".

    def time_warning(self, scene: Scene[C], character: C, seconds: int, mode: str) -> Phrase | None:
        """Warn if this much time would make the character bleed or die, saying what will happen."""
        return None

    @abstractmethod
    def pass_time(self, scene: Scene[C], character: C, seconds: int, mode: str) -> None:
        """Heal, decay and count down. Afterwards the engine expires conditions and moves the clock."""
