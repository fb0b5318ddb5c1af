"""/rule for a trait, a perk, a skill, an action or a thing."""

import json

import pytest

from bot.text.renderer import Renderer
from rules.core.orders import Verb
from rules.registry import NAMED_GAMES, SYSTEMS, named_game
from rules.text.phrases import Term


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("game", SYSTEMS.values(), ids=SYSTEMS)
def test_every_term_has_a_line_of_help(game, language):
    kinds = ("trait", "perk", "talent", "skill", "attribute", "characteristic")
    terms = [Term(kind, name) for kind in kinds for name in game.glossary.ids(kind)]
    assert terms
    assert [term for term in terms if not Renderer(language, game).help(term)] == []


async def test_each_is_found_by_its_name(world):
    table = await world.table("sonne", "en")
    secret = {"things": [{"name": "Black key", "secret": True, "about": "Opens the vault"}]}
    await table.do("catalogue add", file=("things.json", json.dumps(secret).encode()))
    for name, words in {
        "Bruiser": "Strength +2",
        "toughness": "+10/20/30",
        "Small Guns": "4×Agility",
        "Стимпак": "Stimpak",
    }.items():
        assert words in (await table.do("rule", by=table.player, topic=name)).text
    assert "Stimpak" in await table.suggest("rule", "topic", "stim", by=table.player)
    assert "Opens the vault" in (await table.do("rule", topic="Black key")).text
    assert "Black key" not in (await table.do("rule", by=table.player, topic="Black kez")).text
    assert await table.suggest("rule", "topic", "Black k", by=table.player) == []


@pytest.mark.parametrize("name", NAMED_GAMES)
async def test_every_action_is_explained(world, name):
    table = await world.table(name)
    game = named_game(name)
    renderer, covered = Renderer("ru", game), {term for topic in game.topics for term in topic.covers}
    terms = {action.term for verb in (Verb.ATTACK, Verb.HEAL, Verb.ACT) for action in game.actions_of(verb)}
    assert Term("act", "force") in terms - covered
    for term in terms - covered:
        reply = await table.do("rule", by=table.player, topic=renderer.say(term))
        assert renderer.help(term).removesuffix(".") in reply.text
