"""A battle map and a place on it, as they are stored."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class BattleMap:
    columns: int
    rows: int


@dataclass(frozen=True, kw_only=True)
class Position:
    map: int  # its channel
    column: int
    row: int
