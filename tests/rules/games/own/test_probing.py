"""No private refusal depends on an NPC's number. The Orc is an NPC whose Mail is 2 or 7."""

import pytest

from rules.core.orders import Order, Verb
from rules.core.questions import Answer
from rules.engine.answers import answer
from rules.engine.perform import find_refusal
from tests.support import own

KEYS = {
    "rules": "{no: [{refuse: No}], mark: [{let: {hard: 1}}], tick: [{let: {n: n + 1}}]}",
    "tables": "{t: {rows: {1-6: a, 7+: {text: b, steps: [{refuse: No}]}}},"
    " u: {rows: {1-6: a, 7+: {text: b, steps: [{do: mark}]}}}}",
    "conditions": "{weak: , spent: {while: ammo == 0}, soft: {while: hp < 2 * mail}}",
}
CHOICE = "{ask: how, choices: {a: [], b: [], c: {if: target.mail < 5}}}"


def bench(steps, mail=7):
    return own.bench(steps, orc=f"{{stats: {{mail: {mail}}}}}", **KEYS)


def refusal(table, **options):
    return find_refusal(
        table.scene, Order(verb=Verb.ATTACK, action="hit", actor=1, target=2, options=options)
    )


def hit(table, **options):
    table.do("attack", "hit", actor="Ann", target="Orc", options=options)
    return table.post("en")


@pytest.mark.parametrize(
    "steps",
    [
        "[{do: no, times: target.mail - 2}]",
        "[{let: {n: 0}}, {do: tick, until: n >= target.mail}, {if: n > 5, then: [{refuse: No}]}]",
        "[{table: {name: t, row: target.mail + actor.might}}]",
        "[{table: {name: u, row: target.mail - 1 + actor.might}}, {if: hard, then: [{refuse: No}]}]",
        "[{if: target.mail < 5, then: [{do: mark}]}, {if: not hard, then: [{refuse: No}]}]",
        "[{if: target.mail < 5, then: [{condition: {add: weak}}]}, {if: not target.weak, then: [{do: no}]}]",
        "[{change: {actor.ammo: 2 - target.mail}}, {if: not actor.ammo, then: [{do: no}]}]",
        "[{set: {actor.ammo: 7 - target.mail}}, {if: actor.spent, then: [{do: no}]}]",
        "[{hurt: {who: actor, amount: target.mail}}, {if: actor.hp < 9, then: [{do: no}]}]",
        "[{hurt: 1}, {if: target.soft, then: [{do: no}]}]",
        "[{ask: how, choices: {a: {if: target.mail < 5}, b: {if: target.mail > 5, steps: [{do: no}]}}}]",
    ],
    ids=range(11),
)
def test_a_refusal_that_an_npcs_number_leads_to_is_a_posted_failure(steps):
    assert hit(bench(steps)).endswith("No")
    assert not hit(bench(steps, mail=2)).endswith("No")


@pytest.mark.parametrize("mail", [2, 7])
def test_an_ordinary_refusal_comes_whatever_an_earlier_test_of_the_npc_gives(mail):
    steps = "[{if: target.mail > 5, then: [{refuse: Hard}]}, {if: actor.ammo < 3, then: [{refuse: Empty}]}]"
    table = bench(steps, mail)
    assert own.refusal_of(lambda: hit(table), table.system) == "Empty"


def test_a_failure_may_guard_a_division():
    assert hit(bench("[{if: not target.mail, then: [{do: no}]}, {hurt: 9 / target.mail}]", 0)).endswith("No")


@pytest.mark.parametrize(
    "steps", [f"[{CHOICE}]", "[{if: target.mail > 5, then: [{ask: how, choices: [a, b]}]}]"]
)
def test_an_answer_that_an_npcs_number_rules_out_is_paid_for_and_asked_again(steps):
    table = bench(steps)
    table.fight()
    assert refusal(table, how="c") is None
    hit(table, how="c")
    assert (table["Ann"].fighter.points, table.scene.questions[1].choices) == (0, ("a", "b"))


@pytest.mark.parametrize(("mail", "left"), [(2, 11), (7, 6)])
def test_a_limit_that_is_an_npcs_number_is_not_shown_and_cuts_the_answer(mail, left):
    steps = "[{ask: n, number: {max: target.mail}, default: target.mail}, {hurt: n}]"
    by_option, by_answer = bench(steps, mail), bench(steps, mail)
    hit(by_option, n=9)
    hit(by_answer)
    asked = by_answer.scene.questions[1]
    assert (asked.amounts, asked.default, asked.choices) == ((0, 10**9), "0", ())
    by_answer.run(lambda scene: answer(scene, asked, Answer("9")))
    assert [table["Orc"].state.pools["hp"] for table in (by_option, by_answer)] == [left, left]
