"""Steps that run by themselves. Ann and the Orc start with 13 hp and 2 of 6 ammo."""

import pytest

from rules.core.character import DAY, HOUR, MINUTE, Condition
from rules.engine.conditions import apply_condition
from rules.text.phrases import Mark
from tests.support.own import bench

FADING = "{fading: {lasts: 15m, ends: [{condition: {who: actor, add: dead}}]}, out: }"


def pool(table, name="hp", who="Ann"):
    return table[who].state.pools[name]


def give(table, condition):
    table.run(lambda scene: apply_condition(scene, table["Ann"], condition))


def test_the_moments_of_a_fight():
    moments = {"fight_start": 1, "turn_start": 2, "turn_end": 4, "fight_end": 5}
    table = bench(when="{" + ", ".join(f"{key}: [{{hurt: {lost}}}]" for key, lost in moments.items()) + "}")
    table.fight()
    assert (pool(table), pool(table, who="Orc")) == (10, 12)
    table.done("Ann")
    table.end()
    assert (pool(table), pool(table, who="Orc")) == (1, 5)


def test_every_counts_on_the_clock_and_posts_one_line():
    table = bench(when="{every 2h: [{hurt: 1}]}")
    table.time(HOUR)
    table.time(7 * HOUR)
    assert table.post("en").count("Ann") == 1
    assert "Ann: hp 13 → **9**" in table.post("en")


@pytest.mark.parametrize(
    ("spans", "ammo"),
    [
        ([(5, "rest"), (3, "rest")], 3),
        ([(5, "rest"), (1, "normal"), (5, "rest")], 2),
        ([(8, "rest"), (8, "rest")], 4),
        ([(8, "travel")], 2),
    ],
)
def test_rest_must_be_unbroken(spans, ammo):
    table = bench(when="{rest 8h: [{change: {actor.ammo: 1}}]}")
    for hours, mode in spans:
        table.time(hours * HOUR, mode)
    assert pool(table, "ammo") == ammo


def test_a_condition_runs_out_before_what_comes_later_in_the_span():
    table = bench(conditions=FADING, when="{rest 1h: [{condition: {who: actor, remove: fading}}]}")
    give(table, Condition(id="fading"))
    table.time(14 * MINUTE)
    assert not table["Ann"].dead
    table.time(2 * HOUR, "rest")
    assert table["Ann"].dead


def test_a_length_is_filled_in_and_one_given_within_a_span_counts_from_then():
    table = bench(conditions=FADING, when="{rest 8h: [{condition: {add: out, lasts: '{actor.might}h'}}]}")
    table.time(9 * HOUR, "rest")
    assert table["Ann"].condition("out").seconds == 2 * HOUR


def test_a_condition_that_ends_on_the_hour_is_seen_by_that_hour():
    table = bench(when="{every 1h: [{hurt: actor.weak}]}")
    give(table, Condition(id="weak", seconds=2 * HOUR))
    table.time(300 * DAY)
    assert pool(table) == 11


@pytest.mark.parametrize(("keys", "left"), [({}, 9990), ({"round_seconds": 10}, 9994)])
def test_rounds_pass_with_time(keys, left):
    table = bench(**keys)
    give(table, Condition(id="weak", rounds=10_000))
    table.time(MINUTE)
    assert table["Ann"].condition("weak").rounds == left


@pytest.mark.parametrize(("first", "last", "left"), [("rest", "normal", 12), ("normal", "rest", 10)])
def test_resting_follows_most_of_the_day(first, last, left):
    table = bench(day="[{hurt: 1 if resting else 3}]")
    table.time(23 * HOUR, first)
    table.time(HOUR, last)
    assert pool(table) == left


def test_a_refusal_at_a_rounds_end_is_told_to_the_gm_and_the_round_goes_on():
    table = bench(round="[{hurt: 1}, {if: actor.npc, then: [{refuse: Not orcs}]}]")
    table.fight()
    table.round()
    assert (table.scene.fights[1].round, pool(table), pool(table, who="Orc")) == (2, 12, 13)
    assert Mark.CALLS_GM in table.scene.marks()
    assert "Not orcs" in table.post("en", gm=True, details=True)
    assert "Not orcs" not in table.post("en", details=True)
