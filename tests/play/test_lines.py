"""A typed line, read against the commands that the bot registers."""

import re

import pytest

from bot.play import commands, words
from bot.play.words import Keyword
from rules.registry import named_game
from rules.text.phrases import Refusal

PARSED = {
    "/attack target:Mummy-1 aim:head": ("attack", {"target": "Mummy-1", "aim": "head"}),
    "/атака цель:Мумия-1 прицел:левая рука": ("attack", {"target": "Мумия-1", "aim": "левая рука"}),
    "/АТАКА Мумия-1 Aim: голова": ("attack", {"target": "Мумия-1", "aim": "голова"}),
    "/roll 2d6 + 3": ("roll", {"dice": "2d6 + 3"}),
    "/gm damage Nail amount:5": ("gm damage", {"target": "Nail", "amount": "5"}),
    "/время вперед 2ч 30м": ("time advance", {"span": "2ч 30м"}),
    "/attack A faces:hit=3 endurance=9,8": ("attack", {"target": "A", "faces": "hit=3 endurance=9,8"}),
    "/say Listen: see https://example.org": ("say", {"text": "Listen: see https://example.org"}),
    '/say text:"known as:Fox" as:Nail': ("say", {"text": "known as:Fox", "as": "Nail"}),
    "/sheet show": ("sheet show", {}),
}

MISTAKES = {
    "/": "There is no command /.",
    "/atack Nail": "Did you mean /attack?",
    "/fight": "/fight needs one of these after it: ",
    "/бой вперёд": "начать, добавить",
    "/attack Nail with:Eagle": "no option “with”. It has: target, weapon",
    "/attack target:A target:B": "“target” is given twice",
    "/attack A target:B": "which option “A” is for",
    "/map place Nail A1": "`/map place who:… at:…`",
    "/roll d6 advantage:five": "needs a whole number, not “five”",
    "/gm spawn mummy count:0": "must be at least 1",
    "/roll 1d6 secret:maybe": "“maybe” is not valid for “secret”",
    "/sheet owner Nail owner:Zed": "The seats are: GM, Nail, Fox.",
    "/sheet import absent.yaml": "Cannot read the file",
    "attack Nail": "Did you mean “/attack”?",
    "pres Details": "Did you mean “press”?",
    "press": "`press LABEL`",
    ">": "write a post",
    "wait soon": "as a length of time",
    "game chess": "Choose from: Sonne",
    "submit": "No form is open",
    "pick Nail": "sees no menu",
    "save": "sees no attachment",
}


async def test_lines_are_read_as_commands(session):
    typed = {line: commands.parse(session.table.commands, line) for line in PARSED}
    assert {line: (one.path, one.texts) for line, one in typed.items()} == PARSED


async def test_each_mistake_gets_its_hint_and_reaches_no_channel(session):
    table = session.table
    before = len(table.channel.history(viewer=table.seat))
    for line, hint in MISTAKES.items():
        with pytest.raises(Refusal) as mistake:
            await session.run(line)
        assert hint in table.renderer.say(mistake.value.phrase), line
    assert len(table.channel.history(viewer=table.seat)) == before


@pytest.mark.parametrize(
    ("line", "word", "text"),
    [
        ("press  Burn Fate ", Keyword.PRESS, "Burn Fate"),
        ("Нажать Подробнее", Keyword.PRESS, "Подробнее"),
        ("exit", Keyword.QUIT, ""),
        ("pressing on", None, "on"),
        ("", None, ""),
    ],
)
def test_the_tables_words_are_known_in_both_languages(line, word, text):
    assert words.split(line) == (word, text)


async def test_a_slash_before_a_word_is_forgiven_unless_it_makes_a_command(session, play):
    assert "only you can see this" in await play("/help")
    await play("/quit")
    assert session.over


@pytest.mark.parametrize("opening", ["", "text:"])
async def test_a_colon_in_speech_is_punctuation(session, play, opening):
    assert "On the wall, text: run as: fast" in await play(f"/say {opening}On the wall, text: run as: fast")


async def test_a_choice_is_named_without_its_explanation(session):
    await session.run("/roll 1d6 secret:вслепую")
    await session.run("expect blind")


@pytest.mark.parametrize("game", ["heist", "heresy"])
async def test_the_welcome_suggests_each_command_once_and_in_russian(empty_session, game):
    await empty_session.set_up(named_game(game), "ru")
    hints = [line for line in empty_session.welcome().splitlines() if line.startswith("- `/")]
    assert len(set(hints)) == len(hints) > 1
    assert not re.search("[a-z]{2}", "".join(hints))
