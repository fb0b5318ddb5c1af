"""The parts of a campaign. This one list drives loading, saving, undo, export and import.

To add a part, give `Campaign` a mapping and list it in `RECORDS`; no migration is needed. Its record is
checked by its own type when an archive is read, so the type states its limits.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import compress
from operator import attrgetter, ne
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from bot.storage import schema
from bot.storage.model.panels import PanelMemory
from bot.storage.model.random_tables import StoredTable
from bot.storage.model.records import Absence, BroughtMacros, Campaign, DiceKey, FightRecord, OpenQuestion
from rules.core.battle_map import BattleMap, Position
from rules.core.belongings import OwnCondition, Pile

T = TypeVar("T")

KEY = "key"


@dataclass(frozen=True)
class Records(Generic[T]):
    """A field of `Campaign` that maps numbers to records."""

    name: str  # stored: in the table `parts`, in before-images and in archives
    field: str
    kind: type[T]
    table: sa.Table = schema.parts
    # What undo notices of a record. None: undo leaves the part alone.
    essence: Callable[[T], object] | None = lambda record: record
    revived: Callable[[T, float], T] = lambda record, _now: record
    exported: bool = True  # under `parts` in an archive
    # Where a record names its channel: `KEY`, or one of its fields. An import keeps one channel's.
    channel: str | None = None

    def of(self, campaign: Campaign) -> Mapping[int, T]:
        records: Mapping[int, T] = getattr(campaign, self.field)
        return records

    def row_key(self, campaign: int, number: int) -> dict[str, Any]:
        if self.table is schema.parts:
            return {"campaign_id": campaign, "part": self.name, "number": number}
        return {"campaign_id": campaign, self.table.c[1].name: number}


def _waiting_afresh(record: Any, now: float) -> Any:
    """So that the deadline of a wait that comes back has not already passed."""
    return replace(record, since=now, reminded=False)


# An archive has a form of its own for the fights and the keys, and leaves the questions out.
RECORDS: tuple[Records[Any], ...] = (
    Records(
        "fight", "fights", FightRecord, schema.fights, lambda it: it.fight, _waiting_afresh, exported=False
    ),
    Records("question", "questions", OpenQuestion, schema.questions, revived=_waiting_afresh, exported=False),
    Records("key", "keys", DiceKey, schema.dice_keys, essence=None, exported=False),
    Records("map", "maps", BattleMap, channel=KEY),
    Records("position", "positions", Position, channel="map"),
    Records("absence", "absences", Absence),
    Records("macros", "macros", BroughtMacros, essence=None),
    Records("panel", "panels", PanelMemory, essence=None),
    Records("table", "tables", StoredTable),
    Records("pile", "piles", Pile),
    Records("condition", "own_conditions", OwnCondition),
)
BY_NAME = {part.name: part for part in RECORDS}
_records_of = attrgetter(*(part.field for part in RECORDS))
# Fields of the campaign's own row that undo puts back, in groups that change together.
FIELDS = {
    "clock": ("clock",),
    "settings": ("name", "language", "settings"),
    "texts": ("texts",),
    "rules": ("source",),
}


def changed_records(before: Campaign, after: Campaign) -> Iterator[Records[Any]]:
    return compress(RECORDS, map(ne, _records_of(before), _records_of(after)))
