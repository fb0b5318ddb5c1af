"""Every example plays to its end, with the refusals and the outcome that its story tells."""

import re
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from bot.play.scripts import Script
from bot.services.core import draft
from bot.services.core.context import CallContext
from rules.registry import SYSTEMS

EXAMPLES = Path(__file__).parents[2] / "examples"
FIRST_MINUTES = (
    EXAMPLES / "first-ten-minutes-en.txt"
)  # its attack is by a button, so its die is left to chance


def first_fight(sheets):
    nail, _fox, shot, spared = sheets.values()
    assert (nail["derived"]["hp"], nail["state"].get("wounds")) == (55, None)
    assert (shot["derived"]["hp"], spared["derived"]["hp"]) == (30 - 25, 30)
    assert "bleeding" not in conditions(nail)


def sonne_campaign(sheets):
    raven = sheets["Ворон"]
    assert (raven["level"], raven["derived"]["hp"], raven["derived"]["max_hp"]) == (2, 39, 39)
    assert raven["state"]["radiation"] == 0
    assert "dead" in conditions(sheets["Шар-1"])


def heresy_fight(sheets):
    cassia = sheets["Cassia"]
    assert (cassia["fate"], cassia["state"]["damage"], cassia["state"].get("critical", 0)) == (1, 12, 0)
    assert conditions(cassia) == ["lost_arm"]
    assert "dead" in conditions(sheets["Heretic"])


def duel(sheets):
    assert sheets["Ансельм"]["derived"]["hp"] == 12
    assert conditions(sheets["Ансельм"]) == []
    assert not {"dead", "dying"} & set(conditions(sheets["Бретёр-1"]))


def map_fight(sheets):
    assert sheets["Mummy-1"]["derived"]["hp"] < 30
    assert sheets["Nail"]["derived"]["hp"] == 55


def own_game(sheets):
    assert sheets["Ghoul-1"]["derived"]["hp"] == 10 - 5


def private_play(sheets):
    """The GM's export has the NPC that was prepared in private too."""
    assert list(sheets) == ["Nail", "Fox", "Mummy-1", "Mummy-2", "Mummy-3"]


def new_character(sheets):
    raven = sheets["Raven"]
    assert (raven["money"], sheets["Trader"]["money"]) == (30 + 87 - 42, 200 - 87 + 42)
    assert "Knife" in [weapon["name"] for weapon in raven["weapons"]]


def exploring(sheets):
    assert sheets["Nail"]["derived"]["hp"] == 55 - 2


def ready_game(sheets):
    assert sheets["Rook"]["derived"]["hp"] == 12 - (3 + 2)
    assert "dead" in conditions(sheets["Goblin-1"])


def conditions(sheet):
    return [condition["id"] for condition in sheet["state"].get("conditions", ())]


STORIES = {
    "first-fight.txt": (first_fight, ["out-of-points"]),
    "first-fight-en.txt": (first_fight, ["out-of-points"]),
    "sonne-campaign.txt": (sonne_campaign, []),
    "heresy-fight.txt": (heresy_fight, []),
    "duel-to-recovery.txt": (duel, []),
    "map-fight-en.txt": (map_fight, []),
    "private-play-en.txt": (private_play, []),
    "own-game-en.txt": (own_game, ["map-not-adjacent"]),
    "new-character-en.txt": (new_character, []),
    "exploring-en.txt": (exploring, []),
    "ready-game-en.txt": (ready_game, []),
}


@pytest.fixture
def refusals(monkeypatch):
    keys, refuse = [], CallContext.refuse

    def noting(context, refusal):
        keys.append(refusal.phrase.key)
        return refuse(context, refusal)

    monkeypatch.setattr(CallContext, "refuse", noting)
    return keys


@pytest.fixture
def rolled(monkeypatch):
    """The dice that were left to chance, which would make a story differ from run to run."""
    slots = []
    monkeypatch.setattr(draft, "keyed_draw", lambda _: lambda slot, _sides: slots.append(slot) or 0)
    return slots


async def test_the_readmes_first_ten_minutes_meet_no_refusal(empty_session, refusals):
    script = Script.read(FIRST_MINUTES)
    await empty_session.set_up(*script.opening(SYSTEMS["sonne"], "ru"))
    await script.play(empty_session)
    assert refusals == []
    readme = (EXAMPLES.parent / "README.md").read_text(encoding="utf-8")
    commands = {" ".join(line.split()[:2]) for line in script.lines if line.startswith("/")}
    assert [command for command in commands if command not in readme] == []


@pytest.mark.parametrize(
    "path", sorted({*EXAMPLES.glob("*.txt")} - {FIRST_MINUTES}), ids=lambda path: path.name
)
async def test_an_example_ends_as_it_says(path, empty_session, play, refusals, rolled, tmp_path):
    check_outcome, expected_refusals = STORIES[path.name]
    script = Script.read(path)
    await empty_session.set_up(*script.opening(SYSTEMS["sonne"], "ru"))
    await script.play(empty_session)
    assert refusals == expected_refusals
    assert rolled == []

    await play("seat gm", "/sheet export *", f"save {tmp_path / 'sheets.yaml'}")
    sheets = yaml.safe_load((tmp_path / "sheets.yaml").read_bytes())
    check_outcome({sheet["name"]: sheet for sheet in sheets})


@pytest.mark.parametrize("name", ["new-character-en.txt", "exploring-en.txt", "ready-game-en.txt"])
def test_a_refused_step_stops_the_examples_that_try_an_installed_bot(name):
    """A refusal does not stop a script, so each step must say what it expects."""
    lines = Script.read(EXAMPLES / name).lines
    steps = [pair for pair in pairwise(lines) if pair[0].startswith(("/", "press ", "pick "))]
    assert steps
    assert [step for step, after in steps if not after.startswith("expect ")] == []


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", SYSTEMS)
@pytest.mark.usefixtures("rolled")  # a weapon that jams by chance would have the next line refused
async def test_every_line_that_the_welcome_suggests_works(game, language, empty_session, play, refusals):
    await empty_session.set_up(SYSTEMS[game], language)
    lines = re.findall("- `(.+)`", empty_session.welcome())
    assert lines[0].startswith({"en": "/attack", "ru": "/атака"}[language])
    for line in lines:
        assert await play(line)
    assert refusals == []
