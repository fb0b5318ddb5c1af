"""Laying a map on a bench."""

from dataclasses import replace

import pytest

from rules.core.maps.battle_map import CELLS, BattleMap, Position, Terrain, Tiling
from rules.engine.map.sight import look_around
from rules.map.notation import parse_area, parse_size
from rules.map.plans import read_plan
from rules.text.phrases import Refusal
from tests.support.bench import FIGHT


def lay_map(bench, places, size="16x10", grid="hex", scale=2, **areas):
    """`places` are cells by character. An area is its text, or a pair of that and a value."""
    columns, rows = parse_size(size)
    blank, terrain = BattleMap(columns=columns, rows=rows), {}
    for kind, area in areas.items():
        text, value = area if isinstance(area, tuple) else (area, 0)
        terrain[Terrain(kind)] = {cell.name: value for cell in parse_area(blank, text)}
    bench.scene.maps[FIGHT] = BattleMap(
        columns=columns, rows=rows, grid=Tiling(grid), scale=scale, terrain=terrain
    )
    for key, name in places.items():
        bench.scene.positions[bench.ids[key]] = Position(map=FIGHT, **CELLS[name]._asdict())
    return bench


def lay_plan(bench, plan, cells, **changes):
    """Lay out a plan in text, put characters on `cells`, and let them look around."""
    bench.scene.maps[FIGHT] = replace(read_plan(plan), **changes)
    for key, name in cells.items():
        bench.scene.positions[bench.ids[key]] = Position(map=FIGHT, **CELLS[name]._asdict())
    bench.run(lambda scene: look_around(scene, FIGHT))
    return bench


def cell_of(bench, key):
    return bench.scene.positions[bench.ids[key]].cell.name


def refused(bench, *order, **fields):
    """The phrase of the refusal that `bench.do` must end in."""
    with pytest.raises(Refusal) as caught:
        bench.do(*order, **fields)
    return caught.value.phrase
