import pytest

from rules.engine.events import ContestEnded
from rules.games.sonne.action_costs import FlawStruck
from rules.games.sonne.checks import PocketPicked
from rules.games.sonne.rolls import Checked, FateTested
from rules.games.sonne.trade import Priced
from rules.text.phrases import Mark

FLIRT = {"traits": [{"name": "sex_appeal", "gender": "female"}]}


@pytest.mark.parametrize(
    ("talker", "listener", "options", "chance"),
    [
        ({}, {}, {"skill": "speech", "respected": True}, 25),
        ({"perks": ["insider"]}, {}, {"skill": "speech"}, 25),
        ({"perks": ["insider"] * 2}, {}, {"skill": "charisma", "respected": True}, 7),
        ({"perks": ["insider"], "fixed": {"speech": 50}}, {}, {"skill": "speech", "respected": True}, 60),
        ({"perks": ["smooth_talker"] * 3}, {"npc": True}, {"skill": "intelligence"}, 8),
        ({"perks": ["smooth_talker"]}, {}, {"skill": "intelligence"}, 5),
        ({"perks": ["smooth_talker"]}, {"npc": True}, {"skill": "science"}, 20),
        ({"perks": ["kama_sutra"]}, {}, {"skill": "endurance", "intimate": True}, 7),
        ({"traits": ["vampire"]}, {}, {"skill": "charisma", "night": True}, 6),
        (FLIRT, {"gender": "female"}, {"skill": "speech"}, 50),
        (FLIRT, {"gender": "male"}, {"skill": "speech"}, 10),
        ({}, {"attributes": {"charisma": 2}}, {"skill": "barter"}, 50),
    ],
)
def test_a_check_allows_for_the_listener_and_the_occasion(seat, talker, listener, options, chance):
    bench = seat({"plain": talker, "pal": listener})
    bench.do("act", "check", {"test": 1}, actor="plain", target="pal", options=options)
    assert bench.told(Checked)[0].chance.total == chance


@pytest.mark.parametrize(
    ("check", "face", "grade"),
    [
        ("medicine", 5, "critical"),
        ("medicine", 40, "success"),
        ("medicine", 41, "failure"),
        ("luck", 1, "success"),
    ],
)
def test_a_check_writes_its_die_once(seat, check, face, grade):
    bench = seat()
    bench.do("roll", "check", {"test": face}, actor="hero", check=check, modifier=-20)
    assert bench.told(Checked)[0].grade == grade
    assert bench.post().count("= **") == 1
    assert f"= **{face}**" in bench.post()


@pytest.mark.parametrize(
    ("faces", "winner"), [([10, 15], "pal"), ([10, 21], "plain"), ([30, 40], None), ([9, 9], None)]
)
def test_the_highest_success_wins_a_contest(seat, faces, winner):
    bench = seat()
    bench.do("roll", "check", {"test": faces}, actor="plain", target="pal", check="barter")
    assert bench.told(ContestEnded)[0].winner == (winner and bench[winner].who)


@pytest.mark.parametrize(
    ("sheet", "faces", "outcome"),
    [
        ({}, [5], "spared"),
        ({}, [6], "mishap"),
        ({}, [10], "disaster"),
        ({"attributes": {"luck": 2}}, [9], "disaster"),
        ({"traits": ["wild_luck"]}, [6, 1], "mishap"),
    ],
)
def test_charisma_decides_a_critical_failure(seat, sheet, faces, outcome):
    bench = seat({"plain": sheet})
    bench.do("roll", "check", {"test": 97, "charisma": faces}, actor="plain", check="stealth")
    assert bench.told(FateTested)[0].outcome == outcome
    assert (Mark.CALLS_GM in bench.scene.marks()) == (outcome != "spared")


def test_the_ugly_and_the_slow_are_tested_before_they_talk(seat):
    bench = seat({"plain": {"attributes": {"charisma": 2, "intelligence": 2}}})
    bench.do("roll", "check", {"flaw": [6, 3], "test": 50}, actor="plain", check="speech")
    assert [event.flaw for event in bench.told(FlawStruck)] == ["shunned", "misunderstood"]


@pytest.mark.parametrize(("options", "price"), [({}, 260), ({"sell": True}, 140), ({"discount": 10}, 240)])
def test_the_markup_is_the_difference_in_skill(seat, options, price):
    bench = seat({"pal": {"fixed": {"barter": 50}}})
    bench.do("act", "trade", actor="plain", target="pal", options={"price": 200, **options})
    assert bench.told(Priced)[0].price == price


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [({"test": 45}, "taken"), ({"test": 46, "notice": 5}, "caught"), ({"test": 46, "notice": 6}, "missed")],
)
def test_picking_a_pocket_is_at_three_times_perception(seat, faces, outcome):
    bench = seat({"plain": {"fixed": {"stealth": 60}}})
    bench.do("act", "steal", faces, actor="plain", target="foe")
    assert bench.told(PocketPicked)[0].outcome == outcome


def test_a_curse_is_left_to_the_gm(seat):
    bench = seat()
    bench.do("act", "curse", {"test": 20}, actor="plain", target="foe")
    assert Mark.CALLS_GM in bench.scene.marks()
