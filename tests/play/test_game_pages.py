"""What the pages on the games and on sheets print can be typed as printed, in both languages."""

import re
from pathlib import Path

import pytest

from bot.services.core.context import CallContext
from rules.registry import NAMED_GAMES, SYSTEMS, named_game
from rules.sheets.reading import read_sheets
from rules.text.phrases import Refusal

DOCS = Path(__file__).parents[2] / "docs"

# A page may name a command without its options, or one that the sample party is in no state for.
MISSPELT = re.compile(r"unknown|option-(?!needed)|play-(?!option-needed)|sheet-|faces")

pytestmark = pytest.mark.parametrize("language", ["en", "ru"])


def page(name, language):
    folder = DOCS if (DOCS / f"{name}.md").exists() else DOCS / "games"
    return (folder / (f"{name}.ru.md" if language == "ru" else f"{name}.md")).read_text(encoding="utf-8")


def blocks(text, kind):
    return re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)


def spans(text):
    return list(dict.fromkeys(re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", text))))


@pytest.fixture
def refusals(monkeypatch):
    keys, refuse = [], CallContext.refuse

    def noting(context, refusal):
        keys.append(refusal.phrase.key)
        return refuse(context, refusal)

    monkeypatch.setattr(CallContext, "refuse", noting)
    return keys


@pytest.mark.parametrize("game", SYSTEMS)
async def test_the_opening_commands_work(game, language, empty_session, play, refusals):
    await empty_session.set_up(SYSTEMS[game], language)
    lines = blocks(page(game, language), "text")[0].splitlines()
    for line in lines:
        assert await play(line)
    assert lines
    assert refusals == []


@pytest.mark.parametrize(
    ("name", "game"),
    [
        *((game, game) for game in NAMED_GAMES),
        *((name, "sonne") for name in ("sheets", "characters", "starter-catalogues")),
    ],
)
async def test_every_command_is_understood(name, game, language, empty_session, play, refusals):
    await empty_session.set_up(named_game(game), language)
    lines = [span for span in spans(page(name, language)) if span.startswith("/")]
    for seat in empty_session.table.seats[:2]:
        await play(f"seat {seat.name}")
        for line in lines:
            refusals.clear()
            try:
                await play(line)
            except Refusal as mistake:
                refusals.append(mistake.phrase.key)
            assert not any(map(MISSPELT.match, refusals)), (line, refusals)
    assert lines


def characters(game, text):
    return [sheet.character for sheet in read_sheets(SYSTEMS[game], text.encode(), {})]


@pytest.mark.parametrize("game", SYSTEMS)
def test_a_games_sheet_is_read(game, language):
    [character] = characters(game, blocks(page(game, language), "yaml")[0])
    assert character.weapons


def test_the_two_files_give_the_same_character(language):
    text = page("sheets", language)
    assert characters("duel", blocks(text, "text")[0]) == characters("duel", blocks(text, "yaml")[0])


def test_the_printed_profile_is_read_as_the_page_says(language):
    [enforcer] = characters("heresy", blocks(page("sheets", language), "text")[1])
    assert (enforcer.characteristics["t"], enforcer.fixed["toughness_bonus"]) == (44, 8)
    assert str(enforcer.weapons[1].damage) == "1d10+1"
