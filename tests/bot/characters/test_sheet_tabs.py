import pytest

from rules.registry import SYSTEMS
from tests.support.cast import NAIL
from tests.support.table import buttons_of, text_of


def newest(table, user):
    return table.channel.history(viewer=user)[-1]


@pytest.mark.parametrize(
    ("system", "ability"),
    [("sonne", "Charisma"), ("duel", "Endurance"), ("heresy", "Fellowship")],
)
async def test_state_and_weapons_come_first_and_the_rest_is_a_tap_away(world, system, ability):
    table = await world.table(system, "en")
    await table.do("sheet import", file=("party.yaml", SYSTEMS[system].sample_party("en")))
    sheet = (await table.sheet("*"))[0]
    first = (await table.do("sheet show", character=sheet["name"])).text
    assert first.splitlines()[1].startswith("❤️")
    assert sheet["weapons"][0]["name"] in first
    assert ability not in first
    await table.press(table.gm, "Abilities")
    assert ability in text_of(newest(table, table.gm))


async def test_nothing_of_a_full_sheet_is_cut_off(table):
    things = [{"name": f"Вещь-{n}-", "note": "*" * 200} for n in range(60)]
    perks = [f"Умение-{n}-" + "я" * 40 for n in range(60)]
    full = NAIL | {
        "items": things,
        "perks": [{"name": perk} for perk in perks],
        "notes": "_" * 1990 + " конец",
    }
    assert not (await table.add(full, replace=True)).private
    await table.do("sheet show", by=table.player)
    seen = ""
    for tab in ("Вещи", "Способности", "Заметки"):
        await table.press(table.player, tab)
        seen += text_of(newest(table, table.player))
        while "Дальше" in buttons_of(newest(table, table.player)):
            await table.press(table.player, "Дальше")
            seen += text_of(newest(table, table.player))
    assert [
        name for name in (*(thing["name"] for thing in things), *perks, "конец") if name not in seen
    ] == []
    assert (seen.count(r"\*"), seen.count(r"\_")) == (60 * 200, 1990)


async def test_a_player_gets_no_tabs_of_an_npc_and_no_form_of_anothers_sheet(table):
    assert buttons_of((await table.do("sheet show", by=table.player, character="Рейдер")).messages[0]) == []
    assert buttons_of((await table.do("sheet show", by=table.player, character="Лиса")).messages[0]) == [
        "Способности"
    ]
    await table.do("sheet show", by=table.player)
    assert (await table.press(table.player, "Изменить")).result.modal
