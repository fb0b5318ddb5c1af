import pytest

from tests.bot.archives import exported, restore
from tests.support.posts import totals


@pytest.fixture
async def bare(world):
    return await world.table()


async def test_a_macro_is_saved_rolled_replaced_and_deleted(world, bare):
    assert (await bare.do("macro save", name="Ёж", dice="2d1+3")).private
    await world.restart()
    assert totals((await bare.do("roll", dice="еж -1")).text) == [4]
    assert "заменён" in (await bare.do("macro save", name="ЕЖ", dice="7d1")).text
    assert (await bare.do("macro list")).text.splitlines()[1:] == ["**ЕЖ** — 7d1"]
    assert await bare.suggest("macro delete", "name", "ё") == ["ЕЖ"]
    assert "7d1" in (await bare.do("macro delete", name="ёж")).text
    assert "нет макросов" in (await bare.do("macro list")).text


@pytest.mark.parametrize("dice", ["2d1 удар", "2d1#удар", "2d1 # удар", "2d1 ! удар", "2d1 — удар"])
async def test_a_modifier_is_not_lost_in_a_macros_comment(bare, dice):
    await bare.do("macro save", name="меч", dice=dice)
    reply = await bare.do("roll", dice="меч+5")
    assert totals(reply.text) == [7]
    assert "· удар" in reply.text


@pytest.mark.parametrize(
    ("saved", "typed", "faces", "total"),
    [
        ("1d20 атака adv", "меч -2", "3 17", 15),
        ("1d20 adv", "меч с помехой", "3", 3),
        ("`1d20+1`", "меч adv +1", "3 17", 19),
        ("2d6 огонь + 1d4 холод", "меч-2", "1 2 3", 4),
        ("1d20", "!roll меч +1d4 яд +1", "10 2", 13),
        ("1d20", "меч +10% # +5", "10", 20),
    ],
)
async def test_whatever_follows_a_macros_name_is_counted(table, saved, typed, faces, total):
    await table.do("macro save", name="меч", dice=saved)
    assert totals((await table.do("roll", dice=typed, faces=faces)).text) == [total]


async def test_a_macros_name_may_end_in_a_word_for_advantage(bare):
    await bare.do("macro save", name="меч", dice="1d1")
    await bare.do("macro save", name="меч adv", dice="5d1")
    assert totals((await bare.do("roll", dice="меч adv")).text) == [5]


async def test_macros_belong_to_one_user_on_one_server(world, bare):
    await bare.do("macro save", name="меч", dice="1d1")
    elsewhere = await world.table()
    same_user = elsewhere.guild.add_member(bare.gm.user)
    assert (await bare.do("roll", by=bare.player, dice="меч")).private
    assert (await elsewhere.do("roll", by=same_user, dice="меч")).private


async def test_a_skill_is_checked_against_the_sheet(table):
    assert "«Медицина»" in (await table.do("macro save", by=table.other, name="шов", dice="Медецина")).text
    await table.do("macro save", by=table.other, name="шов", dice="Медицина -20")
    assert "Медицина" in (await table.do("roll", by=table.other, dice="шов")).text
    assert "сохранён" in (await table.do("macro save", name="шов", dice="Медицина")).text


async def test_what_could_never_be_rolled_is_refused(bare):
    for name in ("2d6", "меч+1", "a#b", "a[b]", "5 шагов"):
        assert "спутаю" in (await bare.do("macro save", name=name, dice="1d6")).text
    for dice, reason in [("1d6+", "обрывается"), ("5000d6", "Слишком много"), ("Медицина", "не кубики")]:
        assert reason in (await bare.do("macro save", name="меч", dice=dice)).text
    assert "нет макросов" in (await bare.do("macro list")).text


async def test_the_number_is_limited_and_all_are_listed_as_text(world):
    table = await world.table(language="en")
    for number in range(25):
        await table.do("macro save", name=f"m_{number}", dice="1d6 # " + "*" * 194)
    assert "25" in (await table.do("macro save", name="more", dice="1d6")).text
    assert "Replaced" in (await table.do("macro save", name="m_0", dice="1d8")).text
    listed = (await table.do("macro list")).text
    assert all(rf"**m\_{number}**" in listed for number in range(25))
    assert "more" not in listed


async def test_a_macro_moves_with_its_campaign_and_can_be_deleted_there(world, table):
    await table.do("macro save", name="меч", dice="3d1")
    moved = await world.table()
    moved.gm = moved.guild.add_member(table.gm.user)
    await restore(moved, await exported(table))
    assert totals((await moved.do("roll", dice="меч+1")).text) == [4]
    await moved.do("macro delete", name="меч")
    assert (await moved.do("roll", dice="меч")).private
