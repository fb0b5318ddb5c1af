"""Sonne's mechanics, written as a game file. The expected numbers are worked out from its rulebook."""

import pytest

from rules.games.own.game import OwnGame
from tests.support.bench import Bench
from tests.support.duel_file import read_game_file

GAME = OwnGame(read_game_file("sonne"))
PISTOL = {"name": "pistol", "values": {"skill": "guns", "damage": 6, "points": 5}}
# With every attribute at 5: 30 health, 7 action points, Kung fu 45, and evasion 45 / 5 + 3 × 5.
EVASION = 24


def seat(ann=None, bob=None, *, by_gm=False):
    cast = {"ann": {"weapons": [PISTOL], **(ann or {})}, "bob": {"weapons": [PISTOL], **(bob or {})}}
    return Bench(GAME, cast, by_gm=by_gm)


def with_pools(**pools):
    return {"state": {"pools": pools}}


def read(bench, name, word="", who="bob"):
    return GAME.numbers(bench[who]).read(name, word)


def conditions(bench):
    return {condition.id for condition in bench["bob"].state.conditions}


def shoot(bench, aim=None, **faces):
    bench.do("attack", "attack", faces, actor="ann", target="bob", location=aim)
    return bench


def test_health_rounds_once():
    assert read(seat(bob={"stats": {"strength": 7, "endurance": 7, "level": 4}}), "max_hp") == 55


def test_evasion_is_a_fifth_of_kung_fu_and_thrice_agility():
    assert read(seat(bob={"stats": {"agility": 8, "strength": 7}}), "evasion") == 55 // 5 + 24


@pytest.mark.parametrize(("force", "armour", "lost"), [(EVASION, 0, 6), (74, 0, 9), (24, 50, 3), (1, 90, 0)])
def test_damage_is_a_percentage_of_the_weapons(force, armour, lost):
    bench = shoot(seat(bob={"stats": {"armour": armour}}), test=45, force=force)
    assert read(bench, "hp") == 30 - lost


@pytest.mark.parametrize(
    ("roll", "location"),
    [
        (41, "body"),
        (45, "body"),
        (46, "left_leg"),
        (47, "right_leg"),
        (48, "left_arm"),
        (49, "right_arm"),
        (50, "head"),
    ],
)
def test_the_last_digit_is_the_location_and_a_third_of_health_maims_it(roll, location):
    bench = shoot(seat(bob={"full_health": 15}), test=roll, force=EVASION, maiming=[7, 8])
    assert {word: harm for word, harm in bench["bob"].state.pools["limb"].items() if harm} == {location: 15}


def test_exactly_a_third_of_health_does_not_maim():
    bench = shoot(seat(bob={"full_health": 18}), test=45, force=EVASION)
    assert (read(bench, "hp"), read(bench, "limb", "body")) == (12, 0)


@pytest.mark.parametrize(
    ("dice", "power"),
    [
        ({"critical": 1}, 0),
        ({"critical": 4}, 4),
        ({"critical": 10, "extra": 1}, 4),
        ({"critical": 10, "extra": 7}, 17),
        ({"critical": 10, "extra": [10, 40]}, 50),
    ],
)
def test_critical_power_adds_a_fifth_each_and_maims_by_fives(dice, power):
    bench = seat(bob={"full_health": 500})
    shoot(bench, test=5, endure=1, force=EVASION, maiming=[3] * (power // 5), **dice)
    assert read(bench, "hp") == 500 - 6 * (100 + 20 * power) // 100
    assert read(bench, "limb", "body") == 3 * (power // 5)


def test_a_second_ten_makes_the_endurance_tests_harder():
    bench = seat(bob={"full_health": 500})
    shoot(bench, test=5, critical=10, extra=[10, 1], endure=[4, 3], force=1, maiming=[1, 1, 1])
    assert conditions(bench) == {"bleeding", "shock"}


@pytest.mark.parametrize(
    ("aim", "skill"), [("body", 50), ("left_leg", 45), ("right_arm", 40), ("groin", 40), ("head", 35)]
)
def test_aiming_costs_a_tenth_of_the_skill_for_each_class(aim, skill):
    assert read(shoot(seat(), aim, test=skill + 1), "hp") == 30
    assert read(shoot(seat(), aim, test=skill, force=EVASION), "hp") == 24


def test_an_aimed_head_shot_is_critical_up_to_20_with_no_events():
    assert read(shoot(seat(), "head", test=21, force=EVASION), "hp") == 24
    bench = shoot(seat(), "head", test=20, critical=2, bonus=1, force=EVASION)
    assert (read(bench, "hp"), conditions(bench)) == (30 - 6 * 160 // 100, set())


def test_only_an_aimed_shot_meets_the_armour_of_its_location():
    helmet = {"stats": {"armour": {"general": 0, "head": 50}}}
    assert read(shoot(seat(bob=helmet), "head", test=30, force=EVASION), "hp") == 27
    assert read(shoot(seat(bob=helmet), test=30, force=EVASION), "hp") == 24


@pytest.mark.parametrize(
    ("failed", "effects"),
    [(0, set()), (2, {"shock", "winded"}), (5, {"shock", "winded", "prone", "pain", "unconscious"})],
)
def test_endurance_is_tested_until_the_first_success(failed, effects):
    bench = shoot(seat(), test=5, critical=1, endure=[6] * failed + [5], force=EVASION, maiming=[2] * failed)
    assert conditions(bench) == {"bleeding", *effects}
    assert read(bench, "limb", "body") == 2 * failed


def test_penetration_repeats_with_no_cap():
    bench, power = seat(bob={"full_health": 500}), 2 + 2 * 15
    shoot(bench, test=5, critical=2, endure=[10] * 20 + [1], force=EVASION, maiming=[1] * (power // 5 + 20))
    assert read(bench, "hp") == 500 - 6 * (100 + 20 * power) // 100


def test_each_location_has_its_own_events():
    bench = shoot(seat(), "left_arm", test=5, critical=1, endure=[6, 6, 6, 5], force=1, maiming=[1, 1, 1])
    assert conditions(bench) == {"bleeding", "disarmed", "pain"}
    assert read(bench, "limb", "left_arm") == 25 + 3


@pytest.mark.parametrize(
    ("limb", "name", "value"),
    [
        ({"left_leg": 49}, "evasion", EVASION),
        ({"left_leg": 50}, "evasion", 0),
        ({"body": 50}, "action_points", 3),
        ({"eyes": 50}, "perception", 2),
        ({"eyes": 100}, "perception", 1),
        ({"head": 100}, "intelligence", 0),
    ],
)
def test_a_damaged_limb_changes_the_sheet(limb, name, value):
    assert read(seat(bob=with_pools(limb=limb)), name) == value


@pytest.mark.parametrize(("limb", "skill"), [({"head": 50}, 35), ({"eyes": 50}, 25), ({"head": 100}, 20)])
def test_a_damaged_limb_lowers_every_skill(limb, skill):
    assert read(shoot(seat(with_pools(limb=limb)), test=skill + 1), "hp") == 30
    assert read(shoot(seat(with_pools(limb=limb)), test=skill, force=EVASION), "hp") == 24


def test_a_limbs_penalty_begins_with_the_hit_that_brings_it_to_half():
    bench = seat(bob={"full_health": 15, **with_pools(limb={"left_leg": 40})})
    assert read(shoot(bench, test=46, force=EVASION, maiming=[5, 5]), "evasion") == 0


@pytest.mark.parametrize(
    ("weapon", "aim", "left"), [("fists", None, 4), ("pistol", None, 2), ("pistol", "head", 1)]
)
def test_an_attack_costs_its_weapons_points_and_one_more_to_aim(weapon, aim, left):
    bench = seat()
    bench.fight()
    bench.do("attack", "attack", {"test": 99}, actor="ann", target="bob", weapon=weapon, location=aim)
    assert bench["ann"].fighter.points == left


def test_aid_for_ten_points_is_paid_over_two_turns():
    bench = seat(bob={"state": {"conditions": [{"id": "bleeding"}]}})
    bench.fight()
    bench.do("heal", "stop_bleeding", {"test": 50}, actor="ann", target="bob")
    assert conditions(bench) == {"bleeding"}
    bench.round()
    assert (conditions(bench), read(bench, "hp")) == (set(), 30 - 1 + 1)
    assert bench["ann"].fighter.points == 7 + 7 - 10


def test_bleeding_costs_a_point_each_round():
    bench = seat(bob={"state": {"conditions": [{"id": "bleeding"}]}})
    bench.fight()
    bench.round()
    bench.round()
    assert (read(bench, "hp"), read(bench, "hp", who="ann")) == (28, 30)


@pytest.mark.parametrize(
    ("over", "endurance", "dead"),
    [(0, 5, False), (9, 5, False), (10, 4, False), (59, 0, False), (60, -1, True)],
)
def test_each_ten_points_below_zero_cost_endurance_and_minus_one_kills(over, endurance, dead):
    bench = seat()
    bench.do("gm", "damage", target="bob", amount=30 + over)
    assert (read(bench, "endurance"), bench["bob"].dead, read(bench, "max_hp")) == (endurance, dead, 30)
    assert GAME.is_down(bench["bob"])


def test_an_npc_dies_at_zero():
    bench = seat(bob={"npc": True})
    bench.do("gm", "damage", target="bob", amount=30)
    assert bench["bob"].dead


@pytest.mark.parametrize(
    ("roll", "rads", "endurance"), [(5, 50, 5), (40, 260, 5), (51, 300, 5), (97, 300, 4)]
)
def test_purging_removes_the_roll_in_rads_and_always_hurts(roll, rads, endurance):
    bench = seat(bob=with_pools(rads=300))
    bench.do("heal", "purge", {"test": roll, "harm": [4, 7]}, actor="ann", target="bob")
    assert [read(bench, name) for name in ("rads", "hp", "endurance")] == [rads, 19, endurance]


def test_each_day_sheds_a_d10_of_radiation():
    bench = seat(bob=with_pools(rads=40))
    bench.time(2 * 86400, faces={"decay": [7, 3]})
    assert read(bench, "rads") == 30


def test_a_gms_dose_is_less_the_resistance():
    bench = seat(bob={"stats": {"endurance": 7}}, by_gm=True)
    bench.do("gm", "radiation", target="bob", amount=150)
    assert read(bench, "rads") == 150 * (100 - 14) // 100
