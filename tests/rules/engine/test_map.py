"""What every game gets from the table, shown with Sonne's characters, who have 7 AP and step for 2."""

from dataclasses import replace

import pytest

from rules.core.character import Condition
from rules.core.maps.battle_map import CELLS, Terrain
from rules.core.orders import Order, Verb
from rules.engine.map import positions
from rules.engine.map.destinations import approach, default_move, destinations
from rules.engine.map.movement import knock_back, walk
from rules.engine.map.routes import route_of
from rules.games.sonne import Sonne
from tests.support.bench import FIGHT, Bench
from tests.support.cast import attributes
from tests.support.maps import cell_of, lay_map, refused

NPC = {"npc": True}
AVERAGE = {"attributes": attributes(*[5] * 7)}
CAST = {"hero": AVERAGE, "pal": AVERAGE, "foe": NPC, "other": NPC, "lurker": NPC | {"hidden": True}}
HERO, PAL, FOE, OTHER, LURKER = range(1, 6)


class Burning(Sonne):
    def __init__(self):
        self.burnt = []
        self.hazards = {Terrain.FIRE: lambda scene, character, value: self.burnt.append(character.name)}


def table(where, *, by_gm=False, **options):
    return lay_map(Bench(Burning(), CAST, seed=1, by_gm=by_gm), where, **options)


def corridor(**where):
    return table({"hero": "A1", **where}, size="8x1", grid="square")


def names(characters):
    return [character.name for character in characters]


def spot(bench, name):
    return bench.scene.positions[HERO].at(CELLS[name])


def test_a_move_passes_through_allies_and_the_fallen():
    bench = corridor(pal="B1", foe="C1", other="D1")
    bench.scene.put(bench["foe"].with_condition(Condition(id="unconscious")))
    bench.scene.put(bench["other"].with_condition(Condition(id="dead")))
    bench.do("act", "move", actor="hero", to="D1")
    assert cell_of(bench, "hero") == "D1"


@pytest.mark.parametrize(
    ("where", "to", "obstacle", "furthest"),
    [
        ({"foe": "D1"}, "F1", "map-no-way", "C1"),
        ({"pal": "D1"}, "D1", "map-cell-taken", "C1"),
        ({"pal": "B1", "foe": "C1"}, "F1", "map-no-way", None),
        ({}, "Z1", "map-cell-outside", "H1"),
    ],
)
def test_a_refused_move_says_why_and_how_far_they_could_get(where, to, obstacle, furthest):
    refusal = refused(corridor(**where), "act", "move", actor="hero", to=to)
    assert (refusal.args["obstacle"].key, refusal.args["cell"]) == (obstacle, furthest)


def test_moving_to_a_character_ends_on_the_nearest_free_cell_next_to_them():
    bench = table({"hero": "A1", "foe": "A5", "pal": "A4"})
    bench.do("act", "move", actor="hero", toward=FOE)
    assert cell_of(bench, "hero") == "B4"
    assert refused(bench, "act", "move", actor="hero", toward=FOE).key == "map-already-there"


@pytest.mark.parametrize("to", ["D1", "F1"])
def test_walking_into_someone_hidden_stops_the_move_and_reveals_them(to):
    bench = corridor(pal="C1", lurker="D1")
    bench.do("act", "move", actor="hero", to=to)
    assert (cell_of(bench, "hero"), bench["lurker"].hidden) == ("B1", False)


def test_no_refusal_or_destination_depends_on_someone_hidden():
    def told(**hidden):
        bench = corridor(foe="H1", **hidden)
        bench.fight("hero", "foe")
        offered = destinations(bench.scene, default_move(bench.scene, HERO))
        return refused(bench, "act", "move", actor="hero", to="G1"), offered

    assert told(lurker="D1") == told(lurker="B1") == told()


def test_fire_is_suffered_once_on_a_move_and_again_at_the_end_of_the_turn():
    bench = table({"hero": "A1", "foe": "H1"}, size="8x1", fire="B1-C1")
    bench.fight("hero", "foe")
    bench.do("act", "move", actor="hero", to="C1")
    assert bench.system.burnt == ["hero"]
    bench.done("hero")
    assert bench.system.burnt == ["hero", "hero"]


def test_a_game_hears_of_each_step_and_the_move_ends_where_the_mover_falls():
    bench, heard = corridor(), []

    def on_step(left, entered):
        heard.append(f"{left.cell.name}>{entered.cell.name}")
        if entered.cell.name == "C1":
            bench.scene.put(bench["hero"].with_condition(Condition(id="unconscious")))

    route = route_of(bench.scene, replace(default_move(bench.scene, HERO), to="F1"))
    walked = walk(bench.scene, route, on_step=on_step)
    assert (heard, walked.length, cell_of(bench, "hero")) == (["A1>B1", "B1>C1"], 2, "C1")


@pytest.mark.parametrize(
    ("others", "areas", "cells", "end"),
    [({}, {}, 3, "E1"), ({}, {}, 30, "H1"), ({}, {"wall": "E1"}, 5, "D1"), ({"pal": "D1"}, {}, 5, "C1")],
)
def test_a_knock_back_goes_straight_away_until_something_stops_it(others, areas, cells, end):
    bench = table({"hero": "A1", "foe": "B1", **others}, size="8x3", grid="square", **areas)
    assert knock_back(bench.scene, FOE, HERO, cells) == CELLS[end].column - 1
    assert cell_of(bench, "foe") == end


def test_a_diagonal_knock_back_that_falls_between_cells_was_not_stopped():
    bench = table({"hero": "A1", "foe": "B2"}, grid="square")
    assert (knock_back(bench.scene, FOE, HERO, 2), cell_of(bench, "foe")) == (2, "C3")


@pytest.mark.parametrize(("typed", "meant"), [("palo", "pal"), ("lurkr", None)])
def test_a_misspelt_goal_is_guessed_among_those_who_can_be_seen(typed, meant):
    refusal = refused(corridor(pal="D1", lurker="F1"), "act", "move", actor="hero", to=typed)
    assert refusal.args["suggestion"] == meant


def test_a_knock_back_has_no_answer_off_the_map():
    assert knock_back(corridor().scene, FOE, HERO, 3) is None


def test_neighbours_are_those_of_either_side_who_touch_and_are_not_hidden():
    bench = table({"hero": "B1", "pal": "A2", "foe": "C1", "other": "A3", "lurker": "B2"})
    assert names(positions.neighbours(bench.scene, HERO)) == ["pal", "foe"]


@pytest.mark.parametrize(("degrees", "landing"), [(0, "G3"), (90, "E5"), (180, "C3"), (270, "E2")])
def test_a_miss_scatters_clockwise_from_straight_on(degrees, landing):
    bench = table({"hero": "A3"}, grid="square", wall="E1")
    assert (
        positions.scatter_position(bench.scene, spot(bench, "A3"), spot(bench, "E3"), degrees, 4).cell.name
        == landing
    )


def test_a_token_does_not_count_in_a_fight_in_another_channel():
    bench = table({"hero": "A1", "foe": "H1"})
    bench.fight("hero", "foe")
    bench.scene.maps[2] = bench.scene.maps.pop(FIGHT)
    bench.scene.positions = {one: replace(place, map=2) for one, place in bench.scene.positions.items()}
    assert positions.cells_between(bench.scene, HERO, FOE) is None


def test_the_gm_is_asked_about_bystanders_only_while_a_fighter_has_no_place():
    bench = table({"hero": "A1", "foe": "H1"})
    assert positions.everyone_on_map(bench.scene, bench["hero"])
    bench.fight("hero", "pal", "foe")
    assert not positions.everyone_on_map(bench.scene, bench["hero"])


def test_the_destinations_offered_are_within_the_movers_points():
    bench = table({"hero": "E1", "foe": "L1"}, size="12x1", cover="A1 C1")
    bench.fight("hero", "foe")
    offered = destinations(bench.scene, default_move(bench.scene, HERO))
    assert [(one.kind, one.order.to) for one in offered] == [
        ("towards", "H1"),
        ("away", "B1"),
        ("cover", "C1"),
    ]


def test_an_approach_goes_round_a_wall_and_no_further_than_the_attack_needs():
    bench = table({"hero": "A1", "foe": "C1"}, grid="square", wall="B1-B3")
    move = approach(bench.scene, Order(verb=Verb.ACT, action="inspect", actor=HERO, target=FOE))
    assert move.to == "C4"


def test_a_gm_is_only_warned_of_reach_and_sight():
    bench = table({"hero": "A1", "foe": "C1"}, by_gm=True, wall="B1-B3")
    bench.do("attack", "plain", actor="hero", target="foe")
    assert [note.args["reason"].key for note in bench.scene.notes] == ["map-not-adjacent"]
