"""Ann is the slower, so she declares first."""

import pytest

from tests.support.maps import cell_of, lay_map, refused

AT_BOB = {"actor": "ann", "target": "bob"}


@pytest.fixture
def field(seat):
    def lay(bob, *, by_gm=False, **areas):
        bench = lay_map(seat(seed=1, by_gm=by_gm), {"ann": "A1", "bob": bob}, **areas)
        bench.fight("ann", "bob", faces={"initiative": [10, 90]})
        return bench

    return lay


def test_a_move_is_free_and_leaves_the_declaration_to_be_made(field):
    bench = field("P10")
    assert refused(bench, "attack", "attack", **AT_BOB, weapon="sword").key == "map-not-adjacent"
    bench.do("act", "move", actor="ann", toward=bench.ids["bob"])
    bench.do("attack", "attack", **AT_BOB, weapon="sword")
    assert (cell_of(bench, "ann"), bench["ann"].plan.weapon) == ("O10", "sword")


def test_a_shot_needs_sight_at_any_distance(field):
    behind_a_wall, in_the_open = field("P1", wall="H1-H9"), field("P10")
    assert refused(behind_a_wall, "attack", "attack", **AT_BOB, weapon="bow").key == "map-no-sight"
    in_the_open.do("attack", "attack", **AT_BOB, weapon="bow")
    assert in_the_open["ann"].plan.weapon == "bow"


def test_nobody_walks_away_from_a_declared_blow_or_out_of_turn(field):
    bench = field("B1")
    assert refused(bench, "act", "move", actor="bob", to="H5").key == "out-of-turn"
    bench.do("attack", "attack", **AT_BOB, weapon="sword")
    assert refused(bench, "act", "move", actor="bob", to="H5").key == "duel-engaged"


def test_a_blow_that_a_gm_allowed_lands_when_a_player_ends_the_round(field):
    bench = field("H5", by_gm=True)
    bench.do("attack", "attack", {"hit": 50, "damage": 4, "soak": 90}, **AT_BOB, weapon="sword")
    bench.scene.by_gm = False
    bench.do("act", "wait", actor="bob")
    assert bench["bob"].hp == 12 - (4 - 1)


def test_with_no_map_there_is_no_moving(seat):
    assert refused(seat(), "act", "move", actor="ann").key == "map-none"
