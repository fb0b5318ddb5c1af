"""A character as a map's picture shows them. Apart from the drawing, which loads Pillow."""

from dataclasses import dataclass

from rules.core.battle_map import Cell


@dataclass(frozen=True, kw_only=True)
class Token:
    cell: Cell
    label: str
    npc: bool = False
    hidden: bool = False
    down: bool = False
    dead: bool = False
    acting: bool = False
