"""A character of Sonne: the sheet file, the export and the stored form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from propcache import cached_property
from pydantic import ConfigDict

from rules.core.annotations import MAX_NAME, Label, Notation, TermOf, Within
from rules.core.character import DAY, HOUR, BaseWeapon, Character, State
from rules.core.things import belongings
from rules.core.things.belongings import MAX_COUNT, MAX_ITEM_KINDS, Duration, Effect, Rads, Weight
from rules.games.sonne.vocabulary import FIXABLE, LOCATIONS

MAX_LEVEL, MAX_POINTS, MAX_HARM, MAX_LIMB, MAX_RADS = 100, 100_000, 10**7, 1000, 10_000
MAX_WOUNDS, MAX_ITEMS, MAX_DOSES, MAX_MAGAZINE, MAX_EFFICIENCY = 200, 50, 100, 1000, 500

Dice: TypeAlias = Annotated[str, Notation()]
Attribute: TypeAlias = Annotated[str, TermOf("attribute")]
Skill: TypeAlias = Annotated[str, TermOf("skill", open=True)]
Group: TypeAlias = Annotated[str, TermOf("group")]
Location: TypeAlias = Annotated[str, TermOf("location", among=LOCATIONS)]
Zone: TypeAlias = Annotated[str, TermOf("zone")]
Item: TypeAlias = Annotated[str, TermOf("item", open=True), Within(1, MAX_NAME)]
Points: TypeAlias = Annotated[int, Within(0, MAX_POINTS)]
Fixed: TypeAlias = Annotated[int, Within(0, MAX_HARM)]
Percent: TypeAlias = Annotated[int, Within(0, 1000)]
Bonus: TypeAlias = Annotated[int, Within(-1000, 1000)]
Cost: TypeAlias = Annotated[int, Within(1, 100)]
ArmourClass: TypeAlias = Annotated[int, Within(0, 10)]
Countdown: TypeAlias = Annotated[int, Within(0, DAY)]  # seconds

DRUGS, FOOD = "drugs", "food"
GOODS = ("items", "weapons", DRUGS, FOOD)

_LENIENT_TEXT = ConfigDict(coerce_numbers_to_str=True, extra="forbid")


@dataclass(frozen=True, kw_only=True)
class WrittenModifier:
    """A change to a quantity, as sheets and data files write it. Every circumstance of `when` must hold."""

    __pydantic_config__ = _LENIENT_TEXT

    quantity: Annotated[str, TermOf("quantity", open=True)]
    add: Bonus = 0
    add_dice: Dice | None = None
    subtract_dice: Dice | None = None
    percent: Percent | None = None
    becomes: Bonus | None = None
    when: Annotated[tuple[Annotated[str, TermOf("when")], ...], Within(0, 5)] = ()


@dataclass(frozen=True, kw_only=True)
class ChosenTrait:
    """A trait with the choice that it asks for."""

    name: Annotated[str, TermOf("trait")]
    group: Group | None = None
    weaker: Annotated[tuple[Group, ...], Within(0, 2)] = ()
    gender: Annotated[str, TermOf("gender")] | None = None


@dataclass(frozen=True, kw_only=True)
class CustomPerk:
    name: Label
    modifiers: Annotated[tuple[WrittenModifier, ...], Within(0, 10)] = ()


@dataclass(frozen=True, kw_only=True)
class Hobby:
    __pydantic_config__ = _LENIENT_TEXT

    name: Label
    formula: Annotated[str, Within(1, 100)]


@dataclass(frozen=True, kw_only=True)
class Weapon(BaseWeapon):
    """A weapon. Omitted fields come from the calibre, the skill and the usual costs."""

    __pydantic_config__ = _LENIENT_TEXT

    skill: Skill | None = None
    kind: Annotated[str, TermOf("weapon_kind")] | None = None
    ammo: Annotated[str, TermOf("ammo")] | None = None
    damage: Dice | None = None
    range: Annotated[int, Within(1, 10_000)] | None = None
    ap: Cost | None = None
    efficiency: Annotated[int, Within(-MAX_EFFICIENCY, MAX_EFFICIENCY)] = 0
    burst: Annotated[int, Within(2, 50)] | None = None
    burst_ap: Cost | None = None
    magazine: Annotated[int, Within(1, MAX_MAGAZINE)] | None = None
    two_handed: bool | None = None
    accuracy: Percent | None = None  # replaces the skill, as for a monster; 0 needs no roll
    crit_chance: Bonus = 0
    crit_damage_chance: Bonus = 0
    crit_power: Bonus = 0
    weight: Weight = 0
    built_in: bool | None = None  # claws or a robot's lasers; kung-fu weapons are, unless this says otherwise

    @property
    def capacity(self) -> int | None:
        return self.magazine

    @property
    def natural(self) -> bool:
        return self.skill == "kung_fu" if self.built_in is None else self.built_in

    @property
    def consumable(self) -> bool:
        return self.skill == "throwing"


@dataclass(frozen=True, kw_only=True)
class Gear(belongings.Item):
    """An item, which may be a piece of armour."""

    armour: Percent | Mapping[Zone, Percent] = field(default=0, hash=False)
    armour_class: ArmourClass | Mapping[Zone, ArmourClass] = field(default=0, hash=False)

    @property
    def wearable(self) -> bool:
        return bool(self.armour or self.armour_class or self.while_worn)


@dataclass(frozen=True, kw_only=True)
class Drug:
    __pydantic_config__ = _LENIENT_TEXT

    name: Item
    heals: Dice | None = None
    skill: Annotated[str, TermOf("skill", among=("herbalism", "medicine", "science"))] = "herbalism"
    count: Annotated[int, Within(0, MAX_COUNT)] | None = None  # None: not counted
    effect: Effect | None = None
    lasts: Duration | None = None
    rads: Rads = 0
    weight: Weight = 0


@dataclass(frozen=True, kw_only=True)
class Food:
    name: Item
    nutrition: Annotated[int, Within(0, 10_000)]
    fine: bool = False
    count: Annotated[int, Within(0, MAX_COUNT)] | None = None  # pounds

    @property
    def weight(self) -> int:
        return 0 if self.count is None else 1


@dataclass(frozen=True, kw_only=True)
class Wound:
    location: Location
    open: Annotated[int, Within(0, MAX_HARM)] = 0
    bandaged: Annotated[int, Within(0, MAX_HARM)] = 0
    wait: Countdown = 0  # until it may be dressed again
    cause: Annotated[str, TermOf("cause")] | None = None  # what is still adding to it

    @property
    def size(self) -> int:
        return self.open + self.bandaged


@dataclass(frozen=True, kw_only=True)
class Poison:
    damage: Annotated[int, Within(1, 1000)] = 1
    ticks: Annotated[int, Within(1, 1000)] = 18
    interval: Annotated[int, Within(1, 30 * DAY)] = HOUR
    elapsed: Annotated[int, Within(0, 30 * DAY)] = 0


@dataclass(frozen=True, kw_only=True)
class Loss:
    """A point of an attribute, lost until that part of the body is whole."""

    attribute: Attribute
    location: Location


@dataclass(frozen=True, kw_only=True)
class Body(State):
    wounds: Annotated[tuple[Wound, ...], Within(0, MAX_WOUNDS)] = ()
    limbs: Mapping[Location, Annotated[int, Within(0, MAX_LIMB)]] = field(default_factory=dict)
    radiation: Annotated[int, Within(0, MAX_RADS)] = 0
    lost_endurance: Annotated[int, Within(0, 1000)] = 0
    losses: Annotated[tuple[Loss, ...], Within(0, MAX_DOSES)] = ()
    poisons: Annotated[tuple[Poison, ...], Within(0, MAX_ITEMS)] = ()
    treated: Annotated[tuple[Location, ...], Within(0, len(LOCATIONS))] = ()
    operated: Mapping[Location, Countdown] = field(default_factory=dict)
    dressings: Points = 0  # since the bandages last came off
    rest_days: Annotated[int, Within(0, 7)] = 0  # toward a point of lost Endurance
    doses: Annotated[tuple[Countdown, ...], Within(0, MAX_DOSES)] = ()
    meals: Annotated[tuple[Countdown, ...], Within(0, MAX_DOSES)] = ()
    # Health that drugs will give on each of the next turns.
    pending: Annotated[tuple[Annotated[int, Within(0, MAX_HARM)], ...], Within(0, 2)] = ()
    # Calibres that have run out. They stay counted, while one never listed is unlimited.
    out_of: Annotated[tuple[Annotated[str, TermOf("ammo")], ...], Within(0, 10)] = ()

    @cached_property
    def harm(self) -> int:
        return sum(wound.size for wound in self.wounds)


@dataclass(frozen=True, kw_only=True)
class Survivor(Character):
    level: Annotated[int, Within(1, MAX_LEVEL)] = 1
    attributes: Mapping[Attribute, Annotated[int, Within(1, 10)]] = field(default_factory=dict)
    tagged: Annotated[tuple[Skill, ...], Within(0, 30)] = ()
    traits: Annotated[tuple[Annotated[str, TermOf("trait")] | ChosenTrait, ...], Within(0, 25)] = ()
    perks: Annotated[tuple[Annotated[str, TermOf("perk", open=True)] | CustomPerk, ...], Within(0, 60)] = ()
    hobbies: Annotated[tuple[Hobby, ...], Within(0, 10)] = ()
    skill_points: Mapping[Skill, Points] = field(default_factory=dict)
    learned: Mapping[Skill, Points] = field(default_factory=dict)  # from books, study and synergy
    armour: Percent | Mapping[Zone, Percent] = 0
    armour_class: ArmourClass | Mapping[Zone, ArmourClass] = 0
    weapons: Annotated[tuple[Weapon, ...], Within(0, 24)] = ()
    drugs: Annotated[tuple[Drug, ...], Within(0, MAX_ITEMS)] = ()
    food: Annotated[tuple[Food, ...], Within(0, MAX_ITEMS)] = ()
    items: Annotated[tuple[Gear, ...], Within(0, MAX_ITEM_KINDS)] = ()
    load: Points = 0  # pounds
    machine: bool = False
    creature: Annotated[str, TermOf("creature")] | None = None
    fixed: Mapping[Annotated[str, TermOf("quantity", among=tuple(map(str, FIXABLE)), open=True)], Fixed] = (
        field(default_factory=dict)
    )
    state: Body = field(default_factory=Body)

    @property
    def harm(self) -> int:
        """The missing health."""
        return self.state.harm

    def limb(self, location: str) -> int:
        return self.state.limbs.get(location, 0)
