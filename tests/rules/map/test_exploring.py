"""Doors, traps, sight and following, in each game."""

from dataclasses import replace

import pytest

from rules.core.character import HOUR, Condition
from rules.core.maps.battle_map import CELLS, Door, DoorState, Fixture, Terrain, Trap, TrapState
from rules.engine import autoplay
from rules.engine.map.boards import board_at
from rules.engine.map.sight import known_map
from rules.odds.simulation import FightSnapshot, Outcome, simulate
from rules.registry import get_game
from tests.support.bench import FIGHT, Bench
from tests.support.cast import CASSIA, FOX, NAIL, RAIDER
from tests.support.maps import cell_of, lay_plan, refused

VAULT = "#########\n#@..#...#\n#...+...#\n#...#...#\n#########"
HALL = "############\n#..........#\n#..........#\n#..........#\n############"
SHEETS = {
    "sonne": NAIL,
    "heresy": CASSIA | {"skills": {"security": 0, "search": 0}},
    "duel": {"attributes": dict.fromkeys(("strength", "build", "endurance", "speed"), 60), "max_hp": 12},
}


def sonne(plan, cells, **options):
    cast = {"nail": NAIL | {"perks": [], "weapons": []}, "fox": FOX, "raider": RAIDER}
    return lay_plan(Bench(get_game("sonne"), cast, seed=1), plan, cells, **options)


def alone(game, plan, cell="D3", **sheet):
    cast = {"hero": SHEETS[game] | {"perks": []} | sheet}
    return lay_plan(Bench(get_game(game), cast), plan, {"hero": cell})


def go(bench, actor, cell):
    bench.do("act", "move", actor=actor, to=cell)


def door(bench, *, known=False):
    board = known_map(bench.scene, FIGHT) if known else board_at(bench.scene, FIGHT)
    return board.doors[CELLS["E3"]].state


@pytest.mark.parametrize(
    ("game", "action", "passes", "fails"),
    [
        ("sonne", "unlock", 23, 24),
        ("sonne", "force", 7, 8),
        ("heresy", "unlock", 32, 33),
        ("heresy", "force", 30, 31),
        ("duel", "force", 60, 61),
    ],
)
def test_a_lock_yields_to_the_games_own_test_once_an_hour(game, action, passes, fails):
    bench = alone(game, VAULT.replace("+", "L"))
    bench.do("act", action, {"test": fails}, actor="hero", to="E3")
    assert door(bench) == "locked"
    assert refused(bench, "act", action, actor="hero", to="E3").key == "map-tried-already"
    bench.time(HOUR)
    bench.do("act", action, {"test": passes}, actor="hero")
    assert door(bench) == ("open" if action == "unlock" else "broken")
    if action == "force":
        assert refused(bench, "act", "close", actor="hero", to="E3").key == "map-door-state"


def test_a_locks_value_modifies_the_test():
    bench = sonne(
        VAULT, {"nail": "D3"}, fixtures={"E3": Fixture(door=Door(state=DoorState.LOCKED, modifier=-10))}
    )
    bench.do("act", "unlock", {"test": 14}, actor="nail", to="E3")
    assert door(bench) == "locked"


def test_in_duel_only_a_key_unlocks():
    assert (
        refused(alone("duel", VAULT.replace("+", "L")), "act", "unlock", actor="hero").key == "map-key-needed"
    )


@pytest.mark.parametrize(
    ("game", "sheet", "best"),
    [("sonne", {}, 6), ("heresy", {}, 30), ("duel", {}, 50), ("duel", {"own_skills": {"Поиск": 70}}, 70)],
)
def test_a_search_is_blind_and_a_failure_reads_as_an_empty_room(game, sheet, best):
    found, failed, empty = (alone(game, VAULT.replace("+", sign), "C3", **sheet) for sign in "SS#")
    for bench, face in ((found, best), (failed, best + 1), (empty, best)):
        bench.do("act", "search", {"test": face}, actor="hero")
    assert (door(found), door(failed)) == ("closed", "secret")
    assert failed.post(details=True) == empty.post(details=True) != found.post(details=True)
    assert failed.scene.marks() == empty.scene.marks()
    assert all(die.slot.hidden for die in failed.scene.rolled)
    assert refused(failed, "act", "search", actor="hero").key == "map-tried-already"


def test_a_search_reaches_two_cells():
    bench = alone("sonne", VAULT.replace("+", "S"), "B3")
    bench.do("act", "search", {"test": 1}, actor="hero")
    assert door(bench) == "secret"


def test_a_shut_door_blocks_sight_and_a_move_ends_in_it():
    bench = sonne(VAULT, {"nail": "B3", "raider": "H3"}, fog=False)
    assert refused(bench, "attack", "plain", actor="nail", target="raider").key == "map-not-adjacent"
    go(bench, "nail", "G3")
    assert (cell_of(bench, "nail"), door(bench)) == ("E3", "open")
    assert refused(bench, "act", "close", actor="nail").key == "map-door-blocked"
    go(bench, "nail", "D3")
    bench.do("act", "close", actor="nail")
    assert CELLS["E3"] in board_at(bench.scene, FIGHT).solid


@pytest.mark.parametrize("game", SHEETS)
def test_a_trap_ends_the_move_and_deals_the_gms_damage_once(game):
    trapped, struck = alone(game, HALL, "B3"), alone(game, HALL, "B3")
    trapped.scene.maps[FIGHT] = replace(
        trapped.scene.maps[FIGHT], fixtures={"C3": Fixture(trap=Trap(dice="2d1"))}
    )
    for bench in (trapped, struck):
        bench.scene.draw = lambda _slot, _sides: 0
    struck.do("gm", "damage", target="hero", dice="2d1")
    go(trapped, "hero", "E3")
    assert cell_of(trapped, "hero") == "C3"
    go(trapped, "hero", "B3")
    go(trapped, "hero", "E3")
    assert (cell_of(trapped, "hero"), trapped["hero"]) == ("E3", struck["hero"])
    assert trapped["hero"] != alone(game, HALL)["hero"]


def test_short_diagonal_moves_cost_what_a_long_one_does_and_the_next_turn_starts_anew():
    bench = sonne("\n".join(["." * 9] * 9), {"nail": "A1", "raider": "I1"}, fog=False)
    bench.fight("nail", "raider")
    for cell in ("B2", "C3", "D4"):
        go(bench, "nail", cell)
    assert bench["nail"].fighter.points == 0
    bench.round()
    go(bench, "nail", "E5")
    assert bench["nail"].fighter.points == 6


def test_a_path_avoids_a_known_trap_unless_it_is_the_goal():
    bench = sonne(
        HALL, {"nail": "B3"}, fixtures={"C3": Fixture(trap=Trap(state=TrapState.FOUND, text="Snap"))}
    )
    go(bench, "nail", "D3")
    assert cell_of(bench, "nail") == "D3"
    go(bench, "nail", "C3")
    assert "Snap" in bench.post()


def test_a_move_ends_where_a_new_npc_is_seen_and_costs_only_that():
    bench = sonne(HALL, {"nail": "B3", "raider": "H3"}, light=4)
    bench.fight("nail", "raider")
    assert refused(bench, "attack", "plain", actor="nail", target="raider").key == "map-out-of-sight"
    go(bench, "nail", "F3")
    assert (cell_of(bench, "nail"), bench["nail"].fighter.points, bench.scene.questions) == ("D3", 4, {})
    go(bench, "nail", "F3")
    assert cell_of(bench, "nail") == "F3"


def test_in_dark_heresy_a_full_move_cut_short_costs_half():
    cast = {"hero": CASSIA, "foe": CASSIA | {"name": "Foe", "npc": True}}
    bench = lay_plan(Bench(get_game("heresy"), cast, seed=1), HALL, {"hero": "B3", "foe": "G3"}, light=4)
    bench.fight()
    go(bench, "hero", "E3")
    assert (cell_of(bench, "hero"), bench["hero"].fighter.points) == ("C3", 1)


def test_a_door_that_moves_out_of_sight_stays_as_it_was_last_seen():
    bench = sonne(VAULT, {"nail": "D3", "raider": "F3"}, light=1)
    go(bench, "nail", "C3")
    go(bench, "nail", "B3")
    bench.do("act", "open", actor="raider")
    assert (door(bench), door(bench, known=True), bench.post()) == ("open", "closed", "")
    go(bench, "nail", "D3")
    go(bench, "nail", "B3")
    assert door(bench, known=True) == "open"


def test_the_unconscious_see_nothing():
    bench = sonne(HALL, {"nail": "B3"})
    bench.scene.put(bench["nail"].with_condition(Condition(id="unconscious")))
    known = known_map(bench.scene, FIGHT)
    assert (known.in_sight, len(known.explored)) == (frozenset(), 56)


def test_following_lasts_until_a_move_of_ones_own():
    bench = sonne(HALL, {"nail": "C3", "fox": "B2"})
    bench.do("act", "follow", actor="fox", target="nail")
    for goal, behind in (("G3", "F3"), ("K3", "J3")):
        go(bench, "nail", goal)
        assert cell_of(bench, "fox") == behind
    go(bench, "fox", "J2")
    go(bench, "nail", "B3")
    assert cell_of(bench, "fox") == "J2"


def test_radiation_doses_once_a_move_and_once_an_hour_after_asking():
    bench = sonne(HALL, {"nail": "B3"})
    layout = bench.scene.maps[FIGHT]
    hot = dict.fromkeys(("C2", "C3", "C4", "D2", "D3", "D4"), 10)
    bench.scene.maps[FIGHT] = replace(layout, terrain={**layout.terrain, Terrain.RADIATION: hot})
    go(bench, "nail", "D3")
    bench.time(3 * HOUR)
    assert bench["nail"].state.radiation == 8
    bench.answer("proceed")
    assert bench["nail"].state.radiation == 4 * 8


@pytest.mark.parametrize("mover", ["nail", "raider"])
def test_standing_orders_open_a_door(mover):
    bench = sonne(VAULT, {"nail": "C3", "raider": "G3"})
    bench.fight("nail", "raider")
    if mover == "raider":
        bench.next()
    bench.run(lambda scene: autoplay.play_turn(scene, bench.ids[mover]))
    assert door(bench) == "open"


@pytest.mark.parametrize(("sign", "drawn"), [("+", 0), ("L", 3)])
def test_a_simulated_fight_goes_through_a_door_but_not_a_lock(sign, drawn):
    bench = sonne(VAULT.replace("+", sign), {"nail": "C3", "raider": "G3"}, fog=False)
    bench.fight("nail", "raider")
    scene = bench.scene
    battle = FightSnapshot(
        scene.fights[FIGHT], (bench["nail"], bench["raider"]), maps=scene.maps, positions=scene.positions
    )
    assert simulate(bench.system, battle, 3, lambda: False).share(Outcome.DRAWN).value * 3 == drawn
