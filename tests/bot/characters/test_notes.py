import pytest
import yaml

from tests.support.cast import NAIL, RAIDER
from tests.support.table import buttons_of


@pytest.fixture
async def table(table):
    await table.add(NAIL | {"notes": "должен Лису\nи Кроту", "gm_notes": "он синт"}, replace=True)
    return table


async def own_export(table):
    return yaml.safe_load(await (await table.do("sheet export", by=table.player, character="Гвоздь")).file())


async def test_each_reads_only_the_notes_that_are_theirs(table):
    for reader in (table.gm, table.player, table.other):
        shown = await table.do("sheet show", by=reader, character="Гвоздь")
        if "Заметки" in buttons_of(shown.messages[0]):
            await table.press(reader, "Заметки")
    seen = [table.seen_by(reader) for reader in (table.gm, table.player, table.other)]
    assert [("Лису\nи Кроту" in text, "синт" in text) for text in seen] == [
        (True, True),
        (True, False),
        (False, False),
    ]


async def test_a_players_replacement_keeps_the_gms_notes_and_tests_no_guess_at_them(table):
    exported = await own_export(table)
    assert "gm_notes" not in exported
    replies = [
        await table.add(exported | {"gm_notes": guess}, by=table.player, replace=True)
        for guess in ("он синт", "нет")
    ]
    assert replies[0].text == replies[1].text
    await table.add(NAIL | {"armour": 1}, by=table.player, replace=True)
    sheet = await table.sheet("Гвоздь")
    assert (sheet["armour"], sheet["notes"], sheet["gm_notes"]) == (1, "должен Лису\nи Кроту", "он синт")


async def test_a_players_form_has_their_notes_alone_and_posts_nothing(table):
    posts = len(table.public())
    form = await table.do("sheet edit", by=table.player, field="заметки")
    assert "синт" not in str(form.result.modal)
    assert (await table.fill(form, "", "отдал\n\nвсё", by=table.player)).private
    sheet = await table.sheet("Гвоздь")
    assert (sheet["notes"], sheet["gm_notes"], len(table.public())) == ("отдал\n\nвсё", "он синт", posts)
    await table.do("gm undo")
    assert (await table.sheet("Гвоздь"))["notes"] == "должен Лису\nи Кроту"


async def test_no_edit_puts_notes_in_the_channel(table):
    assert (
        "только мастер" in (await table.do("sheet edit", by=table.player, field="gm_notes", value="-")).text
    )
    await table.do("sheet edit", by=table.player, field="notes", value="тайна-1")
    await table.do("gm set", target="Гвоздь", field="notes", value="тайна-2")
    await table.do("gm set", target="Гвоздь", field="gm_notes", value="тайна-3")
    await table.add(NAIL | {"armour": 3, "notes": "тайна-4", "gm_notes": "тайна-5"}, replace=True)
    await table.do("log", by=table.other)
    seen = table.seen_by(table.other).lower()
    assert [word for word in ("тайна", "синт", "лису", "заметки") if word in seen] == []


async def test_only_an_npc_is_hidden_and_no_post_counts_or_names_it(table):
    assert "только НИП" in (await table.do("gm set", target="Гвоздь", field="hidden", value="да")).text
    added = await table.add(RAIDER | {"name": "Явный"}, RAIDER | {"name": "Засада", "hidden": True})
    assert "1 НИП" in added.text
    assert (await table.add(RAIDER | {"name": "Засада", "armour": 9}, replace=True)).private
    assert (await table.sheet("Засада"))["hidden"]
    assert "Засада" not in table.seen_by(table.player)
