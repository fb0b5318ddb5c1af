"""The step `ask`. Ann and Bob are players', and all three start with 13 hp and 2 of 6 ammo."""

import json
from dataclasses import replace

import pytest

from bot.storage.model.documents import from_document, to_document
from rules import registry
from rules.core.character import Condition
from rules.core.questions import Question
from rules.engine import autoplay
from rules.engine.answers import answer_by_default
from rules.games.own.game import OwnGame
from rules.text.phrases import Mark
from tests.support.bench import Bench
from tests.support.own import refusal_of, source

DEFENCE = """{ask: defence, who: target, default: take, choices: {
  take: [{hurt: 4}],
  dodge: {name: Dodge, if: target.ammo > 0, steps: [{change: {target.ammo: -1}}]},
  none: {if: 0}}}"""
LUCK = "{ask: luck, number: {min: 0, max: actor.ammo}, default: actor.ammo - 1}"


def bench(steps=None, bob=None, **keys):
    return Bench(OwnGame(source(steps, **keys)), {"Ann": {}, "Bob": bob or {}, "Orc": {"npc": True}})


def hit(table, faces=None, actor="Ann", target="Bob", **fields):
    table.do("attack", "hit", faces, actor=actor, target=target, **fields)
    return table


def question(table):
    [asked] = table.scene.questions.values()
    return asked


def pools(table, who="Bob"):
    return tuple(table[who].state.pools.values())


def test_what_came_before_is_kept_and_the_rest_waits_as_json():
    table = bench(f"[{{roll: {{x: 2d6}}}}, {{change: {{actor.ammo: -1}}}}, {DEFENCE}, {{hurt: highest(x)}}]")
    asked = question(hit(table, {"x": [2, 3]}))
    assert (asked.asked_of, asked.choices, pools(table, "Ann"), pools(table)) == (
        2,
        ("take", "dodge"),
        (13, 1),
        (13, 2),
    )
    table.scene.questions[asked.id] = from_document(Question, json.loads(json.dumps(to_document(asked))))
    table.answer("take")
    assert pools(table) == (6, 2)
    assert "damage **7**" in table.post("en")


def test_a_question_waits_inside_a_loop_a_swap_and_damage():
    damage = "[{ask: soak, who: target, choices: {no: [{change: {target.hp: -amount}}], yes: []}}]"
    table = hit(bench("[{do: r, swap: true, times: 2}, {hurt: 1}]", rules="{r: [{hurt: 3}]}", damage=damage))
    for asked_of, choice in ((1, "no"), (1, "yes"), (2, "no")):
        assert question(table).asked_of == asked_of
        table.answer(choice)
    assert (pools(table, "Ann"), pools(table), table.scene.questions) == ((10, 2), (12, 2), {})


@pytest.mark.parametrize(
    ("how", "bob", "left"),
    [
        ({"target": "Orc"}, {}, (9, 2)),
        ({}, {"state": {"pools": {"ammo": 0}}}, (9, 0)),
        ({}, {"defence": "dodge"}, (13, 1)),
        ({}, {"defence": "auto"}, (9, 2)),
    ],
)
def test_nobody_is_asked(how, bob, left):
    table = hit(bench(f"[{DEFENCE}]", bob), **how)
    held = table[how.get("target", "Bob")].state.pools
    assert ((held["hp"], held["ammo"]), table.scene.questions) == (left, {})


@pytest.mark.parametrize("by_gm", [False, True])
def test_only_a_gms_option_answers_for_someone_else(by_gm):
    table = bench(f"[{DEFENCE}]")
    table.scene.by_gm = by_gm
    assert bool(hit(table, options={"defence": "take"}).scene.questions) is not by_gm


def test_an_amount():
    table = bench(f"[{LUCK}, {{hurt: luck}}]")
    assert (question(hit(table)).amounts, question(table).default) == ((0, 2), "1")
    table.answer("2")
    assert pools(hit(table, options={"luck": 1})) == (10, 2)
    assert "cannot be the answer" in refusal_of(lambda: hit(table, options={"luck": 3}), table.system)


def test_a_choice_that_is_no_longer_possible_is_refused_and_a_default_is_found_anew():
    table = hit(bench(f"[{DEFENCE.replace('default: take', 'default: dodge')}]"))
    table.scene.put(table["Bob"].with_state(pools={"hp": 13, "ammo": 0}))
    table.run(lambda scene: answer_by_default(scene, question(table)))
    assert pools(table) == (9, 0)
    table = hit(bench(f"[{DEFENCE}]"))
    table.scene.put(table["Bob"].with_state(pools={"hp": 13, "ammo": 0}))
    assert "cannot be the answer" in refusal_of(lambda: table.answer("dodge"), table.system)


def test_an_action_is_dropped_if_its_actor_falls_while_it_waits():
    table = hit(bench(f"[{DEFENCE}]"))
    table.scene.put(table["Ann"].with_condition(Condition(id="dazed")))
    table.answer("take")
    assert (pools(table), table.scene.questions) == ((13, 2), {})


def test_a_standing_choice_that_is_not_possible_gives_the_default():
    table = hit(bench(f"[{DEFENCE}]", {"defence": "none"}))
    assert (pools(table), table.scene.questions) == ((9, 2), {})


def test_an_answer_may_name_a_condition():
    table = hit(bench("[{ask: harm, choices: [weak, dazed]}, {condition: {add: harm}}]"))
    table.answer("dazed")
    assert table["Bob"].has("dazed")


def test_autoplay_takes_its_own_defaults():
    table = bench(f"[{LUCK}, {{ask: mood, who: gm, choices: [calm, wild]}}, {{hurt: luck}}]")
    table.fight("Ann", "Orc")
    table.run(lambda scene: autoplay.play_turn(scene, 1))
    assert (pools(table, "Orc"), table.scene.questions) == ((12, 2), {})


def test_a_waiting_action_finishes_by_the_rules_that_it_began_under():
    table = hit(bench(f"[{DEFENCE}, {DEFENCE}, {{change: {{target.ammo: 1}}}}]"))
    old, new = table.system, OwnGame(source("[{hurt: 1}]", pools="{hp: 13}"))
    table.scene.questions[1] = registry.with_rules_kept(old, question(table))
    for hero in registry.convert_characters(old, new, table.scene.characters.values(), ()):
        table.scene.put(hero)
    table.system = table.scene.system = new
    table.answer("take")
    table.run(lambda scene: answer_by_default(scene, replace(question(table), default="take")))
    assert table["Bob"].state.pools == {"hp": 5}


def test_an_opposed_check_waits_for_each_side():
    table = bench(check=f"[{{roll: {{test: 1d6}}}}, {LUCK}, {{result: test + luck}}]")
    table.scene.by_gm = True
    table.do("roll", "check", {"test": [3, 4]}, actor="Ann", target="Bob", check="might")
    table.answer("2")
    assert question(table).asked_of == 2
    table.answer("0")
    assert table.post("en").endswith("**Ann** prevails.")
    assert Mark.SUCCESS in table.scene.marks()


@pytest.mark.parametrize(
    ("answers", "left", "passed"),
    [
        ("{defence: dodge}", 9, True),
        ("{defence: [dodge, dodge]}", 13, True),
        ("{}", 5, True),
        ("{x: a}", 5, False),
    ],
)
def test_an_example_gives_answers(answers, left, passed):
    example = f"[{{name: x, attack: hit, answers: {answers}, expect: {{target.hp: {left}}}}}]"
    assert registry.check_game(source(f"[{DEFENCE}, {DEFENCE}]", examples=example))[1] is passed


def kill(table, who):
    table.scene.put(table[who].with_condition(Condition(id="dead")))


def test_the_dead_do_not_strike_back():
    table = hit(
        bench("[{ask: defence, who: target, choices: {a: [{hurt: {who: actor, amount: 4}}], b: []}}]")
    )
    kill(table, "Bob")
    table.answer("a")
    assert pools(table, "Ann") == (13, 2)
    assert table.post("en").endswith("The question is dropped. Bob is dead.")


def test_a_target_whom_the_first_blow_kills_is_not_asked_about_the_second():
    table = hit(bench(f"[{{condition: {{add: dead}}}}, {DEFENCE}]"))
    assert not table.scene.questions


@pytest.mark.parametrize("gone", ["Ann", "Bob"])
def test_a_question_is_dropped_if_either_of_the_two_is_archived(gone):
    table = hit(bench(f"[{DEFENCE}]"))
    del table.scene.characters[table.ids[gone]]
    table.answer("take")
    assert not table.scene.questions
    assert "no longer in play" in table.post("en")


@pytest.mark.parametrize(("targets", "orc"), [((2, 3), 9), ((3, 2), 9), ((2,), 13)])
def test_a_group_goes_on_without_one_who_died_while_being_asked(targets, orc):
    steps = "[{do: burn, each: targets}, {change: {actor.ammo: -1}}]"
    table = bench(attack=f"{{hit: {{targets: many, steps: {steps}}}}}", rules=f"{{burn: [{DEFENCE}]}}")
    hit(table, target={2: "Bob", 3: "Orc"}[targets[0]], targets=targets)
    kill(table, "Bob")
    table.answer("take")
    assert [pools(table, who) for who in ("Ann", "Bob", "Orc")] == [(13, 1), (13, 2), (orc, 2)]


def test_a_group_goes_on_without_one_who_was_archived_before_their_turn():
    attack = "{hit: {targets: many, steps: [{do: burn, each: targets}]}}"
    table = hit(bench(attack=attack, rules=f"{{burn: [{DEFENCE}]}}"), targets=(2, 3))
    del table.scene.characters[3]
    table.answer("take")
    assert pools(table) == (9, 2)


def test_the_end_of_the_fight_takes_a_fighters_default():
    table = bench(f"[{DEFENCE}]")
    table.fight()
    hit(table).end()
    assert (pools(table), table.scene.questions) == ((9, 2), {})


def test_no_damage_is_posted_while_a_question_has_still_to_decide_it():
    damage = "[{ask: soak, who: target, choices: {no: [{change: {target.hp: -amount}}], yes: []}}]"
    table = hit(bench("[{hurt: 4}]", damage=damage))
    assert "damage" not in table.post("en")
    table.do("gm", "damage", target="Bob", amount=4)
    assert table.post("en") == "💥 **Bob** is struck."


@pytest.mark.parametrize(("choice", "left"), [("push", 9), ("keep", 13)])
def test_a_question_may_be_named_after_one_of_its_choices(choice, left):
    table = bench("[{ask: push, choices: [push, keep]}, {if: push == push, then: [{hurt: 4}]}]")
    assert pools(hit(table, options={"push": choice})) == (left, 2)
