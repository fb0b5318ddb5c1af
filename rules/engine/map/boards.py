"""A map as it stands: the GM's layout together with what play has changed."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, Protocol, TypeVar

from rules.core.maps.battle_map import CELLS, BattleMap, Cell, Fixture, PartyMap
from rules.core.maps.exploration import ChangedCell, Explorer
from rules.core.scene_state import SceneState

R = TypeVar("R")


class HasMaps(Protocol):
    """A scene or a campaign."""

    @property
    def maps(self) -> Mapping[int, BattleMap]: ...

    @property
    def explorers(self) -> Mapping[int, Explorer]: ...

    @property
    def changed_cells(self) -> Mapping[int, ChangedCell]: ...


def board_at(state: HasMaps, channel: int) -> BattleMap:
    """Return a channel's map as it stands. Rules read maps through this, and never from `maps`."""
    layout = state.maps[channel]
    explorers = tuple(explorer for explorer in state.explorers.values() if explorer.map == channel)
    changes = tuple(change for change in state.changed_cells.values() if change.map == channel)
    if isinstance(layout, PartyMap) or not (explorers or changes):
        return layout
    return _combine(layout, explorers, changes)


@lru_cache(maxsize=64)
def _combine(
    layout: BattleMap, explorers: tuple[Explorer, ...], changes: tuple[ChangedCell, ...]
) -> BattleMap:
    # An imported record may name a cell that is not on the map.
    changed = {change.cell: change.fixture for change in changes if change.cell in layout.fixtures}
    explored = layout.explored.union(*(explorer.seen for explorer in explorers))
    detected = {cell.name for explorer in explorers for cell in explorer.detected if layout.contains(cell)}
    return replace(
        layout,
        fixtures={**layout.fixtures, **changed},
        explored=explored & _cells_within(layout.columns, layout.rows),
        met=layout.met.union(*(explorer.met for explorer in explorers)),
        detected=tuple(sorted(detected.union(layout.detected))),
    )


@lru_cache(maxsize=16)
def _cells_within(columns: int, rows: int) -> frozenset[Cell]:
    return frozenset(cell for cell in CELLS.values() if cell.column < columns and cell.row < rows)


def explorer_of(scene: SceneState[Any], channel: int, character: int) -> Explorer:
    found = (explorer for explorer in scene.explorers.values() if explorer.character == character)
    blank = Explorer(map=channel, character=character)
    return next((explorer for explorer in found if explorer.map == channel), blank)


def put_explorer(scene: SceneState[Any], explorer: Explorer) -> None:
    if explorer != (old := explorer_of(scene, explorer.map, explorer.character)):
        scene.explorers[_key(scene.explorers, old, explorer.map, explorer.character)] = explorer


def put_fixture(scene: SceneState[Any], channel: int, cell: Cell, fixture: Fixture) -> None:
    changes = scene.changed_cells.values()
    old = next((change for change in changes if (change.map, change.cell) == (channel, cell.name)), None)
    new = ChangedCell(map=channel, cell=cell.name, fixture=fixture)
    scene.changed_cells[_key(scene.changed_cells, old, channel, *cell)] = new


def _key(records: Mapping[int, R], old: R | None, *identity: int) -> int:
    """Return a record's key. A new one is derived from what it describes, so that undo never reuses a key."""
    return next((key for key, record in records.items() if record is old), hash(identity) % 2**53)
