import pytest

from rules.core.character import Condition, Stage
from rules.core.maps.battle_map import BattleMap, Position
from rules.engine import autoplay
from rules.engine.answers import answer_by_default
from rules.engine.map.positions import cells_between
from rules.games.heresy.combat.strike import AttackBegun
from rules.registry import SYSTEMS
from tests.support.bench import FIGHT, Bench
from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, NAIL, RAIDER, attributes

CLUB = {"name": "Дубина", "skill": "fencing", "damage": 1, "ap": 4, "accuracy": 0}
PISTOL = {"name": "Орёл", "skill": "small_guns", "ammo": "44", "magazine": 2, "ap": 4, "accuracy": 0}
LASGUN = {
    "name": "Лазган",
    "class": "basic",
    "damage": "1d10+3",
    "type": "energy",
    "range": 100,
    "magazine": 60,
}
SWORD = HERETIC["weapons"][0]
DUMMY = RAIDER | {"fixed": {"max_hp": 900, "evasion": 0}}
STURDY = HERETIC | {"max_wounds": 200}


def survivor(*weapons, ap=12, **more):
    return NAIL | {"fixed": {"ap": ap, "max_hp": 900}, "weapons": list(weapons)} | more


def fighting(system, hero, *foes, order=None):
    """With the GM as the caller, whose word the policy must not borrow."""
    cast = {"hero": hero} | {f"foe{n}": foe | {"name": f"Враг-{n}"} for n, foe in enumerate(foes, 1)}
    bench = Bench(SYSTEMS[system], cast, seed=1, by_gm=True)
    bench.fight(order=order)
    return bench


def play(bench, *keys):
    """The names of the events, in order."""
    bench.events.clear()
    bench.run(lambda scene: autoplay.play_turns(scene, [bench.ids[key] for key in keys]))
    return [type(event).__name__ for event in bench.events]


def targets(bench):
    return [
        event.target.name for event in bench.events if type(event).__name__ in ("AttackMade", "AttackBegun")
    ]


def test_it_attacks_while_the_points_last_and_ends_the_turn():
    bench = fighting("sonne", survivor(CLUB, ap=11), DUMMY)
    assert play(bench, "hero").count("AttackMade") == 2
    assert bench["hero"].fighter.stage is Stage.DONE
    assert bench["foe1"].fighter.stage is Stage.ACTING


def test_it_gets_up_first():
    bench = fighting("sonne", survivor(CLUB, ap=7, state={"conditions": [{"id": "prone"}]}), DUMMY)
    assert [name for name in play(bench, "hero") if name in ("StoodUp", "AttackMade")] == [
        "StoodUp",
        "AttackMade",
    ]


def test_it_picks_up_an_empty_gun_and_reloads_it_rather_than_punch():
    state = {"conditions": [{"id": "disarmed"}], "fired": {"Орёл": 2}}
    bench = fighting("sonne", survivor(PISTOL, ap=14, state=state), DUMMY)
    told = [name for name in play(bench, "hero") if name in ("PickedUp", "Reloaded", "AttackMade")]
    assert told[:3] == ["PickedUp", "Reloaded", "AttackMade"]


def test_it_keeps_to_the_last_target_until_that_one_falls():
    bench = fighting("sonne", survivor(CLUB), DUMMY, DUMMY)
    bench.do("attack", "plain", actor="hero", target="foe2")
    play(bench, "hero")
    assert targets(bench) == ["Враг-2"] * 2
    bench.round()
    bench.scene.put(bench["foe2"].with_condition(Condition(id="unconscious")))
    play(bench, "hero")
    assert targets(bench) == ["Враг-1"] * 3


def test_the_hidden_are_not_attacked_and_the_stunned_do_not_attack():
    bench = fighting("sonne", survivor(CLUB), DUMMY | {"hidden": True})
    assert "TurnIdled" in play(bench, "hero")
    bench.scene.put(bench["foe1"].with_condition(Condition(id="stunned", rounds=2)))
    assert "AttackMade" not in play(bench, "foe1")


def test_on_a_map_it_closes_in_on_the_nearest():
    bench = fighting("sonne", survivor(CLUB, ap=8), DUMMY, DUMMY)
    bench.scene.maps[FIGHT] = BattleMap(columns=12, rows=1)
    for key, column in (("foe1", 0), ("hero", 7), ("foe2", 10)):
        bench.scene.positions[bench.ids[key]] = Position(map=FIGHT, column=column, row=0)
    play(bench, "hero")
    # Two hexes at 2 AP each leave the 4 for one blow.
    assert cells_between(bench.scene, bench.ids["hero"], bench.ids["foe2"]) == 1
    assert targets(bench) == ["Враг-2"]


def test_with_no_way_to_close_in_it_takes_a_weapon_that_reaches():
    bench = fighting("sonne", survivor(CLUB, PISTOL), DUMMY, DUMMY)
    bench.scene.maps[FIGHT] = BattleMap(columns=3, rows=1)
    bench.scene.put(bench["foe2"].with_condition(Condition(id="unconscious")))
    for key, column in (("hero", 0), ("foe2", 1), ("foe1", 2)):
        bench.scene.positions[bench.ids[key]] = Position(map=FIGHT, column=column, row=0)
    play(bench, "hero")
    assert bench["hero"].fighter.last_attack.weapon == "Орёл"


def test_it_throws_nothing_that_would_be_used_up():
    grenade = {"name": "Граната", "class": "thrown", "damage": "2d10", "type": "explosive", "blast": 4}
    bench = fighting("heresy", CASSIA | {"weapons": [grenade, SWORD]}, STURDY)
    play(bench, "hero")
    assert {event.weapon for event in bench.told(AttackBegun)} == {"Меч"}


def test_it_clears_a_jam_and_spends_no_fate():
    hero = CASSIA | {"fate": 2, "weapons": [LASGUN, SWORD], "state": {"jammed": ["Лазган"]}}
    bench = fighting("heresy", hero, STURDY)
    fate = bench.sheet("hero")["fate"], bench["hero"].state.fate_spent
    assert "DeedTested" in play(bench, "hero")
    assert (bench.sheet("hero")["fate"], bench["hero"].state.fate_spent) == fate
    assert not targets(bench)


def test_a_gun_that_only_fires_bursts_is_fired():
    bench = fighting("heresy", CASSIA | {"weapons": [LASGUN | {"rate": "-/3/-"}]}, STURDY)
    play(bench, "hero")
    assert bench["hero"].state.fired == {"Лазган": 3}


def test_it_stops_for_a_players_question_and_goes_on_afterwards():
    marksman = STURDY | {"characteristics": STURDY["characteristics"] | {"ws": 99}}
    bench = fighting("heresy", CASSIA | {"defence": "ask", "max_wounds": 200}, marksman, marksman)
    bench.done("hero")
    assert play(bench, "foe1", "foe2").count("AttackBegun") == 1
    assert "AttackBegun" not in play(bench, "foe1", "foe2")

    def answer(scene):
        answer_by_default(scene, scene.questions[min(scene.questions)])
        autoplay.resume_autoplay(scene)

    bench.run(answer)
    assert [event.who.name for event in bench.told(AttackBegun)] == ["Враг-1", "Враг-2", "Враг-2"]
    assert bench.scene.fights[FIGHT].round == 2


def test_by_initiative_it_plays_on_until_someone_else_is_up():
    def with_perception(sheet, value):
        return sheet | {"attributes": attributes(5, value, 5, 5, 5, 5, 5)}

    foes = [with_perception(DUMMY, value) for value in (9, 8, 4)]
    bench = fighting("sonne", with_perception(survivor(CLUB), 6), *foes, order="initiative")
    play(bench, "foe1", "foe2", "foe3")
    stages = [bench[key].fighter.stage for key in ("foe1", "foe2", "hero", "foe3")]
    assert stages == [Stage.DONE, Stage.DONE, Stage.ACTING, Stage.WAITING]
    bench.done("hero")
    bench.run(autoplay.resume_autoplay)
    assert bench["foe3"].fighter.stage is Stage.ACTING


@pytest.mark.parametrize(
    ("condition", "declared"),
    [(None, "attack"), ("prone", "stand"), ("disarmed", "pick_up"), ("grappled", "escape")],
)
def test_where_actions_are_declared_it_declares_one(condition, declared):
    bench = Bench(
        SYSTEMS["duel"], {"hero": ANSELM, "foe": BRUNO}, seed=1, settings={"declarations": "together"}
    )
    if condition:
        bench.scene.put(bench["hero"].with_condition(Condition(id=condition)))
    bench.fight()
    play(bench, "hero")
    assert bench["hero"].fighter.plan.action == declared
