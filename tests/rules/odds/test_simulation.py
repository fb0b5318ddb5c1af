from dataclasses import replace
from itertools import count

import pytest

from rules.core.maps.battle_map import BattleMap, Position, Terrain
from rules.odds.simulation import FightSnapshot, Outcome, simulate
from rules.registry import SYSTEMS
from tests.support.bench import FIGHT, Bench
from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, NAIL, RAIDER


def battle_of(system, hero, foe):
    bench = Bench(SYSTEMS[system], {"hero": hero, "foe": foe}, seed=1)
    bench.fight()
    return FightSnapshot(bench.scene.fights[FIGHT], tuple(bench.scene.characters.values()))


def forecast(system, battle, runs):
    return simulate(SYSTEMS[system], battle, runs, lambda: False)


def test_twins_who_throw_for_initiative_win_half_their_fights_each():
    found = forecast("duel", battle_of("duel", ANSELM, BRUNO), 120)
    assert found.runs == 120
    assert 0.3 < found.share(Outcome.WON).value < 0.7
    assert found.falls[2] >= found.share(Outcome.WON).value * 120 >= found.deaths[2] - found.falls[1]


def test_questions_get_their_defaults_and_the_hidden_fight():
    hero = CASSIA | {"defence": "ask", "fate": 1, "max_wounds": 1}
    found = forecast("heresy", battle_of("heresy", hero, HERETIC | {"hidden": True, "max_wounds": 200}), 10)
    assert (found.share(Outcome.LOST).value, found.falls[1]) == (1, 10)


@pytest.mark.parametrize(("walled", "outcome"), [(True, Outcome.DRAWN), (False, Outcome.WON)])
def test_a_wall_between_the_sides_makes_a_draw(walled, outcome):
    hero = NAIL | {"weapons": RAIDER["weapons"], "fixed": {"max_hp": 900}}
    battle = replace(
        battle_of("sonne", hero, RAIDER | {"fixed": {"max_hp": 1}}),
        maps={FIGHT: BattleMap(columns=7, rows=1, terrain={Terrain.WALL: {"D1": 0}} if walled else {})},
        positions={one: Position(map=FIGHT, column=column, row=0) for one, column in ((1, 0), (2, 6))},
    )
    assert forecast("sonne", battle, 3).share(outcome).value == 1


def test_it_stops_when_time_runs_out_and_counts_only_whole_runs():
    steps = count()
    found = simulate(SYSTEMS["duel"], battle_of("duel", ANSELM, BRUNO), 500, lambda: next(steps) > 200)
    assert 0 < found.runs < 100
