import pytest

from tests.support.cast import FOX
from tests.support.table import buttons_of, text_of


def request_post(table):
    return next(post for post in table.public() if "просит бросок" in text_of(post))


def results(table):
    return text_of(request_post(table)).count("**701**")


async def test_one_post_gathers_a_roll_from_each_and_then_calls_the_gm(table):
    asked = await table.do("gm ask", check="1d1+700 # засада")
    assert set(asked.messages[0].content.split()) == {table.player.mention, table.other.mention}
    posts = len(table.public())

    for _ in range(2):
        assert (await table.press(table.player, "Бросить")).private
    assert (results(table), len(table.public())) == (1, posts)
    await table.world.restart()
    await table.press(table.other, "Бросить")

    assert results(table) == 2
    assert "Бросить" not in buttons_of(request_post(table))
    assert [post.content for post in table.public()[posts:]] == [table.gm.mention]


async def test_a_press_rolls_for_all_of_ones_characters_and_nobody_elses(table):
    await table.add(FOX | {"name": "Сова"}, owner=table.player)
    await table.do("gm ask", check="Выживание -20", who="Гвоздь, Сова")
    assert "не ждёт" in (await table.press(table.other, "Бросить")).text
    await table.press(table.player, "Бросить")
    post = text_of(request_post(table))
    assert ("Гвоздь" in post, "Сова" in post, "Ждём" in post) == (True, True, False)


@pytest.mark.parametrize(("secret", "seen_by_roller"), [("private", True), ("blind", False)])
async def test_a_secret_request_shows_only_who_has_rolled(table, secret, seen_by_roller):
    await table.do("gm ask", check="1d1+700", secret=secret)
    await table.press(table.player, "Бросить")
    for reader in (table.player, table.other):
        await table.press(reader, "Подробнее")
        await table.do("log", by=reader)

    assert "**Гвоздь**: бросок сделан" in text_of(request_post(table))
    assert ("**701**" in table.seen_by(table.player)) == seen_by_roller
    assert "**701**" not in table.seen_by(table.other)
    assert "**701**" in (await table.do("log")).text


async def test_the_bot_rolls_for_the_rest_at_the_deadline(table):
    await table.do("gm ask", check="1d1+700", within="12h")
    await table.world.wait(hours=11)
    assert results(table) == 0
    await table.world.wait(hours=2)
    await table.world.wait()
    assert results(table) == 2
    assert "Бросает бот" in text_of(request_post(table))


async def test_only_a_gm_can_stop_waiting(table):
    await table.do("gm ask", check="1d1+700")
    await table.press(table.player, "Больше не ждать")
    assert results(table) == 0
    await table.press(table.gm, "Больше не ждать")
    assert results(table) == 2


async def test_the_absent_are_rolled_for_at_once(table):
    await table.do("away", by=table.other, span="2d")
    await table.do("gm ask", check="1d1+700")
    assert results(table) == 1
    assert "Ждём: Гвоздь\n" in text_of(request_post(table))


async def test_an_undone_roll_is_asked_again_and_falls_the_same(table):
    await table.do("gm ask", check="1d1000")
    first = await table.press(table.player, "Бросить")
    await table.press(table.other, "Бросить")
    assert not (await table.do("gm undo", entry=first.entry)).private
    assert "Ждём: Гвоздь\n" in text_of(request_post(table))
    again = await table.press(table.player, "Бросить")
    assert again.text.splitlines()[:-1] == first.text.splitlines()[:-1]


async def test_a_check_is_amended_and_stays_answered(table):
    await table.do("gm ask", check="Выживание", who="Гвоздь")
    await table.press(table.player, "Бросить")
    assert not (await table.do("gm amend", modifier=30)).private
    assert "Бросить" not in buttons_of(request_post(table))


@pytest.mark.parametrize(
    "options", [{"check": "Выжывание"}, {"check": "2d"}, {"check": "1d6", "within": "скоро"}]
)
async def test_a_bad_request_asks_nobody(table, options):
    assert (await table.do("gm ask", **options)).private
    assert (await table.do("gm resolve")).private
