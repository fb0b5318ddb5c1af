"""Entries, NPCs and random tables are known by who may view the channel where they appeared."""

import json

import pytest

from tests.support.cast import CRITICAL, RAIDER
from tests.support.table import text_of

TRAITOR = "Предатель"


@pytest.fixture
async def prep(table):
    channel = await table.closed_channel()
    await table.add(RAIDER | {"name": TRAITOR}, at=channel)
    return channel


async def is_known(table):
    return await table.suggest("attack", "target", "Пред", by=table.player) == [TRAITOR]


async def test_a_private_threads_entry_shows_there_and_to_its_maker(table):
    thread = await table.thread(private=True)
    await table.do("roll", by=table.other, at=thread, dice="1d20 # яд")
    await table.do("roll", at=thread, dice="1d20 # стража")
    assert "яд" not in (await table.do("log", by=table.player)).text
    assert "яд" not in (await table.do("turn", by=table.player)).text
    elsewhere = (await table.do("log", by=table.other)).text
    assert ("яд" in elsewhere, "стража" in elsewhere) == (True, False)
    assert "стража" in (await table.do("log", by=table.other, at=thread)).text


async def test_a_closed_channels_entry_shows_to_its_readers(table):
    await table.do("roll", at=await table.closed_channel(table.other), dice="1d20 # подвал")
    assert "подвал" in (await table.do("log", by=table.other)).text
    assert "подвал" not in (await table.do("log", by=table.player)).text


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("fight add", {"who": TRAITOR}),
        ("map place", {"who": TRAITOR, "at_": "A1"}),
        ("attack", {"as_": TRAITOR, "target": "Гвоздь"}),
        ("say", {"as_": TRAITOR, "text": "Стой"}),
        ("gm reveal", {"who": TRAITOR}),
    ],
)
async def test_a_prepared_npc_appears_and_undo_takes_that_back(table, prep, path, options):
    await table.do("fight start")
    await table.do("map new", size="6x6")
    assert not await is_known(table)
    await table.do(path, **options)
    assert await is_known(table)
    await table.do("gm undo")
    assert not await is_known(table)


async def test_the_gms_work_on_an_unknown_npc_is_private_and_does_not_hide_it(table, prep):
    for path, options in [
        ("gm damage", {"amount": 7}),
        ("gm level", {}),
        ("gm set", {"field": "money", "value": "5"}),
        ("gm condition", {"name": "Порча", "effect": "проверки -10"}),
    ]:
        assert (await table.do(path, target=TRAITOR, **options)).private
    await table.do("gm damage", target="*", amount=1)
    sheet = await table.sheet(TRAITOR)
    assert (sheet["derived"]["hp"], sheet.get("hidden", False)) == (53, False)
    assert TRAITOR not in table.seen_by(table.player)


async def test_a_hidden_npc_revealed_in_private_stays_unknown(table):
    await table.add(RAIDER | {"name": TRAITOR, "hidden": True})
    await table.do("gm reveal", at=await table.thread(private=True), who=TRAITOR)
    assert not await is_known(table)


async def test_a_random_table_is_known_once_it_is_rolled(table, prep):
    await table.do("table add", at=prep, name="Козни", file=("t.txt", b"1. poison\n2. dagger\n"))
    assert await table.suggest("table roll", "name", by=table.player) == []
    assert (await table.do("table roll", by=table.player, name="Козни")).private
    await table.do("table roll", name="Козни")
    assert await table.suggest("table roll", "name", by=table.player) == ["Козни"]


async def test_the_second_series_is_undone_by_its_number_and_where_it_was_posted(table, prep):
    first = (await table.do("roll", dice="1d6")).entry
    harm = (await table.do("gm damage", at=prep, target=TRAITOR, amount=7)).entry
    assert harm == "s3"  # after the link and the sheet
    assert (await table.do("gm undo", entry=f"#{harm}")).private
    assert "#s3" in text_of(table.public(prep)[-1])
    assert await table.hp(TRAITOR) == 60
    assert (await table.do("roll", dice="1d6")).entry == first + 1


async def test_private_dice_come_from_the_second_key(table, prep):
    last_open = (await table.do("roll", dice="1d6")).entry
    await table.do("roll", at=prep, dice="1d20")

    async def dice():
        _, *lines, _ = (await (await table.do("verify journal", by=table.player)).file()).splitlines()
        return [(die["entry"], die.get("secret_entry"), die["hidden"]) for die in map(json.loads, lines)]

    await table.do("verify reveal")
    assert await dice() == [(last_open, None, False)]
    await table.do("verify reveal", hidden=True)
    assert await dice() == [(last_open, None, False), (last_open, 3, True)]


async def test_a_private_critical_is_not_copied(table):
    crits = table.guild.create_text_channel("crits")
    await table.world.env.settle()
    blow = {"as_": "Рейдер", "target": "Гвоздь", "faces": CRITICAL}
    await table.do("campaign set", option="crit_channel", value=f"<#{crits.id}>")
    await table.do("attack", **blow, at=await table.thread(private=True))
    assert table.public(crits) == []
    await table.do("attack", **blow)
    assert len(table.public(crits)) == 1


async def test_after_an_import_only_gms_see_what_was_private(world, table, prep):
    await table.do("roll", at=prep, dice="1d20 # яд")
    await table.do("fight start", at=prep)
    await table.do("fight add", at=prep, who=TRAITOR)
    archive = await (await table.do("campaign export")).file()
    new = await world.table()
    await new.do("campaign import", file=("campaign.jsonl.gz", archive))
    log = (await new.do("log", by=new.player)).text
    assert "яд" not in log
    assert TRAITOR not in log + new.seen_by(new.player)
    assert set(await new.suggest("sheet show", "character", by=new.player)) == {"Гвоздь", "Лиса", "Рейдер"}
    assert "яд" in (await new.do("log")).text
    await new.do("gm reveal", who=TRAITOR)
    assert await is_known(new)
