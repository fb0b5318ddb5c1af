"""A channel that says each thing once."""

import pytest

from tests.support.cast import CRITICAL, FOX, HERETIC, RAIDER
from tests.support.table import buttons_of, text_of


@pytest.fixture
async def fight(table):
    await table.do("fight start")
    await table.do("fight add", who="*")
    return table


async def test_a_turns_end_joins_the_actors_last_post_and_leaves_it_when_undone(fight):
    await fight.do("attack", by=fight.player, target="Рейдер", modifier=-200)
    posts = len(fight.public())

    assert (await fight.do("fight done", by=fight.player)).private

    assert len(fight.public()) == posts
    assert "Гвоздь завершает ход" in text_of(fight.public()[-1])
    await fight.do("gm undo")
    assert "завершает ход" not in fight.seen_by(fight.other)


async def test_with_no_post_to_join_only_the_tracker_tells(fight):
    posts = len(fight.public())
    await fight.do("fight done", by=fight.player)
    assert len(fight.public()) == posts
    assert "✓ **Гвоздь**" in fight.seen_by(fight.other)


async def test_the_last_to_finish_is_named_with_who_is_up_and_a_button(fight):
    await fight.do("fight done", by=fight.player)
    [post] = (await fight.do("fight done", by=fight.other)).messages
    assert text_of(post).splitlines()[1:3] == ["Лиса завершает ход.", "▶ Ходит **Рейдер**"]
    assert "Мой ход" in buttons_of(post)


@pytest.mark.parametrize("reader", ["gm", "player"])
async def test_details_repeat_no_line_of_their_post(table, reader):
    post = await table.do("attack", as_="Рейдер", target="Гвоздь", faces=CRITICAL)
    details = await table.press(getattr(table, reader), "Подробнее")
    assert set(post.text.splitlines()[:-1]) & set(details.text.splitlines()) == set()
    assert "Кубики" in details.text


async def test_a_crowded_tracker_leads_to_the_rest(table):
    names = [f"{'Очень длинное имя ' * 3}{number}" for number in range(71)]
    await table.add(*(RAIDER | {"name": name} for name in names))
    await table.do("fight start")
    await table.do("fight add", who="*")
    first = text_of(table.with_button(table.player, "Дальше")[0])
    rest = (await table.press(table.player, "Дальше")).text
    assert [name for name in names if f"{name}**" not in first + rest] == []


async def test_the_crit_channels_copy_is_struck_out_with_its_quote(world):
    table = await world.table("heresy")
    await table.add(HERETIC)
    crits = table.guild.create_text_channel("crits")
    await world.env.settle()
    await table.do("campaign set", option="crit_channel", value=f"<#{crits.id}>")
    await table.do("crit", type="energy", location="head", value="2", target="Еретик")
    await table.do("gm undo")
    lines = text_of(table.public(crits)[0]).splitlines()[:-1]
    assert all(line.startswith(("~~", "> ~~")) and "~~>" not in line for line in lines)


async def test_a_revival_under_way_is_finished_when_the_fight_ends(fight):
    await fight.do("gm condition", target="Гвоздь", name="dying")
    await fight.do("heal", as_="Лиса", target="Гвоздь", treatment="revive", faces="test=30")
    assert "dying" in await fight.conditions("Гвоздь")
    await fight.do("fight end")
    assert await fight.hp("Гвоздь") == 1


async def test_time_warns_of_the_dying(table):
    await table.add(FOX | {"name": "Сова"})
    await table.do("gm condition", target="Сова", name="dying")
    assert "при смерти: **Сова**" in (await table.do("time advance", span="3d")).text


async def test_the_gm_is_told_once_when_a_side_has_fallen(fight):
    assert "Все противники повержены" in (await fight.do("gm condition", target="Рейдер", name="dead")).text
    assert "повержены" not in (await fight.do("fight round")).text


async def test_a_list_too_long_for_its_post_is_whole_behind_details(table):
    names = [f"Очень длинное имя для одного из многих рейдеров {number}" for number in range(100, 200)]
    await table.add(*(RAIDER | {"name": name} for name in names))
    [post] = (await table.do("sheet archive", character="Очень*")).messages
    assert names[-1] not in text_of(post)

    page = await table.press(table.player, "Подробнее")
    seen = page.text
    while "Дальше" in buttons_of(page.messages[-1]):
        page = await table.press(table.player, "Дальше")
        seen += " " + page.text
    assert [name for name in names if name not in seen] == []
