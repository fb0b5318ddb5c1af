"""The number that a test is rolled against, its degrees, and where a hit lands."""

from collections import Counter

import pytest

from rules.games.heresy.checks import DegreesRolled, PercentileTested
from rules.games.heresy.combat.locations import hit_locations, location_of
from rules.text.phrases import Mark


def chance(bench):
    return bench.told(PercentileTested)[-1].chance.total


def afflicted(*conditions, **state):
    return {"cassia": {"state": {"conditions": list(conditions), **state}}}


@pytest.mark.parametrize(
    ("given", "check", "modifier", "expected"),
    [
        ({}, "t", 0, 34),
        ({"cassia": {"skills": {"dodge": 20}}}, "dodge", -10, 42),
        ({"cassia": {"characteristics": {"per": 35}}}, "awareness", 0, 17),
        ({}, "bs", 90, 102),
        (afflicted(fatigue=1), "bs", -60, -18),
        (afflicted(fatigue=3), "t", 0, 24),
        (afflicted({"id": "blind"}), "ws", 0, 5),
        (afflicted({"id": "blind"}), "bs", 60, 0),
        (afflicted({"id": "halved", "applies_to": ["ws", "bs"]}), "ws", 10, 27),
        (afflicted({"id": "reduced", "value": 20, "applies_to": ["ag"]}), "dodge", 0, 12),
        (afflicted({"id": "penalty", "value": -10, "applies_to": ["ag"]}), "dodge", 0, 22),
        (afflicted({"id": "penalty", "value": -10, "applies_to": ["ag"]}), "t", 0, 34),
    ],
)
def test_the_chance_of_a_check(gather, given, check, modifier, expected):
    bench = gather(given)
    bench.do("roll", "check", {"test": 50}, actor="cassia", check=check, modifier=modifier)
    assert chance(bench) == expected


@pytest.mark.parametrize(
    ("roll", "words"),
    [
        (42, "success"),
        (33, "success"),
        (32, "success by 1 degree"),
        (43, "failure"),
        (100, "failure by 5 degrees"),
    ],
)
def test_a_bare_result_has_no_degrees(gather, roll, words):
    bench = gather()
    bench.do("roll", "check", {"test": roll}, actor="cassia", check="bs")
    assert bench.post("en") == f"🎲 cassia · Ballistic Skill 42: d100 = **{roll}** · {words}"
    assert (Mark.SUCCESS in bench.scene.marks()) == (roll <= 42)


@pytest.mark.parametrize(
    ("rolls", "verdict"),
    [([35, 51], "**cassia**"), ([15, 31], "**cassia**"), ([35, 50], "**heretic**"), ([36, 51], "Neither")],
)
def test_an_opposed_test_goes_to_degrees_and_then_the_bonus(gather, rolls, verdict):
    bench = gather()
    bench.do("roll", "check", {"test": rolls}, actor="cassia", target="heretic", check="ws")
    assert bench.post("en").endswith(f"{verdict} prevails.")


@pytest.mark.parametrize(
    ("move", "fields", "expected"),
    [
        ("aimed", {}, 52),
        ("semi", {}, 52),
        ("full", {}, 62),
        ("called", {"location": "head"}, 22),
        ("charge", {"weapon": "club"}, 45),
        ("all_out", {"weapon": "club"}, 55),
        ("full", {"distance": 2, "modifier": 30}, 102),
        *(
            ("standard", {"distance": metres}, expected)
            for metres, expected in {3: 72, 4: 52, 44: 52, 45: 42, 180: 42, 181: 32, 270: 32, 271: 12}.items()
        ),
    ],
)
def test_the_chance_of_an_attack(gather, move, fields, expected):
    bench = gather()
    bench.do("attack", move, {"hit": 100}, actor="cassia", target="heretic", **fields)
    assert chance(bench) == expected


@pytest.mark.parametrize(
    ("settings", "fields", "expected"),
    [
        ({"modifier_cap": 20}, {"modifier": 50}, 62),
        ({"called_shot": -5}, {"location": "head"}, 37),
        ({"point_blank": 1}, {"distance": 1}, 43),
        ({"short_range": 2}, {"distance": 10}, 44),
        ({"long_range": -3}, {"distance": 200}, 39),
        ({"extreme_range": -4}, {"distance": 300}, 38),
    ],
)
def test_a_campaign_changes_the_unverified_numbers(gather, settings, fields, expected):
    bench = gather(settings=settings)
    bench.do("attack", "standard", {"hit": 100}, actor="cassia", target="heretic", **fields)
    assert chance(bench) == expected


def test_locations_come_from_reversed_digits():
    assert [location_of(roll) for roll in (5, 10, 1, 100, 11, 2, 12, 3, 13, 7, 17, 58, 68)] == [
        *("body", "head", "head", "left_leg", "right_arm", "right_arm", "left_arm", "left_arm"),
        *("body", "body", "right_leg", "right_leg", "left_leg"),
    ]
    assert Counter(map(location_of, range(1, 101))) == {
        "head": 10, "right_arm": 10, "left_arm": 10, "body": 40, "right_leg": 15, "left_leg": 15,
    }  # fmt: skip


@pytest.mark.parametrize(
    "hits",
    [
        "head head right_arm body right_arm body body",
        "left_arm left_arm body head body left_arm left_arm",
        "body body right_arm head right_arm body body",
        "left_leg left_leg body left_arm head body body",
    ],
)
def test_later_hits_follow_the_first(hits):
    first = hits.split()[0]
    assert list(hit_locations(first, 7, {})) == hits.split()
    assert hit_locations(first, 3, {"burst_spread": False}) == (first,) * 3


@pytest.mark.parametrize(
    ("sheet", "check", "expected"),
    [
        ({"size": "scrawny", "skills": {"concealment": 0}}, "concealment", 32 + 10),
        ({"state": {"conditions": [{"id": "deaf"}]}}, "awareness", 15 - 20),
        ({"state": {"conditions": [{"id": "slurred_speech"}]}}, "charm", 15 - 10),
        ({"state": {"conditions": [{"id": "uneasy"}]}}, "int", 30 - 10),
        ({"skills": {"Forbidden Lore (Heresy)": 10}}, "forbidden_lore (Heresy)", 40),
        ({"size": "massive", "own_skills": {"pace": 45}, "state": {"fatigue": 1}}, "pace", 35),
        ({"state": {"conditions": [{"id": "own", "label": "x", "effect": "tests -15"}]}}, "bs", 27),
        ({"state": {"conditions": [{"id": "own", "label": "x", "effect": "ag +8, dodge +5"}]}}, "dodge", 45),
        ({"state": {"conditions": [{"id": "own", "label": "x", "effect": "ag +8"}]}}, "ag", 40),
    ],
)
def test_what_a_sheet_adds_to_a_test(gather, sheet, check, expected):
    bench = gather({"cassia": sheet})
    bench.do("roll", "check", {"test": 50}, actor="cassia", check=check)
    assert bench.told(DegreesRolled)[0].chance == expected
