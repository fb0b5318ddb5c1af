"""A command in one channel that bears on play in another."""

import json

import pytest

from tests.support.cast import RAIDER
from tests.support.table import text_of

JAILER = "Тюремщик"


@pytest.fixture
async def cell(table):
    """A private thread where Лиса is up, and then fights Тюремщик."""
    thread = await table.thread(private=True)
    await table.add(RAIDER | {"name": JAILER}, at=thread)
    await table.do("fight start", at=thread)
    await table.do("fight add", at=thread, who=f"Лиса, {JAILER}")
    for _ in range(2):
        if "Лиса" not in last_turn(table, thread):
            await table.do("fight next", at=thread)
    assert "Лиса" in last_turn(table, thread)
    return thread


def last_turn(table, channel):
    """The last line of the newest entry's post that passed a turn."""
    posts = [text_of(post) for post in table.public(channel)]
    lines = [line for post in posts if post.splitlines()[-1].startswith("#") for line in post.splitlines()]
    return next(line for line in reversed(lines) if "Ход" in line)


def posted_since(table, count):
    return "\n".join(map(text_of, table.public()[count:]))


async def test_a_private_turn_that_is_ended_from_outside_passes_in_private(table, cell):
    count = len(table.public())
    await table.do("fight done", by=table.other, as_="Лиса")
    assert JAILER in last_turn(table, cell)
    assert posted_since(table, count) == ""


async def test_harm_from_outside_moves_a_private_fight_there_and_is_undone_whole(table, cell):
    count, health = len(table.public()), await table.hp("Лиса")
    harm = await table.do("gm damage", target="Лиса", amount=999)
    assert JAILER in last_turn(table, cell)
    assert len(table.public()) == count + 1
    assert not any(word in harm.text for word in ("Ход", "аунд", "сторон", JAILER))
    await table.do("gm undo")
    assert await table.hp("Лиса") == health
    assert (await table.do("fight done", by=table.other, at=cell)).text.count(JAILER) == 1


async def test_private_work_passes_an_open_turn_in_the_open(table):
    prep = await table.closed_channel()
    await table.do("fight start")
    await table.do("fight add", who="Гвоздь, Рейдер")
    assert "Гвоздь" in last_turn(table, table.channel)
    await table.do("gm damage", at=prep, target="Гвоздь", amount=999)
    assert "Рейдер" in last_turn(table, table.channel)


async def test_an_absent_players_private_turn_is_played_at_once(table, cell):
    reply = await table.do("away", by=table.other, span="2d")
    assert JAILER in last_turn(table, cell)
    assert "Лиса" not in reply.text


async def test_a_private_action_is_amended_where_it_was_posted(table, cell):
    await table.do("attack", at=cell, as_="Лиса", target=JAILER, modifier=-200)
    count = len(table.public())
    assert (await table.do("gm amend", modifier=-199)).private
    assert any("-199" in text_of(post).replace("−", "-") for post in table.public(cell))
    assert posted_since(table, count) == ""


async def test_details_list_the_dice_of_a_private_channel(table, cell):
    await table.do("attack", by=table.other, at=cell, target=JAILER)
    assert "d100" in (await table.press(table.other, "Подробнее", at=cell)).text.replace("к100", "d100")


async def test_ids_and_origins_do_not_count_secret_work(table):
    prep = await table.closed_channel()
    await table.do("gm spawn", at=prep, template="Рейдер", count=3)
    await table.add(RAIDER | {"name": "Засадник", "hidden": True})
    await table.add(RAIDER | {"name": "Пёс"})
    await table.do("roll", as_="Пёс", dice="1d6")
    await table.do("turn", by=table.player)
    await table.press(table.player, "Атак")
    _, *lines, _ = (await (await table.do("verify journal", by=table.player)).file()).splitlines()
    first, *from_panel = map(json.loads, lines)
    assert first["actor"] == 4  # after the three characters that everyone knows
    assert {len(die["origin"].partition("/")[2]) for die in from_panel} == {16}


@pytest.mark.parametrize("path", ["attack", "heal"])
async def test_what_a_gm_has_done_to_an_unknown_npc_alone_is_not_half_posted(table, path):
    await table.add(RAIDER | {"name": JAILER}, at=await table.closed_channel())
    await table.do("gm damage", target=JAILER, amount=7)
    count, options = len(table.public()), {"treatment": "перевязка"} if path == "heal" else {}
    assert JAILER in (await table.do(path, as_="Лиса", target=JAILER, **options)).text
    assert posted_since(table, count) == ""


async def test_a_player_cannot_roll_in_the_open_against_someone_met_in_private(table):
    await table.add(RAIDER | {"name": JAILER}, at=await table.closed_channel(table.other))
    assert (await table.do("roll", by=table.other, dice="Скрытность", against=JAILER)).private


async def test_time_spares_an_npc_of_another_channel(table):
    await table.add(RAIDER | {"name": JAILER}, at=await table.closed_channel())
    await table.do("gm condition", target=JAILER, name="кровотечение")
    assert "день 2" in (await table.do("time advance", span="1d")).text
    assert await table.hp(JAILER) == 60


async def test_only_the_gm_is_asked_about_time_that_harms_a_hidden_npc(table):
    await table.add(RAIDER | {"name": JAILER, "hidden": True})
    await table.do("gm condition", target=JAILER, name="кровотечение")
    count = len(table.public())
    assert JAILER in (await table.do("time advance", span="1d")).text
    assert posted_since(table, count) == ""
    await table.do("gm resolve", choice="proceed")
    [post] = map(text_of, table.public()[count:])
    assert ("день 2" in post, JAILER in post) == (True, False)
