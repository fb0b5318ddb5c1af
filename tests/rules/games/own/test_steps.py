"""What steps do. Ann and the Orc start with Might 3, Guard 13, 13 hp and 2 of 6 ammo."""

import pytest

from rules.core.character import DAY, HOUR, Condition
from rules.core.orders import Order, Verb
from rules.engine.perform import validate_order
from rules.text.phrases import Mark
from tests.support.own import bench, refusal_of


def hit(table, faces=None, actor="Ann", target="Orc", **fields):
    table.do("attack", "hit", faces, actor=actor, target=target, **fields)
    return table


def hp(table, who="Orc"):
    return table[who].state.pools["hp"]


def conditions(table, who="Orc"):
    return {held.id: held.rounds for held in table[who].state.conditions}


@pytest.mark.parametrize(
    ("steps", "faces", "left"),
    [
        ("[{roll: {x: '{weapon.damage} * 2'}}, {hurt: x}]", {"x": 2}, 7),
        ("[{roll: {x: '1d20 - {0 - actor.might}'}}, {hurt: x}]", {"x": 1}, 9),
        ("[{roll: {x: '{actor.mail}d6 + 1', y: '{x}d4'}}, {hurt: y}]", {"y": 4}, 9),
        ("[{let: {a: 2, b: a * a}}, {hurt: b}]", {}, 9),
        ("[{if: target.npc, then: [{hurt: 1}], else: [{hurt: 2}]}, {hurt: 4}]", {}, 8),
        ("[{if: 0, then: [{let: {x: 5}}]}, {hurt: 1 + x}]", {}, 12),
        ("[{hurt: 1}, {if: 1, then: [{if: 1, then: [stop]}]}, {hurt: 9}]", {}, 12),
        ("[{hurt: -3}]", {}, 13),
        ("[{hurt: 99}]", {}, -5),
        ("[{change: {target.hp: 99}}]", {}, 13),
        ("[{hurt: 5}, {hurt: target.max_hp - target.hp}]", {}, 3),
        ("[{change: {target.might: -9}}]", {}, 10),
        ("[{change: {target.might: 2}}]", {}, 13),
        ("[{condition: {who: actor, add: weak}}, {hurt: actor.guard + actor.weak}]", {}, 2),
        ("[{condition: {who: target, add: weak}}, {hurt: target.max_hp - 12}]", {}, 12),
    ],
)
def test_health_after_an_attack(steps, faces, left):
    assert hp(hit(bench(steps), faces)) == left


def test_the_commands_numbers_and_the_weapon_are_names():
    ann = "{weapons: [{name: Axe}, {name: Pike, values: {bonus: 1}}]}"
    table = bench("[{hurt: modifier + 2 * advantage + distance + weapon.bonus}]", ann=ann)
    assert hp(hit(table)) == 13
    assert hp(hit(table, modifier=1, advantage=1, distance=3, weapon="Pike")) == 6
    assert hp(hit(table)) == 5, "the pike is still in hand"


def test_a_stat_changes_for_good_from_its_unmodified_value():
    table = hit(bench("[{change: {target.might: 1}}]", orc="{state: {conditions: [{id: weak}]}}"))
    assert table.sheet("Orc")["stats"] == {"might": 4, "mail": 0}
    assert table.sheet("Orc")["derived"] == {"hp": 13, "max_hp": 14, "guard": 11}


def test_stop_ends_only_the_damage_or_the_row_and_amount_is_given_back():
    table = bench(
        "[{let: {amount: 2, extra: 1}}, {hurt: 5}, {change: {target.ammo: amount}}]",
        damage="[{table: {name: t, row: 1}}, {change: {target.hp: -amount - extra}}, stop, {refuse: x}]",
        tables="{t: {rows: {1: {text: x, steps: [{change: {target.ammo: extra}}, stop, {refuse: x}]}}}}",
    )
    assert hit(table)["Orc"].state.pools == {"hp": 7, "ammo": 5}


@pytest.mark.parametrize(("row", "text"), [(-9, "low"), (2, "low"), (3, "middle"), (5, "high"), (99, "high")])
def test_a_number_past_either_end_reads_the_end_row(row, text):
    tables = "{t: {critical: true, rows: {4-5: high, 1-2: low, 3: middle}}}"
    table = hit(bench("[{table: {name: t, row: modifier}}]", tables=tables), modifier=row)
    assert table.post("en").endswith(text)
    assert Mark.CRITICAL in table.scene.marks()


def test_a_refusal_changes_nothing_and_is_known_before_the_dice():
    table = bench(
        "[{change: {actor.ammo: -1}}, {if: actor.ammo == 0, then: [{refuse: Empty}]}, {roll: {x: 1d6}}]"
    )
    hit(table, {"x": 1})
    order = Order(verb=Verb.ATTACK, action="hit", actor=1, target=2)
    assert refusal_of(lambda: validate_order(table.scene, order), table.system) == "Empty"
    assert table["Ann"].state.pools["ammo"] == 1


def test_rounds_count_the_bearers_turns_and_the_helpless_lose_theirs():
    table = bench("[{condition: {who: target, add: dazed, rounds: modifier}}]")
    assert conditions(hit(table)) == {}
    table.fight()
    assert conditions(hit(table, modifier=2)) == {"dazed": 2}
    table.done("Ann")
    assert (table.scene.fights[1].round, conditions(table)) == (2, {"dazed": 1})
    table.done("Ann")
    assert (table.scene.fights[1].round, conditions(table)) == (3, {})


def test_a_condition_is_helpless_only_if_the_file_says_so():
    table = bench(
        "[{hurt: 1}]",
        conditions="{stunned: , dying: }",
        ann="{state: {conditions: [{id: stunned}, {id: dying}]}}",
    )
    assert hp(hit(table)) == 12


def test_a_turn_has_its_actions_and_initiative_its_dice():
    table = bench("[{hurt: 1}]", actions=2, initiative="'1d6 + {might}'", orc="{stats: {might: 9}}")
    table.fight(order="initiative", faces={"initiative": [6, 1]})
    assert [table[one].fighter.initiative for one in ("Ann", "Orc")] == [(9,), (10,)]
    for _ in range(2):
        hit(table, actor="Orc", target="Ann")
    assert "does not have enough actions" in refusal_of(
        lambda: hit(table, actor="Orc", target="Ann"), table.system
    )


def test_round_steps_run_for_each_living_fighter():
    table = bench(
        round="[{hurt: 1 + resting}, {change: {actor.ammo: 1}}]", orc="{state: {conditions: [{id: dead}]}}"
    )
    table.fight()
    table.round()
    assert [table[one].state.pools for one in ("Ann", "Orc")] == [
        {"hp": 12, "ammo": 3},
        {"hp": 13, "ammo": 2},
    ]


def test_day_steps_run_for_each_full_day():
    table = bench(day="[{hurt: 1 if resting else 3}]")
    for seconds, mode, left in [(23 * HOUR, "rest", 13), (HOUR, "rest", 12), (2 * DAY + HOUR, "travel", 6)]:
        table.time(seconds, mode)
        assert hp(table) == left


def test_a_day_does_not_see_a_condition_that_has_run_out():
    table = bench(day="[{hurt: actor.weak}]")
    table.scene.put(table["Ann"].with_condition(Condition(id="weak", seconds=2 * DAY + HOUR)))
    table.scene.put(table["Orc"].with_condition(Condition(id="weak", rounds=3)))
    table.time(3650 * DAY)
    assert (hp(table, "Ann"), hp(table), conditions(table, "Ann")) == (11, 13, {})


def test_a_tables_own_condition_adds_to_stats_and_to_the_modifier():
    table = bench("[{hurt: actor.might + modifier}]")
    table.scene.put(
        table["Ann"].with_condition(Condition(id="own", label="Rage", effect="might +2, tests +1"))
    )
    assert hp(hit(table)) == 7
    assert "5 = 3 (base) + 2 (Rage)" in table.post("en", details=True)


CHECK = "[{roll: {test: 1d20}}, {if: test <= value, then: [{say: Success}], else: [{say: No success}]}]"


@pytest.mark.parametrize(
    ("check", "face", "passed"),
    [("might", 3, True), ("might", 4, False), ("guard", 13, True), ("Lore", 8, True)],
)
def test_a_check_has_the_value_of_a_stat_a_derived_value_or_an_own_skill(check, face, passed):
    table = bench(check=CHECK, ann="{own_skills: {Lore: 8}}")
    table.do("roll", "check", {"test": face}, actor="Ann", check=check)
    assert (Mark.SUCCESS in table.scene.marks()) is passed


@pytest.mark.parametrize(("faces", "said"), [([3, 4], "**Ann** prevails"), ([4, 3], "**Orc** prevails")])
def test_an_opposed_check(faces, said):
    table = bench(check=CHECK)
    table.do("roll", "check", {"test": faces}, actor="Ann", target="Orc", check="might")
    assert said in table.post("en")
    assert (Mark.SUCCESS in table.scene.marks()) is (faces == [3, 4])


@pytest.mark.parametrize(
    ("check", "judged"),
    [
        ("[{roll: {x: '{value}d10t8'}}]", True),
        ("[{roll: {x: 1d20 >= 9}}]", True),
        ("[{roll: {x: 1d20}}]", False),
    ],
)
def test_a_check_with_no_verdict_has_no_odds(check, judged):
    assert bench(check=check).system.action(Verb.ROLL, "check").can_fail is judged


def test_faces_with_no_name_go_to_a_checks_first_roll():
    table = bench(check="[{roll: {pool: '{value}d10t8'}}]")
    table.do("roll", "check", {"test": [8, 2, 10]}, actor="Ann", check="might")
    assert table.post("en").endswith("**2**")


def test_only_what_can_raise_the_dead_is_done_to_them():
    heal = "{salve: {steps: []}, raise: {steps: [{condition: {who: target, remove: dead}}]}}"
    table = bench("[]", heal=heal, orc="{state: {conditions: [{id: dead}]}}")
    assert "already dead" in refusal_of(lambda: hit(table))
    assert "already dead" in refusal_of(lambda: table.do("heal", "salve", actor="Ann", target="Orc"))
    table.do("heal", "raise", actor="Ann", target="Orc")
    assert not table["Orc"].dead


def test_no_number_of_an_npc_reaches_a_player():
    table = bench(
        "[{roll: {x: '1d20 + {actor.mail} + {weapon.bonus}'}}, {let: {copy: actor.mail, harm: x - 1500}},"
        " {say: 'mail {actor.mail}, {copy}, {actor.mail + 1}; harm {harm}'},"
        " {if: actor.hp > 0, then: [{hurt: harm}]},"
        " {change: {actor.mail: 1, actor.hp: -1}}, {if: modifier, then: [{refuse: 'only {actor.mail}'}]}]",
        orc="{stats: {mail: 737}, weapons: [{name: Club, values: {bonus: 761}}]}",
        pools="{hp: 20 + mail}",
    )
    hit(table, {"x": 5}, actor="Orc", target="Ann")
    seen, known = table.post("en", details=True), table.post("en", details=True, gm=True)
    assert "mail ?, ?, ?; harm 3" in seen
    for number in ("737", "738", "761", "757", "756", "1503"):
        assert number not in seen
        assert number in known
    assert (
        refusal_of(lambda: hit(table, {"x": 5}, actor="Orc", target="Ann", modifier=1), table.system)
        == "only ?"
    )


def test_an_authors_text_stays_text():
    table = hit(bench("[{say: {en: '@everyone *{1}* <@{2}> {{x}}'}}]", game="'**T**'"))
    assert table.post("ru").endswith("@\u200beveryone \\*1\\* \\<@\u200b2> {x}")


def chain(count, calls):
    """Tables of which each reads the next so many times."""
    steps = ", ".join(["{table: {name: t%d, row: 1}}"] * calls)
    rows = (
        f"t{n}: {{rows: {{1: {{text: x, steps: [{steps % ((n + 1,) * calls)}]}}}}}}" for n in range(count - 1)
    )
    return "{" + ", ".join(rows) + f", t{count - 1}: {{rows: {{1: end}}}}}}"


def test_a_hundred_tables_may_lead_one_to_another():
    assert hit(bench("[{table: {name: t0, row: 1}}]", tables=chain(100, 1))).post().endswith("end")


@pytest.mark.parametrize(
    ("steps", "keys", "said"),
    [
        ("[{hurt: 1}, {hurt: 1 / actor.mail}]", {}, "line 8: division by zero"),
        ("[{hurt: 1}, {let: {a: 99999, b: a * a}}]", {}, "line 8: a number is over a billion"),
        ("[{hurt: 1}, {roll: {a: 999999 * 999999}}]", {}, "line 8: a number is over a billion"),
        ("[{roll: {a: 600d6}}, {roll: {b: 401d6}}]", {}, "more than 1000 dice"),
        ("[{roll: {a: '{target.guard * 100}d6'}}]", {}, "more than 1000 dice"),
        ("[{roll: {a: '1d{target.mail}'}}]", {}, "cannot be rolled"),
        ("[{table: {name: t0, row: 1}}]", {"tables": chain(40, 2)}, "more than 2000 steps"),
        ("[" + "{let: {a: 1}}, " * 2001 + "]", {}, "more than 2000 steps"),
        (
            "[{change: {target.might: -3}}, {hurt: target.guard}]",
            {"derived": "{guard: 9 / might}"},
            "by zero",
        ),
    ],
    ids=range(9),
)
def test_limits_refuse_and_change_nothing(steps, keys, said):
    table = bench(steps, seed=1, **keys)
    before = table["Orc"]
    assert said in refusal_of(lambda: hit(table), table.system)
    assert table["Orc"] == before


def test_the_limits_themselves_are_allowed():
    assert (
        hp(hit(bench("[{roll: {a: 1000d1}}, " + "{change: {actor.ammo: 1}}, " * 1998 + "{hurt: a}]", seed=1)))
        == -5
    )
