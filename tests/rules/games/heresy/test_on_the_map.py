"""What follows from positions. Squares of 2 m, unless a test says otherwise; everyone's pace is 3 m."""

import pytest

from rules.engine.map.positions import cells_between, cover_of
from rules.games.heresy.checks import PercentileTested
from tests.support.maps import cell_of, lay_map, refused

FRAG = {"name": "frag", "class": "thrown", "damage": "1d10", "type": "explosive", "qualities": ["blast 2"]}
FLAMER = {
    "name": "f",
    "class": "basic",
    "damage": "1d10",
    "type": "energy",
    "range": 10,
    "qualities": ["flame"],
}
AT_HERETIC = {"actor": "cassia", "target": "heretic"}
AT_CASSIA = {"actor": "heretic", "target": "cassia"}


@pytest.fixture
def field(gather):
    def lay(cassia, heretic, medic="P10", given=None, *, fight=False, grid="square", **areas):
        places = {"cassia": cassia, "heretic": heretic} | ({"medic": medic} if medic else {})
        bench = lay_map(gather(given), places, grid=grid, **areas)
        if fight:
            bench.fight()
        return bench

    return lay


def damage(bench):
    return tuple(bench[key].state.damage for key in ("cassia", "heretic", "medic"))


def chance(bench):
    total = bench.told(PercentileTested)[-1].chance
    return getattr(total, "value", total).total


def held(*names, **rest):
    return {"state": {"conditions": [{"id": name, **rest} for name in names]}}


@pytest.mark.parametrize(("cell", "expected"), [("B1", 42), ("C1", 52), ("H1", 52), ("I1", 42)])
def test_a_pistols_range_is_the_maps(field, cell, expected):
    bench = field("A1", cell)
    bench.do("attack", "standard", {"hit": 90}, weapon="pistol", **AT_HERETIC)
    assert chance(bench) == expected


def test_a_blow_needs_the_next_cell_and_a_shot_a_clear_line(field):
    bench = field("A1", "E1", wall="C1")
    assert refused(bench, "attack", "standard", weapon="club", **AT_HERETIC).key == "map-not-adjacent"
    assert refused(bench, "act", "grapple", **AT_HERETIC).key == "map-not-adjacent"
    assert refused(bench, "attack", "standard", **AT_HERETIC).key == "map-no-sight"


def test_a_sword_that_cannot_reach_is_passed_over(field):
    bench = field("A1", "E1")
    bench.do("attack", "standard", {"hit": 90}, **AT_CASSIA)
    assert bench["heretic"].state.drawn == "gun"


def test_cover_is_the_maps_and_wears_whatever_a_player_says(field):
    bench = field("A1", "E1", cover=("E1", 4))
    bench.do("attack", "standard", {"hit": 24, "damage": 9}, options={"cover": 0}, **AT_HERETIC)
    assert (damage(bench), cover_of(bench.scene, bench.ids["heretic"])) == ((0, 2, 0), 3)


def test_cover_is_no_help_in_melee(field):
    bench = field("A1", "B1", cover="A1")
    bench.do("attack", "standard", {"hit": 34, "damage": 1}, **AT_CASSIA)
    assert damage(bench) == (2, 0, 0)


def test_ganging_up_and_shooting_into_melee_follow_from_places(field):
    bench = field("A1", "B1", "C1")
    bench.do("attack", "standard", {"hit": 90}, weapon="club", **AT_HERETIC)
    assert chance(bench) == 35 + 10
    bench = field("A1", "E1", "F1")
    bench.do("attack", "standard", {"hit": 90}, **AT_HERETIC)
    assert chance(bench) == 42 + 10 - 20


@pytest.mark.parametrize(("action", "to", "left"), [("move", "B1", 1), ("move", "D1", 0), ("run", "J1", 0)])
def test_a_move_costs_what_its_length_needs(field, action, to, left):
    bench = field("A1", "A9", fight=True)
    bench.do("act", action, actor="cassia", to=to)
    assert (cell_of(bench, "cassia"), bench["cassia"].fighter.points) == (to, left)


@pytest.mark.parametrize(("action", "to"), [("move", "E1"), ("run", "K1"), ("disengage", "C1")])
def test_a_cell_further_is_refused(field, action, to):
    assert (
        refused(field("A1", "A9", fight=True), "act", action, actor="cassia", to=to).key == "map-move-refused"
    )


def test_a_charge_moves_the_token_up_to_nine_metres(field):
    bench = field("A1", "F1")
    bench.do("attack", "charge", {"hit": 60, "damage": 1}, **AT_CASSIA)
    assert (cell_of(bench, "heretic"), damage(bench)) == ("B1", (2, 0, 0))
    assert refused(bench, "attack", "charge", **AT_CASSIA).key == "heresy-no-room-to-charge"
    assert refused(field("A1", "G1"), "attack", "charge", **AT_CASSIA).key == "map-move-refused"


@pytest.mark.parametrize(
    ("action", "to", "faces", "hurt"),
    [("move", "A1", {"hit": 50, "damage": 1}, 2), ("move", "B2", {}, 0), ("disengage", "A1", {}, 0)],
)
def test_leaving_melee_draws_a_free_attack(field, action, to, faces, hurt):
    bench = field("B1", "C1", fight=True)
    bench.do("act", action, faces, actor="cassia", to=to)
    assert (cell_of(bench, "cassia"), damage(bench)) == (to, (hurt, 0, 0))


@pytest.mark.parametrize(("medic", "wall", "hurt"), [("F2", "A9", 4), ("G1", "A9", 0)])
def test_a_blast_finds_its_own_bystanders(field, medic, wall, hurt):
    bench = field("A1", "E1", medic, {"cassia": {"weapons": [FRAG]}}, wall=wall)
    faces = {"hit": 1, "damage": [7, 7], "location": 34} if hurt else {"hit": 1, "damage": 7}
    bench.do("attack", "standard", faces, **AT_HERETIC)
    assert (damage(bench), bench.scene.questions) == ((0, 1, hurt), {})


def test_a_wall_shields_from_a_blast(field):
    bench = field("A1", "E1", "G1", {"cassia": {"weapons": [FRAG | {"qualities": ["blast 4"]}]}}, wall="F1")
    bench.do("attack", "standard", {"hit": 1, "damage": 7}, **AT_HERETIC)
    assert damage(bench) == (0, 1, 0)


def test_the_gm_is_asked_only_about_someone_with_no_place(field):
    bench = field("A1", "E1", None, {"cassia": {"weapons": [FRAG]}}, fight=True)
    bench.do("attack", "standard", {"hit": 1, "damage": 7}, **AT_HERETIC)
    bench.answer(None, {"location": 34, "damage": 7}, picked=["medic", "heretic"])
    assert damage(bench) == (0, 1, 4)


@pytest.mark.parametrize(("direction", "cell"), [(1, "G5"), (3, "E7"), (5, "C5"), (8, "E3")])
def test_a_miss_scatters_clockwise_from_straight_on(field, direction, cell):
    bench = field("A5", "E5", cell, {"cassia": {"weapons": [FRAG]}})
    faces = {"hit": 90, "scatter": [4, direction], "location": 34, "damage": 7}
    bench.do("attack", "standard", faces, **AT_HERETIC)
    assert damage(bench) == (0, 0, 4)


def test_hexes_scatter_by_a_d6(field):
    bench = field("C1", "C6", "C4", {"cassia": {"weapons": [FRAG]}}, grid="hex")
    bench.do("attack", "standard", {"hit": 90, "scatter": [4, 4], "location": 34, "damage": 7}, **AT_HERETIC)
    assert (damage(bench), bench.scene.rolled[2].sides) == ((0, 0, 4), 6)


def test_a_dodge_moves_the_token_out_of_the_area(field):
    given = {"cassia": {"weapons": [FRAG]}, "heretic": {"defence": "dodge"}}
    bench = field("A5", "E5", given=given)
    bench.do("attack", "standard", {"hit": 90, "scatter": [2, 1], "reaction": 1}, **AT_HERETIC)
    assert (cell_of(bench, "heretic")[0], damage(bench)) == ("D", (0, 0, 0))


@pytest.mark.parametrize(("medic", "caught"), [("F5", True), ("G5", False), ("D6", False), ("E6", True)])
def test_flame_fills_a_cone_of_thirty_degrees(field, medic, caught):
    bench = field("A5", "C5", medic, {"cassia": {"weapons": [FLAMER]}})
    bench.do("attack", "standard", {"agility": [1] * (1 + caught)}, **AT_HERETIC)
    assert ("medic" in bench.post("en"), bench.scene.questions) == (caught, {})


def test_suppression_pins_everyone_in_its_zone(field):
    bench = field("A5", "H5", "F6")
    bench.do("attack", "suppress", {"willpower": [99, 99], "hit": 90}, **AT_HERETIC)
    assert [bench[key].has("pinned") for key in ("cassia", "heretic", "medic")] == [False, True, True]


def test_overwatch_stops_whoever_it_pins_at_the_edge_of_its_zone(field):
    bench = field("A5", "F1", "A10", fight=True)
    bench.do("act", "overwatch", actor="cassia", to="H5")
    assert cell_of(bench, "cassia") == "A5"
    bench.done("cassia", "medic")
    bench.do("act", "run", {"willpower": 99, "hit": 90}, actor="heretic", to="F6")
    assert (cell_of(bench, "heretic"), bench["heretic"].has("pinned")) == ("F3", True)


def test_the_pinned_make_for_cover_or_back_away(field):
    pinned = {"cassia": held("pinned", against=3)}
    bench = field("C1", "H1", given=pinned, cover="E1")
    assert refused(bench, "act", "move", actor="cassia", to="B1").key == "heresy-dares-not"
    bench.do("act", "move", actor="cassia", to="D1")
    bench = field("C1", "H1", given=pinned)
    assert refused(bench, "act", "move", actor="cassia", to="D1").key == "heresy-dares-not"


def test_the_routed_fight_with_half_actions_once_cornered(field):
    bench = field("A1", "B1", given={"cassia": held("routed", against=3)}, wall="A2 B2")
    assert refused(bench, "attack", "semi", **AT_HERETIC).key == "heresy-half-actions-only"
    bench.do("attack", "standard", {"hit": 90}, weapon="unarmed", **AT_HERETIC)
    assert chance(bench) == 35 - 20


def test_a_burning_cell_sets_alight(field):
    bench = field("A1", "H1", fire="B1")
    bench.do("act", "move", actor="cassia", to="B1")
    assert bench["cassia"].has("on_fire")


@pytest.mark.parametrize(
    ("wall", "faces", "cell", "fatigue"), [("A9", {}, "F1", 4), ("F1", {"fatigue": 2}, "E1", 6)]
)
def test_a_row_throws_its_victim_until_a_wall_stops_them(field, wall, faces, cell, fatigue):
    launcher = {"name": "l", "class": "basic", "damage": "8", "type": "explosive"}
    given = {"cassia": {"weapons": [launcher]}, "heretic": {"state": {"damage": 40}}}
    bench = field("A1", "D1", given=given, wall=wall)
    bench.do("attack", "standard", {"hit": 34, "knockback": 4} | faces, **AT_HERETIC)
    assert (cell_of(bench, "heretic"), bench["heretic"].state.fatigue) == (cell, fatigue)
    assert not bench.scene.questions


def row(bench, kind, location, number, faces=None):
    bench.do("crit", "table", faces, target="heretic", damage_type=kind, location=location, amount=number)


def test_a_rows_spray_finds_who_is_near(field):
    bench = field("A1", "E1", "F1")
    row(bench, "explosive", "leg", 9, {"damage": 5})
    assert (bench["medic"].state.damage, bench["cassia"].state.damage, bench.scene.questions) == (4, 0, {})


def test_a_stray_shot_hits_someone_within_its_distance(field):
    bench = field("A1", "E1", "H1", {"heretic": {"state": {"drawn": "gun"}}})
    row(bench, "rending", "arm", 10, {"chance": 5, "stray_shot": [3, 3], "location": 34, "damage": 4})
    assert (bench["medic"].state.damage, bench["cassia"].state.damage) == (4, 0)


def test_a_burning_body_runs_into_whoever_is_in_its_path(field):
    bench = field("A1", "E5", "G5")
    row(bench, "energy", "head", 10, {"scatter": 8, "agility": 99})
    assert (cell_of(bench, "heretic"), bench["medic"].has("on_fire")) == ("H5", True)


def test_slippery_ground_floors_whoever_fails_on_entering_it(field):
    bench = field("A1", "F1")
    row(bench, "rending", "body", 10)
    bench.do("act", "move", {"test": 33}, actor="cassia", to="E1")
    assert (cell_of(bench, "cassia"), bench["cassia"].has("prone")) == ("D1", True)


def test_whoever_a_row_routs_runs_from_the_attacker(field):
    bench = field("B1", "A9", given={"cassia": held("flee", against=3, rounds=1)}, fight=True)
    assert cells_between(bench.scene, bench.ids["cassia"], bench.ids["heretic"]) >= 14


def test_a_hidden_watcher_is_seen_once_they_fire(field):
    bench = field(
        "F1", "A5", "A10", {"heretic": {"hidden": True} | held("overwatch", applies_to=["gun", "H5"])}
    )
    bench.do("act", "move", {"willpower": 1, "hit": 90}, actor="cassia", to="F6")
    assert (bench["heretic"].hidden, cell_of(bench, "cassia")) == (False, "F6")
