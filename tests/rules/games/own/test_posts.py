"""What a post says, and what it keeps from players. The Orc is an NPC with Mail 7."""

import pytest

from rules.core.orders import Order, Verb
from rules.engine.perform import validate_order
from rules.games.own.game import OwnGame
from rules.registry import check_game
from rules.sheets.editing import set_field
from rules.sheets.reading import read_sheets
from rules.text.phrases import Mark
from tests.support import own
from tests.support.own import refusal_of, source


def bench(steps=None, **keys):
    return own.bench(steps, orc="{stats: {mail: 7}}", **keys)


def hit(table, faces=None, actor="Ann", target="Orc", **fields):
    table.do("attack", "hit", faces, actor=actor, target=target, **fields)
    return table


def contest(table, faces):
    table.do("roll", "check", faces, actor="Ann", target="Orc", check="might")
    return table.post("en")


@pytest.mark.parametrize(
    ("result", "faces", "ending"),
    [
        (", {result: {show: test, rank: test}}", [20, 12], "**Ann** prevails."),
        (", {result: {show: test, rank: -test}}", [20, 12], "**Orc** prevails."),
        (", {result: test}", [12, 12], "Neither prevails."),
        ("", [20, 12], "Might: **12**"),
    ],
)
def test_an_opposed_roll_that_both_pass_goes_by_result(result, faces, ending):
    table = bench(check=f"[{{roll: {{test: 1d20}}}}, success{result}]")
    assert contest(table, {"test": faces}).endswith(ending)
    assert (Mark.SUCCESS in table.scene.marks()) is ("Ann" in ending)


@pytest.mark.parametrize(("result", "ending"), [("", "Might"), (", {result: 10 * tens + units}", "**85**")])
def test_a_check_of_several_rolls_shows_its_result_or_no_number(result, ending):
    table = bench(check=f"[{{roll: {{units: 1d10, tens: 1d10}}}}{result}]")
    table.do("roll", "check", {"units": 5, "tens": 8}, actor="Ann", check="might")
    assert table.post("en").endswith(ending)


@pytest.mark.parametrize(
    ("step", "row", "named"),
    [
        ("{name: t, row: 1}", "{text: x, steps: [{change: {actor.hp: -1}}]}", "Ann"),
        ("{name: t, row: actor.might}", "x", "Ann"),
        ("{name: t, row: 1, who: actor}", "x", "Ann"),
        ("{name: t, row: actor.might}", "{text: x, steps: [{change: {target.hp: -1}}]}", "Orc"),
        ("{name: t, row: 1}", "x", "Orc"),
    ],
)
def test_a_row_is_labelled_with_whoever_it_is_for(step, row, named):
    table = hit(bench(f"[{{table: {step}}}]", tables=f"{{t: {{rows: {{1: {row}}}}}}}"))
    assert f"(1) · {named}: x" in table.post("en")


@pytest.mark.parametrize(("mail", "said"), [(9, "loses no health"), (1, "takes 3 damage")])
def test_damage_is_what_was_lost(mail, said):
    table = bench(
        damage="[{change: {target.hp: 'min(0, target.mail - amount)'}}]", ann=f"{{stats: {{mail: {mail}}}}}"
    )
    table.do("gm", "damage", target="Ann", amount=4)
    assert said in table.post("en")
    table.do("gm", "damage", target="Orc", amount=9)
    assert "2" not in table.post("en", details=True)


@pytest.mark.parametrize("name", ["xp", "money"])
def test_a_stat_wins_over_the_sheets_own_field(name):
    game = OwnGame(source(stats=f"{{might: 1, {name}: 0}}"))
    [sheet] = read_sheets(game, f"name: Ann\n{name}: 5".encode(), {"money": "caps"})
    assert sheet.character.stats[name] == 5
    assert set_field(game, sheet.character, name, "7", {}).character.stats[name] == 7


@pytest.mark.parametrize(("by_gm", "left"), [(False, 2), (True, 0)])
def test_a_players_check_changes_only_their_own_sheet(by_gm, left):
    table = bench(check="[{change: {actor.ammo: -1, target.ammo: -1}}]")
    table.scene.by_gm = by_gm
    contest(table, {})
    assert table["Orc"].state.pools["ammo"] == left
    assert table["Ann"].state.pools["ammo"] < 2


def test_a_comparison_that_is_rolled_and_then_tested_gets_a_warning():
    [warning, _], passed = check_game(source("[{roll: {ok: 1d100 <= 45}}, {if: ok, then: [{hurt: 1}]}]"))
    assert (passed, warning.args["line"], warning.args["cause"].key) == (True, 8, "own-comparison-as-test")
    assert len(check_game(source("[{roll: {ok: 1d100 <= 45}}, {if: ok <= 45, then: [{hurt: 1}]}]"))[0]) == 1


def test_a_row_and_a_length_from_an_npcs_sheet_are_hidden():
    steps = (
        "[{table: {name: t, row: target.mail}}, {condition: {who: actor, add: weak, rounds: target.mail}}]"
    )
    table = hit(bench(steps, tables="{t: {rows: {6: a, 7: b, 8: c}}}"))
    assert "7" not in table.post("en", details=True)
    assert table["Ann"].condition("weak").secret_length


@pytest.mark.parametrize(
    ("dice", "hidden"), [("1d{actor.mail}", True), ("{weapon.damage}", True), ("1d6 + {actor.mail}", False)]
)
def test_dice_that_are_an_npcs_number_are_secret(dice, hidden):
    table = hit(bench(f"[{{roll: {{x: '{dice}'}}}}]"), {"x": 1}, actor="Orc", target="Ann")
    assert [die.slot.hidden for die in table.scene.rolled] == [hidden]


@pytest.mark.parametrize(
    "steps",
    [
        "[{if: target.mail > 5, then: [{refuse: Too hard}]}, {hurt: 1}]",
        "[{if: target.mail < 5, then: [stop]}, {refuse: Too hard}]",
        "[{if: target.mail < 5, then: [{let: {soft: 1}}]}, {if: not soft, then: [{refuse: Too hard}]}]",
        "[{let: {a: target.mail}}, {match: a, cases: {7: [{do: no}]}}]",
    ],
)
def test_a_refusal_that_reads_an_npcs_number_is_a_posted_and_paid_failure(steps):
    table = bench(steps, rules="{no: [{refuse: Too hard}]}")
    table.fight()
    validate_order(table.scene, Order(verb=Verb.ATTACK, action="hit", actor=1, target=2))
    assert hit(table).post("en").endswith("Too hard")
    assert (table["Ann"].fighter.points, table["Orc"].state.pools["hp"]) == (0, 13)


def test_other_refusals_stay_private():
    table = bench("[{if: target.mail > 5, then: [{say: Hard}]}, {if: not target.weak, then: [{refuse: No}]}]")
    assert refusal_of(lambda: hit(table), table.system) == "No"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (source("[{hurt: actor.might * 0.5}]"), "Divide instead"),
        (source("[{condition: {add: weak, rounds: 6h}}]"), "`lasts: 6h`"),
        (source("[{set: {x: 1}}]"), "use `let`"),
        (source("[{say: '{target.name}'}]"), "no names"),
        (source(zzzz="1"), "examples, party"),
    ],
)
def test_advice_names_the_real_cause(text, said):
    assert said in refusal_of(lambda: OwnGame(text))
