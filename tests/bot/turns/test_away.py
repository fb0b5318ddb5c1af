import pytest

from tests.support.cast import CASSIA, HERETIC
from tests.support.table import text_of


@pytest.fixture
async def fight(table):
    await table.do("fight start")
    await table.do("fight add", who="*")
    return table


async def up(table):
    lines = (await table.do("fight show")).text.splitlines()
    return [line.split("**")[1] for line in lines if line.startswith("▶")]


async def test_an_absent_players_turn_passes_and_they_get_no_ping(fight):
    await fight.do("away", by=fight.other, span="3d")
    assert "💤" in (await fight.do("fight show", by=fight.player)).text
    await fight.do("fight done", by=fight.player)
    assert await up(fight) == ["Рейдер"]
    assert (await fight.do("fight next")).messages[0].content.split() == [fight.player.mention]


async def test_acting_again_ends_it(fight):
    await fight.do("away", by=fight.other, span="3d")
    assert "снова в игре" in (await fight.do("attack", by=fight.other, target="Рейдер", modifier=-200)).text
    await fight.do("fight done", by=fight.player)
    assert await up(fight) == ["Лиса"]


async def test_it_ends_by_itself_over_a_restart(fight):
    await fight.do("away", by=fight.other, span="12h")
    await fight.world.restart()
    await fight.world.wait(hours=13)
    await fight.do("fight done", by=fight.player)
    assert await up(fight) == ["Лиса"]


async def test_it_is_undone_with_the_turn_that_it_passed(fight):
    await fight.do("fight done", by=fight.player)
    await fight.do("away", by=fight.other, span="3d")
    assert await up(fight) == ["Рейдер"]
    await fight.do("gm undo")
    assert await up(fight) == ["Лиса"]


async def test_a_round_that_nobody_attends_is_not_played(table):
    await table.do("fight start")
    await table.do("fight add", who="Гвоздь, Лиса")
    for player in (table.player, table.other):
        await table.do("away", by=player, span="3d")
    await table.world.wait(hours=48)
    assert "Раунд 2" in (await table.do("fight show")).text


async def test_a_delegate_is_called_and_takes_the_turn(fight):
    friend = fight.seat("friend")
    assert (await fight.do("attack", by=friend, as_="Лиса", target="Рейдер")).private
    await fight.do("away", by=fight.other, span="3d", delegate=friend)
    assert friend.mention in (await fight.do("fight round")).messages[0].content
    assert "Лиса → Рейдер" in (await fight.do("attack", by=friend, target="Рейдер")).text.replace("*", "")


async def test_standing_orders_fight(fight):
    await fight.do("away", by=fight.player, span="3d", orders="fight")
    post = await fight.do("fight done", by=fight.other)
    assert "Гвоздь → Рейдер" in post.text.replace("*", "")
    assert await up(fight) == ["Рейдер"]


async def test_a_defence_is_not_asked_of_the_absent(world):
    table = await world.table("heresy")
    await table.add(HERETIC)
    await table.add(CASSIA | {"defence": "ask"}, owner=table.player)
    await table.do("away", by=table.player, span="1d")
    [post] = (
        await table.do("attack", as_="Еретик", target="Кассия", faces="hit=34 reaction=93 damage=2")
    ).messages
    # 2 + 2 + Strength Bonus 3, less armour 3 - 2 and Toughness Bonus 3.
    assert await table.hp("Кассия") == 12 - 3
    assert "❓" not in text_of(post)


@pytest.mark.parametrize("options", [{"span": "soon"}, {"span": "0"}, {"span": "1d", "orders": "delegate"}])
async def test_bad_input_changes_nothing(fight, options):
    assert (await fight.do("away", by=fight.other, **options)).private
    assert "💤" not in (await fight.do("fight show")).text
