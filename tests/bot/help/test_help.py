import pytest

from bot.text.cards import discord_length
from bot.text.renderer import Renderer
from bot.views.help import topic_card
from rules.core.orders import Verb
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES
from tests.support.table import buttons_of, text_of


async def page(table, by, label):
    await table.press(by, label)
    return text_of(table.channel.history(viewer=by)[-1])


async def test_help_fits_the_reader_and_a_phone(table):
    gm, player, guest = [
        await table.do("help", by=one) for one in (table.gm, table.player, table.seat("guest"))
    ]
    assert all(reply.private and len(reply.text.splitlines()) <= 12 for reply in (gm, player, guest))
    assert "/мастер" in gm.text
    assert "/мастер" not in player.text
    assert ["Мастеру" in buttons_of(reply.messages[0]) for reply in (gm, player)] == [True, False]
    assert ["/лист создать" in reply.text for reply in (player, guest)] == [False, True]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", SYSTEMS.values(), ids=SYSTEMS)
async def test_the_pages_explain_every_action_of_the_game(world, game, language):
    table = await world.table(game.id, language)
    labels = buttons_of((await table.do("help")).messages[0])
    text = "\n".join([await page(table, table.gm, label) for label in labels])
    renderer = Renderer(language, game)
    for action in [one for verb in (Verb.ATTACK, Verb.HEAL, Verb.ACT) for one in game.actions_of(verb)]:
        assert f"** — {renderer.help(action.term)}\n" in text + "\n"
    assert (renderer("command-gm-radiation") + "`" in text) is (game.id == "sonne")


async def test_help_says_how_to_begin_and_how_to_reopen(world):
    table = await world.table(language="en")
    assert "/campaign create" in (await table.do("help")).text
    await table.do("campaign create", name="Wastes", system="duel")
    await table.do("campaign close")
    assert "/campaign reopen" in (await table.do("help")).text


@pytest.mark.settings(inline_rolls=False)
async def test_help_names_the_menu_where_posts_are_not_read(world):
    table = await world.table()
    await table.do("help")
    assert "Бросить кубики поста" in await page(table, table.gm, "Посты")


async def test_a_rule_has_its_basis_and_the_campaigns_settings(world):
    table = await world.table("heresy")
    await table.do("campaign set", option="modifier_cap", value="35")
    reply = await table.do("rule", by=table.player, topic="ступени успеха")
    assert reply.private
    assert "**35**" in reply.text
    assert "из Dark Heresy 1e" in reply.text
    assert "house rule" in (await table.do("rule", by=table.seat("guest", "en"), topic="Проверки")).text
    assert await table.suggest("rule", "topic", "ступени") == ["Проверки"]
    assert "Заявки" not in await table.suggest("rule", "topic", "заяв")


async def test_without_a_campaign_any_games_rule_is_explained(world):
    table = await world.table()
    [offered] = await table.suggest("rule", "topic", "заявки")
    assert offered == "Дуэль: Заявки"
    for typed in (offered, "заявки"):
        assert (await table.do("rule", topic=typed)).text.startswith("Дуэль · Заявки")
    assert "«Заявки»" in (await table.do("rule", topic="заяфки")).text
    assert "Дуэль" in buttons_of((await table.do("rule", topic="damage")).messages[0])
    assert (await page(table, table.gm, "Дуэль")).startswith("Дуэль · Урон")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", SYSTEMS.values(), ids=SYSTEMS)
def test_every_topic_fits_one_message_with_all_its_settings(game, language):
    for topic in game.topics:
        card = topic_card(game, topic, {}, Renderer(language, game))
        settings = "".join(name + value for name, value in card.fields)
        assert discord_length(card.text) <= 4096
        assert discord_length(card.title + card.text + settings + card.footer) <= 6000
        assert settings.count(": **") == len(topic.settings)


@pytest.mark.parametrize("seat", ["gm", "player"])
async def test_help_names_every_part_of_the_bot(world, seat):
    table = await world.table("sonne", "en")
    reader = getattr(table, seat)
    first = await table.do("help", by=reader)
    labels = [label for label in buttons_of(first.messages[0]) if label != "Make a character"]
    text = "\n".join([first.text, *[await page(table, reader, label) for label in labels]])
    for words in ("/catalogue", "/gm npc", "/shop", "/map", "private thread", "/privacy"):
        assert words in text
    assert ("Horror d100" if seat == "gm" else "/sheet build") in text
