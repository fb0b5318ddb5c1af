"""The parts of a campaign. This one list drives loading, saving, undo, export and import.

To add a part, give `Campaign` a mapping and list it in `RECORDS`; no migration is needed. Its record is
checked by its own type when an archive is read, so the type states its limits.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from bot.storage import schema
from bot.storage.model.audiences import Audience, Departure, KnownIn, SecretRun
from bot.storage.model.drafts import UserDrafts
from bot.storage.model.panels import PanelMemory
from bot.storage.model.random_tables import StoredTable
from bot.storage.model.records import Absence, Campaign, DiceKey, FightRecord, ImportedMacros, OpenQuestion
from bot.storage.model.restores import Restore
from rules.core.maps.battle_map import BattleMap, Position
from rules.core.maps.exploration import ChangedCell, Explorer, SavedMap
from rules.core.shared_pools import SharedPools
from rules.core.things.belongings import CustomCondition, Pile
from rules.core.things.catalogue import CatalogueEntry, Revelation, Shop

T = TypeVar("T")

KEY = "key"


@dataclass(frozen=True)
class Records(Generic[T]):
    """A field of `Campaign` that maps numbers to records."""

    name: str  # stored: in the table `parts`, in before-images and in archives
    field: str
    kind: type[T]
    table: sa.Table = schema.parts
    # What undo compares to see that a record changed. None: undo leaves the part alone.
    undo_key: Callable[[T], object] | None = lambda record: record
    on_restore: Callable[[T, float], T] = lambda record, _now: record
    exported: bool = True  # under `parts` in an archive
    # Where a record names its channel: `KEY`, or one of its fields. An import keeps one channel's.
    channel: str | None = None
    # Players know a record only once it was added, changed or used in a channel that they may view.
    discoverable: bool = False
    # Where a person's own record names them: `KEY`, or one of its fields. `/privacy` lists and removes it.
    user: str | None = None

    def of(self, campaign: Campaign) -> Mapping[int, T]:
        records: Mapping[int, T] = getattr(campaign, self.field)
        return records

    def row_key(self, campaign: int, number: int) -> dict[str, Any]:
        if self.table is schema.parts:
            return {"campaign_id": campaign, "part": self.name, "number": number}
        return {"campaign_id": campaign, self.table.c[1].name: number}


def _restart_wait(record: Any, now: float) -> Any:
    """Restart a restored record's wait, so that its deadline has not already passed."""
    return replace(record, since=now, reminded=False)


# An archive has a form of its own for the fights and the keys, and leaves the questions out.
RECORDS: tuple[Records[Any], ...] = (
    Records(
        "fight",
        "fights",
        FightRecord,
        schema.fights,
        lambda record: record.fight,
        _restart_wait,
        exported=False,
    ),
    Records(
        "question", "questions", OpenQuestion, schema.questions, on_restore=_restart_wait, exported=False
    ),
    Records("key", "keys", DiceKey, schema.dice_keys, undo_key=None, exported=False),
    Records("map", "maps", BattleMap, channel=KEY),
    Records("position", "positions", Position, channel="map"),
    Records("explorer", "explorers", Explorer, channel="map"),
    Records("cell", "changed_cells", ChangedCell, channel="map"),
    Records("saved_map", "saved_maps", SavedMap),
    Records("absence", "absences", Absence, user=KEY),
    Records("macros", "macros", ImportedMacros, undo_key=None, user=KEY),
    Records("panel", "panels", PanelMemory, undo_key=None, user=KEY),
    Records("drafts", "drafts", UserDrafts, undo_key=None, exported=False, user=KEY),
    Records("table", "tables", StoredTable, discoverable=True),
    Records("catalogue", "catalogue_entries", CatalogueEntry, discoverable=True),
    Records("revelation", "revelations", Revelation, discoverable=True),
    Records("shop", "shops", Shop, channel=KEY),
    Records("pile", "piles", Pile),
    Records("shared", "shared", SharedPools),
    Records("condition", "own_conditions", CustomCondition, discoverable=True),
    Records("audience", "audiences", Audience, undo_key=None, exported=False),
    Records("known", "known", KnownIn),
    Records("departure", "departures", Departure, undo_key=None, channel="map"),
    Records("secret-entries", "secret_entries", SecretRun, undo_key=None),
    Records("secret-questions", "secret_questions", SecretRun, undo_key=None),
    Records("secret-characters", "secret_characters", SecretRun, undo_key=None),
    Records("restore", "restores", Restore, undo_key=None, exported=False),
)
BY_NAME = {part.name: part for part in RECORDS}
# Fields of the campaign's own row that undo puts back, in groups that change together.
FIELDS = {
    "clock": ("clock",),
    "settings": ("name", "language", "settings"),
    "texts": ("texts",),
    "rules": ("source",),
}
