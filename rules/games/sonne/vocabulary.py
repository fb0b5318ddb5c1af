"""The ids that sheets, data and rules share."""

from enum import StrEnum
from pathlib import Path

from rules.text.glossary import Glossary
from rules.text.phrases import Name, Term

FOLDER = Path(__file__).parent
GLOSSARY = Glossary(FOLDER / "locales")

ATTRIBUTES = ("strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck")
GROUPS = {
    "shooter": ("small_guns", "big_guns", "energy_weapons"),
    "fighter": ("kung_fu", "fencing", "throwing"),
    "mechanic": ("driving", "mechanics", "gadgets"),
    "doctor": ("science", "herbalism", "medicine"),
    "politician": ("speech", "barter", "gambling"),
    "scout": ("stealth", "survival", "shamanism"),
}
HOBBY = "hobby"
COMBAT_GROUPS = ("shooter", "fighter")
GROUP_OF = {skill: group for group, skills in GROUPS.items() for skill in skills}
SKILLS = tuple(GROUP_OF)

BODY = "body"
ARMS = ("right_arm", "left_arm")
LEGS = ("right_leg", "left_leg")
LOCATIONS = ("head", "eyes", BODY, "groin", "left_arm", "right_arm", "left_leg", "right_leg")
DAMAGED, DESTROYED = 50, 100  # per cent of a limb


class Quantity(StrEnum):
    """What a modifier may change, besides an attribute, a skill or a group of skills."""

    ALL_SKILLS = "all_skills"
    SKILL_TEST = "skill_test"
    MAX_HP = "max_hp"
    AP = "ap"
    EVASION = "evasion"
    INITIATIVE = "initiative"
    LOW_THRESHOLD = "low_threshold"
    SKILL_POINTS = "skill_points"
    PERK_INTERVAL = "perk_interval"
    TAGS = "tags"
    CHIP_TEST = "chip_test"
    BOOK_DOUBLING = "book_doubling"
    CARRY = "carry"
    CARRY_BASE = "carry_base"
    CARRY_PER_STRENGTH = "carry_per_strength"

    ACTION_COST = "action_cost"
    MOVE_COST = "move_cost"
    BACKPACK_COST = "backpack_cost"
    REVIVE_COST = "revive_cost"
    RESTART_COST = "restart_cost"
    INSPECT_COST = "inspect_cost"
    INSPECT_TEST = "inspect_test"
    KILL_POINTS = "kill_points"
    WOUND_POINTS = "wound_points"

    AIMING = "aiming"
    STANCE = "stance"
    DARKNESS = "darkness"
    VEHICLE_PENALTY = "vehicle_penalty"
    ATTACK_POWER = "attack_power"
    DEFENCE_POWER = "defence_power"
    ARMOUR_CLASS = "armour_class"
    CRIT_CHANCE = "crit_chance"
    CRIT_DAMAGE_CHANCE = "crit_damage_chance"
    CRIT_POWER = "crit_power"
    INCOMING_CRIT_CHANCE = "incoming_crit_chance"
    INCOMING_CRIT_POWER = "incoming_crit_power"
    INCOMING_POLITICS = "incoming_politics"
    CHAIN_ENDURANCE = "chain_endurance"
    FOOTING = "footing"
    FUMBLE_DICE = "fumble_dice"
    FUMBLE_SHIFT = "fumble_shift"

    HEALING_RATE = "healing_rate"
    RECOVERY = "recovery"
    TREATMENT = "treatment"
    REPAIR = "repair"
    NUTRITION = "nutrition"
    DRUG_EFFECT = "drug_effect"
    FOOD_EFFECT = "food_effect"
    INNATE_RESISTANCE = "innate_resistance"
    POISON_RESISTANCE = "poison_resistance"
    RADIATION_RESISTANCE = "radiation_resistance"


# The quantities whose modifiers may be dice.
ROLLED = (
    Quantity.ATTACK_POWER,
    Quantity.CRIT_POWER,
    Quantity.KILL_POINTS,
    Quantity.TREATMENT,
    Quantity.REPAIR,
    Quantity.NUTRITION,
)
FIXABLE = (
    Quantity.MAX_HP,
    Quantity.AP,
    Quantity.EVASION,
    Quantity.INITIATIVE,
    Quantity.POISON_RESISTANCE,
    Quantity.RADIATION_RESISTANCE,
)


class When(StrEnum):
    """The circumstances that a modifier may depend on."""

    DAY = "day"
    NIGHT = "night"
    DRUNK = "drunk"
    NO_GLASSES = "no_glasses"
    BADLY_HURT = "badly_hurt"
    FIRST_ROUNDS = "first_rounds"
    MELEE = "melee"
    SHOOTING = "shooting"
    THROWING = "throwing"
    ONE_HANDED = "one_handed"
    TWO_HANDED = "two_handed"
    RESPECTED = "respected"
    TALKING_TO_NPC = "talking_to_npc"
    PREFERRED_SEX = "preferred_sex"
    OTHER_SEX = "other_sex"
    INTIMATE = "intimate"


def part(name: str) -> Term:
    """Make the label of a term of a sum."""
    return Term("part", name)


def check_name(name: str) -> Name:
    """Name an attribute, a skill, or a hobby as its owner wrote it."""
    if name in ATTRIBUTES:
        return Term("attribute", name)
    return Term("skill", name) if name in GROUP_OF else name


def part_kind(location: str) -> str:
    """Strip the side from a location, since left and right share their rules."""
    return location.rpartition("_")[2]
