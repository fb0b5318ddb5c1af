"""Numbers that follow one another, and what replacing the rules does to them. Ann has Might 3 and 13 hp."""

from dataclasses import replace

import pytest

from rules.games.own.game import OwnGame
from rules.games.own.revision import migrate_sheets
from rules.sheets.editing import set_field
from tests.support.own import bench, refusal_of, source


def hit(table, faces=None):
    table.do("attack", "hit", faces, actor="Ann", target="Orc")
    return table


def pools(table, who="Orc"):
    return table[who].state.pools


def migrated(table, **keys):
    return migrate_sheets(table.system, OwnGame(source(**keys)), [table["Ann"]], [])[0]


def test_a_derived_value_reads_a_pool_and_a_later_value():
    table = bench(
        "[{change: {actor.hp: -6}}, {hurt: actor.guard}]", derived="{guard: half + 1, half: hp / 2}"
    )
    assert pools(hit(table))["hp"] == 13 - 4


def test_set_moves_a_limit_before_its_pool_whichever_stands_first():
    table = bench(
        "[{set: {target.hp: 20, target.rads: 0}}]", pools="{hp: 20 - rads, rads: {max: 20, start: 15}}"
    )
    assert pools(hit(table)) == {"hp": 20, "rads": 0}


def test_a_number_picks_among_words_that_are_numbers():
    table = bench(
        "[{let: {level: 2}}, {change: {'actor.slots[level]': -1}}, {hurt: 'actor.slots[level]'}]",
        words="{circle: [1, 2]}",
        pools="{hp: 13, slots: {max: 4, per: circle}}",
    )
    assert pools(hit(table))["hp"] == 10
    assert pools(table, "Ann")["slots"] == {"general": 4, "1": 4, "2": 3}


@pytest.mark.parametrize(("row", "left"), [("target.mail", 9), ("1", 13)])
def test_else_may_stand_beside_the_cases(row, left):
    assert pools(hit(bench(f"[{{match: {row}, cases: {{1: []}}, else: [{{hurt: 4}}]}}]")))["hp"] == left


def test_a_row_may_hurt_and_is_labelled_with_whom_it_hurts():
    rows = "{t: {rows: {1: {text: x, steps: [{hurt: {who: actor, amount: 2}}]}}}}"
    table = hit(bench("[{table: {name: t, row: 1}}]", tables=rows))
    assert pools(table, "Ann")["hp"] == 11
    assert "(1) · Ann: x" in table.post("en")


@pytest.mark.parametrize("formula", ["value", "value + modifier"])
def test_a_conditions_tests_count_once_whether_or_not_the_check_reads_modifier(formula):
    table = bench(
        check=f"[{{result: {formula}}}]",
        conditions="{weak: {modifiers: {tests: -2}}}",
        ann="{state: {conditions: [{id: weak}]}}",
    )
    table.do("roll", "check", actor="Ann", check="might")
    assert "**1**" in table.post("en")


def test_a_length_of_time_runs_out_with_a_fights_rounds():
    table = bench("[{condition: {add: weak, lasts: 1m}}]", round_seconds="30")
    table.fight()
    hit(table).round()
    assert table["Orc"].condition("weak").seconds == 30
    table.round()
    assert not table["Orc"].has("weak")


def test_while_follows_a_fight():
    table = bench(conditions="{alert: {while: fighting}}")
    table.fight()
    assert table["Ann"].has("alert")
    table.end()
    assert not table["Ann"].has("alert")


def test_a_pool_that_is_turned_round_keeps_what_was_lost():
    table = bench(pools="{hp: 10}", ann="{state: {pools: {hp: 3}}}")
    assert migrated(table, pools="{hp: {max: 10, counts: up}}").state.pools == {"hp": 7}


def test_new_rules_neither_kill_nor_revive():
    deadly, mild = "{dead: {while: hp < 5}}", "{dead: {while: hp < 1}}"
    alive, dead = (bench(conditions=rule, ann="{state: {pools: {hp: 3}}}") for rule in (mild, deadly))
    assert "would kill" in refusal_of(lambda: migrated(alive, conditions=deadly), alive.system)
    assert "back to life" in refusal_of(lambda: migrated(dead, conditions=mild), dead.system)


@pytest.mark.parametrize(("stat", "field"), [("money", "money"), ("xp", "xp"), ("опыт", "xp")])
def test_a_stat_is_the_field_that_it_is_named_after(stat, field):
    stats = f"{{might: 3, {stat}: {{default: 5, max: 20}}}}"
    table = hit(bench(f"[{{change: {{actor.{stat}: 2}}}}]", stats=stats))
    game, ann = table.system, table["Ann"]
    assert getattr(ann, field) == 7
    assert game.after_inventory_change(ann, replace(ann, **{field: 17})).stats[stat] == 17
    assert "20" in refusal_of(lambda: game.after_inventory_change(ann, replace(ann, **{field: 21})), game)
    edited = game.validate_sheet(set_field(game, ann, stat, "4", {}).character, {})
    assert (edited.stats[stat], getattr(edited, field)) == (4, 4)


def test_money_from_before_the_stat_joins_it_once():
    table = bench(ann="{money: 30}")
    game = OwnGame(source(stats="{might: 3, mail: 0, money: 0}"))
    [ann] = migrate_sheets(table.system, game, [table["Ann"]], [])
    assert game.validate_sheet(ann, {}).stats["money"] == ann.money == 30


def test_a_typed_modifier_goes_to_the_value_of_a_check_that_never_reads_it():
    table = bench(check="[{result: value}]")
    table.do("roll", "check", actor="Ann", check="might", modifier=2)
    assert "**5**" in table.post("en")


@pytest.mark.parametrize(
    ("damage", "unread"), [("[]", ["modifier", "advantage"]), ("[{let: {x: modifier}}]", ["advantage"])]
)
def test_the_caller_is_told_of_a_number_that_the_steps_never_read(damage, unread):
    table = bench("[{hurt: 1}]", damage=damage)
    table.do("attack", "hit", actor="Ann", target="Orc", modifier=2, advantage=1)
    assert [note.args["name"].id for note in table.scene.notes] == unread


@pytest.mark.parametrize(
    ("chosen", "again", "total"), [("", [5, 6], 18), (", highest: 1", [2], 12), (", lowest: 3", [5, 5], 17)]
)
def test_only_the_dice_that_pass_a_test_are_rolled_again(chosen, again, total):
    steps = f"[{{roll: {{x: 4d6}}}}, {{reroll: {{name: x, if: x > 1 and x < 6{chosen}}}}}, {{hurt: x}}]"
    assert pools(hit(bench(steps), {"x": [1, 3, 6, 4, *again]}))["hp"] == 13 - total


@pytest.mark.parametrize(
    "keys",
    [
        {"derived": "{guard: twice, twice: 2 * ammo}"},
        {
            "derived": "{guard: 0}",
            "conditions": "{keen: {while: 1, modifiers: {guard: '2 * actor[best]'}}}",
            "stats": "{might: 3, best: {of: pools, default: ammo}}",
        },
        {"derived": "{guard: 0}", "conditions": "{keen: {while: 1, modifiers: {guard: 2 * ammo}}}"},
        {"derived": "{guard: 2 * luck}", "pools": "{hp: 13, luck: ammo, ammo: {max: 6, start: 2}}"},
        {
            "derived": "{guard: 2 * luck}",
            "pools": "{hp: 13, luck: 0, ammo: {max: 6, start: 2}}",
            "features": "{keen: {modifiers: {max_luck: ammo}}}",
            "ann": "{features: [keen]}",
        },
    ],
    ids=range(5),
)
def test_a_value_that_was_read_follows_a_later_change(keys):
    table = bench("[{hurt: actor.guard}, {change: {actor.ammo: -1}}, {hurt: actor.guard}]", **keys)
    assert pools(hit(table))["hp"] == 13 - 4 - 2


def test_details_leave_out_a_failed_test_of_zeros_unless_they_are_an_npcs():
    steps = "[{if: actor.weak, then: [stop]}, {if: target.mail, then: [stop]}]"
    details = hit(bench(steps)).post("en", details=True)
    assert ("actor.weak" in details, "target.mail" in details) == (False, True)


def test_while_follows_a_weapon_that_is_picked_up():
    table = bench(
        "[{drop: actor.weapon}]", conditions="{open: {while: disarmed}}", ann="{weapons: [{name: Axe}]}"
    )
    assert hit(table)["Ann"].has("open")
    table.do("act", "pick_up", actor="Ann")
    assert not table["Ann"].has("open")
