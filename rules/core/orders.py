"""An order: a requested action as plain data, so that it can be postponed, journalled and amended."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

NOBODY = 0

Faces: TypeAlias = Mapping[str, tuple[int, ...]]
Choices: TypeAlias = Mapping[str, bool | int | str]


class Verb(StrEnum):
    """The command that an action belongs to. The first three values are also kinds of term."""

    ATTACK = "move"
    HEAL = "treatment"
    ACT = "act"
    ROLL = "roll"  # "check": a skill or an attribute, opposed if there is a target
    CRIT = "crit"  # "table" takes a type and a value, "chain" neither; a look-up if there is no target
    BAG = "bag"  # "give", "drop", "take", "use": the option `item`, and an `amount`
    GM = "gm"  # "damage", "radiation", "poison", "level"
    SHEET = "sheet"  # "level": the options `skill`, `points` and `perk`


@dataclass(frozen=True, kw_only=True)
class Order:
    verb: Verb
    action: str
    actor: int = NOBODY
    target: int = NOBODY
    targets: tuple[int, ...] = ()  # everyone named, for an action that takes a group; `target` is the first
    weapon: str | None = None  # an id from `System.weapons`
    location: str | None = None  # `aim`, `part` or `location`
    distance: int | None = None
    gm_distance: bool = False  # a GM gave the distance, so it overrules the map
    to: str | None = None  # a cell of the map, as it was typed
    toward: int = NOBODY  # or a character to move next to
    modifier: int = 0
    advantage: int = 0
    amount: int | None = None  # `amount`, `count`, or the rolled `value` of a critical
    dice: str | None = None  # a GM's, to be rolled and added to the amount
    damage_type: str | None = None
    soak: bool = False
    check: str | None = None  # an id from `System.checks`
    opposed_check: str | None = None  # what the target rolls, if it was named
    options: Choices = field(default_factory=dict)
    confirmed: bool = False
    at_once: bool = False  # its result is needed now, so a game file's questions take their defaults
    faces: Faces = field(default_factory=dict)  # filled by `Scene.postpone`
