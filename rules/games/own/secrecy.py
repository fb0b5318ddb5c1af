"""Track where each number comes from, so that an NPC's numbers stay secret."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from rules.games.own.file.formulas import Scalar
from rules.text.phrases import Secret, Value


class Origin(StrEnum):
    COMMAND = auto()  # typed with the command, or public, as a condition is
    OPEN = auto()  # dice, or a player's sheet
    # Computed from both an NPC's sheet and something open. A `say` step may show it; Details do not.
    MIXED = auto()
    NPC = auto()  # an NPC's sheet, and nothing open


# A value with its origin, where nothing needs to keep it.
Reading: TypeAlias = tuple[Scalar, Origin]


class Tracked(NamedTuple):
    """A number or a word, with its origin."""

    value: Scalar
    origin: Origin = Origin.COMMAND


class TrackedNumber(NamedTuple):
    number: int
    origin: Origin = Origin.COMMAND

    def said(self) -> int | Secret[int]:
        return Secret(self.number) if self.origin is Origin.NPC else self.number


def combine_origins(origins: Collection[Origin]) -> Origin:
    if Origin.MIXED in origins:
        return Origin.MIXED
    if Origin.NPC in origins:
        return Origin.MIXED if Origin.OPEN in origins else Origin.NPC
    return Origin.OPEN if Origin.OPEN in origins else Origin.COMMAND


def secret_if_from_npc(value: Value, origin: Origin) -> Value:
    return Secret(value) if is_from_npc(origin) else value


def is_from_npc(origin: Origin) -> bool:
    return origin is Origin.MIXED or origin is Origin.NPC


def secret_if_only_from_npc(value: Value, origin: Origin) -> Value:
    return Secret(value) if origin is Origin.NPC else value
