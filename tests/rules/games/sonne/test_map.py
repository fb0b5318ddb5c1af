"""The hero has 7 AP and Perception 5, and shoots at 80 with a range of 10."""

import pytest

from rules.core.character import Condition
from rules.engine.events import WorkUnderWay
from rules.engine.map.boards import board_at
from rules.games.sonne.combat.attack import AttackHit, AttackMade, AttackMissed
from tests.support.maps import cell_of, lay_map, refused

AT_FOE = {"actor": "hero", "target": "foe"}


@pytest.fixture
def field(seat):
    def lay(hero, foe, changes=None, *, fight=True, by_gm=False, **areas):
        bench = lay_map(seat(changes, seed=1, by_gm=by_gm), {"hero": hero, "foe": foe}, **areas)
        if fight:
            bench.fight("hero", "foe")
        return bench

    return lay


def points(bench):
    return bench["hero"].fighter.points


def chance(field, *places, order=None, **options):
    """The highest roll that hits."""

    def hits(face):
        bench = field(*places, fight=False, **options)
        bench.do("attack", **{"action": "plain", "faces": {"hit": face}, **AT_FOE, **(order or {})})
        return not bench.told(AttackMissed)

    return next(face for face in range(95, 0, -1) if hits(face))


@pytest.mark.parametrize(("foe", "expected"), [("F1", 90), ("G1", 80), ("K1", 80), ("M1", 70)])
def test_range_is_the_maps(field, foe, expected):
    assert chance(field, "A1", foe) == expected


@pytest.mark.parametrize(("by_gm", "expected"), [(True, 90), (False, 70)])
def test_only_a_gms_distance_overrules_the_map(field, by_gm, expected):
    assert chance(field, "A1", "M1", order={"distance": 2, "gm_distance": by_gm}) == expected


@pytest.mark.parametrize(("cover", "expected"), [("H1", 64), (("H1", 5), 40), ("A1", 80)])
def test_cover_is_armour_class_against_a_shot(field, cover, expected):
    assert chance(field, "A1", "H1", cover=cover) == expected


def test_cover_does_not_stop_a_blow(field):
    assert chance(field, "A1", "B1", cover="B1", order={"weapon": "club"}) == 80


@pytest.mark.parametrize(
    ("action", "to", "rough", "left"),
    [("move", "D1", "P1", 1), ("run", "H1", "P1", 0), ("move", "C1", "B1", 1)],
)
def test_a_move_is_paid_for_by_its_path(field, action, to, rough, left):
    bench = field("A1", "P9", rough=rough)
    bench.do("act", action, actor="hero", to=to)
    assert (cell_of(bench, "hero"), points(bench)) == (to, left)


def test_a_move_too_far_says_how_far_the_points_go(field):
    refusal = refused(field("A1", "P9"), "act", "move", actor="hero", to="A9")
    assert refusal.args["cell"] == "A4"


def test_out_of_turn_the_refusal_is_about_the_turn(field):
    assert refused(field("A1", "P9"), "act", "move", actor="foe", to="P8").key == "out-of-turn"


@pytest.mark.parametrize(
    ("verb", "action", "fields"),
    [
        ("attack", "plain", {"weapon": "club"}),
        ("attack", "trip", {}),
        ("heal", "aid", {}),
        ("act", "steal", {}),
    ],
)
def test_touching_needs_a_neighbouring_cell(field, verb, action, fields):
    bench = field("A1", "C1", {"foe": {"state": {"conditions": [{"id": "unconscious"}]}}})
    assert refused(bench, verb, action, **AT_FOE, **fields).key == "map-not-adjacent"


def test_the_default_weapon_is_one_that_reaches(field):
    bench = field("A1", "E1", {"hero": {"state": {"drawn": "club"}}})
    bench.do("attack", "plain", **AT_FOE)
    assert bench.told(AttackMade)[0].weapon == "gun"


def test_a_charge_moves_the_token_and_is_paid_by_the_hex(field):
    bench = field("A1", "A5")
    bench.do("attack", "charge", {"hit": 50}, **AT_FOE)
    assert (cell_of(bench, "hero"), points(bench), len(bench.told(AttackHit))) == ("A4", 7 - 3 - 4, 1)


def test_a_charge_takes_its_length_from_the_map_whatever_a_player_claims(field):
    def damage(foe, **claim):
        bench = field("A1", foe, fight=False)
        bench.do("attack", "charge", {"hit": 50, "power": 90}, **AT_FOE, **claim)
        return bench["foe"].harm

    # Each hex is a tenth of the club's 10.
    assert damage("A5", distance=8, options={"hexes": 8}) == damage("A5") == damage("A9") - 4


@pytest.mark.parametrize(
    ("foe", "areas", "key"),
    [
        ("A3", {}, "sonne-charge-span"),
        ("P1", {}, "sonne-charge-span"),
        ("A6", {"wall": "A3"}, "sonne-charge-bent"),
    ],
)
def test_a_charge_is_three_to_eight_hexes_in_a_straight_line(field, foe, areas, key):
    assert refused(field("A1", foe, fight=False, **areas), "attack", "charge", **AT_FOE).key == key


def test_a_charge_must_leave_points_for_the_blow(field):
    assert refused(field("A1", "A6"), "attack", "charge", **AT_FOE).args["cell"] == "A4"


def test_a_shot_on_the_run_costs_the_run_and_is_fired_from_its_end(field):
    bench = field("A1", "A10")
    bench.do("attack", "running", **AT_FOE, to="A7")
    assert (cell_of(bench, "hero"), points(bench)) == ("A7", 1)
    assert chance(field, "A1", "A10", order={"action": "running", "to": "A7"}) == 80 // 2 + 10


@pytest.mark.parametrize(
    ("to", "areas", "key"),
    [(None, {}, "map-where-to"), ("A6", {}, "sonne-run-span"), ("A7", {"wall": "C4"}, "sonne-run-blind")],
)
def test_a_shot_on_the_run_needs_six_hexes_in_sight_of_the_target(field, to, areas, key):
    assert refused(field("A1", "E4", **areas), "attack", "running", **AT_FOE, to=to).key == key


def test_a_charge_that_runs_into_someone_hidden_costs_only_the_hexes_covered(seat):
    bench = seat({"pal": {"npc": True, "hidden": True}})
    lay_map(bench, {"hero": "A1", "pal": "A3", "foe": "A5"}).fight("hero", "foe")
    bench.do("attack", "charge", **AT_FOE)
    assert (cell_of(bench, "hero"), points(bench), bench.told(AttackMade)) == ("A2", 6, [])


def test_a_hot_spot_doses_less_resistance_and_only_that_patch_becomes_known(field):
    bench = field("A1", "P9", radiation=("A1 A2 H5", 100))
    bench.done("hero")
    assert bench["hero"].state.radiation == 90
    assert board_at(bench.scene, 1).detected == ("A1", "A2")


def test_a_shot_dearer_than_a_whole_turn_is_paid_for_over_two(seat):
    bench = seat({"hero": {"fixed": {"ap": 4}}}, seed=1)
    bench.fight("hero", "foe")
    bench.do("attack", "plain", **AT_FOE)
    assert (len(bench.told(WorkUnderWay)), bench.told(AttackMade), points(bench)) == (1, [], 0)
    bench.round()
    assert (len(bench.told(AttackMade)), points(bench)) == (1, 3)


def test_a_shot_that_a_whole_turn_could_pay_for_is_not_carried_over(seat):
    bench = seat(seed=1)
    bench.fight("hero", "foe")
    bench.do("attack", "plain", **AT_FOE)
    assert refused(bench, "attack", "plain", **AT_FOE).key == "out-of-points"


def test_a_tables_own_condition_counts_in_the_chance_to_hit(field):
    def hits(face):
        bench = field("A1", "H1", fight=False)
        bench.scene.put(bench["hero"].with_condition(Condition(id="own", label="Tipsy", effect="tests -15")))
        bench.do("attack", "plain", {"hit": face}, **AT_FOE)
        return not bench.told(AttackMissed)

    assert (hits(65), hits(66)) == (True, False)
