"""Every ready game file, from its name in /campaign create to a fight."""

import pytest

from bot.play.games import game_named
from bot.text.terms import glossary
from rules import registry
from rules.catalogue.starter import starter_of
from rules.core.things.catalogue import CREATURE
from rules.sheets.reading import read_sheets
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Term
from tests.support.builder import BuilderPage

pytestmark = pytest.mark.parametrize("name", registry.READY)
in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def test_its_examples_pass_with_no_warning(name):
    game = registry.named_game(name)
    report, passed = registry.check_game(game.source)
    assert game.rules.examples
    assert passed, report
    assert not registry.file_warnings(game)


@in_each_language
def test_it_is_named_by_its_title_and_has_a_party(name, language, tmp_path):
    title = glossary().name(Term("system", name), language)
    game = game_named(title, tmp_path)
    assert (game.source, game.rules.game[language]) == (registry.READY[name].read_text("utf-8"), title)
    party = [
        sheet.character for sheet in read_sheets(game, game.sample_party(language), {}, starter_of(game))
    ]
    assert {member.npc for member in party} == {False, True}
    assert {member.name.isascii() for member in party} == {language == "en"}


async def test_a_campaign_keeps_its_file_when_the_shipped_one_changes(world, name, monkeypatch):
    table, shipped = await world.table(name), registry.READY[name].read_bytes()
    monkeypatch.delitem(registry.READY, name)
    await world.restart()
    assert await (await table.do("campaign rules")).file() == shipped


@in_each_language
async def test_it_plays_from_an_empty_channel(world, name, language):
    table, entries = await world.table(name, language), starter_of(registry.named_game(name)).entries
    creature = next(entry for entry in entries if entry.kind == CREATURE).name(language)

    async def do(path, **options):
        reply = await table.do(path, **options)
        assert not reply.private, reply.text
        return reply

    page = BuilderPage.of(table, table.player, await table.do("sheet build", by=table.player, name="Orla"))
    await page.press({"en": "Done", "ru": "Готово"}[language])
    kit = str((await table.sheet("Orla")).get("items"))
    wearable = (entry for entry in entries if entry.price and "worn" in str(entry.details))
    armour = next(entry for entry in wearable if entry.name(language) not in kit)
    piece = armour.name(language)

    await table.do("gm spawn", template=creature, count=2)
    assert (await table.sheet(f"{creature}-2"))["npc"]
    await table.do("gm npc", name="Trader", hp=9, more=f"items: {piece}")
    assert (await table.sheet("Trader"))["derived"]["max_hp"] == 9

    await table.do("gm set", target="Orla", field="money", value=str(armour.price + 1))
    await table.do("shop open", who="Trader")
    await do("shop buy", by=table.player, item=piece)
    await do("bag wear", by=table.player, item=piece)
    sheet = await table.sheet("Orla")
    assert sheet["money"] == 1
    assert piece in [item["name"] for item in sheet["items"] if isinstance(item, dict) and item.get("worn")]

    assert "Orla" in (await do("attack", by=table.player, target=f"{creature}-1")).text
    assert "Trader" in (await do("attack", as_="Trader", target=f"{creature}-2")).text
