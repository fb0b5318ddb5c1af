import re

from tests.support.posts import totals
from tests.support.table import buttons_of, text_of


def numbers(text):
    return [int(number) for number in re.findall(r"^\*\*\[?#(\d+)", text, re.MULTILINE)]


async def turn(table, label):
    await table.press(table.gm, label)
    return table.channel.history(viewer=table.gm)[-1]


async def test_pages_run_from_the_newest_entry_in_one_message_and_survive_a_restart(world):
    table = await world.table("sonne")
    for _ in range(9):
        await table.do("roll", dice="1d6")
    first = await table.do("log")
    assert first.private
    assert numbers(first.text) == [10, 9, 8, 7, 6, 5, 4, 3]
    await world.restart()
    older = await turn(table, "Раньше")
    assert older.id == first.messages[0].id
    assert numbers(text_of(older)) == [2, 1]
    assert buttons_of(older) == ["К последним"]
    assert numbers(text_of(await turn(table, "К последним")))[0] == 10


async def test_an_entry_links_to_its_post_and_says_that_it_was_undone(table):
    hurt = await table.do("gm damage", target="Гвоздь", amount=3)
    undo = await table.do("gm undo")
    line = (await table.do("log", by=table.player, kind="gm")).text.splitlines()[1]
    link = f"https://discord.com/channels/{table.guild.id}/{table.channel.id}/{hurt.messages[0].id}"
    assert f"[#{hurt.entry}]({link})" in line
    assert f"отменено записью #{undo.entry}" in line


async def test_a_character_and_a_kind_narrow_it(table):
    wanted = await table.do("roll", by=table.other, dice="Медицина")
    await table.do("roll", by=table.player, dice="Медицина")
    await table.do("gm damage", target="Лиса", amount=1)
    await table.do("sheet archive", character="Лиса")
    assert numbers((await table.do("log", character="лиса", kind="roll")).text) == [wanted.entry]
    assert "пока нет" in (await table.do("log", kind="heal")).text
    assert "«Гвоздь»" in (await table.do("log", character="Гвозд")).text


async def test_secret_rolls_are_stubs_for_those_who_may_not_read_them(table):
    await table.do("roll", by=table.player, dice="1d1+10", secret="private")
    await table.do("roll", by=table.player, dice="1d1+20", secret="blind")
    seen = [await table.do("log", by=user, kind="roll") for user in (table.gm, table.player, table.other)]
    assert [totals(reply.text) for reply in seen] == [[21, 11], [11], []]
    assert [len(numbers(reply.text)) for reply in seen] == [2, 2, 2]


async def test_a_players_filter_does_not_tell_whom_a_secret_roll_was_about(table):
    secret = await table.do("roll", dice="Фехтование", as_="Рейдер", secret="blind")
    assert secret.entry in numbers((await table.do("log", character="Рейдер")).text)
    assert secret.entry not in numbers((await table.do("log", by=table.player, character="Рейдер")).text)


async def test_long_rolls_keep_their_totals_and_pages_skip_nothing(world):
    table = await world.table("sonne")
    await table.do("roll", dice="+".join(["9d1"] * 60) + " # " + "очень " * 100)
    assert totals((await table.do("log")).text) == [540]
    for _ in range(4):
        await table.do("roll", dice="100x 3d1")
    first = (await table.do("log")).text
    assert totals(first)[:100] == [3] * 100
    listed = numbers(first)
    assert 0 < len(listed) < 6
    while "Раньше" in buttons_of(table.channel.history(viewer=table.gm)[-1]):
        listed += numbers(text_of(await turn(table, "Раньше")))
    assert listed == [6, 5, 4, 3, 2, 1]


async def test_it_works_in_a_closed_campaign_in_the_readers_language(world, table):
    await table.do("roll", dice="1d1<=5")
    await table.do("campaign close")
    assert "success" in (await table.do("log", by=table.seat("guest", "en"))).text
    assert "нет кампании" in (await (await world.table()).do("log")).text
