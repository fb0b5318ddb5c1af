import pytest

from tests.support.cast import ANSELM, BRUNO
from tests.support.posts import totals
from tests.support.table import Reply


@pytest.fixture
async def duel(world):
    table = await world.table("duel")
    await table.add(ANSELM, owner=table.player)
    await table.add(BRUNO | {"name": "Страж-1"}, BRUNO | {"name": "Страж-2"})
    return table


async def test_notation_is_journalled_with_its_comment(duel):
    reply = await duel.do("roll", dice="4к6kh3+1 # сила", faces="1 6 4 5")
    assert totals(reply.text) == [16]
    assert "сила" in reply.text
    assert not reply.private
    assert totals((await duel.do("log", kind="roll")).text) == [16]


async def test_a_check_takes_its_modifier(duel):
    # Fencing 55 passes on 50, and fails on it at 45.
    passed = await duel.do("roll", dice="Фехтование", as_="Ансельм", faces="50")
    failed = await duel.do("roll", dice="fencing −10 # выпад", as_="Ансельм", faces="50")
    assert "провал" not in passed.text.lower()
    assert "провал" in failed.text.lower()
    assert "выпад" in failed.text


@pytest.mark.parametrize(("advantage", "faces", "total"), [(1, "3 17", 19), (-2, "9 3 17", 5)])
async def test_the_option_gives_dice_advantage(duel, advantage, faces, total):
    assert totals((await duel.do("roll", dice="1d20+2", advantage=advantage, faces=faces)).text) == [total]


@pytest.mark.parametrize(
    ("dice", "advantage"),
    [("Фехтование adv +5", 1), ("`Фехтование +5 с помехой`", -1), ("/r fencing+5, with advantage", 1)],
)
async def test_words_give_a_check_what_the_option_does(duel, dice, advantage):
    options = {"as_": "Ансельм", "faces": "test=50 tens=2"}
    by_option = await duel.do("roll", dice="Фехтование +5", advantage=advantage, **options)
    by_words = await duel.do("roll", dice=dice, **options)
    assert not by_words.private
    assert by_words.text.splitlines()[:-1] == by_option.text.splitlines()[:-1]


async def test_a_group_rolls_in_one_post(duel):
    dice = await duel.do("roll", dice="1d6", as_="Страж-*", faces="2 5")
    check = await duel.do("roll", dice="Фехтование", as_="Страж-*")
    assert totals(dice.text) == [2, 5]
    assert len(check.messages) == 1
    assert "Страж-1" in check.text
    assert "Страж-2" in check.text


@pytest.mark.parametrize(
    ("against", "verdict"),
    [("1d1+1", "**Победа** с перевесом 3"), ("5", "Ничья"), ("9d1", "с отставанием 4")],
)
async def test_dice_against_dice(world, against, verdict):
    assert verdict in (await (await world.table()).do("roll", dice="5d1", against=against)).text


async def test_a_check_against_a_character_and_their_own_skill(duel):
    reply = await duel.do("roll", dice="Фехтование", as_="Ансельм", against="Страж-1 Медицина", faces="90 20")
    assert "Медицина" in reply.text
    assert "Страж-1" in reply.text.splitlines()[-2]


@pytest.mark.parametrize(("secret", "roller_sees"), [("private", [11]), ("blind", [])])
async def test_a_secret_roll_is_a_public_stub(duel, secret, roller_sees):
    await duel.do("roll", by=duel.player, dice="1d1+10", secret=secret)
    assert totals(duel.seen_by(duel.player)) == roller_sees
    await duel.press(duel.other, "Подробнее")
    assert "бросает" in duel.seen_by(duel.other)
    assert totals(duel.seen_by(duel.other)) == []
    assert totals((await duel.press(duel.gm, "Подробнее")).text) == [11]


async def test_bad_input_is_refused_privately_and_not_journalled(duel):
    for options, reason in [
        ({"dice": "2к6+"}, "обрывается"),
        ({"dice": "Фихтование"}, "«Фехтование»"),
        ({"dice": "1d6", "faces": "6"}, "только мастер"),
        ({"dice": "1d6", "as_": "Страж-1"}, "не ваш персонаж"),
        ({"dice": "атака 1к20"}, "Сначала пишут кубики"),
        ({"dice": "+5"}, "нет кубиков"),
        ({"dice": "20 атака"}, "нет кубиков"),
        ({"dice": "Фехтование -20 темно -10"}, "часть броска"),
        ({"dice": "1d6", "against": "Страж-1"}, "против кубиков"),
        ({"dice": "2x 1d6", "against": "1d6"}, "по одному броску"),
        ({"dice": "Фехтование", "against": "Страж-*"}, "по одному броску"),
    ]:
        reply = await duel.do("roll", by=duel.player, **options)
        assert reply.private
        assert reason in reply.text
    assert "пока нет" in (await duel.do("log", kind="roll")).text


async def test_without_a_campaign_only_dice_are_rolled(world):
    table = await world.table(language="en")
    assert not (await table.do("roll", dice="2d1")).private
    secret = await table.do("roll", dice="2d1", secret="private")
    assert (secret.private, totals(secret.text)) == (True, [2])
    for options in ({"dice": "Medicine"}, {"dice": "1d6", "secret": "blind"}, {"dice": "1d6", "faces": "6"}):
        refusal = await table.do("roll", **options)
        assert (refusal.private, totals(refusal.text)) == (True, [])


async def test_dice_macros_and_help_work_in_direct_messages(world):
    user = world.env.create_user("alone")
    await user.slash("macro save", name="меч", dice="3d1")
    assert totals(Reply(await user.slash("roll", dice="меч+1")).text) == [4]
    assert "/кампания создать" in Reply(await user.slash("help")).text


@pytest.mark.parametrize(
    "dice", ["Медицина +20 лечу Лису", "медицина+20 ! лечу Лису", "Медицина +30 −10 лечу Лису"]
)
async def test_words_after_a_checks_modifier_are_a_comment(table, dice):
    reply = await table.do("roll", by=table.player, dice=dice)
    assert "против 40" in reply.text
    assert "*лечу Лису*" in reply.text


@pytest.mark.parametrize("dice", ["Медицина +2 к6", "Медицина +20 10", "Медицина +20 +1к6"])
async def test_numbers_after_a_checks_modifier_are_never_dropped(table, dice):
    assert (await table.do("roll", by=table.player, dice=dice)).private


@pytest.mark.parametrize(("secret", "pinged"), [({}, True), ({"secret": "blind"}, False)])
async def test_a_ping_does_not_give_away_a_secret_fumble(table, secret, pinged):
    second = table.seat("second")
    await table.do("campaign gm", user=second)
    reply = await table.do("roll", as_="Гвоздь", dice="Медицина", faces="test=100 charisma=10", **secret)
    assert (str(second.id) in reply.text) == pinged


async def test_a_game_without_advantage_refuses_the_words_for_it(table):
    assert "нет преимуществ" in (await table.do("roll", by=table.player, dice="Медицина +10 с помехой")).text
