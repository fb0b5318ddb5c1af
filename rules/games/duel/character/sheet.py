"""A duellist's sheet. The game derives nothing: the GM enters every number."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Self, TypeAlias

from rules.core.annotations import Notation, TermOf, Within
from rules.core.armour import pieces_of
from rules.core.character import DAY, MAX_WEAPONS, MINUTE, BaseWeapon, Character, Condition, Health, State
from rules.core.effects import sum_effects
from rules.core.orders import Order
from rules.core.system import Scene
from rules.core.things.belongings import MAX_ITEM_KINDS, Item, Weight

STRENGTH, BUILD, ENDURANCE, SPEED = ATTRIBUTES = ("strength", "build", "endurance", "speed")
BRAWL, FENCING, FIREARMS = "brawl", "fencing", "firearms"
WEAPON_SKILLS = (BRAWL, FENCING, "throwing", FIREARMS, "archery")
DODGE, ATHLETICS, MEDICINE = "dodge", "athletics", "medicine"
SKILLS = (*WEAPON_SKILLS, DODGE, ATHLETICS, MEDICINE)

BLUNT, LETHAL, ULTIMATE = DAMAGE_TYPES = ("blunt", "lethal", "ultimate")

DYING, UNCONSCIOUS, SERIOUS_WOUND = "dying", "unconscious", "serious_wound"
GRAPPLED, OPENING, IN_CARE = "grappled", "opening", "in_care"

# How long the dying hold on, and how long first aid can help a lethal wound.
AID_WINDOW = 15 * MINUTE
MAX_HEALTH, MAX_MEDICS = 10_000, 100


@dataclass(frozen=True, kw_only=True)
class Weapon(BaseWeapon):
    skill: Annotated[str, TermOf("skill", among=WEAPON_SKILLS)]
    damage: Annotated[str, Notation(), Within(1, 40)]
    type: Annotated[str, TermOf("damage")] | None = None
    # Overrides the guess in `needs_cover`, as for a spell that one can sidestep.
    dodgeable: bool | None = None
    weight: Weight = 0
    built_in: bool | None = None  # overrides the guess in `natural`

    @property
    def natural(self) -> bool:
        """Brawling weapons are claws, boots and knuckledusters, which stay on."""
        return self.skill == BRAWL if self.built_in is None else self.built_in

    @property
    def damage_type(self) -> str:
        return self.type or (BLUNT if self.skill == BRAWL else LETHAL)

    @property
    def melee(self) -> bool:
        return self.skill in (BRAWL, FENCING)

    @property
    def needs_cover(self) -> bool:
        """Whether it is a bullet, a flame or a blast, which only cover stops."""
        if self.dodgeable is not None:
            return not self.dodgeable
        return self.skill == FIREARMS or self.damage_type == ULTIMATE


@dataclass(frozen=True, kw_only=True)
class Gear(Item):
    """An item, which may be a piece of armour."""

    armour: Annotated[int, Within(0, 1000)] = 0
    protection: Annotated[int, Within(0, 1000)] = 0

    @property
    def wearable(self) -> bool:
        return bool(self.armour or self.protection or self.while_worn)


@dataclass(frozen=True, kw_only=True)
class Injuries(State):
    blunt: Annotated[int, Within(0, MAX_HEALTH)] = 0
    lethal: Annotated[int, Within(0, MAX_HEALTH)] = 0  # ultimate damage too: they heal alike
    # Seconds since the last lethal wound. Counting stops once first aid is too late.
    wound_age: Annotated[int, Within(0, AID_WINDOW + 1)] = 0
    # Who has tried first aid since the last injury, and whether any of them succeeded.
    medics: Annotated[tuple[Annotated[int, Within(0, 2**63)], ...], Within(0, MAX_MEDICS)] = ()
    aided: bool = False
    beaten: bool = False  # blunt damage put them out, so they regain some health on waking
    rested: Annotated[int, Within(0, DAY)] = 0  # seconds of rest toward the next recovery roll


@dataclass(frozen=True, kw_only=True)
class Duellist(Character):
    attributes: Mapping[Annotated[str, TermOf("attribute")], Annotated[int, Within(1, 100)]] = field(
        default_factory=dict
    )
    skills: Mapping[Annotated[str, TermOf("skill")], Annotated[int, Within(0, 100)]] = field(
        default_factory=dict
    )
    # No sheet may keep the default: `vet` refuses it, with advice on what to enter.
    max_hp: Annotated[int, Within(1, MAX_HEALTH)] = 0
    armour: Annotated[int, Within(0, 1000)] = 0
    protection: Annotated[int, Within(0, 1000)] = 0
    initiative: Annotated[int, Within(-200, 200)] = 0
    kit: bool = False
    riposte: Annotated[str, TermOf("riposte")] = "ask"
    weapons: Annotated[tuple[Weapon, ...], Within(0, MAX_WEAPONS)] = ()
    items: Annotated[tuple[Gear, ...], Within(0, MAX_ITEM_KINDS)] = ()
    state: Injuries = field(default_factory=Injuries)

    @property
    def hp(self) -> int:
        return self.max_hp - self.state.blunt - self.state.lethal

    @property
    def health(self) -> Health:
        return Health(self.hp, self.max_hp)

    @property
    def best_armour(self) -> int:
        return max(int(piece.armour) for piece in pieces_of(self))

    @property
    def best_protection(self) -> int:
        return max(int(piece.protection) for piece in pieces_of(self))

    @property
    def hurt(self) -> bool:
        return self.hp < self.max_hp

    @property
    def plan(self) -> Order | None:
        """What they have declared for this round."""
        return self.fighter.plan if self.fighter else None

    def written(self, check: str) -> int:
        """Get an attribute or a skill as the sheet has it."""
        return self.attributes.get(check) or self.skills.get(check) or self.own_skills.get(check, 0)

    def rating(self, check: str) -> int:
        """Get an attribute or a skill with any effects on it."""
        return max(0, self.written(check) + sum_effects(self, check).total)

    def condition_against(self, condition: str, other: int) -> Condition | None:
        """Find a condition that ties them to another character, such as that character's hold on them."""
        ties = (held for held in self.state.conditions if (held.id, held.against) == (condition, other))
        return next(ties, None)

    def without_these(self, *ended: Condition) -> Self:
        return self.with_conditions(tuple(held for held in self.state.conditions if held not in ended))


DuelScene: TypeAlias = Scene[Duellist]
