"""What an archive carries: entries that store only what changed, and the maps of every channel."""

import json

from tests.bot.archives import exported, file_of, lines_of, restore, stored, with_open_question
from tests.support.cast import NAIL

THINGS = [f"Находка номер {number}" for number in range(150)]


async def last_entry_size(table):
    return len(json.dumps(lines_of(await exported(table))[-1], ensure_ascii=False).encode())


async def with_full_bag(world):
    table = await world.table("sonne")
    await table.add(NAIL | {"items": THINGS}, owner=table.player)
    return table


async def test_one_thing_in_a_full_bag(world):
    table = await with_full_bag(world)
    before = await table.sheet("Гвоздь")
    first = await table.do("bag add", by=table.player, item="Ключ")
    assert await last_entry_size(table) < 1000
    await table.do("bag drop", by=table.player, item=THINGS[3])
    await table.do("gm undo")
    await table.do("gm damage", target="Гвоздь", amount=5)
    await table.do("bag drop", by=table.player, item=THINGS[70])
    after = await table.sheet("Гвоздь")
    await world.restart()
    moved = await world.table()
    await restore(moved, await exported(table))

    for there in (table, moved):
        await there.do("gm undo", entry=str(first.entry))
        undoing = await there.press(there.gm, "Отменить")
        assert await there.sheet("Гвоздь") == before
        await there.do("gm undo", entry=str(undoing.entry))
        assert await there.sheet("Гвоздь") == after


async def test_one_cell_of_a_full_map(world):
    table = await world.table("sonne")
    await table.do("map new", size="52x52", grid="square")
    await table.do("map draw", kind="rough", area="A1:AZ52")
    [before] = (await stored(table)).maps.values()
    await table.do("map draw", kind="wall", area="C3")
    assert await last_entry_size(table) < 1000
    moved = await world.table()
    await restore(moved, await exported(table))
    for there in (table, moved):
        await there.do("gm undo")
        assert list((await stored(there)).maps.values()) == [before]


async def test_changes_that_play_could_not_have_stored_are_refused(world):
    table = await with_full_bag(world)
    await table.do("bag add", by=table.player, item="Ключ")
    lines, moved = lines_of(await exported(table)), await world.table()
    for change in ([["sheet", "name"], "two\nlines"], [["nowhere", 3], 1], 7):
        lines[-1]["document"]["before"]["character:1"] = {"$changes": [change]}
        assert "повреждён" in (await restore(moved, file_of(lines))).text


async def test_the_export_says_what_an_import_will_drop(world):
    table = await with_open_question(world)
    assert "Открытые вопросы (1)" in (text := (await table.do("campaign export")).text)
    assert "нескольких каналах" not in text
    await table.do("map new", size="5x5")
    await table.do("map new", size="6x6", at=await table.thread())
    assert "карт: 2" in (await table.do("campaign export")).text


async def test_the_maps_of_other_channels_become_saved_maps(world, table):
    thread, moved = await table.thread(), await world.table()
    await table.do("map new", size="6x6", at=thread)
    await table.do("map draw", kind="wall", area="C3", at=thread)
    await table.do("map place", who="Рейдер", at_="B2", at=thread)
    await table.do("map new", size="5x5")
    await table.do("fight start")

    assert "среди сохранённых" in (await restore(moved, await exported(table))).text

    old, new = await stored(table), await stored(moved)
    [saved] = new.saved_maps.values()
    assert (saved.name, saved.board, saved.npcs) == ("Карта из архива 1", old.maps[thread.id], {3: "B2"})
    assert new.maps == {moved.channel.id: old.maps[table.channel.id]}


async def test_an_amendment_uses_a_large_map_as_it_was(table):
    await table.do("map new", size="30x30", grid="square")
    await table.do("map draw", kind="rough", area="A10:Z30")
    await table.do("map place", who="Рейдер", at_="A1")
    await table.do("map place", who="Гвоздь", at_="B1")
    attack = await table.do("attack", as_="Рейдер", target="Гвоздь")
    await table.do("map draw", kind="wall", area="F5")
    maps = (await stored(table)).maps
    assert not (await table.do("gm amend", entry=str(attack.entry), modifier=5)).private
    assert (await stored(table)).maps == maps
