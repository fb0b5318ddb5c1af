"""What the party gets depends only on what it has seen."""

import pytest

from rules.engine.map.openings import openings
from rules.engine.map.routes import MoverView
from rules.engine.map.sight import known_map
from tests.support.bench import FIGHT
from tests.support.twin_plans import play, twins


@pytest.mark.parametrize("seed", range(30))
def test_maps_that_differ_only_out_of_sight_play_alike(seed):
    first, second, script = twins(seed, steps=25)
    assert first.plan != second.plan
    benches = first.bench(), second.bench()
    for step in script:
        told, twin_told = (
            (
                play(bench, *step),
                known_map(bench.scene, FIGHT),
                openings(MoverView.for_character(bench.scene, 1)),
            )
            for bench in benches
        )
        assert told == twin_told, step
