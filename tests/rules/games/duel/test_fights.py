import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.character import DAY, HOUR, MINUTE, Stage
from rules.core.orders import Order, Verb
from rules.engine import fights
from rules.engine.perform import perform_all
from rules.games.duel.character.sheet import DAMAGE_TYPES
from rules.games.duel.combat.declarations import Declared
from rules.games.duel.combat.initiative import acting_order
from rules.games.duel.combat.rounds import PlanDropped
from rules.text.phrases import Refusal
from tests.support.bench import FIGHT

PEOPLE = ("ann", "bob", "cid")


def fastest_first(bench):
    return [bench.scene[member].name for member in acting_order(bench.scene, bench.scene.fights[FIGHT])]


def declaring(bench):
    return [key for key in bench.ids if bench[key].fighter and bench[key].fighter.stage is Stage.ACTING]


@pytest.mark.parametrize(
    ("bob", "faces", "order"),
    [
        ({}, [50, 49], ["ann", "bob"]),
        ({"attributes": {"speed": 62}}, [50, 49], ["bob", "ann"]),
        ({"initiative": 2}, [50, 49], ["bob", "ann"]),
        ({"attributes": {"speed": 70}}, [50, 40], ["ann", "bob"]),
        ({"attributes": {"speed": 50}}, [50, 60], ["bob", "ann"]),
        ({}, [50, 50, 30, 31], ["bob", "ann"]),
        ({}, [50, 50, 30, 30, 8, 7], ["ann", "bob"]),
    ],
    ids=["die", "speed", "modifier", "tie on the die", "tie on the other die", "reroll", "second reroll"],
)
def test_initiative(seat, bob, faces, order):
    bench = seat({"bob": bob})
    bench.fight("ann", "bob", faces={"initiative": faces})
    assert fastest_first(bench) == order
    assert declaring(bench) == order[-1:]


def test_a_third_tie_takes_its_place_among_the_rerolls(seat):
    bench = seat()
    bench.fight(faces={"initiative": [50, 50, 10, 90, 50, 40]})
    assert fastest_first(bench) == ["bob", "cid", "ann"]


def test_one_command_cannot_declare_against_two_targets(seat):
    bench = seat()
    bench.fight(faces={"initiative": [10, 50, 90]})
    orders = [Order(verb=Verb.ATTACK, action="attack", actor=1, target=target) for target in (2, 3)]
    bench.run(lambda scene: perform_all(scene, orders))
    assert len(bench.told(Declared)) == 1
    assert [note.key for note in bench.scene.notes] == ["duel-one-action"]


def test_an_attack_on_someone_who_has_left_is_dropped(seat):
    bench = seat()
    bench.fight(faces={"initiative": [10, 50, 90]})
    bench.do("attack", "attack", actor="ann", target="bob")
    bench.run(lambda scene: fights.leave(scene, FIGHT, [bench["bob"]]))
    bench.do("act", "wait", actor="cid")
    assert [event.reason.key for event in bench.told(PlanDropped)] == ["not-fighting"]


def test_a_duel_from_the_first_declaration_to_full_recovery(seat):
    bench = seat()
    bench.fight("ann", "bob", faces={"initiative": [70, 20]})

    # Ann parries, and ripostes for 6 less armour.
    bench.do("attack", "attack", {"hit": 50}, actor="bob", target="ann")
    bench.do("act", "parry", {"defence": 12, "tens": 2}, actor="ann")
    bench.answer("riposte", {"hit": 33, "tens": 4, "damage": 6, "soak": 70})
    assert (bench["ann"].hp, bench["bob"].hp) == (12, 7)

    # Her hard hit wounds him seriously, which spoils his own.
    bench.do("attack", "attack", {"hit": 21, "tens": 8}, actor="bob", target="ann")
    bench.do("attack", "attack", {"hit": 20, "damage": [3, 6], "soak": 40}, actor="ann", target="bob")
    assert (bench["ann"].hp, bench["bob"].hp, bench["bob"].has("serious_wound")) == (12, 3, True)

    # He runs, and is cut down.
    bench.do("act", "flee", {"defence": 30, "tens": 6}, actor="bob")
    bench.do("attack", "attack", {"hit": 45, "damage": 8, "soak": 99}, actor="ann", target="bob")
    assert bench["bob"].has("dying")

    bench.end()
    bench.time(10 * MINUTE)
    bench.do("heal", "first_aid", {"test": 80}, actor="ann", target="bob")
    kit = {"kit": True}
    bench.do(
        "heal", "first_aid", {"test": 72, "tens": 2, "amount": 3}, actor="cid", target="bob", options=kit
    )
    assert (bench["bob"].hp, bench["bob"].has("dying")) == (3, False)

    bench.do("heal", "care", actor="cid", target="bob")
    bench.time(7 * DAY, "rest", {"test": [95, 65, 75, 45], "tens": [8, 3, 0, 9], "amount": [2, 6, 4]})
    assert bench["bob"].hp == 12
    assert bench["bob"].state == bench["ann"].state


people = st.sampled_from(PEOPLE)
deeds = st.sampled_from(
    [("attack", move) for move in ("attack", "attack", "grapple", "ram", "disarm", "snatch", "knockout")]
    + [("act", act) for act in ("dodge", "parry", "flee", "escape", "stand", "pick_up", "yield", "release")]
    + [("heal", "first_aid"), ("heal", "care")]
)
commands = st.one_of(
    st.tuples(st.just("do"), deeds, people, people),
    st.tuples(st.just("do"), deeds, people, people),
    st.tuples(st.just("damage"), people, st.integers(0, 14), st.sampled_from(DAMAGE_TYPES)),
    st.tuples(st.just("time"), st.sampled_from([MINUTE, 15 * MINUTE, 2 * HOUR, DAY])),
    st.tuples(st.just("answer"), st.integers(0, 3)),
    st.tuples(st.sampled_from(["fight", "round", "next"])),
)


def play(bench, command):
    match command:
        case "do", (verb, action), actor, target:
            bench.do(verb, action, actor=actor, target=target, options={"repeat": actor == "bob"})
        case "damage", target, amount, kind:
            bench.do("gm", "damage", target=target, amount=amount, damage_type=kind)
        case "time", seconds:
            bench.time(seconds, "rest")
        case "answer", index if bench.scene.questions:
            choices = bench.scene.questions[min(bench.scene.questions)].choices
            bench.answer(choices[index % len(choices)])
        case ("fight",):
            bench.end() if bench.scene.fights else bench.fight()
        case (name,) if bench.scene.fights:
            # Whatever was declared, a round can always be closed.
            try:
                getattr(bench, name)()
            except Refusal as refusal:
                pytest.fail(f"the round is stuck: {refusal.phrase}")


@settings(max_examples=40)
@given(st.lists(commands, min_size=15, max_size=40), st.integers(0, 10**6), st.booleans())
def test_any_play_keeps_sheets_consistent(duel, seat, script, seed, by_gm):
    habits = {"ann": {"defence": "ask"}, "bob": {"defence": "parry", "npc": True}, "cid": {"defence": "flee"}}
    bench = seat(habits, seed=seed, by_gm=by_gm, settings={"declarations": "together"})
    for command in script:
        with contextlib.suppress(Refusal):
            play(bench, command)
        for character in bench.scene.characters.values():
            assert 0 <= character.hp <= character.max_hp
            assert character.hp > 0 or character.has("dead", "dying", "unconscious")
            assert character.has("serious_wound") == (character.hp <= 4 and not character.dead)
            assert duel.validate_sheet(character, {}) == character
        assert sum(len(bench[key].weapons) for key in PEOPLE) == 18
