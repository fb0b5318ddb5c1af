"""Random orders on a random map, in each game: whatever happens, tokens end where a token may be."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from rules.core.maps.battle_map import Terrain
from rules.core.orders import Verb
from rules.engine.map.movement import TokenMoved
from rules.engine.map.positions import on_map
from rules.games.duel import Duel
from rules.games.heresy import Heresy
from rules.games.sonne import Sonne
from rules.text.phrases import Refusal
from tests.support.bench import FIGHT, Bench
from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, NAIL, RAIDER
from tests.support.maps import lay_map

CELLS = [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 7)]


@pytest.mark.parametrize("grid", ["hex", "square"])
@pytest.mark.parametrize(
    ("game", "player", "npc"), [(Sonne, NAIL, RAIDER), (Heresy, CASSIA, HERETIC), (Duel, ANSELM, BRUNO)]
)
def test_no_order_leaves_a_token_in_a_wall_or_on_another(game, player, npc, grid):
    rng, system = random.Random(grid), game()
    cast = {"a": player, "b": player | {"weapons": npc["weapons"]}, "c": npc, "d": npc | {"hidden": True}}
    cells = rng.sample(CELLS, 20)
    areas = {kind.value: (" ".join(cells[4 + index :: 5]), 5) for index, kind in enumerate(Terrain)}
    bench = lay_map(Bench(system, cast, seed=1), dict(zip(cast, cells, strict=False)), "8x6", grid, **areas)
    bench.fight()
    moves = [action for action in system.actions if "to" in action.takes]
    for _ in range(200):
        action = rng.choice(rng.choice([moves, system.actions_of(Verb.ATTACK)]))
        actor, target = rng.sample(sorted(cast), 2)
        goals = [{"to": rng.choice(CELLS)}, {"toward": bench.ids[target]}, {}] if action in moves else [{}]
        people = {"actor": actor, "target": None if action.target == "none" else target}
        with suppress(Refusal):
            bench.do(action.verb.name, action.id, **people, **rng.choice(goals))
        if rng.random() < 0.15:
            with suppress(Refusal):
                bench.next()
        standing = Counter(place.cell for one, place in on_map(bench.scene, FIGHT) if not one.dead)
        assert set(standing.values()) <= {1}
        assert bench.scene.maps[FIGHT].cells_of(Terrain.WALL).isdisjoint(standing)
    assert bench.told(TokenMoved)
