"""The rule data of `data/*.yaml`, checked as it loads."""

from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import AfterValidator, Field, TypeAdapter

from rules.engine.game_data import GameData, Rollable
from rules.games.sonne.character.sheet import WrittenModifier
from rules.games.sonne.vocabulary import ATTRIBUTES, FOLDER, GROUPS, HOBBY, ROLLED, SKILLS, Quantity, When
from rules.text.strict_yaml import load_data

T = TypeVar("T")

# A trait's modifiers name these where the sheet makes the choice.
CHOSEN_GROUP, WEAKER_GROUPS = "chosen_group", "weaker_groups"
_TARGETS = {*Quantity, *ATTRIBUTES, *SKILLS, *GROUPS, HOBBY, CHOSEN_GROUP, WEAKER_GROUPS}


def _validate_modifier(modifier: WrittenModifier) -> WrittenModifier:
    if modifier.quantity not in _TARGETS or not set(modifier.when) <= set(When):
        raise ValueError(f"unknown quantity or circumstance: {modifier}")
    if (modifier.add_dice or modifier.subtract_dice) and modifier.quantity not in ROLLED:
        raise ValueError(f"this quantity is never rolled: {modifier}")
    return modifier


def _validate_check(name: str) -> str:
    if name not in (*ATTRIBUTES, *SKILLS):
        raise ValueError(f"unknown attribute or skill: {name}")
    return name


WrittenModifiers: TypeAlias = tuple[Annotated[WrittenModifier, AfterValidator(_validate_modifier)], ...]
Check: TypeAlias = Annotated[str, AfterValidator(_validate_check)]
Moment: TypeAlias = Literal["drug", "radiation", "driving", "intimate"]


class Trait(GameData):
    modifiers: WrittenModifiers = ()
    tags: tuple[Check, ...] = ()
    groups: tuple[str, ...] = ()  # those that `group` may name
    asks: tuple[Literal["group", "weaker", "gender"], ...] = ()
    reminder: Moment | None = None


class Perk(GameData):
    level: int = 3
    needs: dict[Check, int] = Field(default_factory=dict)
    ranks: tuple[WrittenModifiers, ...] = ((),)  # each rank's total
    reminder: Moment | None = None
    # Mentioned by the rulebook but not on its list: never offered, and each rank adds again.
    unlisted: bool = False


class Injury(GameData):
    modifiers: WrittenModifiers = ()
    implies: tuple[str, ...] = ()  # conditions


class Step(GameData):
    """What one failed Endurance test of a chain brings."""

    conditions: tuple[
        Literal["shock", "winded", "prone", "pain_shock", "unconscious", "stunned", "disarmed"], ...
    ] = ()
    every: int = 1  # turns between attempts to recover
    limb: Rollable | None = None


class Part(GameData):
    armour_class: int
    damage_chance: int = 0
    event_chance: int = 0
    power: Rollable = "0"
    chain: tuple[Step, ...]
    penetration: Rollable
    loses: tuple[Check, ...]
    damaged: Injury = Injury()
    destroyed: Injury = Injury()


class Calibre(GameData):
    damage: Rollable | None = None
    range: int | None = None
    recoil: bool = False


class Ailments(GameData):
    conditions: dict[str, WrittenModifiers]
    low_attributes: dict[Check, WrittenModifiers]
    radiation: dict[int, WrittenModifiers]


class Gap(GameData):
    label: str
    path: tuple[int | str, ...]
    suggestion: int


class Monster(GameData):
    sheet: dict[str, Any]
    blanks: tuple[Gap, ...]


def _load(name: str, shape: type[T]) -> T:
    return TypeAdapter(shape).validate_python(load_data(FOLDER / "data" / f"{name}.yaml"))


FORMULAS = _load("skills", dict[Check, str])
TRAITS = _load("traits", dict[str, Trait])
PERKS = _load("perks", dict[str, Perk])
PARTS = _load("parts", dict[str, Part])
CALIBRES = _load("calibres", dict[str, Calibre])
AILMENTS = _load("ailments", Ailments)
CREATURES = _load("bestiary", dict[str, Monster])
