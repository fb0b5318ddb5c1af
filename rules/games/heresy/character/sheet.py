"""The character sheet, as it is stored and as a file holds it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from pydantic import ConfigDict, Field

from rules.core.annotations import Label, Notation, TermOf, Within
from rules.core.character import DISARMED, BaseWeapon, Character, Condition, State
from rules.core.system import Scene
from rules.core.things.belongings import MAX_COUNT, MAX_ITEM_KINDS, Item, Weight

CHARACTERISTICS = ("ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel")
DAMAGE_TYPES = ("energy", "impact", "explosive", "rending")
ARMS, LEGS = ("right_arm", "left_arm"), ("right_leg", "left_leg")
LOCATIONS = ("head", "body", *ARMS, *LEGS)
MAX_WEAPONS = 20
MAX_TALLY = 1_000_000

ArmourPoints: TypeAlias = Annotated[int, Within(0, 100)]
Tally: TypeAlias = Annotated[int, Within(0, MAX_TALLY)]
_Characteristic: TypeAlias = Annotated[str, TermOf("characteristic")]
_Skill: TypeAlias = Annotated[str, TermOf("skill", open=True)]
Seconds: TypeAlias = Annotated[int, Within(0, 10**10)]


@dataclass(frozen=True, kw_only=True)
class Weapon(BaseWeapon):
    __pydantic_config__ = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    class_: Annotated[str, TermOf("class"), Field(alias="class")]
    damage: Annotated[str, Notation(), Within(1, 40)]
    type: Annotated[str, TermOf("damage")]
    pen: Annotated[int, Within(0, 100)] = 0
    # Open, to allow a number as in `blast 4`. Validation refuses any other text.
    qualities: Annotated[tuple[Annotated[str, TermOf("quality", open=True)], ...], Within(0, 12)] = ()
    rate: Annotated[str, Within(1, 20)] = "S/-/-"
    range: Annotated[int, Within(0, 100_000)] = 0  # metres; 0 if the sheet does not say
    magazine: Annotated[int, Within(1, 10_000)] | None = None
    reload: Annotated[int, Within(1, 20)] = 2  # half actions
    two_handed: bool | None = None  # basic and heavy weapons are, unless this says otherwise
    off_hand: bool = False  # carried ready in the left hand
    count: Annotated[int, Within(1, MAX_COUNT)] = 1  # of grenades
    weight: Weight = 0

    @property
    def capacity(self) -> int | None:
        return self.magazine

    @property
    def secondary(self) -> bool:
        return self.off_hand

    @property
    def stacks(self) -> bool:
        """Whether it is a hand grenade, of which several are counted as one weapon."""
        return self.class_ == "thrown" and (
            self.type == "explosive"
            or any(quality.startswith(("blast", "grenade", "smoke")) for quality in self.qualities)
        )

    @property
    def consumable(self) -> bool:
        return self.class_ == "thrown"

    @property
    def natural(self) -> bool:
        return "natural" in self.qualities

    @property
    def melee(self) -> bool:
        return self.class_ == "melee"

    @property
    def firearm(self) -> bool:
        return self.class_ not in ("melee", "thrown")


@dataclass(frozen=True, kw_only=True)
class Gear(Item):
    """An item, which may be a piece of armour."""

    armour: ArmourPoints | Mapping[Annotated[str, TermOf("zone")], ArmourPoints] = field(
        default=0, hash=False
    )
    primitive_armour: bool = False

    @property
    def wearable(self) -> bool:
        return bool(self.armour or self.while_worn)


@dataclass(frozen=True, kw_only=True)
class AcolyteState(State):
    damage: Tally = 0  # stops at the maximum of Wounds
    critical: Tally = 0
    fatigue: Tally = 0
    insanity: Tally = 0
    corruption: Tally = 0
    fate_spent: Annotated[int, Within(0, 20)] = 0
    aided: bool = False  # first aid has been tried since the latest wound

    convalescence: Seconds = 0  # toward the next day or week of healing
    bed_rest: Seconds = 0  # how much of that, up to now, was unbroken rest
    breather: Seconds = 0  # unbroken rest while fatigued

    # Read from older sheets and never written: each name becomes a `disarmed` condition.
    dropped: Annotated[tuple[Label, ...], Within(0, MAX_WEAPONS)] = ()

    def __post_init__(self) -> None:
        if self.dropped:
            lost = (Condition(id=DISARMED, applies_to=(name,)) for name in self.dropped)
            object.__setattr__(self, "conditions", tuple(dict.fromkeys((*self.conditions, *lost))))
            object.__setattr__(self, "dropped", ())


@dataclass(frozen=True, kw_only=True)
class Acolyte(Character):
    """Anyone with a Dark Heresy profile, the Inquisition's enemies included."""

    characteristics: Mapping[_Characteristic, Annotated[int, Within(0, 200)]] = field(default_factory=dict)
    max_wounds: Annotated[int, Within(1, 10_000)]
    fate: Annotated[int, Within(0, 20)] = 0
    # The trained skills, each with its mastery bonus. One may be specialised: `forbidden_lore (Heresy)`.
    skills: Mapping[_Skill, Annotated[int, Within(0, 60)]] = field(default_factory=dict)
    talents: Annotated[tuple[Annotated[str, TermOf("talent", open=True)], ...], Within(0, 100)] = ()
    size: Annotated[str, TermOf("size")] = "average"
    fear: Annotated[int, Within(0, 4)] = 0  # how frightening they are
    # What multiplies each characteristic's bonus.
    unnatural: Mapping[_Characteristic, Annotated[int, Within(1, 10)]] = field(default_factory=dict)
    armour: ArmourPoints | Mapping[Annotated[str, TermOf("zone")], ArmourPoints] = 0
    primitive_armour: bool = False
    exposed: Annotated[tuple[Annotated[str, TermOf("zone")], ...], Within(0, 9)] = (
        "head",
        "arms",
    )  # in cover
    weapons: Annotated[tuple[Weapon, ...], Within(0, MAX_WEAPONS)] = ()
    # Bonuses that are not the tens digit, as a stat block prints them.
    fixed: Mapping[Annotated[str, TermOf("fixed")], Annotated[int, Within(0, 100)]] = field(
        default_factory=dict
    )
    items: Annotated[tuple[Gear, ...], Within(0, MAX_ITEM_KINDS)] = ()
    state: AcolyteState = field(default_factory=AcolyteState)

    @property
    def wounds(self) -> int:
        return self.max_wounds - self.state.damage

    @property
    def fate_left(self) -> int:
        return max(0, self.fate - self.state.fate_spent)

    @property
    def slain(self) -> bool:
        """Whether they are dead, or waiting to choose between death and burning Fate."""
        return self.has("dead", "dying")


HeresyScene: TypeAlias = Scene[Acolyte]
