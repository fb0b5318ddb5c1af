"""A character's token on the picture of a map."""

from dataclasses import dataclass

from rules.core.maps.battle_map import Cell


@dataclass(frozen=True, kw_only=True)
class Token:
    cell: Cell
    label: str
    npc: bool = False
    hidden: bool = False
    down: bool = False
    dead: bool = False
    acting: bool = False
