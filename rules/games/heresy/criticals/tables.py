"""The 160 rows."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from rules.engine.game_data import Content
from rules.games.heresy.character.sheet import DAMAGE_TYPES
from rules.games.heresy.content import DATA
from rules.games.heresy.criticals.effects import Effects, Risk
from rules.text.phrases import Phrase, Term, say
from rules.text.strict_yaml import load_data

PARTS = ("head", "arm", "body", "leg")
LAST_ROW = 10


class Row(Content):
    """`effects` is complete: what the row inherits is written out in it."""

    effects: Effects
    inherits: int | None = None


class Place(NamedTuple):
    """Where a row stands in the tables."""

    damage_type: str
    part: str
    number: int

    @classmethod
    def of(cls, damage_type: str, location: str, critical: int) -> "Place":
        return cls(damage_type, location.rpartition("_")[2], min(critical, LAST_ROW))

    @property
    def key(self) -> str:
        """Names the row in the catalogues and in a GM's stored texts."""
        return f"{self.damage_type}-{self.part}-{self.number}"

    @property
    def row(self) -> Row:
        return _tables()[self]


def places() -> Iterator[Place]:
    return (Place(*place) for place in product(DAMAGE_TYPES, PARTS, range(1, LAST_ROW + 1)))


def title(damage_type: str, location: str) -> Phrase:
    return say("heresy-table", type=Term("damage", damage_type), location=Term("location", location))


@cache
def risks() -> Mapping[Place, Risk]:
    """The rows that go on threatening their victim."""
    return {place: effect for place in places() for effect in place.row.effects if isinstance(effect, Risk)}


@cache
def _tables() -> Mapping[Place, Row]:
    reader = TypeAdapter(dict[Literal["head", "arm", "body", "leg"], dict[int, Row]])
    rows = {
        Place(damage_type, part, number): row
        for damage_type in DAMAGE_TYPES
        for part, table in reader.validate_python(load_data(DATA / f"criticals/{damage_type}.yaml")).items()
        for number, row in table.items()
    }
    if gaps := set(rows) ^ set(places()):
        raise ValueError(f"missing or stray critical rows: {sorted(gaps)}")
    return rows
