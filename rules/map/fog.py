"""A map as the party knows it. The result depends on nothing that they have not seen."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from rules.core.maps.battle_map import (
    CELLS,
    NAMES,
    BattleMap,
    Cell,
    Door,
    DoorState,
    Fixture,
    LastSeen,
    PartyMap,
    Terrain,
    Trap,
    TrapState,
)
from rules.map.grids import cells_around, is_sealed
from rules.map.vision import field_of_view


@lru_cache(maxsize=64)
def sight_from(board: BattleMap, viewers: frozenset[Cell]) -> frozenset[Cell]:
    if isinstance(board, PartyMap):
        return board.in_sight
    return frozenset[Cell]().union(*(field_of_view(board, cell) for cell in viewers))


@lru_cache(maxsize=32)
def party_view(board: BattleMap, viewers: frozenset[Cell], occupied: frozenset[Cell]) -> BattleMap:
    """Return what the party knows, when they look from `viewers` and stand or lie in `occupied`."""
    if isinstance(board, PartyMap):
        return board
    if not board.fog:
        return _without_secrets(board, frozenset())
    in_sight = sight_from(board, viewers)
    explored = board.explored | in_sight | occupied
    known = _as_last_seen(_without_secrets(board, in_sight), board, in_sight)
    names = set(map(NAMES.__getitem__, explored))
    return PartyMap(
        columns=1 + max(map(attrgetter("column"), explored), default=0),
        rows=1 + max(map(attrgetter("row"), explored), default=0),
        grid=board.grid,
        scale=board.scale,
        picture=board.picture,
        terrain={
            kind: shown
            for kind in Terrain
            for values in [known.terrain.get(kind, {})]
            if (shown := {name: values[name] for name in names.intersection(values)})
        },
        detected=tuple(sorted(names.intersection(known.terrain.get(Terrain.RADIATION, ())))),
        fixtures={name: fixture for name, fixture in known.fixtures.items() if name in names},
        entrance=board.entrance if board.entrance in names else None,
        fog=True,
        light=board.light,
        explored=explored,
        met=board.met,
        in_sight=in_sight,
        ends=_seen_ends(board, explored),
    )


def _without_secrets(board: BattleMap, in_sight: frozenset[Cell]) -> BattleMap:
    """Remove undetected radiation, unseen traps and unread notes, and turn secret doors into walls."""
    hot = board.terrain.get(Terrain.RADIATION, {})
    secret = {cell.name: 0 for cell, door in board.doors.items() if door.state is DoorState.SECRET}
    terrain: Mapping[Terrain, Mapping[str, int]] = {
        **board.terrain,
        Terrain.WALL: {**board.terrain.get(Terrain.WALL, {}), **secret},
        Terrain.RADIATION: {name: hot[name] for name in board.detected if name in hot},
    }
    fixtures = {
        name: known
        for name, fixture in board.fixtures.items()
        if (known := _known_fixture(fixture, seen_now=CELLS[name] in in_sight)) != Fixture()
    }
    return replace(
        board, terrain={kind: cells for kind, cells in terrain.items() if cells}, fixtures=fixtures
    )


def appearance(known: BattleMap, cell: Cell) -> LastSeen:
    """Return what a cell of the party's map shows."""
    fixture, values = known.fixture_at(cell), ((kind, known.value_at(kind, cell)) for kind in Terrain)
    terrain = {kind: value for kind, value in values if value is not None}
    return LastSeen(terrain=terrain, door=fixture.door, trap=fixture.trap)


def _as_last_seen(known: BattleMap, board: BattleMap, in_sight: frozenset[Cell]) -> BattleMap:
    """Put back what the party last saw in the cells that were redrawn out of their sight."""
    stale = {
        name: fixture.last_seen
        for name, fixture in board.fixtures.items()
        if fixture.last_seen and CELLS[name] not in in_sight
    }
    if not stale:
        return known
    terrain = {
        kind: {name: value for name, value in known.terrain.get(kind, {}).items() if name not in stale}
        | {name: seen.terrain[kind] for name, seen in stale.items() if kind in seen.terrain}
        for kind in Terrain
    }
    fixtures = {
        **known.fixtures,
        **{name: Fixture(door=seen.door, trap=seen.trap) for name, seen in stale.items()},
    }
    kept = {name: fixture for name, fixture in fixtures.items() if fixture != Fixture()}
    return replace(known, terrain=terrain, fixtures=kept)


def _known_fixture(fixture: Fixture, *, seen_now: bool) -> Fixture:
    door, trap = fixture.door, fixture.trap
    if door is None or door.state is DoorState.SECRET:
        known_door = None
    else:
        # The key stays, so that its holder is offered the door. Nothing shows its name to a player.
        known_door = Door(state=door.state if seen_now else door.last_seen or door.state, key=door.key)
    known_trap = Trap(state=trap.state) if trap and trap.state is not TrapState.UNSEEN else None
    return Fixture(door=known_door, trap=known_trap)


def frontier(board: PartyMap) -> set[Cell]:
    """Return the open cells from which a step leads to an unexplored one."""
    columns, rows = range(board.columns + (not board.ends[0])), range(board.rows + (not board.ends[1]))

    def leads_on(cell: Cell, other: Cell) -> bool:
        is_new = other not in board.explored and other.column in columns and other.row in rows
        return is_new and not is_sealed(board, cell, other)

    return {
        cell
        for cell in board.explored - board.solid
        if not board.explored.issuperset(around := cells_around(board.grid, cell))
        if any(leads_on(cell, other) for other in around)
    }


def _seen_ends(board: BattleMap, explored: frozenset[Cell]) -> tuple[bool, bool]:
    right = {Cell(board.columns - 1, row) for row in range(board.rows)}
    bottom = {Cell(column, board.rows - 1) for column in range(board.columns)}
    return bool((right & explored) - board.solid), bool((bottom & explored) - board.solid)
