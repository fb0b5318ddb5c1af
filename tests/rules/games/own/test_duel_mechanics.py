"""Duel's mechanics, written as a game file. The expected numbers are worked out from its rulebook."""

import pytest

from rules.engine.events import ContestEnded
from rules.engine.turns import in_order
from tests.support.bench import FIGHT
from tests.support.duel_file import DuelFileBench
from tests.support.own import refusal_of

MINUTE, HOUR, DAY = 60, 3600, 86400


def health(bench, who="bob"):
    return bench[who].state.pools["hp"]


def strike(bench, faces, actor="ann", target="bob", move="attack", **fields):
    bench.do("attack", move, faces, actor=actor, target=target, **fields)
    return bench


def test_initiative_is_a_d100_plus_speed():
    bench = DuelFileBench({"ann": {"attributes": {"speed": 20}}})
    bench.fight("ann", "bob", faces={"initiative": [70, 31]})
    assert [fighter.name for fighter in in_order(bench.scene, bench.scene.fights[FIGHT])] == ["bob", "ann"]


@pytest.mark.parametrize(("roll", "winner"), [(10, "ann"), (25, "ann"), (26, "bob"), (51, "bob")])
def test_an_opposed_roll_goes_to_the_higher_grade_and_then_the_higher_value(roll, winner):
    bench = DuelFileBench({"bob": {"attributes": {"strength": 60}}})
    bench.do("roll", "check", {"test": [roll, 60]}, actor="ann", target="bob", check="strength")
    assert bench.told(ContestEnded) == [ContestEnded(bench[winner].who)]


@pytest.mark.parametrize(
    ("advantage", "tens", "shown"), [(1, 2, 24), (-1, 9, 94), (2, [8, 0], 4), (-1, 2, 64)]
)
def test_advantage_and_hindrance_change_the_tens_die(advantage, tens, shown):
    bench = DuelFileBench()
    bench.do("roll", "check", {"test": 64, "tens": tens}, actor="ann", check="dodge", advantage=advantage)
    assert f"**{shown}**" in bench.post("en")


@pytest.mark.parametrize(("move", "held"), [("grapple", True), ("ram", False)])
def test_a_grapple_is_resisted_by_strength_and_a_ram_by_build(move, held):
    bench = strike(DuelFileBench(), {"hit": 27, "test": [90, 55], "tens": 4}, move=move)
    assert bench["bob"].has("grappled", "prone") == held


@pytest.mark.parametrize(
    ("weapon", "faces", "lost"),
    [
        ("fists", {"hit": 40, "damage": 3, "soak": 50}, 1),
        ("pistol", {"hit": 30, "damage": 6, "soak": 25}, 3),
        ("bomb", {"hit": 20, "damage": [4, 2]}, 6),
        ("pistol", {"hit": 31}, 0),
    ],
)
def test_the_weapon_gives_the_skill_and_its_type_decides_the_soak(weapon, faces, lost):
    assert health(strike(DuelFileBench(), faces, weapon=weapon)) == 12 - lost


@pytest.mark.parametrize(("weapon", "faces", "dealt"), [("club", {}, 6), ("sword", {"damage": 3}, 8 + 3)])
def test_a_legendary_hit_deals_the_maximum(weapon, faces, dealt):
    bench = strike(DuelFileBench({"bob": {"armour": 0}}), {"hit": 11, "soak": 90, **faces}, weapon=weapon)
    assert health(bench) == 12 - dealt


def test_the_defender_chooses_to_parry_and_then_to_strike_back():
    bench = DuelFileBench({"bob": {"defence": "ask"}})
    strike(bench, {"hit": 55, "defence": 27, "tens": 1})
    assert bench.asked() == ["defence"]
    bench.answer("parry")
    bench.answer("riposte", {"hit": 15, "tens": 4, "damage": 5, "soak": 90})
    assert (health(bench, "ann"), health(bench)) == (8, 12)


def test_a_parry_can_be_kept_as_an_advantage():
    bench = strike(DuelFileBench({"bob": {"defence": "parry"}}), {"hit": 55, "defence": 27, "tens": 1})
    bench.answer("bide")
    strike(bench, {"hit": 95, "tens": 4, "damage": 5, "soak": 90}, "bob", "ann")
    assert health(bench, "ann") == 8


def test_a_weapon_knocked_away_cannot_be_used():
    bench = strike(DuelFileBench(), {"hit": 27}, move="disarm")
    assert "sword" in refusal_of(lambda: strike(bench, {}, "bob", "ann", weapon="sword"), bench.system)


def test_a_snatched_weapon_is_the_one_that_strikes_next():
    bench = DuelFileBench({"ann": {"weapons": []}})
    strike(bench, {"hit": 20, "test": [90, 90], "tens": 4}, move="snatch")
    strike(bench, {"hit": 55, "damage": 8, "soak": 90})
    assert (health(bench), bench["bob"].weapons[0].name) == (5, "club")


@pytest.mark.parametrize(("left", "serious"), [(5, False), (4, True)])
def test_a_third_of_health_is_a_serious_wound_however_it_is_reached(left, serious):
    bench = DuelFileBench()
    assert bench.system.with_health(bench["bob"], left, {}).has("serious_wound") == serious


def test_the_beaten_are_out_for_d6_hours_and_wake_with_a_quarter():
    bench = DuelFileBench()
    bench.do("gm", "damage", {"hours": 6}, target="bob", amount=12, damage_type="blunt")
    bench.time(6 * HOUR - 1)
    assert bench["bob"].has("unconscious")
    bench.time(1)
    assert (bench["bob"].has("unconscious"), health(bench)) == (False, 3)


def test_the_dying_are_dead_after_fifteen_minutes():
    bench = DuelFileBench()
    bench.do("gm", "damage", target="bob", amount=12, damage_type="lethal")
    bench.time(15 * MINUTE)
    bench.time(1)
    bench.answer("proceed")
    assert bench["bob"].dead


def test_a_fight_hinders_first_aid():
    bench = DuelFileBench({"bob": {"state": {"lethal": 7}}})
    bench.fight("ann", "bob", faces={"initiative": [90, 50]})
    bench.do("heal", "first_aid", {"test": 10, "tens": 3, "amount": 4}, actor="ann", target="bob")
    assert health(bench) == 5 + 4


def test_a_doctors_care_helps_the_daily_roll():
    bench = DuelFileBench({"bob": {"state": {"blunt": 11}}})
    bench.do("heal", "care", actor="ann", target="bob")
    bench.time(DAY, "rest", {"test": 95, "tens": 0, "amount": 6})
    assert health(bench) == 1 + 6 + 2
