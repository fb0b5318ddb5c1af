import re
from unittest.mock import ANY

import pytest

from bot.services.story.parsing import Story, compare_rolls, newly_added_rolls
from tests.support.cast import RAIDER
from tests.support.posts import all_totals, answers, totals
from tests.support.table import Reply, text_of


async def menu(table, by, post):
    result = await by.context_menu(table.channel, "Roll this post", post)
    assert result.acknowledged
    return Reply(result)


@pytest.fixture(params=["sonne", None])
async def anywhere(request, world):
    return await world.table(request.param)


@pytest.fixture
def proxy(table):
    return table.guild.create_webhook(table.channel, "PluralKit")


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("а [[2к6+1]] б [[ Медицина -10 ]]", ["2к6+1", "Медицина -10"]),
        ("[[1d6[огонь]+2]] [[1d4[яд]]]", ["1d6[огонь]+2", "1d4[яд]"]),
        ("[[[1d6]]] ||[[1d8]]||", ["1d6", "1d8"]),
        ("`[[1d4]]` ``a`[[1d6]]`` ```\n[[1d8]]\n``` [[1d10]]", ["1d10"]),
        (r"\[[1d4]] [[]] [[ ]] [1d6] [[так", []),
        ("[[1d6] а [1d8]] б [[1d6+[[1d4]] в [[1d10", ["[[1d6]", "[1d8]]", "[[1d6+[[1d4]]", "[[1d10"]),
        ("[[1d20+[[1d4]]]] [[[[1d4]]d6]] [[`1d8`]]", ["1d20+[[1d4]]", "[[1d4]]d6", "1d8"]),
        ("[[брошу-ка [[1d4]] тут]] [[Драка +[[1d6]]]]", ["1d4", "Драка +[[1d6]]"]),
        ("один ` знак [[1d4]]", ["1d4"]),
    ],
)
def test_what_counts_as_a_roll(text, rolls):
    assert Story(message=1, author=2, text=text).rolls == rolls


@pytest.mark.parametrize(
    ("rolled", "written", "new"),
    [
        (["1d20"], ["1D20"], []),
        (["1d20"], ["Медицина"], []),
        (["1d20"], ["1d20", "1d20"], ["1d20"]),
        (["1d20"], ["2d6", "1d20"], ["2d6"]),
        (["1d20"], ["1d20+5", "2d6"], ["2d6"]),
        (["1d20"], ["Медицина", "1d20+5"], ["Медицина"]),
        (["1d20", "2d6"], ["2d6"], []),
    ],
)
def test_only_an_added_roll_is_new(rolled, written, new):
    assert newly_added_rolls(*compare_rolls(written, rolled)) == new


async def test_a_post_gets_one_journalled_reply(table):
    await table.do("macro save", by=table.other, name="нож", dice="1d1+6")
    post = await table.other.send(table.channel, "Лезет [[2к1+40]], режет [[нож+1]], шьёт [[Медицина -10]].")
    [answer] = answers(table, post)
    *notation, check = totals(answer)
    assert (notation, 1 <= check <= 100) == ([42, 8], True)
    assert "Лиса" in answer
    assert "Медицина" in answer
    assert totals((await table.do("log", kind="roll")).text) == [42, 8, check]


async def test_edits_never_reroll_but_additions_are_rolled(world, anywhere):
    table = anywhere
    post = await table.player.send(table.channel, "[[1d1+10]]")
    await table.player.edit(post, "Опечатка [[1d1+10]]")
    await table.player.edit(post, "[[1d1+20]]")
    await table.player.edit(post, "без бросков")
    await world.restart()
    await table.player.edit(post, "[[1d1+30]]")
    assert "уже брошено" in (await menu(table, table.player, post)).text
    await table.player.edit(post, "[[1d1+30]] и [[1d1+40]]")
    await table.player.edit(post, "[[1d1+30]] и ещё [[1d1+40]]")
    assert all_totals(table) == [[11], [41]]


async def test_a_post_delivered_twice_is_rolled_once(world, anywhere):
    post = await anywhere.player.send(anywhere.channel, "[[1d1+10]]")
    world.bot.dispatch("message", post)
    await world.env.settle()
    assert all_totals(anywhere) == [[11]]


async def test_a_thread_has_its_parents_campaign(table):
    thread = await table.thread()
    post = await table.player.send(thread, "[[Медицина]]")
    assert "Гвоздь" in answers(table, post, thread)[0]


async def test_a_faulty_roll_loses_no_other_and_can_be_mended(table):
    post = await table.player.send(table.channel, "[[1d1+]] [[1d1+10]] [[Медецина]]")
    await table.player.edit(post, "[[1d1+]] [[1d1+12]] [[Медецина]]")
    [answer] = answers(table, post)
    assert totals(answer) == [11]
    assert "запись обрывается" in answer
    assert "«Медицина»" in answer
    await table.player.edit(post, "[[1d1+]] [[1d1+12]] [[Медицина]]")
    _, mended = answers(table, post)
    assert "Гвоздь" in mended
    assert len(totals(mended)) == 1


async def test_faults_alone_get_one_short_hint_and_no_entry(anywhere):
    table = anywhere
    post = await table.player.send(table.channel, " ".join(f"[[{n}d]]" for n in range(1, 20)))
    await table.player.edit(post, "[[2d]], again")
    [hint] = answers(table, post)
    assert len(hint.splitlines()) == 4
    assert "#" not in hint.splitlines()[-1]
    await table.player.edit(post, "[[2d]] and [[1d0]]")
    assert "1d0" in answers(table, post)[1]
    await table.player.edit(post, "[[1d1]]")
    assert all_totals(table) == [[1]]


async def test_a_nested_roll_is_rolled_whole(anywhere):
    await anywhere.player.send(anywhere.channel, "Бьёт [[1d1+70+[[7d1]]]] и [[[[2d1]]d1]]")
    assert all_totals(anywhere) == [[78, 2]]


async def test_every_mistyped_roll_beside_a_good_one_is_named(anywhere):
    typos = ["dd6", "Кривонавык", "атака 1d20", "2d", "+5"]
    text = "[[1d1]] [[ooc: brb]] [[завтра не смогу вам ответить]]" + "".join(f" [[{one}]]" for one in typos)
    [answer] = answers(anywhere, await anywhere.player.send(anywhere.channel, text + " [[3d8]"))
    assert totals(answer) == [1]
    assert [one for one in (*typos, "3d8") if one not in answer] == []
    assert "brb" not in answer
    assert "завтра" not in answer


async def test_an_inline_check_takes_a_comment_after_a_space(table):
    [answer] = answers(table, await table.player.send(table.channel, "[[Медицина +20 лечу Лису]]"))
    assert re.search("(из|против) 40", answer)
    assert "*лечу Лису*" in answer


async def test_a_roll_in_a_spoiler_is_answered_in_one(anywhere):
    text = "[[1d1+10]] ||слушает\n[[1d1+20]] [[7d]]|| [[||1d1+30||]]"
    [answer] = answers(anywhere, await anywhere.player.send(anywhere.channel, text))
    assert totals(answer) == [11, 21, 31]
    uncovered = "".join(answer.split("||")[::2])
    assert totals(uncovered) == [11]
    assert "7d" not in uncovered


async def test_a_check_stays_in_its_spoiler_when_amended_and_in_the_log(table):
    await table.other.send(table.channel, "||[[Медицина]]||")
    for reply in (await table.do("gm amend", modifier=10), await table.do("log", kind="roll")):
        assert totals(reply.text)
        assert totals("".join(reply.text.split("||")[::2])) == []


async def test_asides_and_bots_get_no_answer(world, table):
    posts = [
        await table.player.send(
            table.channel, "[[завтра не смогу ответить]] [[смеётся]] [[вернусь через 5-10 минут]] `[[1d6]]`"
        ),
        await table.guild.add_member(world.env.create_user("avrae", bot=True)).send(table.channel, "[[1d6]]"),
    ]
    assert [answers(table, post) for post in posts] == [[], []]


async def test_a_post_holds_ten_rolls_however_it_is_edited(anywhere):
    post = await anywhere.player.send(anywhere.channel, "[[1d1]]" * 200)
    await anywhere.player.edit(post, "[[1d1]]" * 201)
    [answer] = answers(anywhere, post)
    assert totals(answer) == [1] * 10
    assert "10" in answer


async def test_a_post_holds_no_more_dice_than_a_command(anywhere):
    post = await anywhere.player.send(anywhere.channel, "[[600d1]] [[600d1]] [[2d1]]")
    [answer] = answers(anywhere, post)
    assert totals(answer) == [600, 2]
    assert "600d1" in answer.splitlines()[4]


async def test_a_name_picks_a_character_that_the_author_controls(table):
    stolen = await table.player.send(table.channel, "[[Рейдер: Фехтование]]")
    nameless = await table.gm.send(table.channel, "[[Фехтование]]")
    named = await table.gm.send(table.channel, "[[Рейдер: Фехтование]]")
    assert "не ваш персонаж" in answers(table, stolen)[0]
    assert "[[Имя: навык]]" in answers(table, nameless)[0]
    assert "Фехтование" in answers(table, named)[0]
    assert "Исправьте пост" not in answers(table, named)[0]


async def test_an_inline_check_can_be_amended(table):
    await table.other.send(table.channel, "[[Медицина]]")
    amended = await table.do("gm amend", modifier=10)
    assert not amended.private
    assert "Медицина" in amended.text


async def test_without_a_campaign_the_answer_is_in_the_posts_language(world):
    table = await world.table()
    english = await table.player.send(table.channel, "I jump [[1d1<=5]]")
    russian = await table.player.send(table.channel, "Прыгаю [[1d1<=5]]")
    assert "success" in answers(table, english)[0]
    assert "успех" in answers(table, russian)[0]


@pytest.mark.settings(commands_per_minute=2)
async def test_the_rate_limit_holds(world):
    table = await world.table()
    for text in ("просто текст", "[[1d1]]", "[[2d1]]", "[[3d1]]"):
        await table.player.send(table.channel, text)
    await table.other.send(table.channel, "[[4d1]]")
    assert all_totals(table) == [[1], [2], [4]]


async def test_a_proxys_copy_of_a_rolled_post_is_never_rolled_again(world, table, proxy):
    original = await table.player.send(table.channel, "г: Лезет на стену [[1d1+10]] и ждёт.")
    await table.player.delete(original)
    copy = await proxy.send("Лезет на стену [[1d1+10]] и ждёт.", username="Гвоздь")
    await world.wait(hours=5)
    await world.restart()
    assert "уже брошено" in (await menu(table, table.player, copy)).text
    assert all_totals(table) == [[11]]


async def test_other_relayed_posts_with_the_same_roll_are_rolled(world, table, proxy):
    await table.player.send(table.channel, "Лезет на стену [[1d1+10]]")
    await proxy.send("Смотрит в бинокль [[1d1+10]]", username="Лиса")
    await proxy.send("Смотрит в бинокль [[1d1+10]]", username="Лиса")
    await world.wait(hours=1)
    await proxy.send("Лезет на стену [[1d1+10]]", username="Гвоздь")
    assert all_totals(table) == [[11]] * 4


async def test_a_relayed_reply_does_not_roll_what_it_quotes(table, proxy):
    await proxy.send("> [Reply to](https://discord.com/channels/1/2/3): x\n> [[1d1]]\nДа [[2d1]]")
    assert all_totals(table) == [[2]]


@pytest.mark.parametrize(
    ("name", "text", "rolled"),
    [
        ("Лиса", "[[Медицина]]", True),
        ("лиса | Пустошь", "[[Медицина]]", True),
        ("Лисандра", "[[Медицина]]", False),
        ("Рейдер", "[[Фехтование]]", False),
        ("gm", "[[Рейдер: Фехтование]]", False),
        ("Лиса", "[[Гвоздь: Фехтование]]", False),
    ],
)
async def test_a_webhooks_name_picks_only_a_players_character(table, proxy, name, text, rolled):
    [answer] = answers(table, await proxy.send(text, username=name))
    assert ("Исправьте пост" not in answer) is rolled
    assert ("Медицина" in (await table.do("log", kind="roll")).text) is rolled


@pytest.mark.settings(inline_rolls=False)
async def test_the_menu_works_without_the_intent_for_the_author_or_a_gm(world, table):
    post = await table.other.send(table.channel, f"{world.bot.user.mention} [[1d1+10]] [[Медицина]]")
    assert answers(table, post) == []
    assert "автор или мастер" in (await menu(table, table.player, post)).text
    rolled = await menu(table, table.gm, post)
    assert not rolled.private
    assert "Лиса" in rolled.text
    assert (await menu(table, table.other, post)).private
    assert all_totals(table) == [[11, ANY]]


@pytest.mark.settings(inline_rolls=False)
async def test_the_menu_takes_a_relayed_post_from_its_characters_player(table, proxy):
    post = await proxy.send("[[1d1+10]]", username="Гвоздь")
    assert (await menu(table, table.other, post)).private
    assert totals((await menu(table, table.player, post)).text) == [11]


@pytest.mark.settings(inline_rolls=False)
async def test_the_menu_refuses_privately_in_the_users_language(world):
    table = await world.table(language="en")
    for text, reason in [("Just prose.", "nothing to roll"), ("[[1d0]]", "Edit the post")]:
        reply = await menu(table, table.player, await table.player.send(table.channel, text))
        assert reply.private
        assert reason in reply.text
    await table.do("roll", dice="1d1 # [[1d6]]")
    assert "a bot’s message" in (await menu(table, table.gm, table.public()[-1])).text


@pytest.mark.parametrize("roll", ["Скрытнсть", "1d", "Скрытность +", "то да сё"])
@pytest.mark.parametrize("author", ["gm", "other"])
async def test_a_faulty_roll_does_not_tell_whether_an_unknown_npc_exists(table, author, roll):
    await table.add(RAIDER | {"name": "Засадник"}, at=await table.closed_channel(table.other))
    told = []
    for name in ("Засадник", "Лазутчик"):
        before = len(table.public())
        await getattr(table, author).send(table.channel, f"Шорох. [[{name}: {roll}]]")
        told.append([text_of(answer).replace(name, "") for answer in table.public()[before + 1 :]])
    assert told[0] == told[1]


async def test_the_menu_tells_a_gm_why_an_unknown_npcs_roll_failed(table):
    await table.add(RAIDER | {"name": "Засадник", "hidden": True})
    post = await table.gm.send(table.channel, "Шорох. [[Засадник: Скрытнсть]]")
    assert "меню поста" in table.seen_by(table.player)
    reply = await menu(table, table.gm, post)
    assert reply.private
    assert "Скрытность" in reply.text
    assert "Скрытность" not in table.seen_by(table.player)


async def test_a_roll_under_a_mistyped_name_is_pointed_out(table):
    await table.player.send(table.channel, "Крадусь. [[Гвоздик: Скрытность]]")
    assert "⚠️" in text_of(table.public()[-1])
