"""The critical tables: ten rows for each damage type and body part."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from rules.engine.game_data import GameData
from rules.games.heresy.character.sheet import DAMAGE_TYPES
from rules.games.heresy.content import DATA
from rules.games.heresy.criticals.effects import Effects, Risk
from rules.text.phrases import Phrase, Term, say
from rules.text.strict_yaml import load_data

PARTS = ("head", "arm", "body", "leg")
LAST_ROW = 10


class Row(GameData):
    """A row of a critical table. `effects` includes those that it inherits."""

    effects: Effects
    inherits: int | None = None


class RowAddress(NamedTuple):
    """The address of a row in the critical tables."""

    damage_type: str
    part: str
    number: int

    @classmethod
    def of(cls, damage_type: str, location: str, critical: int) -> "RowAddress":
        return cls(damage_type, location.rpartition("_")[2], min(critical, LAST_ROW))

    @property
    def key(self) -> str:
        """The row's key in the catalogues and in a GM's stored texts."""
        return f"{self.damage_type}-{self.part}-{self.number}"

    @property
    def row(self) -> Row:
        return _load_rows()[self]


def all_row_addresses() -> Iterator[RowAddress]:
    return (RowAddress(*address) for address in product(DAMAGE_TYPES, PARTS, range(1, LAST_ROW + 1)))


def table_title(damage_type: str, location: str) -> Phrase:
    return say("heresy-table", type=Term("damage", damage_type), location=Term("location", location))


@cache
def risks_by_row() -> Mapping[RowAddress, Risk]:
    """Return the rows that leave a recurring risk, each with that risk."""
    return {
        address: effect
        for address in all_row_addresses()
        for effect in address.row.effects
        if isinstance(effect, Risk)
    }


@cache
def _load_rows() -> Mapping[RowAddress, Row]:
    reader = TypeAdapter(dict[Literal["head", "arm", "body", "leg"], dict[int, Row]])
    rows = {
        RowAddress(damage_type, part, number): row
        for damage_type in DAMAGE_TYPES
        for part, table in reader.validate_python(load_data(DATA / f"criticals/{damage_type}.yaml")).items()
        for number, row in table.items()
    }
    if gaps := set(rows) ^ set(all_row_addresses()):
        raise ValueError(f"missing or stray critical rows: {sorted(gaps)}")
    return rows
